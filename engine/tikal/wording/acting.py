"""Spending action points by tapping: the destination first, and then who goes there.

What gets a button follows from the map alone. The lists hold all the rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.language import mark, tr, trn
from engine.phrasing import capitalised
from engine.tikal import paths, rules
from engine.tikal.components import DEPLOY, HEXES
from engine.tikal.state import Position
from engine.tikal.steps import parse
from engine.tikal.wording.choices import NO_UNDOING, choices, legal, priced
from engine.tikal.wording.terms import figure, hex_text, place_text
from engine.wording import LIST_LENGTH, Choice, Group, Menu, back, lists

_BUTTONS, _WORK_BUTTONS, _ACROSS = 12, 4, 4
"""With two lists, that is all the room that a message has."""
_PARTY_BUTTONS = 8
_MOST_STEPS = 6
"""The most steps that fit in one button."""
_PAGES = {"camp": (mark("Build a camp"), "Camps"), "swap": (mark("Swap a treasure"), "Treasures")}


class _Party(NamedTuple):
    """Figures that go to a hex together."""

    cost: int
    label: str
    steps: tuple[str, ...]
    size: int = 1


def _several(cost: int, steps: tuple[str, ...], most: int, start: str, points: int) -> list[_Party]:
    """List the affordable parties of 1 to `most` workers that each take the same steps.

    `start` is the hex that they leave, or "" if they come from the stock.
    """
    return [
        _Party(cost * count, _party_label(count, start), steps * count, count)
        for count in range(1, min(most, points // cost, _MOST_STEPS // len(steps)) + 1)
    ]


def _party_label(count: int, start: str) -> str:
    if start:
        return trn("Worker from {place}", "{count} workers from {place}", count, place=start)
    return trn("New worker", "{count} new workers", count)


def _parties(position: Position, goal: int) -> Iterator[_Party]:
    """Yield each affordable party that can go to `goal`. New figures use the nearest camp."""
    seat, player, name = position.seat, position.player, HEXES[goal]
    camps, points = paths.camps(position, seat), position.points
    costs = paths.costs(paths.layout(position), camps, goal)
    if reached := [at for at in camps if at in costs]:
        camp = min(reached, key=costs.__getitem__)
        deploy, move = f"deploy {HEXES[camp]}", f"move {HEXES[camp]} {name}"
        steps = (deploy,) if camp == goal else (deploy, move)
        cost = DEPLOY + costs[camp]
        yield from _several(cost, steps, player.workers, "", points)
        if player.leader and cost <= points:
            yield _Party(cost, tr("New leader"), tuple(f"{step} leader" for step in steps))
    for start, cost in costs.items():
        hex_, move = position.at(start), f"move {HEXES[start]} {name}"
        if 0 < cost <= points:
            yield from _several(cost, (move,), hex_.workers[seat], HEXES[start], points)
            if seat in hex_.leaders:
                yield _Party(
                    cost, tr("Leader from {place}", place=HEXES[start]), (f"{move} leader",)
                )


def _destinations(position: Position) -> dict[int, int]:
    """Return the least cost of getting a figure to each hex that the player can afford."""
    entered = (at for at, hex_ in position.laid if hex_.terrain != "volcano")
    costs = {at: min((party.cost for party in _parties(position, at)), default=0) for at in entered}
    return {at: cost for at, cost in costs.items() if cost}


def _prompt(position: Position) -> str:
    return trn("{count} action point left", "{count} action points left", position.points)


def _other_actions(position: Position, shown: set[str | None]) -> list[Choice]:
    steps = [
        step for step in legal(position, "raise", "lift", "guard", "deploy") if step not in shown
    ]
    return choices(position, sorted(steps, key=lambda step: parse(step).verb == "deploy"))


def menu(position: Position, page: str) -> Menu:
    if page in _PAGES and (steps := legal(position, page)):
        title, topic = _PAGES[page]
        groups = [*lists(f"{tr(title)}…", choices(position, steps)), Group([back()])]
        return Menu(_prompt(position), groups, ["map" if page == "camp" else "players"], topic)
    if steps := [step for step in legal(position, "move") if _figure_page(step) == page]:
        if "leader" in page:
            title = tr("Move the leader from {place} to…", place=page[:2])
        else:
            title = tr("Move the worker from {place} to…", place=page[:2])
        groups = [*lists(title, choices(position, steps)), Group([back()])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    destinations = _destinations(position)
    if page == "far" and len(destinations) > LIST_LENGTH:
        groups = [*lists(tr("Send figures to…"), _listed(position, destinations)), Group([back()])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    if page == "from" and (movers := _movers(position)):
        groups = [*lists(tr("Move a figure…"), movers), Group([back()])]
        return Menu(_prompt(position), groups, ["map"], "Moving")
    goal = next((at for at in destinations if page == f"to {HEXES[at]}"), None)
    return _first_page(position, destinations) if goal is None else _sending(position, goal)


def _figure_page(step: str) -> str:
    start = HEXES[parse(step).places[0]]
    return f"{start} leader" if parse(step).is_leader else start


def _movers(position: Position) -> list[Choice]:
    return [
        Choice(
            tr("{figure} on {place}", figure=capitalised(figure("leader" in page)), place=page[:2]),
            page=page,
            detail=capitalised(hex_text(position.at(HEXES.index(page[:2])))),
        )
        for page in dict.fromkeys(map(_figure_page, legal(position, "move")))
    ]


def _listed(position: Position, destinations: dict[int, int]) -> list[Choice]:
    return [
        Choice(
            tr("{label} · {cost}+ AP", label=place_text(position, at), cost=cost),
            page=f"to {HEXES[at]}",
        )
        for at, cost in destinations.items()
    ]


def _first_page(position: Position, destinations: dict[int, int]) -> Menu:
    work = choices(position, legal(position, "lift") + legal(position, "raise"))
    work = work[:_WORK_BUTTONS]
    notes = []
    if position.scorers:
        notes.append(tr("You score when you end this turn."))
    if any(offer.detail == tr(NO_UNDOING) for offer in work):
        notes.append(tr("-# A lift cannot be undone."))
    # The latest camp is most often the one nearest to the new tiles.
    deploys = [step for step in legal(position, "deploy") if not parse(step).is_leader][-1:]
    buttons = [replace(button, detail="") for button in (*work, *choices(position, deploys))]
    others = _other_actions(position, {button.steps for button in buttons})

    prizes = [at for at in destinations if _is_prize(position, at)]
    nearest = sorted(prizes, key=lambda at: (destinations[at], -at))[: _BUTTONS - len(buttons)]
    buttons += [
        Choice(
            tr("To {place} · {cost}+ AP", place=HEXES[at], cost=destinations[at]),
            page=f"to {HEXES[at]}",
        )
        for at in sorted(nearest)
    ]
    pages = [
        Choice(
            tr("{label} · {cost} AP", label=tr(title), cost=rules.answers(position)[steps[0]].cost),
            page=name,
        )
        for name, (title, _) in _PAGES.items()
        if (steps := legal(position, name))
    ]
    if legal(position, "move"):
        pages.append(Choice(tr("Choose a figure first"), page="from"))
    room = LIST_LENGTH - len(pages) - 1
    closest = sorted(destinations, key=lambda at: (at in nearest, destinations[at]))
    if len(closest) > room + 1:
        closest = closest[:room]
        pages.append(Choice(tr("Another hex"), page="far"))
    pages[:0] = _listed(position, {at: destinations[at] for at in sorted(closest)})
    groups = [Group(buttons, across=_ACROSS)] if buttons else []
    groups += lists(tr("Send figures, camp or swap…"), pages)
    groups += lists(tr("Guard, deploy or dig…"), others)
    left = _prompt(position)
    unspent = (
        [
            trn(
                "{count} action point left will be lost.",
                "{count} action points left will be lost.",
                position.points,
            )
        ]
        if len(rules.answers(position)) > 1
        else []
    )
    return Menu(left, groups, ["map"], "Actions", notes, Choice(tr("End turn"), "end"), unspent)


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
    groups = [Group(buttons), *lists(tr("Send others…"), others), Group([back()])]
    prompt = tr("Who goes to {place}?", place=place_text(position, goal)) + f" {_prompt(position)}"
    return Menu(prompt, groups, ["map"], "Moving")
