"""Each question, laid out as buttons and lists. A turn's own is in `moves`."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.language import Translated, mark, tr
from engine.phrasing import capitalised, commas
from engine.typed import split
from engine.tzolkin.answers import answers
from engine.tzolkin.expansion.tolls import is_on_income
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import FOOD_DAYS, MARKET
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.pieces import GOODS_NAMES
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.steps import parse, with_verb
from engine.tzolkin.wording.choices import building, wealth
from engine.tzolkin.wording.choices.labels import Trial, two_lines, unnamed
from engine.tzolkin.wording.choices.moves import Moves
from engine.tzolkin.wording.choices.picks import action_choice
from engine.tzolkin.wording.glossary import prophecies, tolls
from engine.tzolkin.wording.glossary.terms import (
    TILE_NAMES,
    amounts,
    days_text,
    level_name,
    readable,
)
from engine.tzolkin.wording.narration import story
from engine.tzolkin.wording.parsing.phrase import MAX_COUNT
from engine.wording import Choice, Group, Menu, lists

_VERBS = Translated(
    {"harvest": mark("Harvest"), "burn": mark("Burn"), "buy": mark("Buy"), "sell": mark("Sell")}
)
_MOST_BUTTONS = 10
_LOT_SIZES = 12
"""The most amounts offered for buying, and again for selling, so that one list holds both."""


def menu(view: View, page: str, names: Sequence[str] = ()) -> Menu:
    if view.position.choosing:
        return wealth.menu(view, page)
    if not view.position.pending:
        return Moves(view).menu(page)
    return replace(_Questions(view).menu(page), is_final=view.position.is_between_turns)


def suggest(view: View, step: str, earlier: Sequence[AnyEvent] = ()) -> tuple[str, str]:
    parsed = parse(step)
    if parsed.verb == "keep":
        return wealth.suggest(view, parsed.tribe, parsed.wealth)
    if parsed.verb in ("end", "done", "advance"):
        costs, gains = story.costs(earlier), story.gains(earlier)
    else:
        costs, gains, _ = Trial(view).outcome(step, earlier=earlier)
    return readable(step), story.exchange(costs, gains) if costs or gains else ""


class _Questions:
    def __init__(self, view: View) -> None:
        self._view = view
        self._position = view.position
        self._steps = list(answers(view.position))
        self._trial = Trial(view)

    def _with(self, *verbs: str) -> list[str]:
        return with_verb(self._steps, *verbs)

    def _priced(self, name: str, step: str) -> Choice:
        return Choice(f"{name} · {self._trial.outcome(step)}", step, icon=_goods_icon(step))

    def _done(self, label: str) -> list[Group]:
        return [Group([Choice(label, "done")])] if "done" in self._steps else []

    def menu(self, page: str) -> Menu:
        match question := self._position.pending[0]:
            case questions.Harvest():
                return self._harvest(question)
            case questions.ChooseTrack():
                return self._track(question)
            case (
                questions.ChooseBuilding()
                | questions.ChooseConstruction()
                | questions.ChooseMonument()
            ):
                return building.menu(self._position, self._steps, self._trial, page)
            case questions.ChooseTemple() | questions.Devotion():
                return self._temple(question, page)
            case questions.Trade():
                return self._market()
            case questions.ChooseAction():
                return self._any_action()
            case questions.TakeBlock():
                blocks = [
                    unnamed(_title(step), step, self._trial.outcome(step), _goods_icon(step))
                    for step in self._steps
                ]
                return Menu(tr("Take a block."), [Group(blocks)], ["buildings"], "blocks")
            case questions.ChooseDays():
                return _days(self._position)
            case questions.Toll():
                return self._toll(question)
            case questions.StepDown():
                return self._each(tr("In which temple do you step down?"), "Ixtab")
            case questions.ChooseBonus():
                return self._each(tr("Which track's bonus do you take?"), "Itzamna")
            case questions.LowerTrack():
                prompt = tr("Which technology goes down a level? The other three go up.")
                return self._each(prompt, "Scribes' Hall")
            case _:
                return self._payment(question)

    def _harvest(self, question: questions.Harvest) -> Menu:
        groups = [
            Group([self._priced(_VERBS[verb], step) for step in steps])
            for verb in ("harvest", "burn")
            if (steps := self._with(verb))
        ]
        return Menu(
            tr("Palenque {field}: what do you take?", field=question.field),
            groups,
            ["gears"],
            "jungle",
        )

    def _track(self, question: questions.ChooseTrack) -> Menu:
        player, choices = self._position.player, []
        for step in self._with("tech"):
            track = parse(step).track
            assert track is not None
            level = player.tech[track]
            name = level_name(track, level + 1)
            costs, gain = self._trial.outcome(step).costs, tolls.advance_text(player, track)
            if question.free and (toll := player.customs.toll_on_free_advance()):
                costs = [f"−{tolls.price_text(toll)}"]
                gain = (
                    gain if tolls.can_pay(player, toll) else tr("lost, as you cannot pay the toll")
                )
            choices.append(two_lines(name, step, costs, [gain]))
        return Menu(
            tr("Buy a second advance?") if question.optional else tr("Advance which technology?"),
            [Group(choices), *self._done(tr("No second advance"))],
            ["temples"],
            "technology",
        )

    def _toll(self, toll: questions.Toll) -> Menu:
        player, prize = self._position.player, tolls.prize(toll)
        choices = [
            Choice(commas(story.costs(self._trial.own_events(step))), step, icon=_goods_icon(step))
            for step in self._steps
            if step != "decline"
        ]
        name = prophecies.NAMES[self._position.prophecy]
        prompt, notes = (
            tr(
                "{prophecy}: will you take {offer}?", prophecy=name, offer=tolls.offer(player, toll)
            ),
            [],
        )
        if toll.track is not None:
            notes.append(tr("It gives: {gift}.", gift=tolls.advance_text(player, toll.track)))
        if toll.seat is not None:
            notes.append(
                tr("This is your income, which comes before feeding.")
                if is_on_income(self._position)
                else tr("This is the temples' gift, and your workers have eaten.")
            )
        groups = [Group(choices)] if choices else []
        groups.append(Group([Choice(tr("Forgo {prize}", prize=prize), "decline")]))
        return Menu(prompt, groups, ["prophecies"], "tolls", notes)

    def _each(self, prompt: str, topic: str) -> Menu:
        """Lay out a question whose answers each name a temple or a track."""
        choices = [unnamed(_title(step), step, self._trial.outcome(step)) for step in self._steps]
        return Menu(prompt, [Group(choices)], ["temples"], topic)

    def _payment(self, question: questions.Pending) -> Menu:
        match question:
            case questions.PayForBuilding(tile):
                prompt = tr("How do you pay for {what}?", what=TILE_NAMES[tile])
                picture, topic = "buildings", "Architecture"
            case questions.PayForAdvance(track):
                prompt = tr("How do you pay for {what}?", what=track.title)
                picture, topic = "temples", "technology"
            case _:
                prompt, picture, topic = tr("How do you pay for climbing?"), "temples", "temples"
        choices = [
            Choice(
                amounts(parse(step).goods, "−") or tr("Free"),
                step,
                icon=_goods_icon(step),
            )
            for step in self._steps
        ]
        groups = (
            [Group(choices)] if len(choices) <= _MOST_BUTTONS else lists(tr("Pay with…"), choices)
        )
        return Menu(prompt, groups, [picture], topic)

    def _temple(self, question: questions.ChooseTemple | questions.Devotion, page: str) -> Menu:
        steps, prompt, others = (
            self._with("climb"),
            tr("Climb which temple?"),
            self._done(tr("No step")),
        )
        if isinstance(question, questions.Devotion):
            prompt = tr("Theology: buy a temple step?")
        elif (
            question.then_another and page != "singly" and not tolls.on_steps(self._position.player)
        ):
            steps = [f"{one}, {other}" for one, other in pairwise([*steps, steps[0]])]
            prompt = tr("Climb which two temples?")
            others = [Group([Choice(tr("One at a time"), page="singly", aside=True)])]
        choices = [
            unnamed(
                commas(map(_title, split(step))),
                step,
                self._trial.outcome(step),
            )
            for step in steps
        ]
        return Menu(prompt, [Group(choices), *others], ["temples"], "temples")

    def _market(self) -> Menu:
        player, groups = self._position.player, []
        for block, price in MARKET.items():
            asked = player.customs.market_price(block)
            most = {"sell": getattr(player, block), "buy": player.corn // asked}
            choices = [
                Choice(
                    f"{_VERBS[verb]} · {self._trial.outcome(f'{verb} {block}', count)}",
                    f"{verb} {count} {block}",
                    icon=block,
                )
                for verb, limit in most.items()
                for count in _lots(limit)
            ]
            if choices:
                rate = (
                    tr("{price} corn each", price=price)
                    if asked == price
                    else tr("buy for {asked}, sell for {price}", asked=asked, price=price)
                )
                groups.append(Group(choices, f"{capitalised(GOODS_NAMES[block])} · {rate}"))
        groups += self._done(tr("Leave the market"))
        return Menu(tr("Buy and sell as much as you like."), groups, ["buildings"], "market")

    def _any_action(self) -> Menu:
        """Lay out a choice among many actions: each gear's highest as a button, all in a list."""
        steps = self._with("do")
        highest = {action.gear: step for step in steps if (action := parse(step).action)}
        buttons = [action_choice(self._trial, step) for step in highest.values()]
        choices = [action_choice(self._trial, step) for step in steps]
        groups = [Group(buttons)] if len(steps) > len(buttons) else []
        groups += [Group(choices, tr("Choose an action")), *self._done(tr("No action"))]
        return Menu(tr("Do any action of a small gear."), groups, ["gears"], "Uxmal 5")


