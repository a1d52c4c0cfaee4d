"""The question of what to build, laid out for tapping."""

from collections.abc import Sequence

from engine.language import tr
from engine.phrasing import commas
from engine.tzolkin.model.state import Position
from engine.tzolkin.steps import parse, with_verb
from engine.tzolkin.wording.choices.labels import Trial, two_lines
from engine.tzolkin.wording.glossary.terms import TILE_NAMES, price_list
from engine.tzolkin.wording.glossary.tiles import tile_text
from engine.wording import Choice, Group, Menu, back, lists

_MOST_TILE_BUTTONS = 8


def menu(position: Position, steps: Sequence[str], trial: Trial, page: str) -> Menu:
    """Lay out the tiles that can be built.

    Each tile that could be renovated has a page, with what can be built over it.
    """
    by_old: dict[str, list[str]] = {"": []}
    for step in steps:
        if step != "done":
            by_old.setdefault(parse(step).over, []).append(step)
    old = page if page in by_old else ""
    groups = _tiles(position, by_old[old], trial)
    if old:
        prompt = tr(
            "What do you build over your {tile_name}? You give that tile up.",
            tile_name=TILE_NAMES[old],
        )
        return Menu(prompt, [*groups, Group([back()])], ["buildings"], "Renovation")
    links = [
        Choice(tr("Build over your {tile_name}", tile_name=TILE_NAMES[tile]), page=tile)
        for tile in by_old
        if tile
    ]
    if "done" in steps:
        links.append(Choice(tr("Build no more"), "done"))
    if links:
        groups = [*groups, Group(links)]
    prompt = tr("Build another?") if "done" in steps else tr("What do you build?")
    return Menu(prompt, groups, ["buildings"], "Buildings")


def _tiles(position: Position, steps: Sequence[str], trial: Trial) -> list[Group]:
    plain = [step for step in steps if parse(step).is_plain]
    kinds = {
        tr("Choose a building"): [step for step in with_verb(steps, "build") if step not in plain],
        tr("Choose a monument"): with_verb(steps, "monument"),
        tr("Or save Architecture for the second"): plain,
    }
    groups, room = [], _MOST_TILE_BUTTONS
    for title, kind in kinds.items():
        fits = len(kind) <= room and kind is not plain
        if fits:
            room -= len(kind)
        choices = [_tile(position, step, trial, fits) for step in kind]
        groups += [Group(choices)] if fits and choices else lists(title, choices)
    return groups


def _tile(position: Position, step: str, trial: Trial, is_button: bool) -> Choice:
    tile = parse(step).tile
    outcome, name = trial.outcome(step), TILE_NAMES[tile]
    # The page already names the tile that is given up.
    costs = [cost for cost in outcome.costs if cost[1:] not in TILE_NAMES.values()]
    gains = [gain for gain in outcome.gains if gain != name]
    if parse(step).verb == "monument":
        gains.insert(0, tile_text(tile, len(position.players), position.player))
    if is_button:
        return two_lines(name, step, costs, gains)
    return Choice(f"{name} · {price_list(costs)}", step, detail=commas(gains))
