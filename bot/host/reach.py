"""What only the chat knows: where the bot can post, and who can read it there."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from bot.host.refusals import Refusal
from engine.language import tr

Access: TypeAlias = Literal["sees", "shut out", "left the server"]


class CannotTell(Refusal):
    def __init__(self, why: str = "") -> None:
        super().__init__(
            why or tr("Discord is not answering me, so nothing was changed. Try again soon.")
        )


class NoThread(Exception):
    """A thread cannot be opened.

    The reason is "gone", "no threads" or "no posts", or else the code of Discord's refusal.
    """


class Reach:
    """Questions for the chat. This base class stands for no chat, so everything is within reach.

    A subclass for a real chat may raise `CannotTell`.
    """

    async def can_post(self, guild_id: int, channel_id: int) -> bool:
        return True

    async def access(self, guild_id: int, channel_id: int, user_id: int) -> Access:
        return "sees"

    async def is_gone(self, channel_id: int) -> bool:
        return False

    async def thread(
        self, guild_id: int, channel_id: int, names: Sequence[str], may_exist: bool
    ) -> int:
        """Open an empty thread under the first allowed name, or find one from an earlier try."""
        raise NoThread("gone")
