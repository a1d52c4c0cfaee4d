"""The ways to pick up workers, laid out for tapping.

What gets a button follows from the rules alone, so that no button is a hint.
"""

from collections.abc import Sequence

from engine.language import tr
from engine.typed import split
from engine.tzolkin.gears import actions
from engine.tzolkin.model.components import WHEELS
from engine.tzolkin.model.pieces import Gear, Space
from engine.tzolkin.model.state import Position
from engine.tzolkin.steps import parse, with_verb
from engine.tzolkin.turns import picking
from engine.tzolkin.wording.choices.labels import Trial, fitted
from engine.tzolkin.wording.glossary.terms import gear_icon
from engine.wording import Choice, Group, lists

_MOST_BUTTONS = 8
_MOST_LISTS = 3


def picks(position: Position, legal: Sequence[str], trial: Trial) -> tuple[list[Group], list[str]]:
    """Lay out the ways to pick up workers, with notes on those that cannot act.

    Each worker's own action is a button. A worker with a free choice gets a button for its gear's
    highest action, and a list of its own.
    """
    notes: list[str] = []
    buttons: list[Choice] = []
    free_choices: list[Group] = []
    others: list[Choice] = []
    workers = picking.workers(position)
    for number, space in enumerate(workers, 1):
        steps = [step for step in legal if parse(step).worker == space]
        if note := _why_idle(position, space, len(steps) > 1):
            notes.append(note)
        nearest = [step for step in _nearest(position, space) if step in steps]
        room = _MOST_BUTTONS - len(buttons) - (len(workers) - number)
        ways = [way for step in nearest for way in _ways(trial, step)]
        ways = ways if len(ways) <= room else nearest[:room]
        buttons += [_choice(trial, space, way) for way in ways]
        if len(steps) > 1 and _has_free_choice(space) and len(free_choices) < _MOST_LISTS:
            choices = [action_choice(trial, step) for step in steps]
            free_choices.append(Group(choices, tr("{title} · choose an action", title=space.title)))
        else:
            others += [_choice(trial, space, step) for step in steps if step not in ways]
    title = tr("Other ways to pick up") if buttons or free_choices else tr("Pick up a worker")
    groups = [Group(buttons)] if buttons else []
    return [*groups, *free_choices, *lists(title, others)], notes


def _nearest(position: Position, space: Space) -> list[str]:
    """Return the steps for the space's own action, and for any that is as near at hand."""
    number = min(space.number, WHEELS[space.gear].last_action)
    gears = position.player.customs.gears_worked(space.gear)
    beside = [f"pick {space} {Space(gear, number)}" for gear in gears]
    if space.gear == Gear.CHICHEN_ITZA:  # Theology lets it use the next space up.
        beside.append(f"pick {space} {Space(space.gear, number + 1)}")
    going_up = list(picking.fees_going_up(position, space))
    return beside + [f"pick {space} {action} up" for action in going_up if len(going_up) == 1]


def _ways(trial: Trial, step: str) -> list[str]:
    """Pair a pick-up step with each harvest that it allows, or each block that could pay for it.

    Burning angers the gods, so it is left out here and stays in the list.
    """
    asked = trial.asks(step)
    answers = with_verb(asked, "harvest")
    answers += [answer for answer in with_verb(asked, "pay") if len(parse(answer).blocks) == 1]
    return [f"{step}, {answer}" for answer in answers] if answers and len(asked) > 1 else [step]


def _choice(trial: Trial, space: Space, steps: str) -> Choice:
    action, icon = parse(split(steps)[0]).action, gear_icon(space)
    if action is None:
        return Choice(tr("{title} · take it back unused", title=space.title), steps, icon=icon)
    name = space.title
    if action != space:
        name = tr(
            "{space} as {action}",
            space=name,
            action=action.number if action.gear == space.gear else action,
        )
    return fitted(name, steps, trial.outcome(steps), icon)


def action_choice(trial: Trial, step: str) -> Choice:
    if (action := parse(step).action) is None:
        return Choice(tr("Take it back unused"), step)
    return fitted(action.title, step, trial.outcome(step), gear_icon(action))


def _has_free_choice(space: Space) -> bool:
    return space.number > WHEELS[space.gear].last_action


def _why_idle(position: Position, space: Space, has_action: bool) -> str | None:
    fees = picking.fees(position.player, space)
    if space in fees:
        obstacle = actions.obstacle(position, space)
    elif has_action:
        return None
    elif _has_free_choice(space):
        highest, fee = next(iter(fees.items()))
        obstacle = actions.obstacle(position, highest, fee)
    else:
        return tr("{title} has no action.", title=space.title)
    if obstacle is None:
        return None
    return tr("{title} is closed to you: {obstacle}.", title=space.title, obstacle=obstacle)
