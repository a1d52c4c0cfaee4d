"""The organiser's cards for one table: replacing, settling, taking that back, and correcting.

What has been chosen so far is in the controls' ids, so nothing changes until the last tap.
"""

from discord import ButtonStyle, ui

from bot.chat.cards import handing_on
from bot.chat.club.season import choosing, status
from bot.chat.ui import controls
from bot.chat.ui.controls import Card, Item, button, control_id, option, text
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.clocks.pace import spoken
from bot.host.club import following, rounds, rulings, seasons
from bot.host.club.rulings import FORFEIT
from bot.host.refusals import Refusal
from bot.store.queries.seasons import Pairing, Ruling, Season
from engine.language import tr
from engine.rows import put

SETTLING, SETTLE, TAKE_BACK = "settling", "settle", "unsettle"
CORRECTING, CORRECT = "correcting", "correct"
_NOBODY = 0
"""Stands for no forfeit, where a control's id has a seat counted from 1."""


def _pairing(reply: Reply, season: Season, round_: int, number: int) -> Pairing:
    seasons.require_manager(choosing.person(reply, season))
    seasons.require_live(season)
    if (pairing := season.pairing_at(round_, number)) is None:
        raise Refusal(tr("That table is no longer part of the season."))
    return pairing


def _id(verb: str, season: Season, pairing: Pairing, *more: object) -> str:
    return control_id(verb, season.id, *pairing.key, *more)


def _back(season: Season, pairing: Pairing) -> Item:
    return button(tr("Back"), _id(status.MANAGE, season, pairing))


async def show(reply: Reply, season: Season, round_: int, number: int, notice: str = "") -> None:
    pairing = _pairing(reply, season, round_, number)
    table = await reply.host.table(pairing.table_id) if pairing.table_id else None
    buttons = [button(tr("All tables"), control_id(status.OF_ROUND, 0, season.id, round_))]
    if table and not pairing.is_released:
        if table.closed_at is None:
            buttons.append(button(tr("Replace a player"), control_id(handing_on.OTHERS, table.id)))
        if table.status != "finished":
            buttons.append(button(tr("Settle"), _id(SETTLING, season, pairing)))
        if table.ending:
            buttons.append(button(tr("Take it back"), _id(TAKE_BACK, season, pairing)))
    if pairing.finishes:
        buttons.append(button(tr("Correct"), _id(CORRECTING, season, pairing)))
    words = text(notice, await status.entry(reply.host, season, pairing))
    await reply.show(Card([words, ui.ActionRow(*buttons)]))


async def _show_after(reply: Reply, season: Season, pairing: Pairing, notice: str) -> None:
    """Show the table's card with its result as it is now, not as the steward last noted it."""
    async with seasons.locked(reply.host, season.id) as latest:
        tables = await following.tables_of(reply.host, latest)
        latest = await following.with_results(reply.host, latest, tables)
    if latest.is_live:
        await show(reply, latest, *pairing.key, notice)
    else:
        await status.show(reply, latest, notice=notice)


def _ruling(pairing: Pairing, is_draw: int, at_fault: int) -> Ruling:
    if at_fault > len(pairing.entrants):
        raise UnknownControl
    return Ruling(bool(is_draw), None if at_fault == _NOBODY else pairing.entrants[at_fault - 1])


async def settling(
    reply: Reply, season: Season, round_: int, number: int, is_draw: int = 0, at_fault: int = 0
) -> None:
    pairing = _pairing(reply, season, round_, number)
    table = await reply.host.table(rulings.opened(season, round_, number)[1])
    finishes = await rulings.preview(
        reply.host, season, pairing, _ruling(pairing, is_draw, at_fault)
    )
    words = text(
        tr(
            "**{table}: settle it?** Its game ends, and it counts like this:",
            table=status.title(season, pairing),
        ),
        status.result_line(season, pairing, finishes),
        _what_follows(season, pairing),
        tr("-# You can take it back for a week, or until the final or the season's end."),
    )
    ways = [
        option(label, f"{value}:{at_fault}", is_chosen=value == is_draw)
        for value, label in enumerate((tr("Count it as things stand"), tr("Count it as a draw")))
    ]
    people = [
        tr("{name} forfeits", name=season.entrants[entry].shown_name) for entry in pairing.entrants
    ]
    forfeits = [
        option(label, f"{is_draw}:{seat}", is_chosen=seat == at_fault)
        for seat, label in enumerate([tr("Name no forfeit"), *people])
    ]
    menus = [
        controls.drop_down(tr("How it counts"), _id(SETTLING, season, pairing, "how"), ways),
        controls.drop_down(tr("Who forfeits"), _id(SETTLING, season, pairing, "who"), forfeits),
    ]
    sure_id = _id(SETTLE, season, pairing, table.turn, is_draw, at_fault)
    last = ui.ActionRow(
        _back(season, pairing), button(tr("Settle it"), sure_id, ButtonStyle.danger)
    )
    await reply.show(Card([words, *map(ui.ActionRow, menus), last]))


