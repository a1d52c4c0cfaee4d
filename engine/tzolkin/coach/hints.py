"""The move that a guided game offers, from wherever the learner's turn has got to."""

from random import Random

from engine.coach import Advice, Hint
from engine.language import tr, trn
from engine.phrasing import commas
from engine.tzolkin.coach import facts, judgement
from engine.tzolkin.coach.facts import Tried
from engine.tzolkin.computer.weighing import Scales
from engine.tzolkin.model.components import BEGGAR_CORN, BUILDINGS
from engine.tzolkin.model.events import (
    Advanced,
    Begged,
    Built,
    Climbed,
    Gained,
    GainedWorker,
    Placed,
)
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.steps import parse
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, level_texts, price_list, readable
from engine.tzolkin.wording.glossary.tiles import effects_text
from engine.tzolkin.wording.narration import story

_BEGINS_A_DEED = ("beg", "place", "pick", "end")


def hint(view: View) -> Hint:
    # To a learner, advice that starves a worker would only contradict the lesson on feeding.
    scales = Scales(view, Random(0), dreads_hunger=True)
    best = judgement.as_advice(view, scales, judgement.best_choices(scales)[0])
    if not scales.is_a_turn:
        move, *outcomes = facts.answer(view, best.steps[0])
        return Hint(best.steps, move, next(iter(outcomes), tr("You have no worker on a gear.")))
    if best.steps == ("end",):
        return Hint(best.steps, tr("End your turn."), _riding(view.position, best))

    length = next(
        index
        for index, step in enumerate(best.steps)
        if index and parse(step).verb in _BEGINS_A_DEED
    )
    steps = best.steps[:length]
    if view.position.pending:
        return _follow_up(view, steps)
    turn = facts.tried(view, (*steps, "end"))
    match turn.events[0]:
        case Begged():
            reason = tr(
                "It brings you up to {beggar_corn} corn, which this turn needs.",
                beggar_corn=BEGGAR_CORN,
            )
            return Hint(
                steps, tr("Beg for corn ({costs}).", costs=commas(story.costs(turn.events))), reason
            )
        case Placed(space=Space() as space):
            reason = _ride(turn.position, best, space)
            return Hint(steps, tr("Place a worker on {deed}.", deed=turn.deeds[0]), reason)
        case Placed(quick=is_quick):
            reason = tr("That worker is back in your hand when the round ends.")
            price = price_list(story.costs(turn.events))
            if is_quick:
                move = tr("Place a worker on the quick space: {price}.", price=price)
            elif pile := turn.position.pile:
                move = tr(
                    "Place a worker on the start space: {price}, and take the {pile} corn on the "
                    "calendar.",
                    price=price,
                    pile=pile,
                )
            else:
                move = tr("Place a worker on the start space: {price}.", price=price)
            return Hint(steps, move, reason)
    return Hint(steps, tr("Pick up the worker on {deed}.", deed=turn.deeds[0]), _use_of(view, turn))


def _ride(position: Position, advice: Advice, space: Space) -> str:
    aim = facts.aim_of(advice, space) or Space(space.gear, space.number + 1)
    return facts.arrival(position, space, aim)


def _riding(position: Position, advice: Advice) -> str:
    riders = position.workers_of(position.seat)
    if not riders:
        return tr("You can place your workers again in your next turn.")
    return _ride(position, advice, max(riders, key=lambda space: str(space) in advice.aims))


def _use_of(view: View, turn: Tried) -> str:
    """Say what the main gain of an action is good for."""
    player, gained = turn.position.player, story.total(turn.events, Gained)
    for event in reversed(turn.events):
        match event:
            case Advanced(track=track, level=level, bonus=False):
                return tr(
                    "{track} {level} lasts all game: {gift}.",
                    track=track.title,
                    level=level,
                    gift=level_texts(track)[level - 1],
                )
            case Built(tile=tile) if tile in BUILDINGS:
                gift = effects_text(BUILDINGS[tile].effects, player)
                return tr(
                    "{tile_name} gives you this: {gift}.", tile_name=TILE_NAMES[tile], gift=gift
                )
            case GainedWorker():
                return tr(
                    "You then have {workers} workers to place, and to feed.", workers=player.workers
                )
    if any(isinstance(event, Climbed) for event in turn.events):
        return tr("Temple steps bring goods or VP on every Food Day.")
    if gained.skulls:
        return tr("A skull can be offered at Chichen Itza, for VP and a temple step.")
    if gained.blocks:
        return trn(
            "You then have {count} block for technology and buildings.",
            "You then have {count} blocks for technology and buildings.",
            player.blocks,
        )
    if player.corn > view.position.player.corn:
        owed = food_day.corn_owed(player)
        return tr(
            "You then have {corn} corn, and the Food Day takes {owed}.", corn=player.corn, owed=owed
        )
    return tr("That frees the worker to be placed again.")


def _follow_up(view: View, steps: tuple[str, ...]) -> Hint:
    """Word the answers to a question that an action has opened."""
    typed = ", ".join(map(readable, steps))
    turn = facts.tried(view, (*steps, "end"))
    costs, gains = story.costs(turn.events), story.gains(turn.events)
    if not (costs or gains):
        return Hint(
            steps, tr("Choose `{typed}`.", typed=typed), tr("You keep what you have for later.")
        )
    return Hint(
        steps,
        tr("Choose `{typed}`: {exchange}.", typed=typed, exchange=story.exchange(costs, gains)),
        _use_of(view, turn),
    )
