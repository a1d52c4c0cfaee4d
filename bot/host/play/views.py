"""What one person may see of a game. States go no further than this module and the drafts."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from bot.host.clocks import time_bank
from bot.host.game import Game
from bot.host.host import Host
from bot.host.play import drafts, retracing, snapshots
from bot.host.play.retracing import Retraced
from bot.host.refusals import Refusal
from bot.store.models import Handover, Seat, Table
from bot.store.queries import history
from bot.store.queries.history import StoredTurn
from engine import record
from engine.game import Event, Result, StepError, Turn, seen_by
from engine.language import tr
from engine.review import Moment
from engine.typed import Walk, Walker, phrases, split
from renderer import marks

RECENT_TURNS = 4


class Sight(NamedTuple):
    game: Game
    table: Table
    view: Any
    recent: list[list[Event]]
    """The events of the latest turns, oldest first."""
    waiting: tuple[int, ...]
    result: Result | None
    seat: Seat | None = None
    draft: Sequence[Event] = ()
    past_turn: int | None = None
    plan: Retraced | None = None
    """The seat's plan, if it has one. Its state is a private copy, with nothing hidden in it."""
    band: marks.Band | None = None
    """What `view` shows, if that is a private copy and not the real game."""
    time_left: tuple[float, float] | None = None
    """What is left of the seat's time bank and of its free absence, if the table has those."""
    why_refused: str = ""
    """Why the seat's queued turn was not played, if so."""

    @property
    def can_plan(self) -> bool:
        is_seated = self.seat is not None and self.table.closed_at is None
        return is_seated and retracing.can_plan(self.game, self.view)

    @property
    def names(self) -> list[str]:
        """Return the names of those who had the seats at the turn shown."""
        table = self.table
        return table.names if self.past_turn is None else table.names_at(self.past_turn)


def _require_start(table: Table) -> None:
    if table.started_at is None:
        raise Refusal(tr("The game has not started yet. `/game turn` shows who has joined."))


async def events(
    host: Host, table: Table, first: int, last: int, seat: int | None = None
) -> list[list[Event]]:
    """Return the events of a range of turns, as a seat or else a spectator saw them."""
    turns = await history.turns(host.store, table.id, first, last)
    try:
        return [seen_by(seat, told) for told in await snapshots.events_of(host, table, turns)]
    except snapshots.Damaged:
        return [[] for _ in turns]  # They only tell the story, so play goes on without them.


async def _recent(host: Host, table: Table, last: int, seat: int | None) -> list[list[Event]]:
    return await events(host, table, last - RECENT_TURNS + 1, last, seat)


async def since_last_move(host: Host, table: Table, seat: Seat) -> list[list[Event]]:
    last = await history.last_turn_of(host.store, table.id, seat.number, in_person=True)
    return await events(host, table, last.number + 1 if last else 1, table.turn, seat.number)


async def after_turn(host: Host, table: Table, turn: int, seat: int | None = None) -> Sight:
    """Show the game after a turn, as a seat or else a spectator saw it."""
    game, state = host.games[table.game], await snapshots.after_turn(host, table, turn)
    recent, rules = await _recent(host, table, turn, None), game.rules
    view = rules.view(state, seat)
    return Sight(game, table, view, recent, rules.waiting(state), rules.result(state))


def _marked(game: Game, view: Any, seat: Seat) -> Any:
    return game.wording.PENCIL.marked(view, seat.marks) if game.wording.PENCIL else view


async def public(host: Host, table: Table, reader_id: int | None = None) -> Sight:
    """Show the game with nobody's draft.

    A reader who has a seat gets that seat's view, with its prices and marks.
    """
    _require_start(table)
    reader = table.seat_of(reader_id) if reader_id else None
    sight = await after_turn(host, table, table.turn, reader.number if reader else None)
    return sight._replace(view=_marked(sight.game, sight.view, reader)) if reader else sight


async def past(host: Host, table: Table, turn: int, reader_id: int | None) -> Sight:
    """Show the game after any turn, as the reader knew it then.

    Once it is over for good, a choice that was secret is shown as its maker saw it.
    """
    _require_start(table)
    game, state = host.games[table.game], await snapshots.after_any_turn(host, table, turn)
    seats = (seat.number for seat in table.seats if reader_id)
    seat = next(
        (each for each in seats if table.occupant_at(turn, each).user_id == reader_id), None
    )
    if table.is_over_for_good and turn and game.rules.round_of(game.rules.view(state, None)) == 0:
        [last] = await history.turns(host.store, table.id, turn, turn)
        seat = last.seat
    view, recent = game.rules.view(state, seat), await _recent(host, table, turn, seat)
    waiting, result = game.rules.waiting(state), game.rules.result(state)
    return Sight(game, table, view, recent, waiting, result, past_turn=turn)


