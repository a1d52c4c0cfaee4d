"""Each question laid out for tapping. Long lists are split, so that no legal step is hidden."""

from collections.abc import Sequence
from random import Random

from engine.tikal import events as e
from engine.tikal import paths, rules, scoring
from engine.tikal.components import HEXES, TILES
from engine.tikal.state import Position, View
from engine.tikal.wording.status import offer_text
from engine.tikal.wording.terms import COMPASS, figure, hex_text, place_text, tile_text
from engine.vocabulary import counted
from engine.wording import BACK, COLOURS, LIST_LENGTH, Choice, Group, Menu, lists

_QUICK_BIDS = 3


def _starting(position: Position, *verbs: str) -> list[str]:
    return [step for step in rules.answers(position) if step.startswith(verbs)]


def _choice(position: Position, step: str) -> Choice:
    """Its words come from taking the step in an imagined game."""
    cost, seat = rules.answers(position)[step].cost, position.seat
    after, (event, *_) = rules.apply(rules.imagine(View(position), Random(0)), seat, step)
    gain = scoring.would_score(after.position, seat) - scoring.would_score(position, seat)
    detail = f"You would score {gain:+}".replace("-", "−") * bool(gain)
    match event:
        case e.Deployed(_, at, leader):
            label = f"{figure(leader).title()} to {HEXES[at]}"
        case e.Moved(_, at):
            label = place_text(position, at)
        case e.Raised(_, at, value):
            label = f"Raise {HEXES[at]} to {value}"
        case e.Lifted(_, at):
            label, detail = (
                f"Lift a treasure at {HEXES[at]}",
                "It is revealed, so there is no undoing this",
            )
        case e.Camped(_, at):
            label = f"Camp on {place_text(position, at)}"
        case e.Guarded(_, at, leader, dismissed):
            label = f"Guard {HEXES[at]} with a {figure(leader)}"
            detail = f"{counted(dismissed, 'other figure')} of yours will leave the game" * bool(
                dismissed
            )
        case e.Swapped(_, given, taken, other):
            label = f"Your {given} for {COLOURS[other]}'s {taken}"
        case e.Laid(_, at):
            ways = paths.borders(paths.layout(after.position), at, after.position.at(at).stones)
            label = ", ".join(f"{HEXES[other]} for {cost}" for other, cost in ways.items())
            return Choice(
                f"{step.split()[-1]}: {label}" if step.count(" ") > 1 else HEXES[at], step
            )
        case e.Took(_, tile):
            return Choice(f"{step.split()[1]}: {tile_text(tile)}", step)
        case _:
            return Choice(step.capitalize(), step)
    return Choice(f"{label} · {cost} AP", step, detail=detail)


def suggest(view: View, step: str, earlier: Sequence[e.AnyEvent] = ()) -> tuple[str, str]:
    if step.startswith(("end", "bid", "pass")):
        return step, ""
    cost = rules.answers(view.position)[step].cost
    left = f", leaving {view.position.points - cost}" * bool(earlier and cost)
    return step, _choice(view.position, step).label + left


def _choices(position: Position, steps: Sequence[str]) -> list[Choice]:
    return [_choice(position, step) for step in steps]


def menu(view: View, page: str) -> Menu:
    position = view.position
    if position.phase == "bid":
        return _bidding(position, page)
    if position.phase == "take":
        tiles = Group(_choices(position, _starting(position, "take")))
        return Menu("Take which tile?", [tiles], ["map"], "Auction")
    return _laying(position, page) if position.phase == "lay" else _acting(position, page)


def _bidding(position: Position, page: str) -> Menu:
    passing, *bids = (Choice(step.capitalize(), step) for step in rules.answers(position))
    higher = bids[_QUICK_BIDS:]
    runs = {
        it.steps or "": higher[n : n + LIST_LENGTH]
        for n, it in enumerate(higher)
        if n % LIST_LENGTH == 0
    }
    shown = runs.get(page, higher[:LIST_LENGTH])
    pages = [
        Choice(f"{run[0].label} or more", page=name) for name, run in runs.items() if run != shown
    ]
    auction = position.auction
    lead = "Nobody has bid. If all pass, the first to pass plays, free."
    if auction and auction.bidder is not None:
        lead = f"{COLOURS[auction.bidder]} has bid {auction.bid}."
    return Menu(
        "Bid points to play next, with your pick of the tiles",
        [
            Group([*bids[:_QUICK_BIDS], passing]),
            *lists("Bid more…", shown),
            *lists("Other amounts…", pages),
        ],
        ["map"],
        "Auction",
        notes=[offer_text(position), lead, "A bid or a pass is final."],
    )


def _laying(position: Position, page: str) -> Menu:
    tile, steps = tile_text(position.tile or ""), _starting(position, "lay")
    if TILES[position.tile or ""].terrain == "volcano":
        return Menu(
            "Lay the volcano", lists("Choose a hex…", _choices(position, steps)), ["map"], "Tiles"
        )
    if page in HEXES and (here := _starting(position, f"lay {page}")):
        notes = ["Each button names the way that the fullest edge faces, and the paths it makes."]
        groups = [Group(_choices(position, here)), Group([BACK])]
        return Menu(f"Turn it on {page}", groups, [f"turns_{page}"], "Tiles", notes)
    ways: dict[str, list[str]] = {}
    for _, name, direction in map(str.split, steps):
        ways.setdefault(name, []).append(COMPASS[direction])
    hexes = [
        Choice(name, page=name, detail=f"{counted(len(it), 'way')} to turn it")
        for name, it in ways.items()
    ]
    return Menu(f"Lay your tile: {tile}", lists("Choose a hex…", hexes), ["map"], "Tiles")


def _figure_page(step: str) -> str:
    _, start, _, *leader = step.split()
    return " ".join([start, *leader])


def _acting(position: Position, page: str) -> Menu:
    left, moves = f"{counted(position.points, 'action point')} left", _starting(position, "move")
    lists_by_page = {"camp": ("Build a camp", "Camps"), "swap": ("Swap a treasure", "Treasures")}
    if page in lists_by_page and (steps := _starting(position, page)):
        title, topic = lists_by_page[page]
        groups = [*lists(f"{title}…", _choices(position, steps)), Group([BACK])]
        return Menu(left, groups, ["map" if page == "camp" else "players"], topic)
    if steps := [step for step in moves if _figure_page(step) == page]:
        title = f"Move the {figure('leader' in page)} from {page[:2]} to…"
        return Menu(
            left, [*lists(title, _choices(position, steps)), Group([BACK])], ["map"], "Moving"
        )

    movers = [
        Choice(
            f"{figure('leader' in it).title()} on {it[:2]}",
            page=it,
            detail=hex_text(position.at(HEXES.index(it[:2]))).capitalize(),
        )
        for it in dict.fromkeys(map(_figure_page, moves))
    ]
    buttons = _choices(position, _starting(position, "deploy"))
    buttons += [
        Choice(it[0], page=name) for name, it in lists_by_page.items() if _starting(position, name)
    ]
    work = _choices(position, _starting(position, "raise", "lift", "guard"))
    groups = [
        *[Group(buttons)] * bool(buttons),
        *lists("Move a figure…", movers),
        *lists("Raise, lift or guard…", work),
    ]
    scoring_note = ["You score when you end this turn."] * bool(position.scorers)
    unspent = [f"{left.capitalize()} will be lost."] * (len(rules.answers(position)) > 1)
    return Menu(left, groups, ["map"], "Actions", scoring_note, Choice("End turn", "end"), unspent)
