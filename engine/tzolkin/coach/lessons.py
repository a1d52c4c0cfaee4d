"""The guided game: its deal, and a lesson for the moment when each idea first matters.

Each has a last day too, so that whatever the learner plays, all are met by the first Food Day.
"""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from engine.coach import Lesson
from engine.tzolkin import setup
from engine.tzolkin.model.components import (
    ADVANCE_BLOCKS,
    BUILDINGS,
    FOOD_DAYS,
    GEARS,
    RATION,
    STARVING_VP,
    SURCHARGE,
    TIKAL,
    UXMAL,
    WEALTH,
    WEALTH_KEPT,
)
from engine.tzolkin.model.pieces import Gear, Goods
from engine.tzolkin.model.questions import ChooseTemple, ChooseTrack
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.wording.glossary.spaces import space_text
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, amounts
from engine.vocabulary import counted, together

_DEAL = 90
"""A seed that deals the learner corn and wood, puts no dummy on Palenque, and offers farms."""
_FOOD_DAY = FOOD_DAYS[0].day
_SCORING_DAYS = together([str(feeding.day) for feeding in FOOD_DAYS if feeding.ends_age])


def lesson_deal() -> setup.Setup:
    return setup.shuffle(2, {}, Random(_DEAL))


def _has_ridden(position: Position, gear: Gear, spaces: int) -> bool:
    own = position.workers_of(position.seat)
    return not position.placed and any(
        space.gear == gear and space.number >= spaces for space in own
    )


def _is_asked(position: Position, *questions: type) -> bool:
    return bool(position.pending) and isinstance(position.pending[0], questions)


def _can_pick_up(position: Position) -> bool:
    return any(_has_ridden(position, gear, 1) for gear in GEARS)


def _wealth(view: View) -> str:
    def corn(tile: str) -> int:
        return sum(effect.corn for effect in WEALTH[tile].effects if isinstance(effect, Goods))

    richest = sorted(view.hand, key=corn)[-WEALTH_KEPT:]
    pair = together(sorted(HAND_LETTERS[view.hand.index(tile)] for tile in richest))
    return (
        "You send workers to ride five great gears, and bring them home for goods and victory "
        "points (VP). Most VP wins. First, keep two tiles: they are all that you start with.\n"
        f"Try **{pair}**, which have the most corn."
    )


def _placing(view: View) -> str:
    return (
        "On your turn you either place workers or pick them up, never both. A worker goes on the "
        "lowest free space of the gear that you choose. Grey dummies only take up room.\n"
        "Try **Palenque**, for corn. **Undo** takes back anything before **End turn**."
    )


def _corn(view: View) -> str:
    return (
        "Corn is your money. A worker costs its space's number, and in one turn the second costs "
        f"{SURCHARGE[2]} more and the third {SURCHARGE[3] - SURCHARGE[2]}. You have "
        f"{view.position.player.corn} corn, and Palenque gives more.\n"
        "It pays to keep all your workers busy. Try **Yaxchilan** for wood and stone, or "
        "**Uxmal**, whose space 3 gives an extra worker."
    )


def _waiting(view: View) -> str:
    return (
        "After every round the gears turn one space, and carry your workers to better actions. "
        "They earn nothing until you pick them up, so the art is in waiting long enough. You "
        "cannot pass: to let the others ride, place or pick up just one."
    )


def _picking_up(view: View) -> str:
    position = view.position
    own = [worker for worker in position.workers_of(position.seat) if worker.number]
    text = (
        "Picking a worker up does the action beside its space, and frees it to be placed again. "
        "Take as many as you like, one at a time. One is enough, and those you leave ride on."
    )
    if not own:
        return text
    space = max(own, key=lambda worker: worker.number)
    gift = space_text(space, position.player, position)
    return f"{text}\nYours on {space.title} offers this today: {gift}."


def _technology(view: View) -> str:
    return (
        "Wood, stone and gold are blocks. At Tikal 1 and 3 they buy technology: "
        f"{ADVANCE_BLOCKS[0]} block for a track's first level, then {ADVANCE_BLOCKS[1]}, then "
        f"{ADVANCE_BLOCKS[2]}. It lasts all game, so buy it early. Agriculture adds to "
        "Palenque's corn, and Extraction to Yaxchilan's blocks.\n"
        f"You have {counted(view.position.player.blocks, 'block')}."
    )


