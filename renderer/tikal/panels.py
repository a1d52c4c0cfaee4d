"""Tikal's pictures, all drawn at a phone's width."""

from PIL import Image

from engine.language import tr, trc, trn, trnc
from engine.tikal import laying, paths, scoring
from engine.tikal.components import DIRECTIONS, HEXES, LEVELS, ROW_LENGTH, TILES, TREASURES
from engine.tikal.state import Hex, Position, View
from engine.tikal.wording import status
from engine.tikal.wording.terms import TREASURE_NAMES, figure, workers_text
from renderer import mosaic
from renderer.canvas import Canvas, Icon
from renderer.ornament import panel, stepped, titled
from renderer.palette import FADED, HEADING, PANEL, SEATS, TEXT, mix
from renderer.picture import Palette
from renderer.shapes import polar
from renderer.text import Quiet, Runs, Style, capitals, caption, filled, shortened, write
from renderer.tikal import hexes, icons
from renderer.tikal.hexes import Scene

WIDTH, MARGIN, TOP = 1000, 16, 92
INNER = WIDTH - 2 * MARGIN
BODY = Style(30, 38, quiet_size=28)
_SCORE, _MAT, _STRIP, _LEVELS = 50, 150, 190, 100


def _sheet(scene: Scene, height: float, title: str = "", palette: Palette | None = None) -> Canvas:
    canvas = mosaic.blank(WIDTH, round(TOP + height + MARGIN), palette)
    titled(canvas, title or tr("Tikal"), status.when(View(scene.position)))
    return canvas.at(MARGIN, TOP)


def _strip_height(scene: Scene) -> int:
    return 0 if scene.position.phase == "over" else _STRIP


def draw_board(scene: Scene) -> Image.Image:
    mats, strip = len(scene.names) * _MAT, _strip_height(scene)
    canvas = _sheet(scene, strip + hexes.HEIGHT + 12 + mats + _LEVELS)
    if strip:
        _draw_strip(canvas, scene)
    hexes.draw_map(canvas.at(-2, strip), scene)
    _draw_mats(canvas.at(0, strip + hexes.HEIGHT + 12), scene)
    return canvas.image


def draw_map(scene: Scene, palette: Palette | None = None) -> Image.Image:
    """Draw the scores and the map, leaving out rows far from any tile to keep it short."""
    position = scene.position
    rows = max(position.laid[-1][0], *laying.vacancies(position), 0) // ROW_LENGTH + 1
    strip = _strip_height(scene)
    top = len(scene.names) * _SCORE + 6 + strip
    canvas = _sheet(scene, top + hexes.RADIUS * (1.5 * rows + 0.5), palette=palette)
    draw_scores(canvas, scene)
    if strip:
        _draw_strip(canvas.at(0, top - strip), scene)
    hexes.draw_map(canvas.at(-2, top), scene, rows)
    return canvas.image


def draw_players(scene: Scene) -> Image.Image:
    canvas = _sheet(scene, len(scene.names) * _MAT + _LEVELS, tr("Players"))
    _draw_mats(canvas, scene)
    return canvas.image


def _draw_row(canvas: Canvas, scene: Scene, seat: int, height: float) -> None:
    position, colour = scene.position, SEATS[seat].colour
    is_over, fill = position.phase == "over", mix(PANEL, colour, 0.13)
    stands_out = seat in scoring.result(position).winners if is_over else seat == position.seat
    stepped(canvas, INNER, height, colour if stands_out else fill, step=4)
    stepped(canvas.at(3, 3), INNER - 6, height - 6, fill, step=4)
    bidding = _in_the_auction(position, seat)
    name = shortened(canvas, scene.names[seat], 30, 290 if bidding else 360)
    write(canvas, (12, 24), [scene.token(seat), " ", name], BODY)
    write(canvas, (380, 24), bidding, Style(30, colour=HEADING), room=130)
    due: Runs = [Quiet(tr("would score") + " "), f"+{scoring.would_score(position, seat)}"]
    if not scoring.scorings_to_come(position, seat):
        outcome = tr("Winner") if stands_out else ""
        due = [outcome] if is_over else [Quiet(tr("has finished"))]
    write(canvas, (INNER - 210, 24), due, BODY, "right", 240 if bidding else 320)
    total = position.players[seat].score
    score: Runs = [str(total), Quiet(" " + trnc("after a score", "point", "points", total))]
    write(canvas, (INNER - 14, 24), score, Style(36, colour=colour, quiet_size=28), "right", 186)


