"""What follows from a better turn: the things of which it led to more, in most play-outs."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from engine.coach import Check, Consequence
from engine.language import tr, trn
from engine.tzolkin.coach.worth import WORTH
from engine.tzolkin.computer import value
from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import scores
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.rounds import days_to_food
from engine.tzolkin.computer.fast.turns import corn_with_pile
from engine.tzolkin.computer.playing_on import Plan
from engine.tzolkin.model.components import FOOD_DAYS, TEMPLES, TRACKS

_USUALLY = 0.7
"""The share of the play-outs in which a consequence must hold."""
_KEPT = 3
_LEAST_WORTH = 1.5


class _Measure(NamedTuple):
    kind: str
    subject: int
    day: int


def found(pairs: Sequence[tuple[Plan, Plan]]) -> tuple[Consequence, ...]:
    """Compare the better turn's play-outs with the other's. Return the largest gains first."""
    measured = [(_measures(better), _measures(other)) for better, other in pairs]
    usual = []
    for measure in measured[0][0]:
        gains = [better.get(measure, 0) - other.get(measure, 0) for better, other in measured]
        if len(ahead := [gain for gain in gains if gain > 0]) >= _USUALLY * len(pairs):
            amount = median_low(gains)
            usual.append(Consequence(*measure, amount=amount, times=len(ahead)))
    usual.sort(key=_worth, reverse=True)
    return tuple(each for each in usual[:_KEPT] if _worth(each) >= _LEAST_WORTH)


def _worth(consequence: Consequence) -> float:
    return consequence.amount * WORTH[consequence.kind]


def _measures(plan: Plan) -> dict[_Measure, int]:
    """Measure the player on each Food Day of a play-out, and after their last turn in it."""
    measures = {}
    for board in (line.board for line in plan.turns):
        if not days_to_food(board):
            food_day = FOOD_DAYS[board[layout.FOOD_DAYS_HELD]].day
            measures[_Measure("feeding", 0, food_day)] = int(value.hungry_today(board) == 0)
    for last in plan.turns[-1:]:
        day = min(last.board[layout.DAY], FOOD_DAYS[-1].day)
        for (kind, subject), amount in _holdings(last.board).items():
            measures[_Measure(kind, subject, day)] = amount
    return measures


def _holdings(board: Board) -> dict[tuple[str, int], int]:
    monuments = board[layout.MONUMENTS_OWNED].bit_count()
    holdings = {
        ("points", 0): board[layout.VP],
        ("workers", 0): board[layout.WORKERS],
        ("monuments", 0): monuments,
        ("buildings", 0): sum(board[layout.FARMS : layout.SHRINES + 1]) - monuments,
        ("corn", 0): corn_with_pile(board),
        ("blocks", 0): sum(board[layout.WOOD : layout.GOLD + 1]),
        ("skulls", 0): board[layout.SKULLS],
    }
    for track in TRACKS:
        holdings["levels", int(track)] = board[layout.AGRICULTURE + track]
    for temple in TEMPLES:
        height = board[layout.HEIGHT + temple]
        holdings["steps", int(temple)] = height
        holdings["lead", int(temple)] = int(height > scores.highest_rival(board, 0, temple))
    return holdings


def told(check: Check) -> list[str]:
    return [
        tr(
            "{sentence} ({times} of {playouts} play-outs)",
            sentence=_sentence(consequence),
            times=consequence.times,
            playouts=check.playouts,
        )
        for consequence in check.consequences
    ]


def _sentence(consequence: Consequence) -> str:
    day, amount = consequence.day, consequence.amount
    match consequence.kind:
        case "feeding":
            return tr("You would have fed everyone on day {day}.", day=day)
        case "lead":
            return tr(
                "You would have led {temple}'s temple on day {day}.",
                temple=TEMPLES[consequence.subject].title,
                day=day,
            )
        case "steps":
            return trn(
                "You would have stood {count} step higher in {temple}'s temple by day {day}.",
                "You would have stood {count} steps higher in {temple}'s temple by day {day}.",
                amount,
                temple=TEMPLES[consequence.subject].title,
                day=day,
            )
        case "levels":
            return trn(
                "You would have had {count} more level of {track} by day {day}.",
                "You would have had {count} more levels of {track} by day {day}.",
                amount,
                track=TRACKS[consequence.subject].title,
                day=day,
            )
        case "points":
            return tr("You would have scored {vp} more VP by day {day}.", vp=amount, day=day)
    return tr(
        "You would have had {more} on day {day}.", more=more_text(consequence.kind, amount), day=day
    )


def more_text(kind: str, amount: int) -> str:
    """Say how many more there are of one kind of goods, or of workers or tiles."""
    match kind:
        case "corn":
            return trn("{count} more corn", "{count} more corn", amount)
        case "wood":
            return trn("{count} more wood", "{count} more wood", amount)
        case "stone":
            return trn("{count} more stone", "{count} more stone", amount)
        case "gold":
            return trn("{count} more gold", "{count} more gold", amount)
        case "skulls":
            return trn("{count} more skull", "{count} more skulls", amount)
        case "blocks":
            return trn("{count} more block", "{count} more blocks", amount)
        case "workers":
            return trn("{count} more worker", "{count} more workers", amount)
        case "buildings":
            return trn("{count} more building", "{count} more buildings", amount)
    return trn("{count} more monument", "{count} more monuments", amount)
