"""The guided game: its deal, and a lesson for the moment when each idea first matters.

Most have a last day too, so that whatever the learner plays, they are met by the first Food Day.
A lesson explains a rule. Which move to make is left to `hints`, so that the two never disagree.
"""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from engine.coach import Lesson
from engine.language import mark, tr, trn
from engine.tzolkin import setup
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import (
    ADVANCE_BLOCKS,
    BUILDINGS,
    FOOD_DAYS,
    GEARS,
    PILE_CORN,
    RATION,
    STARVING_VP,
    SURCHARGE,
    TIKAL,
    UXMAL,
)
from engine.tzolkin.model.pieces import Gear
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.wording.glossary.spaces import space_text
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, amounts, blocks_text
from engine.tzolkin.wording.rulebook.rules_guide import scoring_days

_DEAL = 90
"""A seed that deals the learner corn and wood, puts no dummy on Palenque, and offers farms."""
_LEARNER, _RIVAL = 0, 1
_FOOD_DAY = FOOD_DAYS[0].day


def lesson_deal() -> setup.Setup:
    return setup.shuffle(2, {}, Random(_DEAL))


def is_teaching(view: View) -> bool:
    return view.position.food_days == 0


def _has_ridden(position: Position, gear: Gear, spaces: int) -> bool:
    own = position.workers_of(position.seat)
    return not position.placed and any(
        space.gear == gear and space.number >= spaces for space in own
    )


def _can_pick_up(position: Position) -> bool:
    return any(_has_ridden(position, gear, 1) for gear in GEARS)


def _has_no_free_worker(position: Position, seat: int) -> bool:
    return not (position.placed or position.picked or position.in_hand(seat))


def _wealth(view: View) -> str:
    return tr(
        "You send workers to ride five great gears, and bring them home for goods and victory "
        "points (VP). Most VP wins. First, keep two tiles: they are all that you start with."
    )


def _placing(view: View) -> str:
    return tr(
        "On your turn you either place workers or pick them up, never both. A worker goes on the "
        "lowest free space of the gear that you choose. Grey dummies only take up room.\n"
        "**Undo** takes back anything before **End turn**."
    )


def _corn(view: View) -> str:
    return tr(
        "Corn is your money. A worker costs its space's number, and in one turn the second costs "
        "{second} more and the third {third}. You have {corn} corn, and Palenque gives more.\n"
        "Yaxchilan gives wood and stone, and Uxmal 3 an extra worker.",
        second=SURCHARGE[2],
        third=SURCHARGE[3] - SURCHARGE[2],
        corn=view.position.player.corn,
    )


def _start_space(view: View) -> str:
    position = view.position
    if position.start_space == _LEARNER:
        news = tr("You have taken the start space.")
    elif position.start_space == _RIVAL:
        news = tr("The computer has taken the start space.")
    elif position.first == _RIVAL:
        news = tr("The start space was taken, and so the computer now moves first.")
    else:
        news = tr("The start space has {pile} corn waiting.", pile=position.pile)
    return tr(
        "{news} A worker there takes the corn on the calendar, which grows by {pile_corn} in each "
        "round that nobody does. After the round the worker comes home, and its owner moves first "
        "from then on. If they already did, the next player does.",
        news=news,
        pile_corn=PILE_CORN,
    )


def _two_days(view: View) -> str:
    return tr(
        "Having taken the start space, you may turn the gears two days instead of one. Everyone's "
        "workers then ride two spaces, and the game is a round shorter. You can do it once, until "
        "you reach the top of a temple. No Food Day is skipped."
    )


def _rivals_two_days(view: View) -> str:
    return tr(
        "The computer took the start space, and then turned the gears two days instead of one. So "
        "every worker rode two spaces, yours too. Each player can do that once, until they reach "
        "the top of a temple. No Food Day is skipped."
    )


def _no_free_worker(view: View) -> str:
    return tr(
        "All your workers are on the gears, and you cannot pass, so you must pick up at least "
        "one. Take the one that has least to gain by waiting, and let the others ride on."
    )


def _rival_has_no_free_worker(view: View) -> str:
    return tr(
        "All the computer's workers are on the gears. Nobody can pass, so in its next turn it "
        "must pick up at least one, ready or not. The same goes for you whenever all yours are "
        "out."
    )


