"""Picking up workers."""

from collections.abc import Mapping
from functools import cache

from engine.play import Answers
from engine.tzolkin import actions
from engine.tzolkin.components import CHICHEN_ITZA, SPACES_AHEAD, STEP_DOWN_CORN, THEOLOGY, WHEELS
from engine.tzolkin.events import PickedUp
from engine.tzolkin.pieces import Space
from engine.tzolkin.play import Play
from engine.tzolkin.state import Player, Position


def fees(player: Player, space: Space) -> Mapping[Space, int]:
    """The actions within a worker's reach, highest first, each with its step-down fee."""
    return _fees(space, player.tech[THEOLOGY])


@cache
def _fees(space: Space, theology: int) -> Mapping[Space, int]:
    gear, number = space
    reach = number + (SPACES_AHEAD[theology] if gear == CHICHEN_ITZA else 0)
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
                answers[_step(space, action)] = (_pick_up, space, action, fee)
        answers[_step(space, None)] = (_pick_up, space, None, 0)
    return answers


@cache
def _step(space: Space, action: Space | None) -> str:
    return f"pick {space} {action or 'none'}"


def _pick_up(play: Play, space: Space, action: Space | None, fee: int) -> None:
    play.tell(PickedUp(play.seat, space, action))
    play.stand(space, None)
    play.change(picked=play.position.picked + 1)
    if action:
        actions.act(play, action, fee)
