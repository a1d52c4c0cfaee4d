"""Where a game and a player stand, in words."""

from collections.abc import Mapping, Sequence

from engine.standings import Standings
from engine.tikal import paths, rules, scoring
from engine.tikal.components import HEXES, TILES, TREASURES
from engine.tikal.state import Position, View
from engine.tikal.wording.terms import place_text, tile_text
from engine.vocabulary import counted, together

_TASKS = {"bid": "bid or pass", "take": "choose a tile"}


def date(view: View) -> int:
    return view.position.round


def when(view: View) -> str:
    position = view.position
    if position.is_ending:
        return "Game over" if position.phase == "over" else "Last scoring"
    return f"Round {position.round} of {len(TILES) // len(position.players)}"


def task(view: View) -> str:
    position = view.position
    return _TASKS.get(position.phase, "your scoring turn" if position.scorers else "your turn")


def outlook(view: View) -> str:
    position = view.position
    if position.is_ending:
        return "No tiles are left"
    volcanoes, unseen = position.volcanoes_unseen, len(TILES) - len(position.revealed)
    ahead = {0: "no volcano", 1: "1 volcano"}.get(volcanoes, f"{volcanoes} volcanoes")
    on_offer = ", and a volcano on offer" if position.scorings_left - 1 > volcanoes else ""
    return f"{counted(unseen, 'tile')} left, with {ahead}{on_offer}"


def holdings(position: Position, seat: int) -> str:
    player = position.players[seat]
    stock = [counted(player.workers, "worker")]
    if player.leader:
        stock.append("the leader")
    stock += [counted(player.camps, "camp"), counted(player.guards, "guard")]
    held = [
        f"{count} {kind}" for kind, count in zip(TREASURES, player.treasures, strict=True) if count
    ]
    due = ""
    if scoring.scorings_to_come(position, seat):
        due = f", and would score {scoring.would_score(position, seat)} now"
    treasures = f"\nTreasures: {', '.join(held)}" if held else ""
    return f"{counted(player.score, 'point')}{due}\nIn stock: {', '.join(stock)}{treasures}"


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    return outlook(view) if view.seat is None else holdings(view.position, view.seat)


def standing(view: View) -> None:
    return None


def standings(view: View) -> Standings:
    basis = "Every scoring still to come is counted, as things are today."
    is_over = view.position.phase == "over"
    return Standings(rules.standings(view), ["These are the final scores." if is_over else basis])


def hex_line(position: Position, at: int, names: Sequence[str]) -> str:
    place, facts = position.at(at), []
    for seat, name in enumerate(names):
        owned = []
        if place.workers[seat]:
            owned.append(counted(place.workers[seat], "worker"))
        if seat in place.leaders:
            owned.append("leader")
        if place.camp == seat:
            owned.append("camp")
        if place.guard == seat:
            owned.append("guard")
        if owned:
            facts.append(f"{name}: {', '.join(owned)}")
    return "; ".join([place_text(position, at), *facts])


def describe(view: View, names: Sequence[str]) -> str:
    position, ground = view.position, paths.layout(view.position)
    lines = [f"{when(view)}. {outlook(view)}."]
    if position.phase != "over":
        tile = f" Tile: {tile_text(position.tile)}." if position.tile else ""
        lines.append(f"{names[position.seat]} to play.{tile}")
    if position.auction and any(position.auction.offer):
        lines += [f"On offer: {offer_text(position)}.", *bidding_lines(position, names)]
    lines += [
        f"{name}: {holdings(position, seat)}".replace("\n", ". ") for seat, name in enumerate(names)
    ]
    for at, _ in position.laid:
        ways = paths.borders(ground, at, ground[at] or ()) if ground[at] else {}
        onward = ", ".join(f"{HEXES[other]} for {cost}" for other, cost in ways.items())
        line = hex_line(position, at, names)
        lines.append(f"{line}. Paths: {onward}" if onward else line)
    return "\n".join(lines)


def bidding_lines(position: Position, names: Sequence[str]) -> list[str]:
    if position.phase != "bid" or (auction := position.auction) is None:
        return []
    lines = ["Nobody has bid. If all pass, the first to pass plays, free."]
    if auction.bidder is not None:
        lines = [f"{names[auction.bidder]} has bid {auction.bid}."]
    passed, played = ([names[seat] for seat in seats] for seats in (auction.passed, auction.played))
    if passed:
        lines.append(f"{together(passed)} {'have' if passed[1:] else 'has'} passed.")
    if played:
        lines.append(f"{together(played)} {'have' if played[1:] else 'has'} played this round.")
    return lines


def offer_text(position: Position) -> str:
    offer = position.auction.offer if position.auction else ()
    return "; ".join(f"{number}: {tile_text(tile)}" for number, tile in enumerate(offer, 1) if tile)
