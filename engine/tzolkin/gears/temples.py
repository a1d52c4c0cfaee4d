"""Climbing the temples, and angering the gods."""

from engine.play import Answers
from engine.rows import put
from engine.tzolkin.model.components import BOTTOM_STEP, PYRAMIDS, TEMPLES
from engine.tzolkin.model.events import Angered, Climbed, ClimbLost, TurnedLight
from engine.tzolkin.model.pieces import Temple
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import ChooseTemple, Toll
from engine.tzolkin.model.state import Player, Position


def can_climb(position: Position, temple: Temple) -> bool:
    step, top = position.player.temples[temple] + 1, PYRAMIDS[temple].top
    if step == top:
        return all(player.temples[temple] != top for player in position.players)
    return step < top


def climb(play: Play, temple: Temple) -> None:
    """Climb one step, or ask for its toll if it has one. A step that is lost anyway has no toll."""
    if play.player.customs.toll_on_step(temple) and can_climb(play.position, temple):
        play.ask(Toll(temple=temple))
    else:
        step_up(play, temple)


def step_up(play: Play, temple: Temple) -> None:
    if not can_climb(play.position, temple):
        play.change(lost_climbs=(*play.position.lost_climbs, temple))
        play.tell(ClimbLost(play.seat, temple))
        return
    step = _move(play, temple, +1)
    play.tell(Climbed(play.seat, temple, step))
    if step == PYRAMIDS[temple].top and not play.player.light:
        play.change_player(light=True)
        play.tell(TurnedLight(play.seat))


def can_anger(player: Player) -> list[Temple]:
    """Return the temples in which the player has a step to lose."""
    return [temple for temple in TEMPLES if player.temples[temple] > BOTTOM_STEP]


def anger(play: Play, temple: Temple) -> None:
    play.tell(Angered(play.seat, temple, _move(play, temple, -1)))


def _move(play: Play, temple: Temple, steps: int) -> int:
    step = play.player.temples[temple] + steps
    play.change_player(temples=put(play.player.temples, temple, step))
    return step


def choose_temple(position: Position, question: ChooseTemple) -> Answers:
    rule = _climb_first_of_two if question.then_another else climb
    return {
        f"climb {temple.word}": (rule, temple)
        for temple in TEMPLES
        if temple != question.other_than
    }


def _climb_first_of_two(play: Play, temple: Temple) -> None:
    climb(play, temple)
    play.ask(ChooseTemple(other_than=temple))
