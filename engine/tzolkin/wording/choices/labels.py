"""What a step would cost and give, found by trying it on an imagined state."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.language import tr
from engine.phrasing import commas, either, width
from engine.typed import split
from engine.tzolkin import rules
from engine.tzolkin.answers import answers
from engine.tzolkin.model import questions
from engine.tzolkin.model.components import MONUMENTS, TEMPLES
from engine.tzolkin.model.events import AnyEvent, Built, Paid, TookPile, own_part
from engine.tzolkin.model.state import Player, State, View
from engine.tzolkin.model.tiles import Farm, Income
from engine.tzolkin.rounds.scoring import monument_points
from engine.tzolkin.steps import parse
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import blocks_text, price_list
from engine.tzolkin.wording.glossary.tiles import effects_text
from engine.tzolkin.wording.narration import story
from engine.wording import BUTTON_WIDTH, Choice

_PAYMENTS = (
    questions.PayForAdvance,
    questions.PayForBuilding,
    questions.PayForTwoTemples,
    questions.PayForDevotion,
)


class Outcome(NamedTuple):
    costs: list[str]
    gains: list[str]
    events: list[AnyEvent]

    def __str__(self) -> str:
        return story.exchange(self.costs, self.gains)


class Trial:
    """Tries out the steps of one view's open question."""

    def __init__(self, view: View) -> None:
        # No step that is tried draws a tile, so any invented order will do.
        self._state = rules.imagine(view, Random(0))

    def after(self, step: str) -> View:
        seat = self._state.position.seat
        return rules.view(rules.apply(self._state, seat, step)[0], seat)

    def own_events(self, step: str) -> list[AnyEvent]:
        """Return a step's own events, without playing any forced step after it."""
        return own_part(rules.apply(self._state, self._state.position.seat, step)[1])

    def asks(self, step: str) -> list[str]:
        """Return the answers to the question that a step leaves open, or [] if it leaves none."""
        state, _ = rules.apply(self._state, self._state.position.seat, step)
        return list(answers(state.position)) if state.position.pending else []

    def outcome(self, step: str, times: int = 1, earlier: Sequence[AnyEvent] = ()) -> Outcome:
        """Work out what a step costs and gives, counting any `earlier` events too.

        `step` may be several steps with commas between. The result includes the forced steps that
        follow, and what the questions it opens will give.
        """
        state, events = self._state, list(earlier)
        pending = state.position.pending
        # Questions that were already waiting, Tikal 4's second building among them, are no gain.
        waiting = len(pending[1:])
        if pending[:1] == (questions.ChooseConstruction(),):
            waiting += 1
        for each in split(step) * times:
            state, happened = rules.apply(state, state.position.seat, each)
            events += happened
        if self._state.position.is_between_turns:  # What follows is other people's.
            events = own_part(events)
            return Outcome(story.costs(events), story.gains(events), events)
        state, happened = _take_forced(state)
        events += happened

        open_price = []
        if state.position.pending and isinstance(state.position.pending[0], _PAYMENTS):
            payment = next(iter(answers(state.position)))
            state, happened = rules.apply(state, state.position.seat, payment)
            open_price = ["−" + blocks_text(len(parse(payment).blocks))]
            events += [
                event for event in happened if not (isinstance(event, Paid) and event.goods.blocks)
            ]

        opened = state.position.pending[: max(0, len(state.position.pending) - waiting)]
        gains = story.gains(events) + _lasting(state, events)
        gains += [
            tr("+{corn} corn from the pile", corn=event.corn)
            for event in events
            if isinstance(event, TookPile) and event.corn
        ]
        if pending[:1] != (questions.Trade(),):
            gains += _promises(state, opened)
        return Outcome(story.costs(events) + open_price, gains, events)


def two_lines(name: str, step: str, costs: list[str], gains: list[str], icon: str = "") -> Choice:
    """Make a choice with its costs beside the name, if a phone has room, and its gains below."""
    if width(label := f"{name} · {price_list(costs)}") <= BUTTON_WIDTH:
        return Choice(label, step, detail=commas(gains), icon=icon)
    return Choice(name, step, detail=story.exchange(costs, gains), icon=icon)


def fitted(name: str, step: str, outcome: Outcome, icon: str = "") -> Choice:
    """Make a choice with its name and outcome on one line, unless a phone would cut that off."""
    if width(label := f"{name} · {outcome}") <= BUTTON_WIDTH:
        return Choice(label, step, icon=icon)
    if outcome.costs:
        return two_lines(name, step, outcome.costs, outcome.gains, icon)
    return Choice(name, step, detail=str(outcome), icon=icon)


