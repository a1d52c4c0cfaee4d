"""Each question laid out for tapping. Long lists are split, so that no legal step is hidden."""

from collections.abc import Sequence

from engine.tikal import rules
from engine.tikal.components import HEXES, TILES
from engine.tikal.events import AnyEvent
from engine.tikal.state import Position, View
from engine.tikal.steps import parse
from engine.tikal.wording import acting
from engine.tikal.wording.choices import choice, choices, legal
from engine.tikal.wording.status import bidding_lines, offer_text
from engine.tikal.wording.terms import tile_text
from engine.wording import BACK, COLOURS, LIST_LENGTH, Choice, Group, Menu, lists

_QUICK_BIDS = 3
_HEX_BUTTONS, _HEXES_ACROSS = 15, 5


def suggest(view: View, step: str, earlier: Sequence[AnyEvent] = ()) -> tuple[str, str]:
    if parse(step).verb in ("end", "bid", "pass"):
        return step, ""
    cost = rules.answers(view.position)[step].cost
    left = f", leaving {view.position.points - cost}" if earlier and cost else ""
    return step, choice(view.position, step).label + left


def menu(view: View, page: str, names: Sequence[str] = ()) -> Menu:
    position = view.position
    if position.phase == "bid":
        return _bidding(position, page, names or COLOURS)
    if position.phase == "take":
        tiles = Group(choices(position, legal(position, "take")))
        return Menu("Take which tile?", [tiles], ["map"], "Auction")
    return _laying(position, page) if position.phase == "lay" else acting.menu(position, page)


def _bidding(position: Position, page: str, names: Sequence[str]) -> Menu:
    passing, *bids = (Choice(step.capitalize(), step) for step in rules.answers(position))
    higher = bids[_QUICK_BIDS:]
    runs = {
        bid.steps or "": higher[index : index + LIST_LENGTH]
        for index, bid in enumerate(higher)
        if index % LIST_LENGTH == 0
    }
    shown = runs.get(page, higher[:LIST_LENGTH])
    pages = [
        Choice(f"{run[0].label} or more", page=name) for name, run in runs.items() if run != shown
    ]
    return Menu(
        "Bid points to play next, with your pick of the tiles",
        [
            Group([*bids[:_QUICK_BIDS], passing]),
            *lists("Bid more…", shown),
            *lists("Other amounts…", pages),
        ],
        ["map"],
        "Auction",
        notes=[offer_text(position), *bidding_lines(position, names), "A bid or a pass is final."],
    )


def _laying(position: Position, page: str) -> Menu:
    tile, steps = tile_text(position.tile or ""), legal(position, "lay")
    if TILES[position.tile or ""].terrain == "volcano":
        return Menu("Lay the volcano", _hexes(choices(position, steps)), ["map"], "Tiles")
    places = {step: HEXES[parse(step).places[0]] for step in steps}
    if here := [step for step in steps if places[step] == page]:
        notes = ["Each button names the way that the fullest edge faces, and the paths it makes."]
        groups = [Group(choices(position, here)), Group([BACK])]
        return Menu(f"Turn it on {page}", groups, [f"turns_{page}"], "Tiles", notes)
    hexes = [Choice(name, page=name) for name in dict.fromkeys(places.values())]
    return Menu(f"Lay your tile: {tile}", _hexes(hexes), ["map"], "Tiles")


def _hexes(hexes: list[Choice]) -> list[Group]:
    if len(hexes) > _HEX_BUTTONS:
        return lists("Choose a hex…", hexes)
    return [Group(hexes, across=_HEXES_ACROSS)]
