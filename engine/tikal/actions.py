"""What action points buy. Each obstacle says why not, so listing and refusing cannot disagree."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from engine.language import tr
from engine.rows import put
from engine.tikal import paths
from engine.tikal.components import (
    CAMP,
    DEPLOY,
    GUARD,
    HEXES,
    LIFT,
    MOST_DIGS,
    RAISE,
    SWAP,
    TREASURES,
)
from engine.tikal.events import Camped, Deployed, Guarded, Lifted, Moved, Raised, Swapped
from engine.tikal.play import Play, PricedAnswer, PricedAnswers
from engine.tikal.state import Hex, Position
from engine.wording import COLOURS


def _who(is_leader: bool) -> str:
    return " leader" if is_leader else ""


def _present(workers: int, has_leader: bool) -> list[bool]:
    """List the kinds of figure present: False for a worker, True for the leader."""
    kinds = [False] if workers else []
    return [*kinds, True] if has_leader else kinds


def figures_on(hex_: Hex, seat: int) -> list[bool]:
    return _present(hex_.workers[seat], seat in hex_.leaders)


def within(position: Position, points: float) -> PricedAnswers:
    """Return the actions that the given action points can pay for."""
    answers = _figures(position, points)
    for at, hex_ in position.laid:
        if points >= CAMP and not why_not_camp(position, at):
            answers[f"camp {HEXES[at]}"] = PricedAnswer(CAMP, _camp, (at,))
        if hex_.figures(position.seat):
            answers |= {step: work for step, work in _work(position, at) if work.cost <= points}
    if points >= SWAP:
        answers.update(_swaps(position))
    return answers


def _work(position: Position, at: int) -> Iterator[tuple[str, PricedAnswer]]:
    if not why_not_raise(position, at):
        yield f"raise {HEXES[at]}", PricedAnswer(RAISE, _raise, (at,))
    if not why_not_lift(position, at):
        yield f"lift {HEXES[at]}", PricedAnswer(LIFT, _lift, (at,))
    if not why_not_guard(position, at):
        for leader in figures_on(position.at(at), position.seat):
            yield f"guard {HEXES[at]}{_who(leader)}", PricedAnswer(GUARD, _guard, (at, leader))


def _figures(position: Position, points: float) -> PricedAnswers:
    """Return the ways to deploy or move a figure that the action points can pay for."""
    seat, ground = position.seat, paths.layout(position)
    camps, answers = paths.camps(position, seat), {}
    if points >= DEPLOY:
        for leader in _present(position.player.workers, position.player.leader):
            for at in camps:
                step = f"deploy {HEXES[at]}{_who(leader)}"
                answers[step] = PricedAnswer(DEPLOY, _deploy, (at, leader))
    for start, hex_ in position.laid:
        if hex_.figures(seat):
            for leader in figures_on(hex_, seat):
                answers |= _journeys(ground, camps, start, leader, points)
    return answers


@lru_cache(maxsize=1024)
def _journeys(
    ground: paths.Layout, camps: tuple[int, ...], start: int, is_leader: bool, points: float
) -> PricedAnswers:
    return dict(
        _journey(start, goal, is_leader, cost)
        for goal, cost in paths.costs(ground, camps, start).items()
        if 0 < cost <= points
    )


@lru_cache(maxsize=4096)  # Each new tile changes the ground, but few of the journeys.
def _journey(start: int, goal: int, is_leader: bool, cost: int) -> tuple[str, PricedAnswer]:
    step = f"move {HEXES[start]} {HEXES[goal]}{_who(is_leader)}"
    return step, PricedAnswer(cost, _move, (start, goal, is_leader, cost))


def _stand(play: Play, at: int, is_leader: bool, count: int) -> None:
    hex_, seat = play.position.at(at), play.seat
    if is_leader:
        play.change_hex(at, leaders=tuple(sorted(set(hex_.leaders) ^ {seat})))
    else:
        play.change_hex(at, workers=put(hex_.workers, seat, hex_.workers[seat] + count))


def _deploy(play: Play, at: int, is_leader: bool) -> None:
    stock = {"leader": False} if is_leader else {"workers": play.position.player.workers - 1}
    play.change_player(play.seat, **stock)
    _stand(play, at, is_leader, +1)
    play.tell(Deployed(play.seat, at, is_leader))


def _move(play: Play, start: int, goal: int, is_leader: bool, cost: int) -> None:
    _stand(play, start, is_leader, -1)
    _stand(play, goal, is_leader, +1)
    play.tell(Moved(play.seat, goal, start, is_leader, cost))


def _why_not_dig(position: Position, at: int) -> str | None:
    figures, digs = position.at(at).figures(position.seat), position.dug.count(at)
    if not figures:
        return tr("You have no figure there.")
    if digs >= MOST_DIGS:
        return tr("You have done that there twice this turn.")
    return tr("Doing it twice in a turn takes two figures.") if digs >= figures else None


def why_not_raise(position: Position, at: int) -> str | None:
    hex_ = position.at(at)
    if hex_.terrain != "temple":
        return tr("There is no temple there.")
    if hex_.guard is not None:
        return tr("A guarded temple cannot be raised.")
    if not position.levels[hex_.value + 1]:
        return tr("There is no level {level} left.", level=hex_.value + 1)
    return _why_not_dig(position, at)


def _raise(play: Play, at: int) -> None:
    value, levels = play.position.at(at).value + 1, play.position.levels
    play.change_hex(at, value=value)
    play.change(levels=put(levels, value, levels[value] - 1), dug=(*play.position.dug, at))
    play.tell(Raised(play.seat, at, value))


def why_not_lift(position: Position, at: int) -> str | None:
    return _why_not_dig(position, at) if position.at(at).buried else tr("No treasure lies there.")


def _hand(play: Play, seat: int, treasure: str, count: int) -> None:
    held, kind = play.position.players[seat].treasures, TREASURES.index(treasure)
    play.change_player(seat, treasures=put(held, kind, held[kind] + count))


def _lift(play: Play, at: int) -> None:
    treasure, *rest = play.secrets.buried[at]
    play.secrets = replace(play.secrets, buried=put(play.secrets.buried, at, tuple(rest)))
    play.change_hex(at, buried=len(rest))
    play.change(dug=(*play.position.dug, at))
    _hand(play, play.seat, treasure, +1)
    play.tell(Lifted(play.seat, at, treasure))


def singles(position: Position, seat: int) -> list[str]:
    held = position.players[seat].treasures
    return [kind for kind, count in zip(TREASURES, held, strict=True) if count == 1]


def _swaps(position: Position) -> Iterator[tuple[str, PricedAnswer]]:
    for given in singles(position, position.seat):
        for other in position.clockwise(position.seat)[1:]:
            for taken in singles(position, other):
                if taken != given:
                    step = f"swap {given} {taken} {COLOURS[other].lower()}"
                    yield step, PricedAnswer(SWAP, _swap, (given, taken, other))


def _swap(play: Play, given: str, taken: str, other: int) -> None:
    for seat, lost, gained in ((play.seat, given, taken), (other, taken, given)):
        _hand(play, seat, lost, -1)
        _hand(play, seat, gained, +1)
    play.tell(Swapped(play.seat, given, taken, other))


def why_not_camp(position: Position, at: int) -> str | None:
    hex_ = position.at(at)
    if not position.player.camps:
        return tr("You have built both of your camps.")
    if hex_.terrain not in ("jungle", "treasure") or hex_.buried:
        return tr("A camp needs jungle, or a treasure hex with nothing left.")
    return None if hex_.camp is None else tr("A camp stands there already.")


def _camp(play: Play, at: int) -> None:
    play.change_hex(at, camp=play.seat)
    play.change_player(play.seat, camps=play.position.player.camps - 1)
    play.tell(Camped(play.seat, at))


def why_not_guard(position: Position, at: int) -> str | None:
    hex_ = position.at(at)
    if hex_.terrain != "temple":
        return tr("There is no temple there.")
    if hex_.guard is not None:
        return tr("That temple has a guard already.")
    if not position.player.guards:
        return tr("You have posted both of your guards.")
    return None if hex_.majority == position.seat else tr("You do not have the majority there.")


def _guard(play: Play, at: int, is_leader: bool) -> None:
    hex_, seat = play.position.at(at), play.seat
    workers, leaders = (
        put(hex_.workers, seat, 0),
        tuple(other for other in hex_.leaders if other != seat),
    )
    play.change_hex(at, guard=seat, guard_is_leader=is_leader, workers=workers, leaders=leaders)
    play.change_player(seat, guards=play.position.player.guards - 1)
    play.tell(Guarded(seat, at, is_leader, dismissed=hex_.figures(seat) - 1))
