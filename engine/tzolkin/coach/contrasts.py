"""How one turn differs from another. Each advantage is a fact about the two positions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.coach import Advice, Contrast
from engine.language import tr, trn
from engine.tzolkin.coach import facts
from engine.tzolkin.coach.consequences import more_text
from engine.tzolkin.coach.facts import Tried
from engine.tzolkin.coach.worth import WORTH
from engine.tzolkin.model.components import FOOD_DAYS, MONUMENTS, TEMPLES, TRACKS
from engine.tzolkin.model.pieces import Space, Temple
from engine.tzolkin.model.state import View
from engine.tzolkin.rounds.scoring import monument_points
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, level_texts


class _Advantage(NamedTuple):
    worth: float
    sentence: str


def reasons(view: View, advice: Advice) -> list[str]:
    """Say what the advice does, and why it leaves any worker unfed."""
    lines = facts.described(view, advice.steps)
    if advice.is_safest:
        lines.append(tr("I found no turn that feeds more of them."))
    elif (safer := advice.safer) and safer.behind:
        why = trn(
            "That is on purpose: played out, it beat the best turn that feeds more by {count} "
            "point.",
            "That is on purpose: played out, it beat the best turn that feeds more by {count} "
            "points.",
            round(safer.behind.gain),
        )
        lines.append(" ".join([why, *contrast(view, advice, safer).advantages[:1]]))
    return lines


def contrast(view: View, advice: Advice, other: Advice) -> Contrast:
    if not view.position.asks_for_a_turn:
        return Contrast(reasons(view, advice), reasons(view, other), [], "board")
    own, others = facts.tried(view, advice.steps), facts.tried(view, other.steps)
    advantages = [
        *_lasting(own, others),
        *_temples(own, others),
        *_goods(own, others),
        *_workers(advice, own, others),
    ]
    advantages.sort(key=lambda advantage: -advantage.worth)
    return Contrast(
        own.deeds_not_in(others),
        others.deeds_not_in(own),
        [advantage.sentence for advantage in advantages],
        _picture(own, others),
    )


def _riders(turn: Tried) -> list[Space]:
    return turn.position.workers_of(turn.position.seat)


def _picture(own: Tried, other: Tried) -> str:
    if own.position.gears != other.position.gears:
        return "gears"
    if own.player.built != other.player.built:
        return "players"
    if (own.player.tech, own.player.temples) != (other.player.tech, other.player.temples):
        return "temples"
    return "gears"


def _lasting(own: Tried, other: Tried) -> Iterator[_Advantage]:
    player, rival = own.player, other.player
    for tile in (Counter(player.built) - Counter(rival.built)).elements():
        if tile in MONUMENTS:
            vp = monument_points(own.position, own.position.player, tile)
            yield _Advantage(
                vp,
                tr(
                    "It builds {tile_name}, worth {vp} VP as things stand.",
                    tile_name=TILE_NAMES[tile],
                    vp=vp,
                ),
            )
        else:
            yield _Advantage(
                WORTH["buildings"], tr("It builds {tile_name}.", tile_name=TILE_NAMES[tile])
            )
    if (vp := player.vp - rival.vp) > 0:
        yield _Advantage(vp, tr("It scores {vp} more VP at once.", vp=vp))
    if (workers := player.workers - rival.workers) > 0:
        sentence = trn(
            "It gives you {count} more worker.", "It gives you {count} more workers.", workers
        )
        yield _Advantage(workers * WORTH["workers"], sentence)
    for track in TRACKS:
        level = player.tech[track]
        if (levels := level - rival.tech[track]) > 0:
            sentence = tr(
                "It gives you {track} {level} ({gift}).",
                track=track.title,
                level=level,
                gift=level_texts(track)[level - 1],
            )
            yield _Advantage(levels * WORTH["levels"], sentence)


def _leads(turn: Tried, temple: Temple) -> bool:
    steps = [player.temples[temple] for player in turn.position.players]
    return steps.pop(turn.position.seat) > max(steps)


def _temples(own: Tried, other: Tried) -> Iterator[_Advantage]:
    for temple in TEMPLES:
        if (steps := own.player.temples[temple] - other.player.temples[temple]) <= 0:
            continue
        worth = steps * WORTH["steps"]
        if _leads(own, temple) and not _leads(other, temple):
            worth += WORTH["lead"]
            sentence = trn(
                "It leaves you {count} step higher in {temple}'s temple, and in the lead there.",
                "It leaves you {count} steps higher in {temple}'s temple, and in the lead there.",
                steps,
                temple=temple.title,
            )
        else:
            sentence = trn(
                "It leaves you {count} step higher in {temple}'s temple.",
                "It leaves you {count} steps higher in {temple}'s temple.",
                steps,
                temple=temple.title,
            )
        yield _Advantage(worth, sentence)


def _goods(own: Tried, other: Tried) -> Iterator[_Advantage]:
    seat, pile = own.position.seat, own.position.pile
    if own.position.start_space == seat != other.position.start_space:
        sentence = tr("It takes the start space.")
        if pile:
            sentence = tr(
                "It takes the start space, with the {pile} corn on the calendar.", pile=pile
            )
        yield _Advantage(WORTH["aims"] + pile * WORTH["corn"], sentence)
    fed = (own.player.workers - own.unfed) - (other.player.workers - other.unfed)
    if own.unfed < other.unfed and fed > 0:
        yield _Advantage(
            fed * WORTH["feeding"],
            trn("It feeds {count} more worker today.", "It feeds {count} more workers today.", fed),
        )
    for kind, amount in own.player.goods.items():
        if (more := amount - getattr(other.player, kind)) > 0:
            yield _Advantage(
                more * WORTH[kind], tr("It leaves you {more}.", more=more_text(kind, more))
            )


def _workers(advice: Advice, own: Tried, other: Tried) -> Iterator[_Advantage]:
    position = own.position
    if position.day >= FOOD_DAYS[-1].day:
        return
    for space in _riders(own):
        if space in _riders(other):
            continue
        if aim := facts.aim_of(advice, space):
            yield _Advantage(WORTH["aims"], facts.arrival(position, space, aim))
        else:
            yield _Advantage(
                WORTH["riders"], tr("It has a worker riding on {title}.", title=space.title)
            )
    if (free := position.in_hand(position.seat) - other.position.in_hand(position.seat)) > 0:
        sentence = trn(
            "It leaves you {count} more worker in hand.",
            "It leaves you {count} more workers in hand.",
            free,
        )
        yield _Advantage(free * WORTH["free workers"], sentence)