def _goods_icon(step: str) -> str:
    """Return the icon of the one kind of goods that a step names, or else ""."""
    parsed = parse(step)
    return parsed.blocks[0] if len(set(parsed.blocks)) == 1 else parsed.crop


def _title(step: str) -> str:
    """Return the name of the temple, track or block that a step is about."""
    parsed = parse(step)
    if parsed.temple is not None:
        return parsed.temple.title
    if parsed.track is not None:
        return parsed.track.title
    return capitalised(GOODS_NAMES[parsed.blocks[0]])


def _lots(most: int) -> list[int]:
    """Return the amounts to offer: the small ones, and the most that can be typed in one step."""
    return [*range(1, min(most, _LOT_SIZES)), min(most, MAX_COUNT)] if most else []


def _days(position: Position) -> Menu:
    def arrival(day: int) -> str:
        return tr("to day {day}", day=day) if day <= FOOD_DAYS[-1].day else tr("to the last round")

    choices = [
        Choice(f"{days_text(days)} · {arrival(position.day + days)}", f"advance {days}")
        for days in (1, 2)
    ]
    notes = [tr("Two days turn your board dark side up, until you next reach a temple's top.")]
    if FOOD_DAYS[position.food_days].day == position.day + 1:
        notes.append(tr("The Food Day is not skipped: it ends the next round either way."))
    prompt = tr("You took the start space. How far do the gears turn?")
    return Menu(prompt, [Group(choices)], ["gears"], "start space", notes)
