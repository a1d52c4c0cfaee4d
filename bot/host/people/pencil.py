"""A player's private pencil marks, in a game of deduction."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import views
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.store.models import Table
from engine.language import tr
from engine.wording import Pencil


def pencil_at(host: Host, table: Table, person: Person) -> Pencil[object]:
    require_under_way(table)
    require_seat(table, person)
    if (pencil := host.games[table.game].wording.PENCIL) is None:
        raise Refusal(tr("This game has no pencil marks. `/game note` keeps a private note."))
    return pencil


async def change(
    host: Host, table_id: int, person: Person, place: str, edit: Callable[[set[str]], set[str]]
) -> None:
    """Edit a player's pencil marks for one place.

    This is not a move, so open panels stay valid and the clock is not touched.
    """
    async with host.locked(table_id) as table:
        pencil, seat = pencil_at(host, table, person), require_seat(table, person)
        view = (await views.private(host, table, person.id)).view
        if not any(
            choice.page == place for group in pencil.places(view) for choice in group.choices
        ):
            raise Refusal(
                tr(
                    "{place} is not a cell that is still open. Choose one below.",
                    place=escaped(place),
                )
            )
        kept = "".join(sorted(edit(set(seat.marks.get(place, ""))) & pencil.MARKS.keys()))
        marks = {name: letters for name, letters in (seat.marks | {place: kept}).items() if letters}
        await host.commit(table.with_seat(replace(seat, marks=marks)))
