"""A player's private note for one game."""

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal, require_seat, require_under_way
from engine.language import tr

LONGEST_NOTE = 300


async def write_note(host: Host, table_id: int, person: Person, note: str) -> str:
    note = " ".join(note.split())
    async with host.locked(table_id) as table:
        require_under_way(table)
        if len(note) > LONGEST_NOTE:
            raise Refusal(
                tr(
                    "A note can have {most} characters, and that has {count}.",
                    most=LONGEST_NOTE,
                    count=len(note),
                )
            )
        await host.commit(table.with_seat(replace(require_seat(table, person), note=note)))
    return tr("Noted. Only you see it, on your panel.") if note else tr("Your note is erased.")