def _building(view: View) -> str:
    text = (
        "At Tikal 2 and 4 blocks buy buildings, and at Uxmal 4 corn does. Tikal 4 also sells "
        "monuments, which are dear but can score 30 VP at the end. **View…** shows them all."
    )
    row = [BUILDINGS[tile] for tile in view.position.buildings if tile]
    farms = sorted(
        (tile for tile in row if tile.kind == "farm"), key=lambda tile: len(tile.cost.blocks)
    )
    if not farms:
        return text
    return f"{text}\nThe {farms[0].name} costs {amounts(farms[0].cost)}, and saves corn all game."


def _temples(view: View) -> str:
    return (
        f"The three temples are a main source of VP. On days {_SCORING_DAYS} you score your "
        "step in each, and whoever is highest gets a bonus. On the other Food Days they give "
        "goods. You climb at Uxmal 1 and Tikal 5, with some buildings, and by offering a skull at "
        "Chichen Itza. Begging for corn costs a step."
    )


def _feeding(view: View) -> str:
    position = view.position
    player = food_day.at_next_feeding(position, position.seat)
    short = food_day.corn_owed(player) - player.corn
    advice = (
        f"You are {short} corn short. Palenque has corn, and Uxmal 2 buys your blocks."
        if short > 0
        else f"You can spend {-short} corn and still feed everyone."
    )
    return (
        f"Day {FOOD_DAYS[position.food_days].day} ends with a Food Day. Each worker eats "
        f"{RATION} corn, less what farms save, or costs you {-STARVING_VP} VP.\n{advice}"
    )


def _onward(view: View) -> str:
    return (
        "That was the first of four Food Days, and the end of the lessons. Play on to day "
        f"{FOOD_DAYS[-1].day} if you like: **Suggest** helps with any turn, and **Review** "
        "then shows where the points went. Or use `/game end`, and `/tzolkin new` for a game "
        "with friends."
    )


class _Idea(NamedTuple):
    title: str
    tell: Callable[[View], str]
    last_day: int | None = None
    matters: Callable[[Position], bool] = lambda _: False


_IDEAS = {
    "wealth": _Idea("Welcome", _wealth),
    "placing": _Idea("Placing", _placing, matters=lambda _: True),
    "corn": _Idea("Corn", _corn, 2, lambda position: position.placed > 0),
    "waiting": _Idea(
        "Waiting", _waiting, 2, lambda position: position.placed > 1 or _can_pick_up(position)
    ),
    "picking up": _Idea("Picking up", _picking_up, 3, _can_pick_up),
    "feeding": _Idea("Feeding", _feeding, _FOOD_DAY - 3),
    "technology": _Idea(
        "Technology",
        _technology,
        4,
        lambda position: _has_ridden(position, TIKAL, 1) or _is_asked(position, ChooseTrack),
    ),
    "building": _Idea(
        "Building",
        _building,
        6,
        lambda position: _has_ridden(position, TIKAL, 2) or _has_ridden(position, UXMAL, 4),
    ),
    "temples": _Idea(
        "Temples",
        _temples,
        7,
        lambda position: _is_asked(position, ChooseTemple) or _has_ridden(position, TIKAL, 5),
    ),
    "onward": _Idea("Well played", _onward, matters=lambda position: position.food_days > 0),
}


def lesson(view: View, taught: Collection[str]) -> Lesson | None:
    position = view.position
    if position.choosing:
        due = ["wealth"]
    elif position.is_between_turns:
        due = []
    else:
        due = [name for name, idea in _IDEAS.items() if idea.matters(position)]
        due += [
            name for name, idea in _IDEAS.items() if idea.last_day and position.day >= idea.last_day
        ]
    return lesson_on(view, next((name for name in due if name not in taught), ""))


def lesson_on(view: View, idea: str) -> Lesson | None:
    found = _IDEAS.get(idea)
    return found and Lesson(idea, found.title, found.tell(view))
