"""Each question, laid out as buttons and lists."""

from itertools import combinations

from engine.tzolkin import actions, picking, placing
from engine.tzolkin import events as e
from engine.tzolkin import questions as q
from engine.tzolkin.answers import answers
from engine.tzolkin.components import (
    BEGGAR_CORN,
    CONSTRUCTIONS,
    FOOD_DAYS,
    MARKET,
    SPACES,
    TOP_LEVEL,
    WEALTH_KEPT,
    WHEELS,
)
from engine.tzolkin.pieces import Space, Track
from engine.tzolkin.state import Position, View
from engine.tzolkin.wording import story
from engine.tzolkin.wording.labels import Trial
from engine.tzolkin.wording.reading import MAX_COUNT
from engine.tzolkin.wording.status import warnings
from engine.tzolkin.wording.terms import HAND_LETTERS, LEVEL_TEXTS, readable, tile_text, wealth_text
from engine.vocabulary import counted
from engine.wording import BACK, Choice, Group, Menu

_ONE_LINE = 36
"""A longer outcome is cut off on a phone, so its gains go on a second line."""
_LOT_SIZES = 12
"""For buying and for selling, so that one list holds both."""


def menu(view: View, page: str) -> Menu:
    if view.position.choosing:
        return _wealth(view, page)
    return _Menus(view).open(page)


def suggest(view: View, step: str) -> tuple[str, str]:
    verb, *words = step.split()
    if verb == "keep":
        letters = sorted(HAND_LETTERS[view.hand.index(tile)] for tile in words)
        return f"keep {' '.join(letters)}", wealth_text(words)
    if verb in ("end", "done", "advance"):
        return step, ""
    outcome = Trial(view).outcome(step)
    return readable(step), str(outcome) if outcome.costs or outcome.gains else ""


def _wealth(view: View, page: str) -> Menu:
    """A pair is first looked at and then confirmed, since keeping it cannot be undone."""
    hand = dict(zip(HAND_LETTERS, view.hand, strict=True))
    pairs = {
        " and ".join(letters): wealth_text(hand[letter] for letter in letters)
        for letters in combinations(hand, WEALTH_KEPT)
    }
    choices = [Choice(pair, page=pair, detail=gifts) for pair, gifts in pairs.items()]
    return Menu(
        f"Keep {WEALTH_KEPT} of these tiles. You start with all that they show.",
        [Group(choices, f"{page}: {pairs[page]}" if page in pairs else "Choose a pair")],
        pictures=["board", "wealth"],
        topic="starting wealth",
        notes=[f"{letter}: {wealth_text([tile])}" for letter, tile in hand.items()],
        finish=Choice(f"Keep {page}", f"keep {page}") if page in pairs else None,
    )


