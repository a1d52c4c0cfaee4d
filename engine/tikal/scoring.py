"""What scores, and who wins."""

from engine.game import Result, Score
from engine.language import mark
from engine.tikal.components import SET_POINTS
from engine.tikal.state import Player, Position


def temple_points(position: Position, seat: int) -> int:
    return sum(hex_.value for hex_ in position.hexes if hex_ and hex_.value and hex_.holder == seat)


def treasure_points(player: Player) -> int:
    return sum(SET_POINTS[count] for count in player.treasures)


def would_score(position: Position, seat: int) -> int:
    return temple_points(position, seat) + treasure_points(position.players[seat])


def scorings_to_come(position: Position, seat: int) -> int:
    return position.scorings_left + 1 if seat in position.scorers else position.scorings_left


def standing(position: Position, seat: int) -> Score:
    """Project the final score, assuming that no temple or treasure changes hands or value."""
    player, times = position.players[seat], scorings_to_come(position, seat)
    return Score(
        (
            (mark("in hand"), player.score),
            (mark("temples to come"), temple_points(position, seat) * times),
            (mark("treasures to come"), treasure_points(player) * times),
        )
    )


def result(position: Position) -> Result:
    def score(player: Player) -> Score:
        auction = (
            ((mark("start"), player.purse), (mark("bids"), -player.paid))
            if position.auction
            else ()
        )
        return Score(
            (
                (mark("temples"), player.from_temples),
                (mark("treasures"), player.from_treasures),
                *auction,
            )
        )

    return Result.shared(map(score, position.players))
