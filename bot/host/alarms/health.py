"""Whether the bot is doing its work: connected, and posting what it owes."""

from bot.host.clocks.pace import MINUTE
from bot.host.host import Host
from bot.store.queries import facts, outbox

LONGEST_DISCONNECTION = 3 * MINUTE
LONGEST_STALL = 10 * MINUTE


class Progress:
    """Tracks whether the outbox has stalled: it is never empty and nothing leaves it."""

    def __init__(self, host: Host) -> None:
        self._host, self._dealt_with, self._moved_at = host, -1, 0.0

    @property
    def is_stalled(self) -> bool:
        return self._host.now() - self._moved_at > LONGEST_STALL

    async def note(self, dealt_with: int) -> None:
        """Record, at each heartbeat, how many posts have left the outbox since the start."""
        store = self._host.store
        if dealt_with != self._dealt_with or not await outbox.tables_owed(store):
            self._dealt_with, self._moved_at = dealt_with, self._host.now()
            await store.transaction(facts.save(facts.OUTBOX_MOVED, str(self._moved_at)))
