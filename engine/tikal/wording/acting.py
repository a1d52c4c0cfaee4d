"""Spending action points by tapping: the destination first, and then who goes there.

What gets a button follows from the map alone. The lists hold all the rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.tikal import paths, rules
from engine.tikal.components import DEPLOY, HEXES
from engine.tikal.state import Position
from engine.tikal.steps import parse
from engine.tikal.wording.choices import NO_UNDOING, choices, legal, priced
from engine.tikal.wording.terms import figure, hex_text, place_text
from engine.vocabulary import counted
from engine.wording import BACK, LIST_LENGTH, Choice, Group, Menu, lists

_BUTTONS, _WORK_BUTTONS, _ACROSS = 12, 4, 4
"""With two lists, that is all the room that a message has."""
_PARTY_BUTTONS = 8
_MOST_STEPS = 6
"""The most steps that fit in one button."""
_PAGES = {"camp": ("Build a camp", "Camps"), "swap": ("Swap a treasure", "Treasures")}


class _Party(NamedTuple):
    """Figures that go to a hex together."""

    cost: int
    label: str
    steps: tuple[str, ...]
    size: int = 1


def _several(cost: int, steps: tuple[str, ...], most: int, words: str, points: int) -> list[_Party]:
    """List the affordable parties of 1 to `most` workers that each take the same steps.

    `words` is the label, with {} where the figure's name goes.
    """
    return [
        _Party(
            cost * count,
            f"{count} {words.format('workers')}" if count > 1 else _capital(words.format("worker")),
            steps * count,
            count,
        )
        for count in range(1, min(most, points // cost, _MOST_STEPS // len(steps)) + 1)
    ]


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _parties(position: Position, goal: int) -> Iterator[_Party]:
    """Yield each affordable party that can go to `goal`. New figures use the nearest camp."""
    seat, player, name = position.seat, position.player, HEXES[goal]
    camps, points = paths.camps(position, seat), position.points
    costs = paths.costs(paths.layout(position), camps, goal)
    if reached := [at for at in camps if at in costs]:
        camp = min(reached, key=costs.__getitem__)
        steps = (f"deploy {HEXES[camp]}", f"move {HEXES[camp]} {name}")[: 1 + (camp != goal)]
        cost = DEPLOY + costs[camp]
        yield from _several(cost, steps, player.workers, "new {}", points)
        if player.leader and cost <= points:
            yield _Party(cost, "New leader", tuple(f"{step} leader" for step in steps))
    for start, cost in costs.items():
        hex_, move = position.at(start), f"move {HEXES[start]} {name}"
        if 0 < cost <= points:
            yield from _several(
                cost, (move,), hex_.workers[seat], f"{{}} from {HEXES[start]}", points
            )
            if seat in hex_.leaders:
                yield _Party(cost, f"Leader from {HEXES[start]}", (f"{move} leader",))


def _destinations(position: Position) -> dict[int, int]:
    """Return the least cost of getting a figure to each hex that the player can afford."""
    entered = (at for at, hex_ in position.laid if hex_.terrain != "volcano")
    costs = {at: min((party.cost for party in _parties(position, at)), default=0) for at in entered}
    return {at: cost for at, cost in costs.items() if cost}


def _prompt(position: Position) -> str:
    return f"{counted(position.points, 'action point')} left"


def _other_actions(position: Position, shown: set[str | None]) -> list[Choice]:
    steps = [
        step for step in legal(position, "raise", "lift", "guard", "deploy") if step not in shown
    ]
    return choices(position, sorted(steps, key=lambda step: parse(step).verb == "deploy"))


def menu(position: Position, page: str) -> Menu:
    if page in _PAGES and (steps := legal(position, page)):
        title, topic = _PAGES[page]
        groups = [*lists(f"{title}…", choices(position, steps)), Group([BACK])]
        return Menu(_prompt(position), groups, ["map" if page == "camp" else "players"], topic)
    if steps := [step for step in legal(position, "move") if _figure_page(step) == page]:
        title = f"Move the {figure('leader' in page)} from {page[:2]} to…"
        groups = [*lists(title, choices(position, steps)), Group([BACK])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    destinations = _destinations(position)
    if page == "far" and len(destinations) > LIST_LENGTH:
        groups = [*lists("Send figures to…", _listed(position, destinations)), Group([BACK])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    if page == "from" and (movers := _movers(position)):
        groups = [*lists("Move a figure…", movers), Group([BACK])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    goal = next((at for at in destinations if page == f"to {HEXES[at]}"), None)
    return _first_page(position, destinations) if goal is None else _sending(position, goal)


def _figure_page(step: str) -> str:
    start = HEXES[parse(step).places[0]]
    return f"{start} leader" if parse(step).is_leader else start


def _movers(position: Position) -> list[Choice]:
    return [
        Choice(
            f"{figure('leader' in page).title()} on {page[:2]}",
            page=page,
            detail=hex_text(position.at(HEXES.index(page[:2]))).capitalize(),
        )
        for page in dict.fromkeys(map(_figure_page, legal(position, "move")))
    ]


def _listed(position: Position, destinations: dict[int, int]) -> list[Choice]:
    return [
        Choice(f"{place_text(position, at)} · {cost}+ AP", page=f"to {HEXES[at]}")
        for at, cost in destinations.items()
    ]


def _first_page(position: Position, destinations: dict[int, int]) -> Menu:
    work = choices(position, legal(position, "lift") + legal(position, "raise"))
    work = work[:_WORK_BUTTONS]
    notes = []
    if position.scorers:
        notes.append("You score when you end this turn.")
    if any(offer.detail == NO_UNDOING for offer in work):
        notes.append("-# A lift cannot be undone.")
    # The latest camp is most often the one nearest to the new tiles.
    deploys = [step for step in legal(position, "deploy") if not parse(step).is_leader][-1:]
    buttons = [replace(button, detail="") for button in (*work, *choices(position, deploys))]
    others = _other_actions(position, {button.steps for button in buttons})

    prizes = [at for at in destinations if _is_prize(position, at)]
    nearest = sorted(prizes, key=lambda at: (destinations[at], -at))[: _BUTTONS - len(buttons)]
    buttons += [
        Choice(f"To {HEXES[at]} · {destinations[at]}+ AP", page=f"to {HEXES[at]}")
        for at in sorted(nearest)
    ]
    pages = [
        Choice(f"{title} · {rules.answers(position)[steps[0]].cost} AP", page=name)
        for name, (title, _) in _PAGES.items()
        if (steps := legal(position, name))
    ]
    if legal(position, "move"):
        pages.append(Choice("Choose a figure first", page="from"))
    room = LIST_LENGTH - len(pages) - 1
    closest = sorted(destinations, key=lambda at: (at in nearest, destinations[at]))
    if len(closest) > room + 1:
        closest = closest[:room]
        pages.append(Choice("Another hex", page="far"))
    pages[:0] = _listed(position, {at: destinations[at] for at in sorted(closest)})
    groups = [Group(buttons, across=_ACROSS)] if buttons else []
    groups += lists("Send figures, camp or swap…", pages)
    groups += lists("Guard, deploy or dig…", others)
    left = _prompt(position)
    unspent = [f"{left.capitalize()} will be lost."] if len(rules.answers(position)) > 1 else []
    return Menu(left, groups, ["map"], "Actions", notes, Choice("End turn", "end"), unspent)


def _is_prize(position: Position, at: int) -> bool:
    hex_ = position.at(at)
    return bool(hex_.buried or (hex_.value and hex_.guard is None))


def _sending(position: Position, goal: int) -> Menu:
    """Build the menu that asks who goes to `goal`. The cheapest parties get the buttons."""
    parties = sorted(_parties(position, goal), key=lambda party: party.cost // party.size)
    quick = sorted(parties, key=lambda party: party.cost)[:_PARTY_BUTTONS]
    buttons, others = (
        [
            priced(party.label, position, party.steps)
            for party in parties
            if (party in quick) == is_button
        ]
        for is_button in (True, False)
    )
    groups = [Group(buttons), *lists("Send others…", others), Group([BACK])]
    prompt = f"Who goes to {place_text(position, goal)}? {_prompt(position)}"
    return Menu(prompt, groups, ["map"], "Moving")
