"""What a turn does, in sentences that the rules bear out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.coach import Advice
from engine.tzolkin import rules
from engine.tzolkin.model.components import MONUMENTS, TEETH_BY_NAME
from engine.tzolkin.model.events import AnyEvent, Built, Placed
from engine.tzolkin.model.pieces import Goods, Space
from engine.tzolkin.model.state import Player, Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.rounds.scoring import monument_points
from engine.tzolkin.steps import parse
from engine.tzolkin.wording.choices import menus
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.spaces import space_text
from engine.tzolkin.wording.glossary.terms import signed
from engine.tzolkin.wording.narration import story
from engine.vocabulary import counted


class Tried(NamedTuple):
    """A turn, played up to its last step. Nothing hidden comes to light before that."""

    position: Position
    events: list[AnyEvent]

    @property
    def player(self) -> Player:
        """Return the mover, with the corn that the start space is about to give."""
        return self.position.player.plus(Goods(corn=self.position.pile_due(self.position.seat)))

    @property
    def unfed(self) -> int:
        """Count the workers that will go hungry at the end of this round."""
        if self.position.days_to_food:
            return 0
        return food_day.unfed(food_day.at_next_feeding(self.position, self.position.seat))

    @property
    def deeds(self) -> list[str]:
        return [self._deed(deed) for deed in story.deeds(self.events)]

    def deeds_not_in(self, other: "Tried") -> list[str]:
        """List what only this turn does. A placement's price depends only on its place in line."""
        shared, found = [_gist(deed) for deed in story.deeds(other.events)], []
        for deed in story.deeds(self.events):
            if _gist(deed) in shared:
                shared.remove(_gist(deed))
            else:
                found.append(self._deed(deed))
        return found

    def _deed(self, deed: Sequence[AnyEvent]) -> str:
        """Tell a deed, with what it is worth where its own events do not show that."""
        line, position = story.deed_line(deed), self.position
        for event in deed:
            if isinstance(event, Placed) and is_on_start(event) and position.pile:
                line += f", and takes the {position.pile} corn on the calendar"
            if isinstance(event, Built) and event.tile in MONUMENTS:
                worth = monument_points(position, position.player, event.tile)
                line += f" (worth {worth} VP as things stand)"
        return line


def _gist(deed: Sequence[AnyEvent]) -> Sequence[AnyEvent]:
    return deed[:1] if isinstance(deed[0], Placed) else deed


def is_on_start(placed: Placed) -> bool:
    return placed.space is None and not placed.quick


def is_a_turn(view: View) -> bool:
    return not (view.position.choosing or view.position.is_between_turns)


def tried(view: View, steps: Sequence[str]) -> Tried:
    state, events = rules.imagine(view, Random(0)), []
    for step in steps[:-1]:
        state, happened = rules.apply(state, view.position.seat, step)
        events += happened
    return Tried(state.position, events)


def described(view: View, steps: Sequence[str]) -> list[str]:
    """Say what a turn does: a headline, its deeds, and any hunger that it leaves."""
    if not is_a_turn(view):
        return answer(view, steps[0])
    turn = tried(view, steps)
    verb, count = story.moved(turn.events)
    what = "Place {}." if verb == "placed" else "Pick up {}."
    lines = [what.format(counted(count, "worker")) if count else "Pass.", *turn.deeds]
    if turn.unfed:
        loss = signed(turn.unfed * turn.player.customs.starving_vp())
        lines.append(f"That leaves {counted(turn.unfed, 'worker')} unfed today, for {loss} VP.")
    return lines


def answer(view: View, step: str) -> list[str]:
    """Word an answer that is no turn: a headline, and then what comes of it."""
    parsed = parse(step)
    typed, outcome = menus.suggest(view, step)
    if parsed.verb == "keep":
        lines = [f"Keep {typed.removeprefix('keep ')}.", f"You start with {outcome}."]
        if view.tribes:
            lines.append(tribes.tribe_text(view.reader.under(tribe=parsed.tribe).fate))
        return lines
    if parsed.verb == "advance":
        position = view.position
        moved = [
            arrival(position, space, Space(space.gear, space.number + parsed.days))
            for space in position.workers_of(position.seat)
        ]
        return [f"Turn the calendar by {counted(parsed.days, 'day')}.", *moved]
    return [f"Answer `{typed}`.", *([f"It comes to {outcome}."] if outcome else [])]


def arrival(position: Position, here: Space, there: Space) -> str:
    """Say where the gears take one of the mover's workers, and what it could do there."""
    days = there.number - here.number
    rider = position.player_on(position.seat, position.day + days)
    when = counted(days, "day")
    if there.number > rider.customs.last_space(there.gear):
        return f"The worker on {here.title} falls off the gear within {when}."
    gift = space_text(there, rider, position)
    return f"The worker on {here.title} reaches {there.title} in {when} ({gift})."


def aim_of(advice: Advice, space: Space) -> Space | None:
    aim = advice.aims.get(str(space))
    return TEETH_BY_NAME[aim] if aim else None
