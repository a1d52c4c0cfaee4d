"""An organiser's rulings on a season's table: settling it, taking that back, and correcting it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.host.club import seasons, standings
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.host.tables import ending
from bot.store.queries.outbox import About
from bot.store.queries.seasons import Finish, Pairing, Ruling, Season
from engine.language import tr

FORFEIT = 0
"""Stands for a forfeit in a list of places."""


def opened(season: Season, round_: int, number: int) -> tuple[Pairing, int]:
    """Return a pairing and its table's id, or refuse if it has no table."""
    pairing = season.pairing_at(round_, number)
    if pairing is None or pairing.table_id is None:
        raise Refusal(
            tr("This round has no table {number} open. `/season status` lists them.", number=number)
        )
    return pairing, pairing.table_id


async def preview(
    host: Host, season: Season, pairing: Pairing, ruling: Ruling
) -> tuple[Finish, ...]:
    """Work out how a table would count if it were settled now."""
    _, table_id = opened(season, *pairing.key)
    table = await host.table(table_id)
    return await standings.finishes(host, season, replace(pairing, ruling=ruling), table)


async def settle(
    host: Host,
    season_id: int,
    person: Person,
    key: tuple[int, int],
    ruling: Ruling,
    at_turn: int | None = None,
) -> str:
    """End a table, or change how one that was ended early counts.

    `at_turn` is the turn at which its result was shown, so that no other result is made to count.
    """
    seasons.require_manager(person)
    async with seasons.locked(host, season_id) as season:
        seasons.require_live(season)
        pairing, table_id = opened(season, *key)
        if ruling.forfeit not in (None, *pairing.entrants):
            raise Refusal(
                tr("That player was not paired at table {number}.", number=pairing.number)
            )
        async with host.locked(table_id) as table:
            if table.status == "finished" or pairing.is_released:
                raise Refusal(
                    tr(
                        "Table {number} has finished, so it cannot be settled. `/season status` "
                        "lets you correct its result.",
                        number=pairing.number,
                    )
                )
            if at_turn not in (None, table.turn):
                raise Refusal(tr("A move has been made there since, so nothing was settled."))
            changes = {"ruling": ruling, "closed_at": None, "correction": ()}
            await seasons.commit(
                host, season.with_pairing(pairing, settled_at=host.now(), **changes)
            )
            if table.closed_at is None:
                await ending.end(host, table, [person.id], About(by=person.occupant))
    if ruling.is_draw:
        return tr(
            "Table {number} is settled, and counts as a draw. That can be taken back.",
            number=pairing.number,
        )
    return tr(
        "Table {number} is settled, and counts as things stood. That can be taken back.",
        number=pairing.number,
    )


async def take_back(host: Host, season_id: int, person: Person, key: tuple[int, int]) -> str:
    """Reopen a settled game. A round that has begun since goes on beside it."""
    seasons.require_manager(person)
    async with seasons.locked(host, season_id) as season:
        seasons.require_live(season)
        await ending.reopen(host, opened(season, *key)[1], person)
    return tr("The settlement is taken back, and the game is open again.")


def places_of(finishes: Sequence[Finish]) -> tuple[int, ...]:
    return tuple(FORFEIT if finish.forfeit else finish.place for finish in finishes)


def with_places(pairing: Pairing, places: Sequence[int]) -> tuple[Finish, ...]:
    return tuple(
        replace(finish, place=place or finish.place, forfeit=place == FORFEIT)
        for finish, place in zip(pairing.finishes, places, strict=True)
    )


async def correct(
    host: Host, season_id: int, person: Person, key: tuple[int, int], places: Sequence[int]
) -> str:
    """Put other places, by seat, in place of a table's result, and tell the season's channel."""
    seasons.require_manager(person)
    async with seasons.locked(host, season_id) as season:
        seasons.require_live(season)
        pairing = season.pairing_at(*key)
        if pairing is None or len(places) != len(pairing.finishes):
            raise Refusal(tr("That table has no result to correct. It may have been reopened."))
        if tuple(places) == places_of(pairing.result):
            raise Refusal(tr("That is how the table counts already."))
        season = season.with_pairing(pairing, correction=with_places(pairing, places))
        await seasons.commit(host, season.owing("corrected", season.people_at(pairing), pairing))
    return tr("The result is corrected, and the season's channel is told.")
