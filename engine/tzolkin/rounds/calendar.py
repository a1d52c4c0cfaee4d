"""The end of a round: the start space, and turning the gears."""

from engine.play import Answers
from engine.tzolkin.expansion import quick
from engine.tzolkin.model.components import FOOD_DAYS, GEARS, PILE_CORN, WHEELS
from engine.tzolkin.model.events import (
    CalendarTurned,
    ChoseDays,
    FellOff,
    ProphecyBegan,
    TookMarker,
)
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import CalendarDue, ChooseDays
from engine.tzolkin.model.state import DUMMY, Position
from engine.tzolkin.rounds import food_day
from engine.tzolkin.turns import begging


def end_round(play: Play) -> None:
    if play.position.days_to_food == 0:
        food_day.hold(play)
    play.then(calendar_step, CalendarDue())


def calendar_step(play: Play, due: CalendarDue) -> None:
    quick.come_home(play)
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
    """Return whether the player may turn the calendar by two days.

    Their board must be light side up, the game must not be over, and the second day must not push
    off a worker that the first would not.
    """
    return position.player.light and not position.over and not _near_the_end(position, 1)


def _near_the_end(position: Position, spaces_left: int) -> list[tuple[int, Space]]:
    """Return the owner and space of each worker with exactly `spaces_left` spaces left to ride."""
    return [
        (owner, Space(gear, number))
        for gear in GEARS
        for number in range(WHEELS[gear].last_space - spaces_left, WHEELS[gear].teeth)
        if (owner := position.gears[gear][number]) is not None
        and owner != DUMMY
        and number + spaces_left == position.players[owner].customs.last_space(gear)
    ]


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
    if position.expansion:
        _dawn(play)


def _dawn(play: Play) -> None:
    position = play.position
    if reaches_second_age(position.day):
        quick.show_second_age(play)
    if (prophecy := position.prophecy_on(position.food_days)) != position.prophecy:
        play.change(players=tuple(player.under(prophecy=prophecy) for player in position.players))
        if prophecy:
            play.tell(ProphecyBegan(prophecy, position.player.fate.edition))
    if not position.over:
        begging.top_up(play)


def reaches_second_age(day: int) -> bool:
    return day > next(scheduled.day for scheduled in FOOD_DAYS if scheduled.ends_age)


def _turn_gears(play: Play) -> None:
    for owner, last in _near_the_end(play.position, 0):
        play.stand(last, None)
        play.tell(FellOff(owner, last))
    play.change(gears=tuple((teeth[-1], *teeth[:-1]) for teeth in play.position.gears))
