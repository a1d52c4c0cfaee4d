"""A seat's unfinished turn: adding to it, taking it back, and handing it in."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.host.game import Game
from bot.host.host import Host
from bot.host.person import Person
from bot.host.play import snapshots, turns
from bot.host.refusals import Refusal, require_seat, require_under_way
from bot.store.models import DraftEntry, Seat, Table
from engine.game import Effect, StepError
from engine.language import tr
from engine.matching.vocabulary import quoted
from engine.phrasing import labelled
from engine.typed import Walk, Walker, phrases
from engine.wording import Choice


class Moved(NamedTuple):
    """The result of a move, with everything needed to show it without a second read."""

    table: Table
    state: Any
    notice: str = ""
    instead: Choice | None = None
    """What the player may have meant by it."""
    has_found: bool = False
    """It uncovered something, which the notice tells."""


def walker(game: Game, seat: Seat) -> Walker:
    return Walker(game.rules, game.wording, seat.number)


def taken(game: Game, seat: Seat, walk: Walk, steps: Sequence[str]) -> Walk:
    """Extend a walk with canonical steps, which must include the forced ones."""
    return reduce(walker(game, seat).take, steps, walk)


def retrace(game: Game, state: Any, seat: Seat) -> tuple[Seat, Walk]:
    """Replay a seat's draft, and return the seat and the walk so far.

    Entries that a corrected rule no longer allows are dropped.
    """
    walk = Walk(state)
    for done, entry in enumerate(seat.draft):
        try:
            after = taken(game, seat, walk, entry.steps)
        except StepError:
            return replace(seat, draft=seat.draft[:done]), walk
        walk = replace(after, effect=Effect(), forced=entry.forced, queued=entry.queued)
    return seat, walk


def entries(game: Game, seat: Seat, state: Any, steps: Sequence[str]) -> tuple[DraftEntry, ...]:
    """Group canonical steps into draft entries, so that an action is undone with its follow-ups."""
    walk, deeds = Walk(state), list[list[str]]()
    for step in steps:
        question = game.rules.question(walk.state, seat.number)
        if not (deeds and question and question.follow_up):
            deeds.append([])
        deeds[-1].append(step)
        walk = walker(game, seat).take(walk, step)
    return tuple(DraftEntry(tuple(deed)) for deed in deeds)


def undoable(seat: Seat) -> int:
    """Count how many of the draft's latest entries can be taken back."""
    return next((n for n, entry in enumerate(reversed(seat.draft)) if entry.final), len(seat.draft))


def seat_to_move(table: Table, person: Person, revision: int | None) -> Seat:
    require_under_way(table)
    seat = require_seat(table, person)
    if table.status == "paused":
        raise Refusal(tr("This game is paused. **Resume**, under **More**, asks to carry on."))
    if revision not in (None, seat.revision):
        raise Refusal(
            tr("That button was out of date, so nothing changed. This is how things stand.")
        )
    if seat.call is None:
        raise Refusal(tr("It is not your turn. You will be pinged when it is."))
    return replace(seat, name=person.name)


def quoted_error(error: StepError) -> str:
    return labelled(quoted(error.step), error.reason)


def nothing_changed(error: StepError) -> str:
    return tr("{reason} Nothing was changed.", reason=quoted_error(error))


async def add(
    host: Host,
    table: Table,
    person: Person,
    text: str,
    revision: int | None = None,
    queue: bool = False,
    instead: bool = False,
) -> Moved:
    """Take all of the steps or none, at a table that is locked.

    A click carries the seat's revision; a command has none. With `instead`, the steps replace the
    draft's last entry.
    """
    game, seat = host.games[table.game], seat_to_move(table, person, revision)
    state = await snapshots.present(host, table)
    if instead and undoable(seat):
        seat = replace(seat, draft=seat.draft[:-1])
    seat, before = retrace(game, state, seat)
    try:
        typed = phrases(text)
        if not typed:
            raise Refusal(tr("Type at least one step. The legal ones are suggested as you type."))
        walk = walker(game, seat).follow(before, typed, queue)
    except StepError as error:
        raise Refusal(nothing_changed(error)) from error

    walk, notice = _take_queued(walker(game, seat), walk)
    found = [f"**{finding}**" for finding in _found(game, table, before, walk)]
    if walk.effect.ends_turn:
        table, state = await turns.record(host, table, seat, state, walk)
        notice = tr("Your move is saved.")
    elif steps := walk.steps[len(before.steps) :]:
        entry = DraftEntry(steps, walk.forced, walk.queued, walk.effect.final)
        table = await save(host, table, seat, (*seat.draft, entry))
    return Moved(table, state, "\n".join([*found, notice]).strip(), has_found=bool(found))


def _found(game: Game, table: Table, before: Walk, walk: Walk) -> Sequence[str]:
    found = game.wording.narrate(walk.events, table.names).found if walk.effect.reveals else ()
    return found and found[len(game.wording.narrate(before.events, table.names).found) :]


async def submit(host: Host, table_id: int, thinker: Seat, steps: Sequence[str]) -> None:
    """Play a computer's steps, unless its seat changed while it was thinking."""
    async with host.locked(table_id) as table:
        game, seat = host.games[table.game], table.seats[thinker.number]
        if seat.revision != thinker.revision:
            return
        state = await snapshots.present(host, table)
        seat, before = retrace(game, state, seat)
        walk = taken(game, seat, before, steps)
        if walk.effect.ends_turn:
            await turns.record(host, table, seat, state, walk)
        else:
            await save(host, table, seat, (*seat.draft, DraftEntry(tuple(steps), final=True)))


def _take_queued(steps: Walker, walk: Walk) -> tuple[Walk, str]:
    try:
        return steps.resume(walk), ""
    except StepError as error:
        return replace(walk, queued=()), tr(
            "The rest of your list was left out. {reason}", reason=quoted_error(error)
        )


async def take_back(
    host: Host, table: Table, person: Person, revision: int | None = None, everything: bool = False
) -> Moved:
    """Undo the draft's last entry, or all that can be undone. The table must be locked."""
    seat, state = seat_to_move(table, person, revision), await snapshots.present(host, table)
    seat, _ = retrace(host.games[table.game], state, seat)
    if not undoable(seat):
        raise Refusal(tr("There is nothing to undo in this turn."))
    kept = seat.draft[: -undoable(seat) if everything else -1]
    return Moved(await save(host, table, seat, kept), state)


async def save(host: Host, table: Table, seat: Seat, draft: tuple[DraftEntry, ...]) -> Table:
    seat, now = replace(seat, draft=draft, revision=seat.revision + 1), host.now()
    if draft and draft[-1].final:
        table = table.without_votes("rewind")  # More has been seen than the vote said.
    drafted_at = now if draft else None
    return await host.commit(
        table.with_call(seat, heard_at=now, recall_at=None, drafted_at=drafted_at)
    )
