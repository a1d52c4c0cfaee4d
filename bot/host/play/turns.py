"""Making a turn, or the opening, permanent, and calling on whoever is next."""

import asyncio
import logging
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.host.clocks import stopping, time_bank
from bot.host.host import Host, at_rest
from bot.host.play import ratings, retracing, snapshots
from bot.host.play.retracing import is_for
from bot.store.database import as_json
from bot.store.models import Call, Occupant, Plan, Seat, Table
from bot.store.queries import history
from bot.store.queries.history import Mover, StoredTurn
from bot.store.queries.outbox import About, News
from bot.store.statements import Statement
from engine.game import Turn
from engine.typed import Walk, Walker, split

log = logging.getLogger(__name__)


class Continuation(NamedTuple):
    """Another game's position, from which a new one goes on."""

    setup: str
    turns: Sequence[Turn]
    seat: int
    """The seat that the new table's creator takes."""


def written(steps: tuple[str, ...]) -> str:
    return ", ".join(steps)


def called(host: Host, seat: Seat) -> Seat:
    """Return the seat as awaited, with a fresh clock or the one that a pause stopped."""
    revision, now = seat.revision + 1, host.now()
    call = Call(revision, now, clock_from=now, heard_at=now)
    if paused := seat.paused_call:
        warning = paused.takeover if paused.takeover and paused.takeover.is_posted else None
        kept = replace(call, spent=paused.spent, takeover=warning, advice=paused.advice)
        kept = replace(kept, charged=paused.charged, excused=paused.excused)
        call = stopping.restarted(kept, now)
    return replace(seat, revision=revision, call=call, paused_call=None)


def calling(host: Host, table: Table, state: Any) -> tuple[Table, list[Seat]]:
    """Call on the seats that the state waits for. Return the table and the newly awaited seats.

    Seats that were already awaited keep their clock and revision.
    """
    waiting = host.games[table.game].rules.waiting(state)
    fresh = [called(host, each) for each in table.seats if each.number in waiting and not each.call]
    for seat in fresh:
        table = table.with_seat(seat)
    parked = None if table.parked == "damaged" else table.parked  # Its state has just been read.
    return replace(table, idle_since=host.now(), parked=parked), fresh


async def begin(
    host: Host,
    table: Table,
    by: Occupant | None = None,
    *more: Statement,
    continues: Continuation | None = None,
) -> None:
    game, players = host.games[table.game], len(table.seats)
    rules, coach = game.rules, game.computer.COACH
    if continues:
        setup = rules.load_setup(continues.setup.encode())
    elif table.is_lesson and coach:
        setup = coach.lesson_deal()
    else:
        setup = await asyncio.to_thread(rules.shuffle, players, table.options, host.rng)
    state = rules.start(players, setup)
    stored = history.add_snapshot(
        table.id, snapshots.snapshot(rules, 0, state, previous_round=None)
    )
    if continues:
        run = _inherited(host, table, state, continues.turns)
        table, state = replace(table, turn=run.table.turn), run.state
        stored += run.statements
    table = replace(table, has_suggest=not table.rated or len(table.people) == 1)
    table, calls = calling(host, replace(table, status="playing", started_at=host.now()), state)
    await host.commit(
        table,
        history.add_setup(table.id, as_json(setup)),
        *stored,
        *more,
        news=[News("lobby"), News("start", calls, About(by=by or Occupant()))],
    )


def _inherited(host: Host, table: Table, opening: Any, played: Sequence[Turn]) -> "_Run":
    """Replay another game's turns at a new table. They are stored as nobody's."""
    game, run = host.games[table.game], _Run(host, table, opening)
    for seat, steps in played:
        walk = reduce(Walker(game.rules, game.wording, seat).take, split(steps), Walk(run.state))
        run.play(Seat(seat, None, ""), walk)
    return run


async def record(
    host: Host, table: Table, seat: Seat, before: Any, walk: Walk
) -> tuple[Table, Any]:
    """Commit a turn, its snapshot, who is awaited and the message in one transaction.

    Following turns that were settled in advance go in it too. Return the table and the state.
    """
    if table.has_bank and seat.user_id:
        clocks = await host.clocks_of([seat.user_id])
        seat = time_bank.paid(table, seat, clocks[seat.user_id], host.now())
    run = _Run(host, _playing_on(table, seat), before)
    run.play(seat, walk)
    run.play_settled()
    await run.commit(by_computer=seat.computer is not None)
    log.info("Table %s, seat %s: played turn %s", table.id, seat.number, table.turn + 1)
    return run.table, run.state


async def carry_on(host: Host, table: Table, news: News) -> None:
    """Resume play after a pause, starting with any due turn that was queued meanwhile."""
    run = _Run(host, table, await snapshots.present(host, table))
    run.play_settled()
    if run.table.turn > table.turn:
        await run.commit(news._replace(as_of=table.turn))
    else:
        table, calls = calling(host, run.table, run.state)
        await host.commit(table, news=[news._replace(calls=calls)])


def _playing_on(table: Table, seat: Seat) -> Table:
    """Update the table's votes and owed pings for a seat that plays a turn.

    Whoever plays has seen how things stand, and is not agreeing to a vote by silence.
    """
    table = table.without_votes("rewind")
    for vote in table.votes if seat.user_id else ():
        table = table.with_vote(vote.with_voter(seat.user_id or 0, played_on=True))
    unheard = (ping for ping in table.unheard if ping.user_id != seat.user_id or ping.vote)
    return replace(table, unheard=tuple(unheard))