def unnamed(name: str, step: str, outcome: Outcome, icon: str = "") -> Choice:
    """Make a choice labelled by its outcome alone, or by its name if a phone would cut that off."""
    if width(str(outcome)) <= BUTTON_WIDTH:
        return Choice(str(outcome), step, icon=icon)
    return Choice(name, step, detail=str(outcome), icon=icon)


def _take_forced(state: State) -> tuple[State, list[AnyEvent]]:
    seat, events = state.position.seat, []
    while step := rules.automatic(rules.view(state, seat), {}):
        state, happened = rules.apply(state, seat, step)
        events += happened
    return state, events


def _lasting(state: State, events: list[AnyEvent]) -> list[str]:
    """Describe the worth of the farms, incomes and monuments that were just built.

    They do nothing at once, so no event tells what they are worth.
    """
    found = []
    for tile in (event.tile for event in events if isinstance(event, Built)):
        if tile in MONUMENTS:
            vp = monument_points(state.position, state.position.player, tile)
            found.append(tr("worth {vp} VP as things stand", vp=vp))
        else:
            effects = state.position.edition.buildings[tile].effects
            if lasting := [effect for effect in effects if isinstance(effect, Farm | Income)]:
                found.append(effects_text(lasting, state.position.player))
    return found


def _promises(state: State, opened: tuple[questions.Pending, ...]) -> list[str]:
    match opened:
        case (questions.Harvest(), *_):
            return [_harvests(state)]
        case (questions.ChooseTrack(free=False), questions.ChooseTrack(optional=True)):
            return [tr("buy 1 or 2 advances")]
    player = state.position.player
    texts = [_promise(question, player) for question in opened]
    # A list's entry has room to give the toll on steps only once.
    if questions.Devotion() in opened and not any(map(_is_a_step, opened)):
        texts[opened.index(questions.Devotion())] += tolls.on_steps(player, is_now=False)
    return [
        text if texts.count(text) == 1 else f"{text} ×{texts.count(text)}"
        for text in dict.fromkeys(texts)
    ]


def _is_a_step(question: questions.Pending) -> bool:
    is_tolled_step = isinstance(question, questions.Toll) and question.temple is not None
    return is_tolled_step or isinstance(question, questions.ChooseTemple)


def _harvests(state: State) -> str:
    crops: dict[str, str] = {}
    for step in answers(state.position):
        _, events = rules.apply(state, state.position.seat, step)
        crop = commas(story.gains(events)).removeprefix("+")
        crops.setdefault(
            crop, tr("{harvest} by burning", harvest=crop) if parse(step).verb == "burn" else crop
        )
    return either(crops.values())


def _promise(question: questions.Pending, player: Player) -> str:
    match question:
        case questions.ChooseTrack(free):
            return (
                tr("a free advance") + tolls.on_free_advance(player)
                if free
                else tr("buy an advance")
            )
        case questions.ChooseBuilding(optional, _, in_corn):
            return (
                tr("build with corn") if in_corn else tr("build again") if optional else tr("build")
            )
        case questions.ChooseConstruction():
            return tr("build 1 or 2, or a monument")
        case questions.ChooseTemple(then_another, other_than):
            if then_another:
                return tr("a step in 2 temples") + tolls.on_steps(player)
            if other_than is not None:
                others = [temple for temple in TEMPLES if temple != other_than]
                has_toll = any(map(player.customs.toll_on_step, others))
                return tr("a step in another") + (tolls.on_steps(player) if has_toll else "")
            return tr("a step in any temple") + tolls.on_steps(player)
        case questions.Trade():
            return tr("trade at the market")
        case questions.ChooseAction():
            return tr("any small-gear action")
        case questions.TakeBlock():
            return tr("any block") + tolls.on_goods(player, "gold")
        case questions.Toll():
            return tolls.offer(player, question)
        case questions.AdvanceDue(track):
            return tr("1 {track} advance", track=track.title) + tolls.on_free_advance(player)
        case questions.ChooseBonus():
            return tr("any track's bonus")
        case questions.ChooseMonument():
            return tr("may build a monument")
        case questions.LowerTrack():
            return tr("one technology down, three up") + tolls.on_free_advance(player)
        case _:
            return tr("may buy a step")
