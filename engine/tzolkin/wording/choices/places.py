"""Where a worker can be placed, laid out for tapping."""

from collections.abc import Sequence

from engine.language import tr
from engine.phrasing import commas
from engine.tzolkin.expansion import quick
from engine.tzolkin.model.events import Placed
from engine.tzolkin.model.state import Position
from engine.tzolkin.turns import placing
from engine.tzolkin.wording.choices.labels import Trial, two_lines
from engine.tzolkin.wording.glossary.quick import action_text
from engine.tzolkin.wording.glossary.terms import START_ICON, gear_icon, price_list
from engine.tzolkin.wording.narration import story
from engine.wording import Choice, Group, lists


def places(position: Position, steps: Sequence[str], trial: Trial) -> tuple[list[Group], list[str]]:
    """Lay out where a worker can be placed, with notes on the spaces that are out of reach."""
    choices: list[Choice] = []
    skips: list[Choice] = []
    reached, notes = set(), []
    for step in steps:
        placed, *events = trial.own_events(step)
        assert isinstance(placed, Placed)
        costs = story.costs(events)
        if placed.quick:
            action = action_text(position.quick_tile or "", position.player)
            choices.append(
                two_lines(
                    tr("Quick space"),
                    step,
                    costs,
                    [tr("{action}, as your turn ends", action=action)],
                )
            )
            continue
        price = commas(costs)
        if placed.space:
            label, icon = f"{placed.space.title} · {price_list(costs)}", gear_icon(placed.space)
        else:
            label, icon = _start_label(price, position.pile), START_ICON
        (skips if placed.skipping else choices).append(Choice(label, step, icon=icon))
        reached.add(placed.space)
        if placed.pity:
            notes = [tr("The gods take pity: one worker, for all the corn you have.")]
    groups = [Group(choices)] if choices else []
    groups += lists(tr("Skip a space"), skips)
    too_dear = [
        f"{space.title if space else tr('Start space')} (−{price})"
        for space, price in placing.prices(position).items()
        if space not in reached
    ]
    if quick.has_room(position) and "place Q" not in steps and not notes:
        price_of_quick = placing.quick_price(position)
        if price_of_quick > position.player.corn:
            too_dear.append(tr("a quick space (−{price})", price=price_of_quick))
        else:
            why = quick.obstacle(position, price_of_quick)
            return groups, [
                *_too_little(too_dear),
                tr("The quick spaces are closed to you: {why}.", why=why),
            ]
    return groups, notes or _too_little(too_dear)


def _too_little(spaces: Sequence[str]) -> list[str]:
    return [tr("Too little corn for {spaces}.", spaces=commas(spaces))] if spaces else []


def _start_label(price: str, pile: int) -> str:
    if not pile:
        return tr("Start space · {price}, no pile", price=price or tr("free"))
    return (
        tr("Start space · {price} → pile +{pile}", price=price, pile=pile)
        if price
        else tr("Start space · +{pile} corn pile", pile=pile)
    )