def _food_day(view: View) -> str:
    position = view.position
    player = food_day.at_next_feeding(position, position.seat)
    owed, hungry = food_day.corn_owed(player), food_day.unfed(player)
    if hungry:
        outcome = trn(
            "As things stand you have {corn}, so {count} worker would cost you {vp} VP.",
            "As things stand you have {corn}, so {count} workers would cost you {vp} VP.",
            hungry,
            corn=player.corn,
            vp=-hungry * STARVING_VP,
        )
    else:
        outcome = tr("As things stand you have {corn}, so everyone eats.", corn=player.corn)
    return tr(
        "When this round ends, your workers eat {owed} corn. {outcome} You must feed as many as "
        "you can. Then the temples give goods to whoever has climbed them.",
        owed=owed,
        outcome=outcome,
    )


def _waiting(view: View) -> str:
    return tr(
        "After every round the gears turn one space, and carry your workers to better actions. "
        "They earn nothing until you pick them up, so the art is in waiting long enough. You "
        "cannot pass: to let the others ride, place or pick up just one."
    )


def _picking_up(view: View) -> str:
    position = view.position
    own = [worker for worker in position.workers_of(position.seat) if worker.number]
    text = tr(
        "Picking a worker up does the action beside its space, and frees it to be placed again. "
        "Take as many as you like, one at a time. One is enough, and those you leave ride on."
    )
    if not own:
        return text
    space = max(own, key=lambda worker: worker.number)
    gift = space_text(space, position.player, position)
    return f"{text}\n" + tr(
        "Yours on {space} offers this today: {gift}.", space=space.title, gift=gift
    )


def _technology(view: View) -> str:
    return tr(
        "Wood, stone and gold are blocks. At Tikal 1 and 3 they buy technology: {first} for a "
        "track's first level, then {second}, then {third}. It lasts all game, so buy it early. "
        "Agriculture adds to Palenque's corn, and Extraction to Yaxchilan's blocks.\n"
        "You have {blocks}.",
        first=blocks_text(ADVANCE_BLOCKS[0]),
        second=ADVANCE_BLOCKS[1],
        third=ADVANCE_BLOCKS[2],
        blocks=blocks_text(view.position.player.blocks),
    )


def _building(view: View) -> str:
    text = tr(
        "At Tikal 2 and 4 blocks buy buildings, and at Uxmal 4 corn does. Tikal 4 also sells "
        "monuments, which are dear but can score 30 VP at the end. **View…** shows them all."
    )
    row = [BUILDINGS[tile] for tile in view.position.buildings if tile]
    farms = sorted(
        (tile for tile in row if tile.kind == "farm"), key=lambda tile: len(tile.cost.blocks)
    )
    if not farms:
        return text
    return f"{text}\n" + tr(
        "The {farm} costs {cost}, and saves corn all game.",
        farm=TILE_NAMES[farms[0].id],
        cost=amounts(farms[0].cost),
    )


def _temples(view: View) -> str:
    return tr(
        "The three temples are a main source of VP. On days {scoring_days} you score your step in "
        "each, and whoever is highest gets a bonus. On the other Food Days they give goods. You "
        "climb at Uxmal 1 and Tikal 5, with some buildings, and by offering a skull at Chichen "
        "Itza. Begging for corn costs a step.",
        scoring_days=scoring_days(),
    )


def _feeding(view: View) -> str:
    position = view.position
    player = food_day.at_next_feeding(position, position.seat)
    short = food_day.corn_owed(player) - player.corn
    advice = (
        tr(
            "You are {short} corn short. Palenque has corn, and Uxmal 2 buys your blocks.",
            short=short,
        )
        if short > 0
        else tr("You can spend {short} corn and still feed everyone.", short=-short)
    )
    return tr(
        "Day {day} ends with a Food Day. Each worker eats {ration} corn, less what farms save, or "
        "costs you {starving_vp} VP.\n{advice}",
        day=FOOD_DAYS[position.food_days].day,
        ration=RATION,
        starving_vp=-STARVING_VP,
        advice=advice,
    )


def _onward(view: View) -> str:
    return tr(
        "That was the first of four Food Days, and the end of the lessons. Play on to day {day} "
        "if you like: **Suggest** helps with any turn, and **Review** then shows where the points "
        "went. Or use `/game end`, and `/tzolkin new` for a game with friends.",
        day=FOOD_DAYS[-1].day,
    )


def _always(position: Position) -> bool:
    return True


def _never(position: Position) -> bool:
    return False


