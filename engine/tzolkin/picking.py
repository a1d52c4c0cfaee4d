"""Picking up workers."""

from engine.tzolkin import actions
from engine.tzolkin.components import CHICHEN_ITZA, SPACES_AHEAD, STEP_DOWN_CORN, THEOLOGY, WHEELS
from engine.tzolkin.events import PickedUp
from engine.tzolkin.pieces import Space
from engine.tzolkin.play import Answers, Play
from engine.tzolkin.state import Player, Position


def fees(player: Player, space: Space) -> dict[Space, int]:
    """The actions within a worker's reach, highest first, each with its step-down fee."""
    gear, number = space
    reach = number + (SPACES_AHEAD[player.tech[THEOLOGY]] if gear == CHICHEN_ITZA else 0)
    if reach > WHEELS[gear].last_action:
        return dict.fromkeys(reversed(actions.ACTIONS[gear]), 0)
    return {
        action: max(0, number - action.number) * STEP_DOWN_CORN
        for action in reversed(actions.ACTIONS[gear][:reach])
    }


def pickups(position: Position) -> Answers:
    answers: Answers = {}
    if position.placed:
        return answers
    for space in position.workers_of(position.seat):
        for action, fee in fees(position.player, space).items():
            if not actions.obstacle(position, action, fee):
                answers[f"pick {space} {action}"] = (_pick_up, space, action, fee)
        answers[f"pick {space} none"] = (_pick_up, space, None, 0)
    return answers


def _pick_up(play: Play, space: Space, action: Space | None, fee: int) -> None:
    play.tell(PickedUp(play.seat, space, action))
    play.stand(space, None)
    play.change(picked=play.position.picked + 1)
    if action:
        actions.act(play, action, fee)
