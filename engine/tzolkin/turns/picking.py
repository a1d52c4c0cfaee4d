"""Picking up workers."""

from collections.abc import Mapping
from functools import cache

from engine.play import Answers
from engine.tzolkin.gears import actions
from engine.tzolkin.model.components import CHICHEN_ITZA, THEOLOGY, THEOLOGY_SPACES_AHEAD, WHEELS
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.events import PickedUp
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import Player, Position


def fees(player: Player, space: Space) -> Mapping[Space, int]:
    """Return the actions within a worker's reach, highest first, each with its step-down fee."""
    return _fees(space, player.tech[THEOLOGY], player.customs)


def _reach(space: Space, theology: int) -> int:
    return space.number + (THEOLOGY_SPACES_AHEAD[theology] if space.gear == CHICHEN_ITZA else 0)


@cache
def _fees(space: Space, theology: int, customs: Customs) -> Mapping[Space, int]:
    reach = _reach(space, theology)
    has_free_choice = reach > WHEELS[space.gear].last_action
    return {
        action: customs.step_down_fee(max(0, space.number - action.number), has_free_choice)
        for gear in customs.gears_worked(space.gear)
        for action in reversed(actions.ACTIONS[gear][:reach])
    }


def fees_going_up(position: Position, space: Space) -> Mapping[Space, int]:
    """Return the actions that going a space up brings within reach or makes cheaper, with fees."""
    player = position.player
    fee = player.customs.step_up_fee()
    if fee is None or not position.may_use_tribe:
        return {}
    usual, reach = fees(player, space), _reach(space, player.tech[THEOLOGY]) + 1
    every = actions.ACTIONS[space.gear]
    reached = reversed(every) if reach > len(every) else [every[reach - 1]]
    return {action: fee for action in reached if action not in usual or usual[action] > fee}


def workers(position: Position) -> list[Space]:
    """Return the spaces of the workers that may be picked up now."""
    if not position.placed:
        return position.workers_of(position.seat)
    modules = position.modules
    allowed = position.player.customs.picks_after_placing(len(modules.taken))
    if position.picked >= allowed or modules.is_done_moving:
        return []
    return [space for space in position.workers_of(position.seat) if space not in modules.taken]


def pickups(position: Position) -> Answers:
    answers: Answers = {}
    player = position.player
    for space in workers(position):
        for action, fee in fees(player, space).items():
            # `obstacle` checks the fee too, but would spend time wording a refusal.
            if fee <= player.corn and not actions.obstacle(position, action, fee):
                answers[_step(space, action)] = (_pick_up, space, action, fee)
        for action, fee in fees_going_up(position, space).items() if position.expansion else ():
            if not actions.obstacle(position, action, fee):
                answers[f"{_step(space, action)} up"] = (_go_up, space, action, fee)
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


def _go_up(play: Play, space: Space, action: Space, fee: int) -> None:
    play.count_tribe_use()
    _pick_up(play, space, action, fee)
