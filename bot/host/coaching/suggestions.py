"""Asking the coach for turns, and loading one as the draft."""

import logging
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.jobs.workers import WorkerFailed
from bot.host.person import Person
from bot.host.play import drafts, snapshots, turns
from bot.host.refusals import Refusal
from bot.store.models import Seat, Table
from engine.coach import AnyCoach
from engine.game import StepError
from engine.language import tr
from engine.typed import Walk

log = logging.getLogger(__name__)


def coach_at(host: Host, table: Table) -> AnyCoach | None:
    return host.games[table.game].computer.COACH if table.has_suggest else None


def _require_coach(host: Host, table: Table) -> AnyCoach:
    if coach := coach_at(host, table):
        return coach
    raise Refusal(tr("Suggest is only for a game that started unrated, or with one person."))


async def _before_the_draft(host: Host, table: Table, seat: Seat) -> Any:
    return host.games[table.game].rules.view(await snapshots.present(host, table), seat.number)


async def ask(host: Host, table_id: int, person: Person) -> tuple[Table, Seat, Any]:
    """Ask the coach for advice. Return the table, the seat that holds it, and the view it is for.

    The coach thinks once for a turn, and the table is not locked meanwhile.
    """
    async with host.lock(("suggest", table_id, person.id)):
        async with host.locked(table_id) as table:
            coach, seat = _require_coach(host, table), drafts.seat_to_move(table, person, None)
            view, call = await _before_the_draft(host, table, seat), seat.call
        assert call is not None
        if call.advice:
            return table, seat, view
        try:
            advice = await host.workers.call(
                coach.suggest, view, Random(table.turn), people=[person.id]
            )
        except WorkerFailed as error:
            log.error("Table %s, seat %s: no suggestion, as %s", table.id, seat.number, error)
            raise Refusal(
                tr("I could not work out a suggestion. Try again in a moment.")
            ) from error
        async with host.locked(table_id) as table:
            seat = drafts.seat_to_move(table, person, None)
            if seat.call is None or seat.call.id != call.id:
                raise Refusal(tr("The game moved on while I was thinking. Press Suggest again."))
            table = table.with_call(replace(seat, is_advised=True), advice=tuple(advice))
            table = await host.commit(replace(table, was_advised=True))
    return table, table.seats[seat.number], view


async def load(host: Host, table: Table, person: Person, revision: int, place: int) -> drafts.Moved:
    """Replace the draft with a suggestion. The table must be locked.

    A suggestion that is a single step and ends the turn is played at once.
    """
    game, seat = host.games[table.game], drafts.seat_to_move(table, person, revision)
    if seat.call is None or place >= len(seat.call.advice):
        raise Refusal(tr("That suggestion is not for this turn. Press Suggest again."))
    state, (*steps, last) = await snapshots.present(host, table), seat.call.advice[place].steps
    try:
        walk = drafts.taken(game, seat, Walk(state), steps or [last])
    except StepError as error:  # A rule has been corrected since.
        raise Refusal(drafts.quoted_error(error)) from error
    if walk.effect.ends_turn:
        played = await turns.record(host, table, replace(seat, draft=()), state, walk)
        return drafts.Moved(*played, tr("Your move is saved."))
    table = await drafts.save(host, table, seat, drafts.entries(game, seat, state, steps))
    return drafts.Moved(
        table, state, tr("The suggestion is your draft. Change it, or end the turn.")
    )