def _in_the_auction(position: Position, seat: int) -> str:
    if position.phase != "bid" or (auction := position.auction) is None:
        return ""
    if seat == auction.bidder:
        return tr("bids {bid}", bid=auction.bid)
    if seat in auction.played:
        return tr("played")
    return tr("passed") if seat in auction.passed else ""


def draw_scores(canvas: Canvas, scene: Scene) -> None:
    for seat in range(len(scene.names)):
        _draw_row(canvas.at(0, seat * _SCORE), scene, seat, _SCORE - 4)


def _draw_mats(canvas: Canvas, scene: Scene) -> None:
    for seat, player in enumerate(scene.position.players):
        mat = canvas.at(0, seat * _MAT)
        _draw_row(mat, scene, seat, _MAT - 6)
        leader: Runs = [icons.CROWN, f" {figure(True)}   "] if player.leader else []
        stock: Runs = [
            *(Quiet(tr("In stock") + "  "), workers_text(player.workers), "   "),
            *leader,
            *(icons.camp(seat, scene.names[seat]), f" {player.camps}   "),
            *(icons.GUARD, f" {player.guards}"),
        ]
        write(mat, (16, 70), stock, Style(28, 32), room=INNER - 30)
        held: list[str | Icon | Quiet] = [Quiet(tr("Treasures") + "  ")]
        for kind, count in zip(TREASURES, player.treasures, strict=True):
            if count:
                held += [*[icons.TREASURE[kind]] * count, "  "]
        if not any(player.treasures):
            held.append(Quiet(tr("none")))
        write(mat, (16, 114), held, Style(28, 40), room=INNER - 30)

    levels = canvas.at(0, len(scene.names) * _MAT)
    panel(levels, INNER, _LEVELS)
    for y, word in zip((32, 68), trc("two lines", "Temple\nlevels").split("\n"), strict=True):
        write(levels, (16, y), word, caption(28), room=106)
    for index, number in enumerate(LEVELS):
        left, x = scene.position.levels[number], 152 + index * 93
        levels.icon(icons.temple(number, None), (x, 48), 52)
        write(levels, (x + 27, 58), f"×{left}", Style(28, colour=TEXT if left else FADED), room=42)


def _loose(position: Position, tile: str, facing: int = 0) -> Hex:
    return laying.as_hex(TILES[tile], facing, len(position.players))


def _draw_strip(canvas: Canvas, scene: Scene) -> None:
    """Draw the strip that shows the tiles in hand or on offer, and what is happening."""
    position, auction = scene.position, scene.position.auction
    panel(canvas, INNER, _STRIP - 10)
    tiles = [(position.tile, "")] if position.tile else []
    tiles += [
        (offered, str(slot))
        for slot, offered in enumerate(auction.offer if auction else (), 1)
        if offered
    ]
    for index, (tile, number) in enumerate(tiles):
        spot = canvas.at(INNER - 84 - (len(tiles) - 1 - index) * 146, _STRIP / 2 - 5, 0.8)
        hexes.draw_tile(spot, scene, _loose(position, tile), is_changed=not number)
        write(spot, (0, -66), number, Style(36, colour=HEADING), "centre")

    room = INNER - 40 - 146 * len(tiles)
    doing = {"bid": tr("Auction"), "take": tr("Choosing a tile"), "lay": tr("Laying a tile")}
    title = doing.get(position.phase, tr("Scoring turn") if position.scorers else tr("Exploring"))
    capitals(canvas, (20, 34), title, 30, HEADING, room=room)
    if auction and auction.bidder is not None:
        write(
            canvas,
            (20, 88),
            [scene.token(auction.bidder), " " + tr("bids {bid}", bid=auction.bid)],
            Style(38, 44),
        )
    elif position.phase in ("lay", "act"):
        write(
            canvas,
            (20, 88),
            [
                scene.token(position.seat),
                " ",
                *filled(tr("{points} left"), points=tr("{points} AP", points=position.points)),
            ],
            Style(38, 44),
        )
    volcanoes = [icons.VOLCANO] * position.volcanoes_unseen
    unseen = len(TILES) - len(position.revealed)
    if unseen:
        tiles_left = trn(
            "{count} tile, next {letter}",
            "{count} tiles, next {letter}",
            unseen,
            letter=position.next_letter,
        )
    else:
        tiles_left = tr("0 tiles to come")
    write(canvas, (20, 144), [Quiet(f"{tiles_left} "), *volcanoes], BODY, room=room)


