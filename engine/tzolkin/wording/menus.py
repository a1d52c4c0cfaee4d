"""Each question, laid out as buttons and lists. A turn's own is in `moves`."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from engine.tzolkin import events as e
from engine.tzolkin import questions as q
from engine.tzolkin.answers import answers
from engine.tzolkin.components import (
    CONSTRUCTIONS,
    FOOD_DAYS,
    MARKET,
    TOP_LEVEL,
    WEALTH_KEPT,
)
from engine.tzolkin.pieces import Track
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording import story
from engine.tzolkin.wording.labels import Trial, two_lines
from engine.tzolkin.wording.moves import Moves, action_choice
from engine.tzolkin.wording.reading import MAX_COUNT
from engine.tzolkin.wording.terms import HAND_LETTERS, LEVEL_TEXTS, readable, tile_text, wealth_text
from engine.vocabulary import counted
from engine.wording import Choice, Group, Menu

_MOST_TILE_BUTTONS = 6
_LOT_SIZES = 12
"""For buying and for selling, so that one list holds both."""


def menu(view: View, page: str) -> Menu:
    if view.position.choosing:
        return _wealth(view, page)
    return _Questions(view).menu(page) if view.position.pending else Moves(view).menu(page)


def suggest(view: View, step: str, earlier: Sequence[e.AnyEvent] = ()) -> tuple[str, str]:
    verb, *words = step.split()
    if verb == "keep":
        letters = sorted(HAND_LETTERS[view.hand.index(tile)] for tile in words)
        return f"keep {' '.join(letters)}", wealth_text(words)
    if verb in ("end", "done", "advance"):
        costs, gains = story.costs(earlier), story.gains(earlier)
    else:
        costs, gains, _ = Trial(view).outcome(step, earlier=earlier)
    return readable(step), story.exchange(costs, gains) if costs or gains else ""


def _wealth(view: View, page: str) -> Menu:
    """A pair is first looked at and then confirmed, since keeping it cannot be undone."""
    hand = dict(zip(HAND_LETTERS, view.hand, strict=True))
    pairs = {
        " and ".join(letters): wealth_text(hand[letter] for letter in letters)
        for letters in combinations(hand, WEALTH_KEPT)
    }
    choices = [Choice(pair, page=pair, detail=gifts) for pair, gifts in pairs.items()]
    return Menu(
        f"Keep {WEALTH_KEPT} of these tiles. You get all that they show, and the choice is final.",
        [Group(choices, "Choose another pair" if page in pairs else "Choose a pair")],
        pictures=["board", "wealth"],
        topic="starting wealth",
        notes=[f"{letter}: {wealth_text([tile])}" for letter, tile in hand.items()],
        finish=Choice(f"Keep {page}", f"keep {page}") if page in pairs else None,
        warnings=[f"Keeping {page} is final. You start with {pairs[page]}."]
        if page in pairs
        else (),
    )


class _Questions:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = view.position
        self._steps = list(answers(view.position))
        self._trial = Trial(view)

    def _with(self, *verbs: str) -> list[str]:
        return [step for step in self._steps if step.partition(" ")[0] in verbs]

    def _priced(self, name: str, step: str) -> Choice:
        return Choice(f"{name} · {self._trial.outcome(step)}", step, icon=_goods_icon(step))

    def _done(self, label: str) -> list[Group]:
        return [Group([Choice(label, "done")])] if "done" in self._steps else []

    def menu(self, page: str) -> Menu:
        match question := self._position.pending[0]:
            case q.Harvest():
                return self._harvest(question)
            case q.ChooseTrack():
                return self._track(question)
            case q.ChooseBuilding() | q.ChooseConstruction():
                return self._construction()
            case q.ChooseTemple() | q.Devotion():
                return self._temple(question, page)
            case q.Trade():
                return self._market()
            case q.ChooseAction():
                return self._any_action()
            case q.TakeBlock():
                blocks = [
                    Choice(str(self._trial.outcome(step)), step, icon=_goods_icon(step))
                    for step in self._steps
                ]
                return Menu("Take a block.", [Group(blocks)], ["buildings"], "blocks")
            case q.ChooseDays():
                return _days(self._position)
            case _:
                return self._payment(question)

    def _harvest(self, question: q.Harvest) -> Menu:
        groups = [
            Group([self._priced(verb.title(), step) for step in steps])
            for verb in ("harvest", "burn")
            if (steps := self._with(verb))
        ]
        return Menu(f"Palenque {question.field}: what do you take?", groups, ["gears"], "jungle")

    def _track(self, question: q.ChooseTrack) -> Menu:
        choices = []
        for step in self._with("tech"):
            track = Track[step.split()[1].upper()]
            level = self._position.player.tech[track]
            name = f"{track.title} {'bonus' if level == TOP_LEVEL else level + 1}"
            costs = self._trial.outcome(step).costs
            choices.append(two_lines(name, step, costs, [LEVEL_TEXTS[track][level]]))
        return Menu(
            "Buy a second advance?" if question.optional else "Advance which technology?",
            [Group(choices), *self._done("No second advance")],
            ["temples"],
            "technology",
        )

    def _construction(self) -> Menu:
        plain = [step for step in self._steps if step.endswith(" plain")]
        kinds = {
            "Choose a building": [step for step in self._with("build") if step not in plain],
            "Choose a monument": self._with("monument"),
            "Or save Architecture for the second": plain,
        }
        groups, room = [], _MOST_TILE_BUTTONS
        for title, steps in kinds.items():
            fits = len(steps) <= room and steps is not plain
            room -= len(steps) * fits
            groups += [Group([self._tile(it, fits) for it in steps], "" if fits else title)] * bool(
                steps
            )
        prompt = "Build another?" if "done" in self._steps else "What do you build?"
        return Menu(prompt, groups + self._done("Build no more"), ["buildings"], "buildings")

    def _tile(self, step: str, is_button: bool) -> Choice:
        verb, tile, *_ = step.split()
        outcome, name = self._trial.outcome(step), CONSTRUCTIONS[tile].name
        gains = [gain for gain in outcome.gains if gain != name]
        if verb == "monument":
            gains.insert(0, tile_text(tile, len(self._position.players)))
        if is_button:
            return two_lines(name, step, outcome.costs, gains)
        return Choice(
            f"{name} · {', '.join(outcome.costs) or 'free'}", step, detail=", ".join(gains)
        )

    def _payment(self, question: q.Pending) -> Menu:
        match question:
            case q.PayForBuilding(tile):
                what, picture, topic = CONSTRUCTIONS[tile].name, "buildings", "Architecture"
            case q.PayForAdvance(track):
                what, picture, topic = track.title, "temples", "technology"
            case _:
                what, picture, topic = "climbing", "temples", "temples"
        choices = [
            Choice(
                ", ".join(story.costs(self._trial.outcome(step).events)) or "Free",
                step,
                icon=_goods_icon(step),
            )
            for step in self._steps
        ]
        return Menu(f"How do you pay for {what}?", [Group(choices)], [picture], topic)

    def _temple(self, question: q.ChooseTemple | q.Devotion, page: str) -> Menu:
        steps, prompt, others = self._with("climb"), "Climb which temple?", self._done("No step")
        if isinstance(question, q.Devotion):
            prompt = "Theology: buy a temple step?"
        elif question.then_another and page != "singly":
            steps = [f"{one}, {other}" for one, other in pairwise([*steps, steps[0]])]
            prompt = "Climb which two temples?"
            others = [Group([Choice("One at a time", page="singly", aside=True)])]
        choices = [Choice(str(self._trial.outcome(step)), step) for step in steps]
        return Menu(prompt, [Group(choices), *others], ["temples"], "temples")

    def _market(self) -> Menu:
        player, groups = self._position.player, []
        for block, price in MARKET.items():
            most = {"sell": getattr(player, block), "buy": player.corn // price}
            choices = [
                Choice(
                    f"{verb.title()} · {self._trial.outcome(f'{verb} {block}', count)}",
                    f"{verb} {count} {block}",
                    icon=block,
                )
                for verb, limit in most.items()
                for count in _lots(limit)
            ]
            if choices:
                groups.append(Group(choices, f"{block.title()} · {price} corn each"))
        groups += self._done("Leave the market")
        return Menu("Buy and sell as much as you like.", groups, ["buildings"], "market")

    def _any_action(self) -> Menu:
        choices = [action_choice(self._trial, step) for step in self._with("do")]
        groups = [Group(choices, "Choose an action"), *self._done("No action")]
        return Menu("Do any action of a small gear.", groups, ["gears"], "Uxmal 5")


def _goods_icon(step: str) -> str:
    """Of the one kind of goods that a step names, if it does."""
    kinds = set(step.split()[1:])
    return kinds.pop() if len(kinds) == 1 and kinds <= {"corn", *MARKET} else ""


def _lots(most: int) -> list[int]:
    """The small amounts, and the largest that can be typed in one step."""
    return [*range(1, min(most, _LOT_SIZES)), min(most, MAX_COUNT)] if most else []


def _days(position: Position) -> Menu:
    def arrival(day: int) -> str:
        return f"to day {day}" if day <= FOOD_DAYS[-1].day else "to the last round"

    choices = [
        Choice(f"{counted(days, 'day')} · {arrival(position.day + days)}", f"advance {days}")
        for days in (1, 2)
    ]
    notes = ["Two days turn your board dark side up, until you next reach a temple's top."]
    if FOOD_DAYS[position.food_days].day == position.day + 1:
        notes.append("The Food Day is not skipped: it ends the next round either way.")
    prompt = "You took the start space. How far do the gears turn? This is final."
    return Menu(prompt, [Group(choices)], ["gears"], "start space", notes)