async def last_turn_of_round(host: Host, table: Table, round_: int) -> int:
    _require_start(table)
    openings = await snapshots.round_openings(host, table)
    turn = next((turn for later, turn in openings.items() if later > round_), None)
    if turn is None:
        raise Refusal(
            tr("Round {round} is not over yet. Leave `round` out to see the present.", round=round_)
        )
    return turn


class Chapter(NamedTuple):
    """A round, as a place to which a reader can jump."""

    round: int
    title: str
    after_turn: int


async def chapters(host: Host, table: Table) -> list[Chapter]:
    """List the rounds that have begun, each under the name of its day if the game counts days."""
    game, found = host.games[table.game], []
    for opening, state in await snapshots.at_round_openings(host, table):
        date = game.wording.date(game.rules.view(state, None))
        title = (
            tr("Day {day}", day=date)
            if game.wording.TIME_UNIT == "day"
            else tr("Round {round}", round=date)
        )
        if game.rules.waiting(state):
            found.append(
                Chapter(opening.round, title if opening.round else tr("Setup"), opening.turn)
            )
    return found


async def round_by_round(host: Host, table: Table) -> list[Any]:
    """Return a spectator's views at the start of every round, and at the end."""
    turns = sorted({*(await snapshots.round_openings(host, table)).values(), table.turn})
    rules = host.games[table.game].rules
    return [rules.view(await snapshots.after_turn(host, table, turn), None) for turn in turns]


async def private(host: Host, table: Table, user_id: int, state: Any = None) -> Sight:
    """Show the game with a person's secrets and draft, if they have a seat.

    Pass `state` to save reading it again.
    """
    _require_start(table)
    game, seat = host.games[table.game], table.seat_of(user_id)
    if seat is None:
        return await public(host, table)
    state = state or await snapshots.present(host, table)
    seat, walk = drafts.retrace(game, state, seat)
    time_left = None
    if table.has_bank and table.closed_at is None:
        clock = (await host.clocks_of([user_id]))[user_id]
        time_left = time_bank.left(table, seat, clock, host.now())
    return Sight(
        game,
        table,
        _marked(game, game.rules.view(walk.state, seat.number), seat),
        await _recent(host, table, table.turn, seat.number),
        game.rules.waiting(state),
        game.rules.result(state),
        seat,
        seen_by(seat.number, walk.events),
        plan=retracing.retrace(game, state, seat) if seat.plan.turns else None,
        time_left=time_left,
        why_refused=retracing.why_refused(game, state, seat),
    )


async def planned(host: Host, table: Table, user_id: int, state: Any = None) -> Sight | None:
    """Show the game where a person's plan has got to. Return None if they cannot plan."""
    state = state or await snapshots.present(host, table)
    real = await private(host, table, user_id, state)
    if real.seat is None or not real.can_plan:
        return None
    plan = real.plan or retracing.retrace(real.game, state, real.seat)
    return real._replace(
        view=real.game.rules.view(plan.walk.state, real.seat.number),
        recent=[*real.recent, *map(list, plan.told[1:])][-RECENT_TURNS:],
        draft=plan.walk.events,
        plan=plan,
        band=marks.PLAN,
    )


def as_draft(game: Game, table: Table, moment: Moment, steps: Sequence[str]) -> Sight:
    """Show a past position with a turn drafted on it, up to the step that would end the turn."""
    walk = Walk(game.rules.imagine(moment.view, Random(0)))
    walk = drafts.taken(game, table.seats[moment.seat], walk, steps[:-1])
    view = game.rules.view(walk.state, moment.seat)
    return Sight(game, table, view, [], (), None, draft=walk.events, past_turn=moment.number)


async def completions(host: Host, table: Table, user_id: int, text: str) -> list[tuple[str, str]]:
    """List ways to go on from half-typed steps, tried out on an imagined game."""
    game, seat = host.games[table.game], table.seat_of(user_id)
    if seat is None or seat.call is None:
        return []
    try:
        seat, walk = drafts.retrace(game, await snapshots.present(host, table), seat)
        imagined = game.rules.imagine(game.rules.view(walk.state, seat.number), Random(0))
        return drafts.walker(game, seat).completions(replace(walk, state=imagined), text)
    except (StepError, snapshots.Damaged):
        return []


