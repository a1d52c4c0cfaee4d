"""Where a game and a player stand, in words."""

from collections.abc import Mapping, Sequence

from engine.language import Translated, mark, tr, trc, trn
from engine.phrasing import commas, labelled, together
from engine.standings import Standings
from engine.tikal import paths, rules, scoring
from engine.tikal.components import HEXES, TILES
from engine.tikal.state import Position, View
from engine.tikal.wording.terms import TREASURE_NAMES, place_text, tile_text, workers_text

_TASKS = Translated({"bid": mark("bid or pass"), "take": mark("choose a tile")})


def date(view: View) -> int:
    return view.position.round


def when(view: View) -> str:
    position = view.position
    if position.is_ending:
        return tr("Game over") if position.phase == "over" else tr("Last scoring")
    return tr(
        "Round {round} of {rounds}",
        round=position.round,
        rounds=len(TILES) // len(position.players),
    )


def task(view: View) -> str:
    position = view.position
    return _TASKS.get(
        position.phase, tr("your scoring turn") if position.scorers else tr("your turn")
    )


def outlook(view: View) -> str:
    position = view.position
    if position.is_ending:
        return tr("No tiles are left")
    volcanoes, unseen = position.volcanoes_unseen, len(TILES) - len(position.revealed)
    ahead = (
        trn("{count} volcano", "{count} volcanoes", volcanoes) if volcanoes else tr("no volcano")
    )
    if position.scorings_left - 1 > volcanoes:
        return trn(
            "{count} tile left, with {volcanoes}, and a volcano on offer",
            "{count} tiles left, with {volcanoes}, and a volcano on offer",
            unseen,
            volcanoes=ahead,
        )
    return trn(
        "{count} tile left, with {volcanoes}",
        "{count} tiles left, with {volcanoes}",
        unseen,
        volcanoes=ahead,
    )


def holdings(position: Position, seat: int) -> str:
    player = position.players[seat]
    score = trn("{count} point", "{count} points", player.score)
    if scoring.scorings_to_come(position, seat):
        score = tr(
            "{score}, and would score {more} now",
            score=score,
            more=scoring.would_score(position, seat),
        )
    stock = [workers_text(player.workers)]
    if player.leader:
        stock.append(tr("the leader"))
    stock.append(trn("{count} camp", "{count} camps", player.camps))
    stock.append(trn("{count} guard", "{count} guards", player.guards))
    lines = [score, tr("In stock: {stock}", stock=commas(stock))]
    counts = zip(TREASURE_NAMES.values(), player.treasures, strict=True)
    held = [
        trc("treasures of one kind", "{count} {name}", count=count, name=name)
        for name, count in counts
        if count
    ]
    if held:
        lines.append(tr("Treasures: {held}", held=commas(held)))
    return "\n".join(lines)


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    return outlook(view) if view.seat is None else holdings(view.position, view.seat)


def standing(view: View) -> None:
    return None


def standings(view: View) -> Standings:
    basis = tr("Every scoring still to come is counted, as things are today.")
    is_over = view.position.phase == "over"
    return Standings(
        rules.standings(view), [tr("These are the final scores.") if is_over else basis]
    )


def hex_line(position: Position, at: int, names: Sequence[str]) -> str:
    place, facts = position.at(at), []
    for seat, name in enumerate(names):
        owned = []
        if place.workers[seat]:
            owned.append(workers_text(place.workers[seat]))
        if seat in place.leaders:
            owned.append(tr("leader"))
        if place.camp == seat:
            owned.append(tr("camp"))
        if place.guard == seat:
            owned.append(tr("guard"))
        if owned:
            facts.append(labelled(name, commas(owned)))
    return "; ".join([place_text(position, at), *facts])


def describe(view: View, names: Sequence[str]) -> str:
    position, ground = view.position, paths.layout(view.position)
    lines = [f"{when(view)}. {outlook(view)}."]
    if position.phase != "over":
        tile = " " + tr("Tile: {tile}.", tile=tile_text(position.tile)) if position.tile else ""
        lines.append(tr("{name} to play.", name=names[position.seat]) + tile)
    if position.auction and any(position.auction.offer):
        lines += [
            tr("On offer: {tiles}.", tiles=offer_text(position)),
            *bidding_lines(position, names),
        ]
    lines += [
        labelled(name, holdings(position, seat)).replace("\n", ". ")
        for seat, name in enumerate(names)
    ]
    for at, _ in position.laid:
        ways = paths.borders(ground, at, ground[at] or ()) if ground[at] else {}
        onward = commas(
            tr("{place} for {cost}", place=HEXES[other], cost=cost) for other, cost in ways.items()
        )
        line = hex_line(position, at, names)
        lines.append(tr("{line}. Paths: {onward}", line=line, onward=onward) if onward else line)
    return "\n".join(lines)


def bidding_lines(position: Position, names: Sequence[str]) -> list[str]:
    if position.phase != "bid" or (auction := position.auction) is None:
        return []
    lines = [tr("Nobody has bid. If all pass, the first to pass plays, free.")]
    if auction.bidder is not None:
        lines = [tr("{name} has bid {bid}.", name=names[auction.bidder], bid=auction.bid)]
    passed, played = ([names[seat] for seat in seats] for seats in (auction.passed, auction.played))
    if passed:
        lines.append(
            trn("{names} has passed.", "{names} have passed.", len(passed), names=together(passed))
        )
    if played:
        lines.append(
            trn(
                "{names} has played this round.",
                "{names} have played this round.",
                len(played),
                names=together(played),
            )
        )
    return lines


def offer_text(position: Position) -> str:
    offer = position.auction.offer if position.auction else ()
    return "; ".join(
        labelled(number, tile_text(tile)) for number, tile in enumerate(offer, 1) if tile
    )