def _what_follows(season: Season, pairing: Pairing) -> str:
    others = [each for each in season.pairings if not each.finishes and each.key != pairing.key]
    if season.has_rounds_left and pairing.round == season.round:
        if any(each.round == season.round for each in others):
            return tr("The round goes on, since other tables are still playing.")
        return tr("**That closes the round,** and the next one begins at once.")
    if others or season.has_rounds_left:
        return tr("The season goes on, since other tables are still playing.")
    if season.has_final and not season.final:
        return tr("**That closes the round,** and the finalists are announced.")
    return tr(
        "**That ends the season,** after {time}.", time=spoken(rounds.time_to_take_back(season))
    )


async def settle(
    reply: Reply, season: Season, round_: int, number: int, turn: int, is_draw: int, at_fault: int
) -> None:
    pairing, person = _pairing(reply, season, round_, number), choosing.person(reply, season)
    ruling = _ruling(pairing, is_draw, at_fault)
    notice = await rulings.settle(reply.host, season.id, person, pairing.key, ruling, turn)
    await _show_after(reply, season, pairing, notice)


async def take_back(reply: Reply, season: Season, round_: int, number: int) -> None:
    pairing, person = _pairing(reply, season, round_, number), choosing.person(reply, season)
    notice = await rulings.take_back(reply.host, season.id, person, pairing.key)
    await _show_after(reply, season, pairing, notice)


def _checked(pairing: Pairing, places: tuple[int, ...]) -> tuple[int, ...]:
    if not pairing.finishes:
        raise Refusal(tr("That table has no result to correct. It may have been reopened."))
    places = places or rulings.places_of(pairing.result)
    if len(places) != len(pairing.finishes) or max(places) > len(places):
        raise UnknownControl
    return places


async def correcting(reply: Reply, season: Season, round_: int, number: int, *chosen: int) -> None:
    pairing = _pairing(reply, season, round_, number)
    places = _checked(pairing, chosen)
    words = text(
        tr(
            "**{table}: correct its result?** It would count like this:",
            table=status.title(season, pairing),
        ),
        status.result_line(season, pairing, rulings.with_places(pairing, places)),
        tr(
            "-# Give two players the same place for a tie. Everyone will see that the result was "
            "corrected. Ratings do not change."
        ),
    )
    menus = []
    for seat, entry in enumerate(pairing.entrants):
        name, options = season.entrants[entry].shown_name, []
        for place in (*range(1, len(places) + 1), FORFEIT):
            label = (
                tr("{name} forfeits", name=name)
                if place == FORFEIT
                else tr("{name}: place {place}", name=name, place=place)
            )
            value = ":".join(map(str, put(places, seat, place)))
            options.append(option(label, value, is_chosen=place == places[seat]))
        custom_id = _id(CORRECTING, season, pairing, f"seat{seat}")
        menus.append(
            ui.ActionRow(
                controls.drop_down(tr("Seat {number}", number=seat + 1), custom_id, options)
            )
        )
    is_same = places == rulings.places_of(pairing.result)
    save = button(
        tr("Correct it"), _id(CORRECT, season, pairing, *places), ButtonStyle.danger, is_same
    )
    await reply.show(Card([words, *menus, ui.ActionRow(_back(season, pairing), save)]))


async def correct(reply: Reply, season: Season, round_: int, number: int, *places: int) -> None:
    pairing, person = _pairing(reply, season, round_, number), choosing.person(reply, season)
    places = _checked(pairing, places)
    notice = await rulings.correct(reply.host, season.id, person, pairing.key, places)
    await _show_after(reply, season, pairing, notice)