class _Menus:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = view.position
        self._steps = list(answers(view.position))
        self._trial = Trial(view)

    def _with(self, *verbs: str) -> list[str]:
        return [step for step in self._steps if step.partition(" ")[0] in verbs]

    def _priced(self, name: str, step: str) -> Choice:
        return Choice(f"{name} · {self._trial.outcome(step)}", step)

    def _done(self, label: str) -> list[Group]:
        return [Group([Choice(label, "done")])] if "done" in self._steps else []

    def open(self, page: str) -> Menu:
        if not self._position.pending:
            return self._move(page)
        match question := self._position.pending[0]:
            case q.Harvest():
                return self._harvest(question)
            case q.ChooseTrack():
                return self._track(question)
            case q.ChooseBuilding() | q.ChooseConstruction():
                return self._construction()
            case q.ChooseTemple() | q.Devotion():
                return self._temple(question)
            case q.Trade():
                return self._market()
            case q.ChooseAction():
                return self._any_action()
            case q.TakeBlock():
                blocks = [Choice(str(self._trial.outcome(step)), step) for step in self._steps]
                return Menu("Take a block.", [Group(blocks)], ["buildings"], "blocks")
            case q.ChooseDays():
                return _days(self._position)
            case _:
                return self._payment(question)

    def _move(self, page: str) -> Menu:
        labels = {"place": "Place", "pick": "Pick up", "beg": "Beg"}
        open_pages = [verb for verb in labels if self._with(verb)]
        moves = [verb for verb in open_pages if verb != "beg"] or open_pages
        home = moves[0] if len(moves) == 1 else ""
        page = page if page in open_pages else home
        others = [
            Choice(labels[verb], page=verb, aside=verb == "beg")
            for verb in open_pages
            if verb != page
        ]
        links = others if page == home else [BACK]

        if page == "place":
            prompt, groups, notes = self._placing()
        elif page == "pick":
            prompt, groups, notes = self._picking()
        elif page == "beg":
            prompt, groups, notes = self._begging()
        else:
            prompt = "Place workers, or pick some up?" if links else "You have no more moves."
            groups, notes = [], []
        can_end = "end" in self._steps
        return Menu(
            prompt,
            [*groups, Group(links)] if links else groups,
            pictures=["temples" if page == "beg" else "gears"],
            topic={"place": "placing", "pick": "picking up", "beg": "begging"}.get(page, "a turn"),
            notes=notes,
            finish=Choice("End turn", "end") if can_end else None,
            warnings=warnings(self._view) if can_end else (),
        )

    def _placing(self) -> tuple[str, list[Group], list[str]]:
        choices, reached, notes = [], set(), []
        for step in self._with("place"):
            events = self._trial.outcome(step).events
            placed = events[0]
            assert isinstance(placed, e.Placed)
            corn = story.total(events, e.Paid).corn
            name = placed.space.title if placed.space else "Start space"
            choices.append(Choice(f"{name} · {f'{corn} corn' if corn else 'free'}", step))
            reached.add(placed.space)
            if placed.pity:
                notes = ["The gods take pity: one worker, for all the corn you have."]
        too_dear = [
            f"{space.title if space else 'Start space'} ({price})"
            for space, price in placing.prices(self._position).items()
            if space not in reached
        ]
        if too_dear and not notes:
            notes = [f"Too little corn for {', '.join(too_dear)}."]
        prompt = "Place another, or end your turn." if self._position.placed else "Place a worker."
        return prompt, [Group(choices)], notes

    def _picking(self) -> tuple[str, list[Group], list[str]]:
        position, groups, notes = self._position, [], []
        for space in position.workers_of(position.seat):
            steps = [step for step in self._with("pick") if step.split()[1] == str(space)]
            choices = [self._action(step) for step in steps]
            own = [it.label for it in choices if it.steps == f"pick {space} {space}"]
            groups.append(Group(choices, own[0] if own else f"{space.title} · choose…"))
            if note := _why_idle(position, space, len(steps) > 1):
                notes.append(note)
        prompt = "Pick up another, or end your turn." if position.picked else "Pick up a worker."
        return prompt, groups, notes

    def _action(self, step: str) -> Choice:
        action = SPACES.get(step.split()[-1])
        if action is None:
            return Choice("Take it back unused", step)
        outcome = self._trial.outcome(step)
        if len(str(outcome)) <= _ONE_LINE:
            return Choice(f"{action.title} · {outcome}", step)
        return _two_lines(action.title, step, outcome.costs, outcome.gains)

    def _begging(self) -> tuple[str, list[Group], list[str]]:
        choices = [Choice(str(self._trial.outcome(step)), step) for step in self._with("beg")]
        must = [] if self._with("place", "pick") else ["You can afford no space, so you must beg."]
        prompt = f"Beg up to {BEGGAR_CORN} corn. In which temple do you step down?"
        return prompt, [Group(choices)], must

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
            choices.append(_two_lines(name, step, costs, [LEVEL_TEXTS[track][level]]))
        return Menu(
            "Buy a second advance?" if question.optional else "Advance which technology?",
            [Group(choices, "Choose a technology"), *self._done("No second advance")],
            ["temples"],
            "technology",
        )

    def _construction(self) -> Menu:
        plain = [step for step in self._steps if step.endswith(" plain")]
        lists = {
            "Choose a building": [step for step in self._with("build") if step not in plain],
            "Or build, saving Architecture for the second": plain,
            "Choose a monument": self._with("monument"),
        }
        groups = [
            Group([self._tile(step) for step in steps], title)
            for title, steps in lists.items()
            if steps
        ]
        prompt = "Build another?" if "done" in self._steps else "What do you build?"
        return Menu(prompt, groups + self._done("Build no more"), ["buildings"], "buildings")

    def _tile(self, step: str) -> Choice:
        verb, tile, *_ = step.split()
        outcome, name = self._trial.outcome(step), CONSTRUCTIONS[tile].name
        gains = [gain for gain in outcome.gains if gain != name]
        if verb == "monument":
            gains.insert(0, tile_text(tile, len(self._position.players)))
        return _two_lines(name, step, outcome.costs, gains)

    def _payment(self, question: q.Pending) -> Menu:
        match question:
            case q.PayForBuilding(tile):
                what, picture, topic = CONSTRUCTIONS[tile].name, "buildings", "Architecture"
            case q.PayForAdvance(track):
                what, picture, topic = track.title, "temples", "technology"
            case _:
                what, picture, topic = "climbing", "temples", "temples"
        choices = [
            Choice(", ".join(story.costs(self._trial.outcome(step).events)) or "Free", step)
            for step in self._steps
        ]
        return Menu(f"How do you pay for {what}?", [Group(choices)], [picture], topic)

    def _temple(self, question: q.ChooseTemple | q.Devotion) -> Menu:
        choices = [Choice(str(self._trial.outcome(step)), step) for step in self._with("climb")]
        prompt = "Climb which temple?"
        if isinstance(question, q.Devotion):
            prompt = "Theology: buy a temple step?"
        return Menu(prompt, [Group(choices), *self._done("No step")], ["temples"], "temples")

    def _market(self) -> Menu:
        player, groups = self._position.player, []
        for block, price in MARKET.items():
            most = {"sell": getattr(player, block), "buy": player.corn // price}
            choices = [
                Choice(
                    f"{verb.title()} · {self._trial.outcome(f'{verb} {block}', count)}",
                    f"{verb} {count} {block}",
                )
                for verb, limit in most.items()
                for count in _lots(limit)
            ]
            if choices:
                groups.append(Group(choices, f"{block.title()} · {price} corn each"))
        groups += self._done("Leave the market")
        return Menu("Buy and sell as much as you like.", groups, ["buildings"], "market")

    def _any_action(self) -> Menu:
        choices = [self._action(step) for step in self._with("do")]
        groups = [Group(choices, "Choose an action"), *self._done("No action")]
        return Menu("Do any action of a small gear.", groups, ["gears"], "Uxmal 5")


def _two_lines(name: str, step: str, costs: list[str], gains: list[str]) -> Choice:
    return Choice(f"{name} · {', '.join(costs) or 'free'}", step, detail=", ".join(gains))


def _lots(most: int) -> list[int]:
    """The small amounts, and the largest that can be typed in one step."""
    return [*range(1, min(most, _LOT_SIZES)), min(most, MAX_COUNT)] if most else []


def _why_idle(position: Position, space: Space, has_action: bool) -> str | None:
    fees = picking.fees(position.player, space)
    if space in fees:
        obstacle = actions.obstacle(position, space)
        return f"{space.title} is closed to you: {obstacle}." if obstacle else None
    if has_action:
        return None
    if space.number > WHEELS[space.gear].last_action:
        return f"{space.title}: {actions.obstacle(position, next(iter(fees)))}."
    return f"{space.title} has no action."


def _days(position: Position) -> Menu:
    choices = [
        Choice(f"{counted(days, 'day')} · to day {position.day + days}", f"advance {days}")
        for days in (1, 2)
    ]
    notes = ["Two days turn your board dark side up, until you next reach a temple's top."]
    if FOOD_DAYS[position.food_days].day == position.day + 1:
        notes.append("The Food Day is not skipped: it ends the next round either way.")
    prompt = "You took the start space. How far do the gears turn? This is final."
    return Menu(prompt, [Group(choices)], ["gears"], "start space", notes)
