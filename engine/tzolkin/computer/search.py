"""A beam search over the steps of one turn. Whole turns are far too many to list."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from engine.play import Answer
from engine.tzolkin.answers import answers
from engine.tzolkin.computer.network import Network
from engine.tzolkin.computer.value import Appraiser
from engine.tzolkin.expansion import quick
from engine.tzolkin.model.components import MARKET
from engine.tzolkin.model.payments import pay_step
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import carry_out
from engine.tzolkin.model.questions import PayForAdvance, PayForBuilding, Toll, Trade
from engine.tzolkin.model.state import Position, State
from engine.tzolkin.steps import parse, with_verb


class Beam(NamedTuple):
    width: int
    """How many lines of each kind go on to another worker or trade."""
    margin: float
    """A pick-up this many points behind the best of its kind goes no further."""
    thorough: bool = False
    """Try every way to pay, and begging before a pick-up on any day. Both seldom matter."""


class Candidate(NamedTuple):
    """Steps from the start of the search, short of `end`, and where they lead."""

    steps: tuple[str, ...]
    state: State
    value: float = 0


_UNDOES = {
    f"{verb} {block}": f"{other} {block}"
    for verb, other in (("buy", "sell"), ("sell", "buy"))
    for block in MARKET
}
_BY_VALUE = attrgetter("value")


def candidates(network: Network, state: State, beam: Beam) -> list[Candidate]:
    """Search for ways to finish the turn, and return them best first."""
    return _Search(Appraiser(network, state.position), beam).run(Candidate((), state))


class _Search:
    def __init__(self, appraiser: Appraiser, beam: Beam) -> None:
        self._appraiser = appraiser
        self._beam = beam
        self._seen: set[Position] = set()
        self._best_pickup = float("-inf")

    def run(self, start: Candidate) -> list[Candidate]:
        position = start.state.position
        has_moved = _has_moved(position) and not position.pending
        may_pass = not has_moved and "end" in answers(position)
        finished = self._valued([start]) if may_pass else []
        reached = [start] if has_moved else self._first_pauses(start)
        while reached:
            lines = self._valued(reached)
            finished += [line for line in lines if not line.state.position.pending]
            reached = [pause for line in self._promising(lines) for pause in self._pauses(line)]
        return sorted(finished, key=_BY_VALUE, reverse=True)

    def _valued(self, lines: list[Candidate]) -> list[Candidate]:
        values = self._appraiser.values([line.state.position for line in lines])
        valued = [
            Candidate(line.steps, line.state, value)
            for line, value in zip(lines, values, strict=True)
        ]
        return sorted(valued, key=_BY_VALUE, reverse=True)

    def _promising(self, lines: list[Candidate]) -> Iterator[Candidate]:
        """Yield the lines worth extending, given lines sorted best first.

        Kinds of turn pay off at different speeds, so each has a beam of its own.
        """
        kept: Counter[tuple[bool, bool, bool]] = Counter()
        for line in lines:
            position = line.state.position
            if not position.placed:
                self._best_pickup = max(self._best_pickup, line.value)
                if line.value < self._best_pickup - self._beam.margin:
                    continue
            begged = bool(line.steps) and parse(line.steps[0]).verb == "beg"
            kind = (position.placed > 0, begged, bool(position.pending))
            kept[kind] += 1
            if kept[kind] <= self._beam.width:
                yield line

    def _first_pauses(self, start: Candidate) -> list[Candidate]:
        """List the first points where the player could stop, with and without begging first.

        Begging is tried at only one temple, the one where a step is least missed.
        """
        position, pauses = start.state.position, list(self._pauses(start))
        begs = [
            Candidate((step,), carry_out(start.state, answer).finish())
            for step, answer in answers(position).items()
            if parse(step).verb == "beg"
        ]
        if begs:
            may_pick_up = self._beam.thorough or position.days_to_food == 0
            pauses += self._pauses(self._valued(begs)[0], "" if may_pick_up else "place")
        return pauses

    def _pauses(self, line: Candidate, verb: str = "") -> Iterator[Candidate]:
        """Go on to each next point where the player could stop, with nothing half paid for."""
        for step, answer in self._tried(line, verb):
            state = carry_out(line.state, answer).finish()
            if state.position in self._seen:
                continue
            self._seen.add(state.position)
            longer = Candidate((*line.steps, step), state)
            if _may_stop(state.position):
                yield longer
            else:
                yield from self._pauses(longer)

    def _tried(self, line: Candidate, verb: str) -> Iterable[tuple[str, Answer]]:
        position = line.state.position
        legal = answers(position)
        if not position.pending:
            if "quick" in legal:  # A quick space is tried only as the last placement.
                return [("quick", legal["quick"])]
            verbs = [verb] if verb else ["place", "pick", "sell"]
            return [(step, legal[step]) for step in with_verb(legal, *verbs)]
        if isinstance(position.pending[0], Trade):
            return [entry for entry in legal.items() if _UNDOES.get(entry[0]) not in line.steps]
        if isinstance(position.pending[0], PayForAdvance) and not self._beam.thorough:
            if len(legal) == 1:
                return legal.items()
            player, count = position.player, len(parse(next(iter(legal))).blocks)
            likely = _likely_payments(player.wood, player.stone, player.gold, count)
            return [(step, legal[step]) for step in likely]
        if _has_extra_blocks(position):
            # A prophecy's extra blocks multiply the ways to pay, so only the cheapest is tried.
            dear = sorted(with_verb(legal, "pay"), key=_worth)[1:]
            return [entry for entry in legal.items() if entry[0] not in dear]
        return legal.items()


def _has_extra_blocks(position: Position) -> bool:
    if isinstance(position.pending[0], PayForBuilding):
        return position.player.customs.extra_blocks_to_build() > 0
    return isinstance(position.pending[0], Toll)


def _worth(payment: str) -> int:
    return sum(MARKET[block] for block in parse(payment).blocks)


@lru_cache(maxsize=1024)
def _likely_payments(wood: int, stone: int, gold: int, count: int) -> tuple[str, ...]:
    """Return the payments worth trying: the cheapest blocks, and the most plentiful."""
    held = Goods(wood=wood, stone=stone, gold=gold).blocks
    spare_first = sorted(enumerate(held), key=lambda entry: held.index(entry[1]) - entry[0])
    plentiful = [block for _, block in spare_first]
    return tuple(dict.fromkeys(pay_step(Goods.of(*blocks[:count])) for blocks in (held, plentiful)))


def _has_moved(position: Position) -> bool:
    """Return whether a worker has been placed or picked up, and no quick action is owed.

    Only the quick action, once done, shows what its worker is worth.
    """
    return bool(position.placed or position.picked) and not quick.is_owed(position)


def _may_stop(position: Position) -> bool:
    if not position.pending:
        return _has_moved(position)
    question = position.pending[0]
    return isinstance(question, Trade) or getattr(question, "optional", False)
