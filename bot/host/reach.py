"""What only the chat knows: where the bot can post, and who can read it there."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from bot.host.refusals import Refusal

Access: TypeAlias = Literal["sees", "shut out", "left the server"]


class CannotTell(Refusal):
    def __init__(
        self, why: str = "Discord is not answering me, so nothing was changed. Try again soon."
    ) -> None:
        super().__init__(why)


class NoThread(Exception):
    """Says why none can be opened."""


class Reach:
    """With no chat, everything is within reach. A chat's own may raise `CannotTell`."""

    async def can_post(self, guild_id: int, channel_id: int) -> bool:
        return True

    async def access(self, guild_id: int, channel_id: int, user_id: int) -> Access:
        return "sees"

    async def is_gone(self, channel_id: int) -> bool:
        return False

    async def thread(
        self, guild_id: int, channel_id: int, names: Sequence[str], may_exist: bool
    ) -> int:
        """An empty one under the first name that is allowed, or one that an earlier try made."""
        raise NoThread("There is no chat.")
