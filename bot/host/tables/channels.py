"""Which channels can take a table."""

from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store import tables


class ChannelBusy(Refusal):
    def __init__(self) -> None:
        super().__init__("This channel already has a table. `/game turn` shows it.")


async def require_free(host: Host, channel_id: int) -> None:
    current = await tables.latest_in(host.store, channel_id)
    if current and current.closed_at is None:
        raise ChannelBusy