async def canonical(host: Host, table: Table, user_id: int, text: str) -> str:
    """Spell typed steps as the rules do, without taking them. Return nothing if that fails."""
    game, seat = host.games[table.game], table.seat_of(user_id)
    if seat is None or table.started_at is None:
        return ""
    try:
        _, walk = drafts.retrace(game, await snapshots.present(host, table), seat)
        view = game.rules.view(walk.state, seat.number)
        return ", ".join(
            step for phrase in phrases(text) for step in game.wording.interpret(view, phrase)
        )
    except (StepError, snapshots.Damaged):
        return ""


async def plan_completions(
    host: Host, table: Table, user_id: int, text: str
) -> list[tuple[str, str]]:
    """List ways to go on from half-typed steps, from the end of a plan and through later turns."""
    try:
        sight = (
            await planned(host, table, user_id) if table.status in ("playing", "paused") else None
        )
        if not (sight and sight.seat and sight.plan and (planner := sight.game.rules.PLANNER)):
            return []
        game, number, walk, done = sight.game, sight.seat.number, sight.plan.walk, []
        walker, pieces = Walker(game.rules, game.wording, number, several_turns=True), split(text)
        ahead, start = walk, 0
        for end, piece in enumerate(pieces[:-1], 1):
            ahead = walker.follow(ahead, phrases(piece))
            if ahead.effect.ends_turn:
                walk = ahead = Walk(planner.stand_still(ahead.state, number)[0])
                done, start = list(filter(None, pieces[:end])), end
        found = drafts.walker(game, sight.seat).completions(walk, ", ".join(pieces[start:]))
    except (StepError, snapshots.Damaged):
        return []
    return [(", ".join([*done, steps]), remark) for steps, remark in found]


class LogPage(NamedTuple):
    round: int
    rounds: list[int]
    turns: list[list[Event]]
    first_turn: int = 1


async def log_page(host: Host, table: Table, round_: int | None) -> LogPage:
    """Return one round's public events: the latest round's, unless another is asked for."""
    _require_start(table)
    rounds = await history.rounds_played(host.store, table.id)
    if not rounds:
        raise Refusal(tr("Nobody has moved yet, so the log is empty."))
    shown = round_ if round_ is not None and round_ in rounds else rounds[-1]
    turns = await history.turns_of_round(host.store, table.id, shown)
    try:
        told = [seen_by(None, events) for events in await snapshots.events_of(host, table, turns)]
    except snapshots.Damaged as error:
        raise Refusal(
            tr("This game's log is damaged. Give the bot's host its number, `{id}`.", id=table.id)
        ) from error
    return LogPage(shown, rounds, told, turns[0].number)


async def export(host: Host, table: Table) -> bytes:
    """Write the game's record. While the game runs it lacks the setup, which holds the secrets."""
    sight = await public(host, table)
    stored = await history.turns(host.store, table.id, 1, table.turn)
    turns = sight.game.rules.public_turns(
        sight.view, [Turn(turn.seat, turn.steps) for turn in stored]
    )
    more: dict[str, object] = {"names": [seat.name for seat in table.seats]}
    if table.handovers:
        more["handovers"] = [_recorded(table, handover, stored) for handover in table.handovers]
    if table.keeps_its_secrets:
        more["partial"] = True
    else:
        more["setup"] = Raw(await history.setup(host.store, table.id))
    if sight.result:
        more["scores"] = [score.total for score in sight.result.scores]
    return record.write(table.game, len(table.seats), turns, **more)


def _recorded(table: Table, handover: Handover, turns: Sequence[StoredTurn]) -> dict[str, object]:
    """Describe a handover for the record, dated by how many turns its seat had played.

    Turn numbers would not do, since a record may list simultaneous turns in another order.
    """
    played = sum(
        turn.seat == handover.seat and turn.number <= handover.after_turn for turn in turns
    )
    names = {"from": handover.leaver.name, "to": table.successor_in(handover).name}
    return {"seat": handover.seat, "turns": played, **names, "conceded": handover.conceded}


async def itemised(host: Host, table: Table, result: Result) -> Result:
    """Break a finished game's scores down by their finest sources."""
    turns = await events(host, table, 1, table.turn)
    return host.games[table.game].wording.itemised(
        result, [each for turn in turns for each in turn]
    )
