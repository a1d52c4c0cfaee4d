"""What a turn does, in sentences that the rules bear out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.coach import Advice
from engine.language import tr, trn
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
from engine.tzolkin.wording.glossary.terms import days_text, signed
from engine.tzolkin.wording.narration import story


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
                line = tr(
                    "{deed}, and takes the {pile} corn on the calendar",
                    deed=line,
                    pile=position.pile,
                )
            if isinstance(event, Built) and event.tile in MONUMENTS:
                worth = monument_points(position, position.player, event.tile)
                line += " (" + tr("worth {vp} VP as things stand", vp=worth) + ")"
        return line


def _gist(deed: Sequence[AnyEvent]) -> Sequence[AnyEvent]:
    return deed[:1] if isinstance(deed[0], Placed) else deed


def is_on_start(placed: Placed) -> bool:
    return placed.space is None and not placed.quick


def tried(view: View, steps: Sequence[str]) -> Tried:
    state, events = rules.imagine(view, Random(0)), []
    for step in steps[:-1]:
        state, happened = rules.apply(state, view.position.seat, step)
        events += happened
    return Tried(state.position, events)


def described(view: View, steps: Sequence[str]) -> list[str]:
    """Say what a turn does: a headline, its deeds, and any hunger that it leaves."""
    if not view.position.asks_for_a_turn:
        return answer(view, steps[0])
    turn = tried(view, steps)
    lines = [_headline(*story.moved(turn.events)), *turn.deeds]
    if turn.unfed:
        loss = signed(turn.unfed * turn.player.customs.starving_vp())
        lines.append(
            trn(
                "That leaves {count} worker unfed today, for {loss} VP.",
                "That leaves {count} workers unfed today, for {loss} VP.",
                turn.unfed,
                loss=loss,
            )
        )
    return lines


def _headline(placed: int, picked: int) -> str:
    if placed:
        return trn("Place {count} worker.", "Place {count} workers.", placed)
    if picked:
        return trn("Pick up {count} worker.", "Pick up {count} workers.", picked)
    return tr("Pass.")


def answer(view: View, step: str) -> list[str]:
    """Word an answer that is no turn: a headline, and then what comes of it."""
    parsed = parse(step)
    typed, outcome = menus.suggest(view, step)
    if parsed.verb == "keep":
        lines = [
            tr("Keep {tiles}.", tiles=typed.removeprefix("keep ")),
            tr("You start with {outcome}.", outcome=outcome),
        ]
        if view.tribes:
            lines.append(tribes.tribe_text(view.reader.under(tribe=parsed.tribe).fate))
        return lines
    if parsed.verb == "advance":
        position = view.position
        moved = [
            arrival(position, space, Space(space.gear, space.number + parsed.days))
            for space in position.workers_of(position.seat)
        ]
        return [
            trn(
                "Turn the calendar by {count} day.",
                "Turn the calendar by {count} days.",
                parsed.days,
            ),
            *moved,
        ]
    return [
        tr("Answer `{typed}`.", typed=typed),
        *([tr("It comes to {outcome}.", outcome=outcome)] if outcome else []),
    ]


def arrival(position: Position, here: Space, there: Space) -> str:
    """Say where the gears take one of the mover's workers, and what it could do there."""
    days = there.number - here.number
    rider = position.player_on(position.seat, position.day + days)
    when = days_text(days)
    if there.number > rider.customs.last_space(there.gear):
        return tr(
            "The worker on {space} falls off the gear within {days}.", space=here.title, days=when
        )
    gift = space_text(there, rider, position)
    return tr(
        "The worker on {space} reaches {goal} in {days} ({gift}).",
        space=here.title,
        goal=there.title,
        days=when,
        gift=gift,
    )


def aim_of(advice: Advice, space: Space) -> Space | None:
    aim = advice.aims.get(str(space))
    return TEETH_BY_NAME[aim] if aim else None