def _may_place(position: Position) -> bool:
    return not position.picked and (position.placed > 0 or position.in_hand(_LEARNER) > 0)


def _may_pick_up(position: Position) -> bool:
    return not position.placed


class _Idea(NamedTuple):
    title: str
    tell: Callable[[View], str]
    matters: Callable[[Position], bool] = _never
    last_day: int | None = None
    fits: Callable[[Position], bool] = _always
    """Whether it suits the step, when that is to move a worker or to end the turn."""
    answers: tuple[type, ...] = ()
    """The questions that it explains. It suits no other question."""
    unless: str = ""
    """An idea that makes this one needless."""


_IDEAS = {
    "wealth": _Idea(mark("Welcome"), _wealth, fits=_never),
    "onward": _Idea(mark("Well played"), _onward, lambda position: position.food_days > 0),
    "food day": _Idea(
        mark("The Food Day"),
        _food_day,
        lambda position: position.day >= _FOOD_DAY,
        fits=lambda position: position.days_to_food == 0,
    ),
    "two days": _Idea(mark("Two days"), _two_days, fits=_never, answers=(questions.ChooseDays,)),
    "rival's two days": _Idea(
        mark("Two days"),
        _rivals_two_days,
        lambda position: not position.players[_RIVAL].light,
        unless="two days",
    ),
    "no free worker": _Idea(
        mark("No worker to place"),
        _no_free_worker,
        lambda position: _has_no_free_worker(position, _LEARNER),
        fits=lambda position: _has_no_free_worker(position, _LEARNER),
    ),
    "placing": _Idea(mark("Placing"), _placing, _always, fits=_may_place),
    "start space": _Idea(
        mark("The start space"),
        _start_space,
        lambda position: position.start_space is not None or position.first == _RIVAL,
        last_day=4,
    ),
    "corn": _Idea(mark("Corn"), _corn, lambda position: position.placed > 0, 2, _may_place),
    "waiting": _Idea(
        mark("Waiting"), _waiting, lambda position: position.placed > 1 or _can_pick_up(position), 2
    ),
    "picking up": _Idea(
        mark("Picking up"),
        _picking_up,
        lambda position: position.picked > 0 or _can_pick_up(position),
        3,
        _may_pick_up,
    ),
    "rival has no free worker": _Idea(
        mark("No worker to place"),
        _rival_has_no_free_worker,
        lambda position: _has_no_free_worker(position, _RIVAL),
        fits=lambda position: not position.in_hand(_RIVAL),
        unless="no free worker",
    ),
    "feeding": _Idea(mark("Feeding"), _feeding, last_day=_FOOD_DAY - 3),
    "technology": _Idea(
        mark("Technology"),
        _technology,
        lambda position: _has_ridden(position, TIKAL, 1),
        4,
        answers=(questions.ChooseTrack, questions.PayForAdvance),
    ),
    "building": _Idea(
        mark("Building"),
        _building,
        lambda position: _has_ridden(position, TIKAL, 2) or _has_ridden(position, UXMAL, 4),
        5,
        answers=(questions.ChooseBuilding, questions.ChooseConstruction, questions.PayForBuilding),
    ),
    "temples": _Idea(
        mark("Temples"),
        _temples,
        lambda position: _has_ridden(position, TIKAL, 5),
        6,
        answers=(questions.ChooseTemple, questions.PayForTwoTemples),
    ),
}
"""The ideas, with the most pressing first."""


def lesson(view: View, taught: Collection[str]) -> Lesson | None:
    position = view.position
    if "onward" in taught:
        return None
    if position.choosing or position.pending:
        due = list(_IDEAS)  # Only one of them fits.
    else:
        due = [name for name, idea in _IDEAS.items() if idea.matters(position)]
        due += [
            name for name, idea in _IDEAS.items() if idea.last_day and position.day >= idea.last_day
        ]
    new = (name for name in due if name not in taught and _IDEAS[name].unless not in taught)
    return next(filter(None, (lesson_on(view, name) for name in new)), None)


def lesson_on(view: View, idea: str) -> Lesson | None:
    found, position = _IDEAS.get(idea), view.position
    if found is None:
        return None
    if position.choosing:
        fits = idea == "wealth"
    elif position.pending:
        fits = isinstance(position.pending[0], found.answers)
    else:
        fits = found.fits(position)
    return Lesson(idea, tr(found.title), found.tell(view)) if fits else None