def draw_turns(scene: Scene, place: int) -> Image.Image:
    """Draw each legal way to turn the tile, among its neighbours."""
    position, tile = scene.position, scene.position.tile or ""
    facings, ground = laying.facings(position, TILES[tile], place), paths.layout(position)
    across = 3 if len(facings) > 4 else 2
    size, scale = (INNER + 8) // across, 2.6 / across
    canvas = _sheet(
        scene, size * -(-len(facings) // across), tr("Turn it on {place}", place=HEXES[place])
    )
    for index, facing in enumerate(facings):
        cell = canvas.at(index % across * size, index // across * size)
        panel(cell, size - 8, size - 8)
        spot, laid = cell.at(size / 2 - 4, size / 2 - 4, scale), _loose(position, tile, facing)
        for edge, other in enumerate(paths.NEIGHBOURS[place]):
            if other is not None and (neighbour := position.hexes[other]):
                beside = spot.at(*polar((0, 0), hexes.PITCH * 0.75, 90 + 60 * edge), 0.46)
                hexes.draw_sketch(beside, neighbour, HEXES[other])
        hexes.draw_tile(spot, scene, laid, is_changed=True)
        for other, cost in paths.borders(ground, place, laid.stones).items():
            edge = paths.NEIGHBOURS[place].index(other)
            hexes.draw_path(spot, edge, cost)
        write(cell, (14, 30), DIRECTIONS[facing], Style(40, colour=HEADING))
    return canvas.image


def draw_key(scene: Scene) -> Image.Image:
    entries: list[tuple[Icon, str]] = [
        (icons.temple(4, None), tr("A temple and its value")),
        (icons.temple(4, 0), tr("In the colour of who would score it")),
        (icons.party(1, 2), tr("A player's strength on a hex")),
        (icons.CROWN, tr("Their leader, worth 3, is among them")),
        (icons.GUARD, tr("A guard")),
        (icons.BASE_CAMP, tr("The base camp")),
        (icons.camp(0, scene.names[0]), tr("A player's camp")),
        (icons.BURIED, tr("Treasures still buried")),
        (icons.JUNGLE, trc("a tile in Tikal", "Jungle")),
        (icons.VOLCANO, tr("A volcano")),
    ]
    canvas = _sheet(scene, 64 * (len(entries) + 1) + 124, tr("Icons"))
    for index, (icon, meaning) in enumerate(entries):
        write(
            canvas,
            (8, 30 + 64 * index),
            [icon, Quiet("  " + meaning)],
            Style(34, 56),
            room=INNER - 16,
        )
    below = canvas.at(0, 64 * len(entries))
    hexes.draw_path(below.at(39 - hexes.PITCH / 2, 30), 0, 2)
    write(below, (88, 30), tr("The action points it costs to cross"), caption(34), room=INNER - 96)
    for index, (kind, icon) in enumerate(icons.TREASURE.items()):
        write(
            below,
            (8 + index % 4 * 240, 98 + index // 4 * 60),
            [icon, Quiet(" " + TREASURE_NAMES[kind])],
            Style(30, 50),
            room=232,
        )
    return canvas.image


def draw_frame(scene: Scene) -> Image.Image:
    """Draw a frame of the animation: the whole map under the scores."""
    top = len(scene.names) * _SCORE + 6
    canvas = _sheet(scene, top + hexes.HEIGHT)
    draw_scores(canvas, scene)
    hexes.draw_map(canvas.at(-2, top), scene)
    return canvas.image
