"""Changing a seat's plan, and queueing its turns, at a table that is locked."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.host.game import Game
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import drafts, retracing, snapshots, turns
from bot.host.play.retracing import Retraced
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.store.models import PlannedTurn, Seat, Table
from engine.game import IllegalStep, StepError
from engine.language import tr, trn
from engine.typed import Walker, after_others, phrases

MOST_QUEUED = 3
"""Counted in rounds, so that a question between two turns takes up no room in the queue."""
MOST_STEPS = 1000


class Planned(NamedTuple):
    table: Table
    state: Any
    notice: str = ""
    has_played: bool = False
    """The first of the turns was due, so the real game has moved on."""


class _Opened(NamedTuple):
    game: Game
    table: Table
    seat: Seat
    state: Any
    plan: Retraced

    def with_turns(self, planned: Sequence[PlannedTurn]) -> "_Opened":
        seat = replace(self.seat, plan=replace(self.seat.plan, turns=tuple(planned)))
        return self._replace(seat=seat, plan=retracing.retrace(self.game, self.state, seat))


def queued_rounds(planned: Sequence[PlannedTurn]) -> int:
    return len({turn.round for turn in planned if turn.queued})


def to_queue(seat: Seat, plan: Retraced) -> tuple[PlannedTurn, ...]:
    """Return the turns that the Queue button would commit.

    A turn that is already due is an ordinary move, and takes up no room in the queue.
    """
    most = MOST_QUEUED + 1 if seat.call else MOST_QUEUED
    rounds = sorted({turn.round for turn in plan.whole})[:most]
    return tuple(turn for turn in plan.whole if turn.round in rounds)


async def _open(host: Host, table: Table, person: Person, mark: int | None = None) -> _Opened:
    game = host.games[table.game]
    if game.rules.PLANNER is None:
        raise Refusal(
            tr(
                "{title} has no plans, since its turns uncover hidden things.",
                title=game.wording.TITLE,
            )
        )
    require_under_way(table)
    seat, state = require_seat(table, person), await snapshots.present(host, table)
    if not retracing.can_plan(game, game.rules.view(state, seat.number)):
        raise Refusal(tr("You can plan ahead once the setup is over."))
    seat, _ = drafts.retrace(game, state, replace(seat, name=person.name))
    plan = retracing.retrace(game, state, seat)
    if mark not in (None, plan.mark):
        raise Refusal(tr("That button was out of date, so nothing changed. This is your plan now."))
    return _Opened(game, table, seat, state, plan)


async def _save(host: Host, opened: _Opened, notice: str = "") -> Planned:
    """Store the plan. The seat's revision stays, so that its real turn's panel still works."""
    before = opened.table.seats[opened.seat.number].plan.turns
    if not notice and any(turn.queued and turn not in opened.seat.plan.turns for turn in before):
        notice = tr("What you changed is no longer queued.")
    return Planned(await host.commit(opened.table.with_seat(opened.seat)), opened.state, notice)


async def look(host: Host, table: Table, person: Person) -> Planned:
    """Open a plan for viewing.

    Nothing is stored, so steps that no longer hold can hold again after another player's move.
    """
    return Planned(table, (await _open(host, table, person)).state)


async def add(
    host: Host,
    table: Table,
    person: Person,
    text: str,
    mark: int | None = None,
    queue: bool = False,
) -> Planned:
    """Add all of the typed steps to the plan, or none. They may run over several turns."""
    opened = await _open(host, table, person, mark)
    try:
        opened = _extended(opened, phrases(text))
    except StepError as error:
        raise Refusal(drafts.nothing_changed(error)) from error
    if sum(len(turn.steps) for turn in opened.plan.turns) > MOST_STEPS:
        raise Refusal(
            tr("A plan can have at most {most} steps. Nothing was changed.", most=MOST_STEPS)
        )
    if not queue:
        return await _save(host, opened)
    if not any(not turn.queued for turn in opened.plan.whole):
        return await _save(
            host, opened, tr("⚠️ That is planned, but not queued until it has its `end`.")
        )
    return await _queue(host, opened)


def _extended(opened: _Opened, typed: Sequence[str]) -> _Opened:
    if not typed:
        raise Refusal(tr("Type at least one step. The legal ones are suggested as you type."))
    walker, first = (
        Walker(opened.game.rules, opened.game.wording, opened.seat.number, several_turns=True),
        opened,
    )
    while typed:
        whole, turn, before, *_ = opened.plan
        if turn is None:
            raise Refusal(tr("The game would be over before that step. Nothing was changed."))
        try:
            after = walker.follow(before, typed)
        except IllegalStep as error:
            raise (error if opened is first else after_others(error)) from None
        steps = retracing.noted(
            opened.game, before.state, opened.seat, after.steps[len(before.steps) :]
        )
        turn = replace(turn, steps=turn.steps + steps, is_whole=after.effect.ends_turn)
        opened, typed = opened.with_turns([*whole, turn] if turn.steps else whole), after.queued
    return opened


async def take_back(host: Host, table: Table, person: Person, mark: int | None = None) -> Planned:
    """Undo the plan's last click or command, but not past its turn's start or the real draft."""
    opened = await _open(host, table, person, mark)
    if not can_undo(opened.plan):
        raise Refusal(tr("There is nothing to undo in this plan."))
    *earlier, last = opened.plan.turns
    start = max((n for n, step in enumerate(last.steps) if not step.joined), default=0)
    steps = last.steps[: max(start, 0 if earlier else opened.plan.drafted)]
    shortened = [PlannedTurn(last.round, last.question, steps)] if steps else []
    return await _save(host, opened.with_turns([*earlier, *shortened]))


def can_undo(plan: Retraced) -> bool:
    return sum(len(turn.steps) for turn in plan.turns) > plan.drafted


async def start_over(host: Host, table: Table, person: Person, mark: int | None = None) -> Planned:
    """Clear the plan, except for the queued turns that still hold."""
    opened = await _open(host, table, person, mark)
    return await _save(host, opened.with_turns([turn for turn in opened.plan.whole if turn.queued]))


async def queue(host: Host, table: Table, person: Person, mark: int | None = None) -> Planned:
    return await _queue(host, await _open(host, table, person, mark))


async def _queue(host: Host, opened: _Opened) -> Planned:
    chosen = [replace(turn, queued=True) for turn in to_queue(opened.seat, opened.plan)]
    if not chosen:
        raise Refusal(tr("There is no whole turn to queue yet. Plan one, and end it."))
    rest = ""
    if len(chosen) < len(opened.plan.whole):
        rest = " " + tr("The queue holds {most}, so the rest is only planned.", most=MOST_QUEUED)
    opened = opened.with_turns([*chosen, *opened.plan.turns[len(chosen) :]])
    if opened.seat.call is None:
        return await _save(
            host,
            opened,
            trn(
                "You have queued {count} turn.",
                "You have queued {count} turns.",
                queued_rounds(chosen),
            )
            + rest,
        )
    walk = retracing.held(opened.game, opened.state, opened.seat, chosen[0]).walk
    table, state = await turns.record(host, opened.table, opened.seat, opened.state, walk)
    return Planned(table, state, tr("Your move is saved.") + rest, has_played=True)


async def allow(host: Host, table: Table, person: Person, allowance: int) -> Planned:
    """Set how much more than planned each of the seat's turns may cost from now on."""
    opened = await _open(host, table, person)
    planner = opened.game.rules.PLANNER
    if planner is None or allowance not in planner.ALLOWANCES:
        raise Refusal(tr("That is not one of the choices. Nothing was changed."))
    seat = replace(opened.seat, plan=replace(opened.seat.plan, allowance=allowance))
    return await _save(host, opened._replace(seat=seat))


async def cancel(host: Host, table: Table, person: Person) -> Planned:
    """Cancel the queue, from any button however old. The turns stay in the plan."""
    opened = await _open(host, table, person)
    if not queued_rounds(opened.seat.plan.turns):
        raise Refusal(tr("You have nothing queued. Any turn that was queued has had its time."))
    unqueued = tuple(replace(turn, queued=False) for turn in opened.seat.plan.turns)
    plan = replace(opened.seat.plan, turns=unqueued)
    notice = tr("Your queue is cancelled, so you will be pinged as usual. The plan is kept.")
    return await _save(host, opened._replace(seat=replace(opened.seat, plan=plan)), notice)
