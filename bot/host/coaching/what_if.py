"""What if: one person moves for every seat, on a private copy of a game's position.

Like a plan, a line is stored as steps and replayed on a copy made from a view, so no secret can
come out. Once the game is over for good, the copy has the real face-down tiles.
"""

import logging
import zlib
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.host.game import Game
from bot.host.host import Host
from bot.host.jobs.workers import WorkerFailed
from bot.host.play import drafts, plans, retracing, snapshots, views
from bot.host.play.turns import Continuation, written
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.host.tables import seating
from bot.host.tables.lobby import TableRequest
from bot.store.database import as_json
from bot.store.models import Table, TriedEntry
from bot.store.queries import history, what_ifs
from engine.game import StepError, Turn
from engine.language import tr
from engine.typed import Walk, phrases
from renderer import marks

log = logging.getLogger(__name__)


class Line(NamedTuple):
    """A person's line, replayed."""

    game: Game
    table: Table
    user_id: int
    turn: int
    """The game's last turn before the line."""
    start: Any
    entries: tuple[TriedEntry, ...]
    whole: tuple[tuple[int, Walk], ...]
    """The turns that have been ended, each with its seat."""
    walk: Walk
    """The turn in progress."""

    @property
    def mark(self) -> int:
        """Return a checksum of the line. Its controls carry this, so none acts on another line."""
        return zlib.crc32(as_json(self.entries).encode())

    @property
    def mover(self) -> int | None:
        return next(iter(self.game.rules.waiting(self.walk.state)), None)

    @property
    def sight(self) -> Sight:
        rules, state = self.game.rules, self.walk.state
        return Sight(
            self.game,
            self.table,
            rules.view(state, self.mover),
            [list(walk.events) for _, walk in self.whole[-views.RECENT_TURNS :]],
            rules.waiting(state),
            rules.result(state),
            draft=self.walk.events,
            past_turn=self.turn + 1,
            band=marks.WHAT_IF,
        )

    def with_entries(self, entries: Sequence[TriedEntry]) -> "Line":
        """Replay other entries, as far as they are legal. A rewind may have changed the start."""
        line = self._replace(entries=(), whole=(), walk=Walk(self.start))
        for entry in entries:
            try:
                walk = drafts.taken(self.game, self.table.seats[entry.seat], line.walk, entry.steps)
            except StepError:
                break
            line = line._replace(entries=(*line.entries, entry))
            if walk.effect.ends_turn:
                line = line._replace(whole=(*line.whole, (entry.seat, walk)), walk=Walk(walk.state))
            else:
                line = line._replace(walk=replace(walk, forced=entry.forced))
        return line


async def load(host: Host, table: Table, user_id: int, turn: int) -> Line:
    game, planner = host.games[table.game], host.games[table.game].rules.PLANNER
    if planner is None:
        raise Refusal(
            tr(
                "{title} has no What if, since its turns uncover hidden things.",
                title=game.wording.TITLE,
            )
        )
    if table.started_at is None or turn > table.turn:
        raise Refusal(
            tr("That turn is no longer part of the game. **Board** shows those that are.")
        )
    state = await snapshots.after_any_turn(host, table, turn)
    view = game.rules.view(state, None)
    if not retracing.can_plan(game, view):
        raise Refusal(tr("You can try moves out from any turn after the setup."))
    start = state if table.is_over_for_good else planner.private_copy(view)
    line = Line(game, table, user_id, turn, start, (), (), Walk(start))
    return line.with_entries(await what_ifs.own(host.store, table.id, user_id, turn))


async def _save(host: Host, line: Line, entries: Sequence[TriedEntry]) -> Line:
    line = line.with_entries(entries)
    await host.store.transaction(
        what_ifs.keep(line.table.id, line.user_id, line.turn, line.entries)
    )
    return line


async def add(host: Host, line: Line, text: str) -> Line:
    if line.mover is None:
        raise Refusal(tr("The game is over in this line. **Undo** goes back."))
    if sum(len(entry.steps) for entry in line.entries) >= plans.MOST_STEPS:
        raise Refusal(
            tr("A line can have at most {most} steps. Nothing was changed.", most=plans.MOST_STEPS)
        )
    if not (typed := phrases(text)):
        return line
    try:
        walk = drafts.walker(line.game, line.table.seats[line.mover]).follow(line.walk, typed)
    except StepError as error:
        raise Refusal(drafts.nothing_changed(error)) from error
    entry = TriedEntry(line.mover, walk.steps[len(line.walk.steps) :], walk.forced)
    return await _save(host, line, (*line.entries, entry))


async def take_back(host: Host, line: Line) -> Line:
    return await _save(host, line, line.entries[:-1])


async def start_over(host: Host, line: Line) -> Line:
    return await _save(host, line, ())


async def adopt(host: Host, line: Line, mark: int) -> Line:
    """Make a shared line this person's own, to go on from."""
    entries = await what_ifs.shared(host.store, line.table.id, line.turn, mark)
    if not entries:
        raise Refusal(tr("I no longer have that line."))
    return await _save(host, line, entries)


def require_over(line: Line) -> None:
    if not line.table.is_over_for_good:
        raise Refusal(tr("That is offered once the game is over for good."))


async def estimates(host: Host, line: Line) -> list[list[float]]:
    """Estimate each seat's final score: where the line starts, and where it has got to."""
    require_over(line)
    coach, rules = line.game.computer.COACH, line.game.rules
    if coach is None or line.mover is None:
        raise Refusal(tr("There is nothing to estimate here."))
    found = []
    for state in (line.start, line.walk.state) if line.entries else (line.start,):
        # Both get the same luck, and go as far ahead for the same seat.
        view = rules.view(state, rules.waiting(line.start)[0])
        try:
            rows = await host.workers.call(coach.outlooks, view, Random(0), people=[line.user_id])
        except WorkerFailed as error:
            log.error("Table %s: no estimate, as %s", line.table.id, error)
            raise Refusal(tr("I could not work out an estimate. Try again in a moment.")) from error
        found.append([fmean(scores) for scores in zip(*rows, strict=True)])
    return found


async def playing_on(host: Host, line: Line, seat: int) -> TableRequest:
    """Ask for an unrated game that goes on from the line's last whole turn."""
    require_over(line)
    table = line.table
    if line.mover is None or seat >= len(table.seats):
        raise Refusal(tr("There is nothing left to play in this line."))
    stored = await history.turns(host.store, table.id, 1, line.turn)
    played = [Turn(turn.seat, turn.steps) for turn in stored]
    played += [Turn(mover, written(walk.steps)) for mover, walk in line.whole]
    levels = [
        other.computer or seating.USUAL_LEVEL for other in table.seats if other.number != seat
    ]
    return TableRequest(
        table.game,
        len(table.seats),
        table.pace,
        computers=levels,
        options=table.options,
        rated=False,
        in_order=True,
        continues=Continuation(await history.setup(host.store, table.id), played, seat),
    )
