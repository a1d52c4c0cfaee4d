"""The end of a round: the start space, and turning the gears."""

from engine.play import Answers
from engine.tzolkin import food_day
from engine.tzolkin.components import PILE_CORN, WHEELS
from engine.tzolkin.events import CalendarTurned, ChoseDays, FellOff, TookMarker
from engine.tzolkin.pieces import Space
from engine.tzolkin.play import Play
from engine.tzolkin.questions import ChooseDays
from engine.tzolkin.state import DUMMY, Position


def end_round(play: Play) -> None:
    if play.position.days_to_food == 0:
        food_day.hold(play)

    claimer = play.position.start_space
    if claimer is None:
        play.change(pile=play.position.pile + PILE_CORN)
        _advance(play, 1)
        return

    holds_marker = claimer == play.position.first
    first = (claimer + 1) % len(play.position.players) if holds_marker else claimer
    play.change(start_space=None, first=first, seat=claimer)
    play.tell(TookMarker(first))
    if _may_advance_two_days(play.position):
        play.ask(ChooseDays())
    else:
        _advance(play, 1)


def _may_advance_two_days(position: Position) -> bool:
    """Not if the second day would push off a worker that the first would not."""
    next_to_last = (position.gears[gear][wheel.last_space - 1] for gear, wheel in WHEELS.items())
    return (
        position.player.light
        and not position.over
        and all(owner in (None, DUMMY) for owner in next_to_last)
    )


def choose_days(position: Position, question: ChooseDays) -> Answers:
    return {"advance 1": (_choose, 1), "advance 2": (_choose, 2)}


def _choose(play: Play, days: int) -> None:
    play.tell(ChoseDays(play.seat, days))
    if days > 1:
        play.change_player(light=False)
    _advance(play, days)


def _advance(play: Play, days: int) -> None:
    for _ in range(days):
        _turn_gears(play)
    position = play.position
    play.change(day=position.day + days, round=position.round + 1, seat=position.first)
    play.tell(CalendarTurned(play.position.day))


def _turn_gears(play: Play) -> None:
    for gear, wheel in WHEELS.items():
        owner = play.position.gears[gear][wheel.last_space]
        if owner is not None and owner != DUMMY:
            last = Space(gear, wheel.last_space)
            play.stand(last, None)
            play.tell(FellOff(owner, last))
    play.change(gears=tuple((teeth[-1], *teeth[:-1]) for teeth in play.position.gears))