class _Run:
    """Turns that are committed together."""

    def __init__(self, host: Host, table: Table, state: Any) -> None:
        self.table, self.state = table, state
        self._host, self._game, self._first = host, host.games[table.game], table.turn
        self.statements: list[Statement] = []
        self._movers: list[Mover] = []
        self._round_ends: list[int] = []
        self._has_queued = False
        self._answering: set[int] = set()
        """The seat that began the run by answering a follow-up question, if one did."""

    def play(self, seat: Seat, walk: Walk, queued: bool = False) -> None:
        rules, table = self._game.rules, self.table
        turn = StoredTurn(
            number=table.turn + 1,
            round=rules.round_of(rules.view(self.state, None)),
            seat=seat.number,
            user_id=seat.user_id,
            steps=written(walk.steps),
            events=as_json(walk.events),
            reveals=walk.effect.reveals or any(entry.final for entry in seat.draft),
            asked_at=seat.call.asked_at if seat.call else None,
            played_at=self._host.now(),
            queued=queued,
            advised=seat.is_advised,
        )
        snapshot = snapshots.snapshot(rules, turn.number, walk.state, turn.round)
        seat = replace(at_rest(seat), plan=self._rest_of_plan(seat), is_advised=False)
        table = replace(table.with_seat(seat), turn=turn.number)
        if snapshot.opens_round:
            table = replace(
                table, seats=tuple(replace(each, preferences={}) for each in table.seats)
            )
            self._round_ends.append(turn.number)
        self.statements += [
            history.add_turn(table.id, turn),
            *history.add_snapshot(table.id, snapshot),
        ]
        self._movers.append(Mover(turn.number, turn.seat, turn.user_id))
        if turn.asked_at is not None and self._is_follow_up(seat):
            self._answering.add(seat.number)
        self.table, self.state = table, walk.state
        self._has_queued |= queued

    def _is_follow_up(self, seat: Seat) -> bool:
        """Say whether the seat is being asked a follow-up question.

        Such a question is seldom a turn by itself, though a toll on a Food Day is.
        """
        question = self._game.rules.question(self.state, seat.number)
        return bool(question and question.follow_up)

    def _rest_of_plan(self, seat: Seat) -> Plan:
        due = retracing.turn_due(self._game, self.state, seat) if seat.plan.turns else None
        later = (
            turn
            for turn in seat.plan.turns
            if due and turn.round >= due.round and not is_for(turn, due)
        )
        return replace(seat.plan, turns=tuple(later), refused=None, stopped="")

    def play_settled(self) -> None:
        """Play queued turns, standing answers and forced answers, for as long as one is next."""
        while any(
            self._play_queued(self.table.seats[number])
            or self._play_standing(self.table.seats[number])
            for number in self._game.rules.waiting(self.state)
        ):
            pass

    def _play_queued(self, seat: Seat) -> bool:
        queued = [planned for planned in seat.plan.turns if planned.queued]
        due = retracing.turn_due(self._game, self.state, seat) if queued else None
        if not (
            turn := next((planned for planned in queued if due and is_for(planned, due)), None)
        ):
            return False
        part, walk, _ = retracing.held(self._game, self.state, seat, turn)
        if part.is_whole:
            self.play(seat, walk, queued=True)
            return True
        unqueued = tuple(replace(planned, queued=False) for planned in seat.plan.turns)
        plan = replace(seat.plan, turns=unqueued, refused=turn)
        self.table = self.table.with_seat(replace(seat, plan=plan, draft=retracing.as_draft(part)))
        return False

    def _play_standing(self, seat: Seat) -> bool:
        rules = self._game.rules
        view = rules.view(self.state, seat.number)
        is_settled = seat.preferences or self._is_follow_up(seat)
        step = rules.automatic(view, seat.preferences) if is_settled else None
        if not (step and rules.effect(self.state, seat.number, step).ends_turn):
            return False
        self.play(seat, Walker(rules, self._game.wording, seat.number).take(Walk(self.state), step))
        return True

    def _news(self, joins_held: bool) -> list[News]:
        """Announce the turns in one message, or in several if one would skip a round's board."""
        ends = [self._first, *self._round_ends[:-1], self.table.turn]
        return [
            News(
                "turn",
                turns=last - before,
                as_of=last,
                joins_held=joins_held and before == self._first,
            )
            for before, last in pairwise(ends)
        ]

    async def commit(self, *earlier: News, by_computer: bool = False) -> None:
        host, table = self._host, self.table
        *news, last = *earlier, *self._news(joins_held=by_computer)
        if result := self._game.rules.result(self.state):
            table, outcomes = await ratings.settle(host, table, result, self._movers)
            self.statements += outcomes
            table, news = host.closed(table, "finished"), [*news, last, News("finale")]
        else:
            table, calls = calling(host, table, self.state)
            is_run = by_computer and not self._has_queued and all(seat.computer for seat in calls)
            held = is_run and any(seat.computer for seat in table.awaited)
            # Whoever has just answered a follow-up question sees the next, and needs no ping.
            calls = [
                seat
                for seat in calls
                if not (seat.number in self._answering and self._is_follow_up(seat))
            ]
            news.append(last._replace(calls=calls, held=held))
        self.table = await host.commit(table, *self.statements, news=news)
