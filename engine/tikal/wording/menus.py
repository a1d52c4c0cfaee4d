"""Each question laid out for tapping. Long lists are split, so that no legal step is hidden."""

from collections.abc import Sequence

from engine.language import tr
from engine.tikal import rules
from engine.tikal.components import HEXES, TILES
from engine.tikal.events import AnyEvent
from engine.tikal.state import Position, View
from engine.tikal.steps import parse
from engine.tikal.wording import acting
from engine.tikal.wording.choices import bid_choice, choice, choices, legal
from engine.tikal.wording.status import bidding_lines, offer_text
from engine.tikal.wording.terms import tile_text
from engine.wording import COLOURS, LIST_LENGTH, Choice, Group, Menu, back, lists

_QUICK_BIDS = 3
_HEX_BUTTONS, _HEXES_ACROSS = 15, 5


def suggest(view: View, step: str, earlier: Sequence[AnyEvent] = ()) -> tuple[str, str]:
    if parse(step).verb in ("end", "bid", "pass"):
        return step, ""
    cost = rules.answers(view.position)[step].cost
    label = choice(view.position, step).label
    if earlier and cost:
        return step, tr(
            "{label}, leaving {points}", label=label, points=view.position.points - cost
        )
    return step, label


def menu(view: View, page: str, names: Sequence[str] = ()) -> Menu:
    position = view.position
    if position.phase == "bid":
        return _bidding(position, page, names or [tr(colour) for colour in COLOURS])
    if position.phase == "take":
        tiles = Group(choices(position, legal(position, "take")))
        return Menu(tr("Take which tile?"), [tiles], ["map"], "Auction")
    return _laying(position, page) if position.phase == "lay" else acting.menu(position, page)


def _bidding(position: Position, page: str, names: Sequence[str]) -> Menu:
    passing, *bids = (bid_choice(step) for step in rules.answers(position))
    higher = bids[_QUICK_BIDS:]
    runs = {
        bid.steps or "": higher[index : index + LIST_LENGTH]
        for index, bid in enumerate(higher)
        if index % LIST_LENGTH == 0
    }
    shown = runs.get(page, higher[:LIST_LENGTH])
    pages = [
        Choice(tr("{bid} or more", bid=run[0].label), page=name)
        for name, run in runs.items()
        if run != shown
    ]
    return Menu(
        tr("Bid points to play next, with your pick of the tiles"),
        [
            Group([*bids[:_QUICK_BIDS], passing]),
            *lists(tr("Bid more…"), shown),
            *lists(tr("Other amounts…"), pages),
        ],
        ["map"],
        "Auction",
        notes=[
            offer_text(position),
            *bidding_lines(position, names),
            tr("A bid or a pass is final."),
        ],
    )


def _laying(position: Position, page: str) -> Menu:
    tile, steps = tile_text(position.tile or ""), legal(position, "lay")
    if TILES[position.tile or ""].terrain == "volcano":
        return Menu(tr("Lay the volcano"), _hexes(choices(position, steps)), ["map"], "Tiles")
    places = {step: HEXES[parse(step).places[0]] for step in steps}
    if here := [step for step in steps if places[step] == page]:
        notes = [
            tr("Each button names the way that the fullest edge faces, and the paths it makes.")
        ]
        groups = [Group(choices(position, here)), Group([back()])]
        return Menu(tr("Turn it on {place}", place=page), groups, [f"turns_{page}"], "Tiles", notes)
    hexes = [Choice(name, page=name) for name in dict.fromkeys(places.values())]
    return Menu(tr("Lay your tile: {tile}", tile=tile), _hexes(hexes), ["map"], "Tiles")


def _hexes(hexes: list[Choice]) -> list[Group]:
    if len(hexes) > _HEX_BUTTONS:
        return lists(tr("Choose a hex…"), hexes)
    return [Group(hexes, across=_HEXES_ACROSS)]
