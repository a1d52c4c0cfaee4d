"""A player's mat: points, goods, workers, hunger and tiles."""

from collections import Counter

from engine.language import tr, trc
from engine.phrasing import commas
from engine.tzolkin.model.components import MONUMENTS
from engine.tzolkin.model.state import Player, Position
from engine.tzolkin.rounds import food_day, scoring
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.tiles import farm_feeds_fully
from engine.wording import points
from renderer.canvas import Canvas
from renderer.ornament import SPARK, stepped, stepped_top
from renderer.palette import BACKGROUND, FADED, HIGHLIGHT, INK, LINE, PANEL, SEATS, TEXT, mix
from renderer.text import Pay, Quiet, Run, Runs, Style, capitals, filled, shortened, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art.goods_icons import CORN, CORN_TILE, FOOD, GOODS, WOOD_TILE, vp
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import spaced

HEIGHT = 196
_ROOMY, _NARROW = 500, 330
DETAIL = Style(19, 27, quiet_size=18)


def score(position: Position, seat: int) -> str:
    player = position.players[seat]
    return points(scoring.final_score(position, player).total if position.over else player.vp)


def _banner(scene: Scene, seat: int) -> str | None:
    if scene.position.over:
        return tr("Winner") if seat in scoring.result(scene.position).winners else None
    if seat not in scene.awaited:
        return None
    return tr("Choosing") if scene.position.choosing else tr("To play")


def draw(canvas: Canvas, scene: Scene, seat: int, width: float, height: float = HEIGHT) -> None:
    colour, banner = SEATS[seat].colour, _banner(scene, seat)
    edge = 4 if banner else 2
    stepped(canvas, width, height, colour if banner else LINE)
    inside = canvas.at(edge, edge)
    stepped(inside, width - 2 * edge, height - 2 * edge, PANEL)
    stepped_top(inside, width - 2 * edge, 58 - edge, mix(PANEL, colour, 0.22), step=6)
    if banner:
        canvas.box(width / 2 - 58, -10, 116, 22, colour, 11)
        capitals(canvas, (width / 2, 1), banner, 16, INK, "centre", 108)
    _draw_title(canvas, scene, seat, width)
    _draw_goods(canvas.at(10, 65), scene, seat, width - 20)

    player = scene.position.players[seat]
    tiles: Runs = [CORN_TILE, f"{player.corn_tiles} ", WOOD_TILE, str(player.wood_tiles)]
    for y, left, right in (
        (135, _workers(scene, seat, width), _hunger(scene, seat, width)),
        (
            170,
            _built(player, width),
            [Quiet(trc("of corn and wood", "Tiles") + " "), *tiles] if width >= _ROOMY else tiles,
        ),
    ):
        used = write(canvas, (width - 16, y), right, DETAIL, "right", room=width / 2)
        write(canvas, (16, y), left, DETAIL, room=width - used - 42)


def _draw_title(canvas: Canvas, scene: Scene, seat: int, width: float) -> None:
    player, changed = scene.position.players[seat], scene.changes.seat == seat
    scored = changed and scene.changes.scored
    style = Style(34, 38, HIGHLIGHT if scored else TEXT)
    used = write(
        canvas, (width - 14, 33), [score(scene.position, seat) + " ", vp()], style, "right", 140
    )
    if scored:
        canvas.icon(SPARK, (width - 16, 14), 18)

    badges: list[Run] = [icons.START_MARKER] if seat == scene.position.first else []
    badges.append(icons.LIGHT if player.light else icons.DARK)
    canvas.icon(scene.tokens[seat], (35, 32), 40)
    if player.fate.tribe or width < _NARROW:
        room = width - used - 82
        *marker, side = badges
        above: Runs = [shortened(canvas, scene.names[seat], 20, room - 20 * len(marker)), *marker]
        write(canvas, (62, 24), above, Style(24, 22), room=room)
        below: Runs = [side, " ", tribes.NAMES.get(player.fate.tribe, "")]
        write(canvas, (60, 46), below, Style(18, 20, SEATS[seat].colour), room=room + 8)
        return
    used += write(canvas, (width - used - 22, 33), badges, Style(18, 27), "right")
    room = width - used - 90
    name = shortened(canvas, scene.names[seat], 23, room)
    write(canvas, (62, 33), [name], Style(30), room=room)


def _draw_goods(canvas: Canvas, scene: Scene, seat: int, width: float) -> None:
    cell = width / len(GOODS)
    for index, (kind, icon) in enumerate(GOODS.items()):
        amount, left = getattr(scene.position.players[seat], kind), index * cell + 2
        changed = scene.changes.seat == seat and kind in scene.changes.goods
        canvas.box(left, 0, cell - 4, 48, mix(BACKGROUND, HIGHLIGHT, 0.6 if changed else 0), 8)
        if changed:
            canvas.box(left + 2, 2, cell - 8, 44, BACKGROUND, 6)
        colour = HIGHLIGHT if changed else TEXT if amount else FADED
        runs: Runs = [icon, f" {amount}" if cell > 90 else str(amount)]
        size = 30 if width > _NARROW else 27 if amount < 100 else 20
        style = Style(size, size * 1.1 if width > _NARROW else size, colour)
        write(canvas, (left + cell / 2 - 2, 24), runs, style, "centre", cell - 8)
        if changed:
            canvas.icon(SPARK, (left + cell - 8, 1), 16)


def _workers(scene: Scene, seat: int, width: float) -> Runs:
    in_hand, token = scene.position.in_hand(seat), scene.tokens[seat]
    count = " " + tr(
        "{in_hand} of {workers}", in_hand=in_hand, workers=scene.position.players[seat].workers
    )
    if width >= _ROOMY:
        return [Quiet(tr("In hand") + " "), *[token] * in_hand, count]
    return filled(tr("{workers} in hand"), workers=[token, count])


def _hunger(scene: Scene, seat: int, width: float) -> Runs:
    if scene.position.over:
        return []
    player = food_day.at_next_feeding(scene.position, seat)
    owed = food_day.corn_owed(player)
    runs: list[Run] = [
        FOOD,
        Quiet(" " + tr("food due") + " " if width >= _ROOMY else " "),
        str(owed),
        CORN,
    ]
    short = owed - player.corn
    if short > 0 and not scene.position.choosing:
        runs.append(Pay([tr("{short} short", short=short)]))
    return runs


def _built(player: Player, width: float) -> Runs:
    tiles = player.customs.edition.buildings
    owned = Counter(
        icons.MONUMENT if tile in MONUMENTS else icons.KIND[tiles[tile].kind]
        for tile in player.built
    )
    counts: list[Runs] = [
        [icon, str(owned[icon])] for icon in (*icons.KIND.values(), icons.MONUMENT) if owned[icon]
    ]
    farms = food_day.farms(player)
    savings = []
    if farms.workers:
        savings.append(
            tr("{workers} fed", workers=farms.workers)
            if farm_feeds_fully(player)
            else tr("{workers} covered", workers=farms.workers)
        )
    if farms.discount:
        savings.append(tr("all eat −{discount}", discount=farms.discount))
    if savings and (width >= _ROOMY or len(counts) < 2):
        counts.append([Quiet(f"({commas(savings)})")])
    if not counts:
        return [Quiet(tr("Nothing built"))]
    return [Quiet(tr("Built") + " "), *spaced(counts)] if width >= _ROOMY else spaced(counts)
