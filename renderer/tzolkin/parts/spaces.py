"""What stands on a gear's space and what is printed beside it, for the board and the phone."""

from typing import NamedTuple

from engine.language import LANGUAGES, cached_by_language, tr, trc
from engine.tzolkin.gears import palenque, yaxchilan
from engine.tzolkin.model import components as printed
from engine.tzolkin.model.pieces import Gear, Goods, Space
from engine.tzolkin.model.state import DUMMY, Fields, Player, Position
from engine.tzolkin.wording.glossary.spaces import calamity
from renderer.canvas import Canvas, Icon
from renderer.ornament import halo, piece, token
from renderer.palette import FADED, INK, MUTED, TEXT, Colour, mix
from renderer.shapes import Point
from renderer.text import Pay, Quiet, Run, Runs, Style, Tinted, caption, filled, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art.colours import BOOSTED, OMEN
from renderer.tzolkin.art.goods_icons import (
    ANY_BLOCK,
    BARE_FIELD,
    CORN,
    CORN_TILE,
    GOODS,
    NEW_WORKER,
    SKULL,
    WOOD,
    WOOD_TILE,
    vp,
)
from renderer.tzolkin.parts.scene import Scene


def amounts(goods: Goods, sign: str = "") -> list[Runs]:
    return [[f"{sign}{amount}", GOODS[kind]] for kind, amount in goods.items()]


def spaced(pieces: list[Runs], gap: str = " ") -> list[Run]:
    return [run for piece_ in pieces for run in (gap, *piece_)][1:]


def pay(amount: int, icon: Icon) -> Pay:
    return Pay([f"−{amount}", icon])


def boosted(amount: int, as_printed: int) -> Run:
    return (
        str(amount)
        if amount == as_printed
        else Tinted(str(amount), BOOSTED if amount > as_printed else OMEN)
    )


def field_tiles(fields: Fields, players: int) -> list[Icon]:
    tiles = [WOOD_TILE] * fields.wood + [CORN_TILE] * fields.open_corn
    return tiles + [BARE_FIELD] * (players - len(tiles))


def market_prices() -> list[Runs]:
    return [[GOODS[block], f"={price}", CORN] for block, price in printed.MARKET.items()]


def dearer_at_market(player: Player) -> Runs:
    """Give the price of any block that costs more to buy than it sells for."""
    return [
        Tinted(tr("buy {asked}", asked=asked), OMEN)
        for block, price in printed.MARKET.items()
        if (asked := player.customs.market_price(block)) != price
    ]


def free_space(canvas: Canvas, centre: Point, size: float, price: int) -> None:
    canvas.icon(icons.FREE_SPACE, centre, size)
    style = Style(size * 0.42, size * 0.41)
    write(
        canvas,
        (centre[0] + size * 0.03, centre[1]),
        [str(price), CORN],
        style,
        "centre",
        size * 0.8,
    )


def socket(
    canvas: Canvas, scene: Scene, space: Space, centre: Point, size: float, ground: Colour
) -> None:
    owner, changes = scene.position.gears[space.gear][space.number], scene.changes
    if owner == DUMMY:
        canvas.icon(icons.DUMMY, centre, size * 0.92)
    elif owner is not None:
        piece(canvas, scene.tokens[owner], centre, size, space in changes.placed)
    elif space.number == scene.readers_turn.lowest_free(space.gear):
        if space in changes.picked:
            halo(canvas, centre, size * 0.56)
        free_space(canvas, centre, size, scene.prices[space.gear])
    elif space in changes.picked and changes.seat is not None:
        hollow = token(changes.seat, scene.names[changes.seat], hollow=True)
        piece(canvas, hollow, centre, size * 0.85, changed=True)
    else:
        canvas.disc(centre, size * 0.35, mix(ground, INK, 0.3))


def start_space(canvas: Canvas, scene: Scene, centre: Point, size: float) -> None:
    owner = scene.position.start_space
    if owner is None:
        free_space(canvas, centre, size, scene.prices[None])
    else:
        piece(canvas, scene.tokens[owner], centre, size, None in scene.changes.placed)


class Line(NamedTuple):
    """One line of a reward, at the size it has on the board."""

    runs: Runs
    style: Style

    @property
    def height(self) -> float:
        has_icons = any(isinstance(run, Icon | Pay) for run in self.runs)
        return self.style.icon_size + 2 if has_icons else self.style.size + 1


_LARGE, _MEDIUM, _SMALL = Style(32, 42), Style(25, 33, quiet_size=20), Style(21, 28)
_CAPTION = caption(17, TEXT)._replace(icon=19)


def _captioned(runs: Runs, *captions: Runs) -> list[Line]:
    return [Line(runs, Style(30, 39)), *(Line(text, _CAPTION) for text in captions)]


_ANY_TEMPLE, _ANY_TRACK = icons.TEMPLE[None], icons.TRACK[None]


@cached_by_language(len(LANGUAGES))
def _tikal() -> dict[int, list[Line]]:
    return {
        1: _captioned([_ANY_TRACK], [tr("buy tech")]),
        2: _captioned([icons.BUILDING], [tr("build 1")]),
        3: _captioned([_ANY_TRACK] * 2, [tr("buy 1–2")]),
        4: [
            Line([icons.BUILDING] * 2, _MEDIUM),
            Line(filled(tr("or {goods}"), goods=icons.MONUMENT), _MEDIUM),
        ],
        5: [
            Line([pay(printed.TIKAL_CLIMB_BLOCKS, ANY_BLOCK)], _SMALL),
            Line([_ANY_TEMPLE] * 2, _SMALL),
            Line([tr("2 different")], _CAPTION),
        ],
    }


@cached_by_language(len(LANGUAGES))
def _uxmal() -> dict[int, list[Line]]:
    return {
        1: [
            Line([pay(printed.UXMAL_CLIMB_CORN, CORN)], _MEDIUM),
            Line(["+1", _ANY_TEMPLE], _MEDIUM),
        ],
        2: _captioned([icons.MARKET], [tr("market")]),
        3: _captioned([NEW_WORKER], [tr("worker")]),
        4: _captioned(
            [icons.BUILDING],
            filled(tr("{corn}/block"), str, corn=[str(printed.UXMAL_CORN_PER_BLOCK), CORN]),
        ),
        5: [
            Line([pay(printed.UXMAL_ANY_ACTION_CORN, CORN)], _SMALL),
            Line([icons.ANY_ACTION, " " + trc("action", "any")], _CAPTION._replace(icon=24)),
            Line([tr("small gear")], _CAPTION),
        ],
    }


def reward(space: Space, player: Player, position: Position) -> list[Line]:
    gear, number = space
    if number == 0:
        return [
            Line([word], caption(17, MUTED))
            for word in trc("a space with none, on two lines", "no action").split()
        ]
    if number > printed.WHEELS[gear].last_action:
        which = (
            tr("of this gear") if len(player.customs.gears_worked(gear)) == 1 else tr("of the pair")
        )
        words = [trc("action", "any")] if gear == Gear.CHICHEN_ITZA else [tr("any action"), which]
        return [Line([icons.ANY_ACTION], _MEDIUM), *(Line([word], _CAPTION) for word in words)]
    match gear:
        case Gear.PALENQUE:
            return _harvest(number, player, position)
        case Gear.YAXCHILAN:
            return _mined(number, player)
        case Gear.TIKAL:
            return _tikal()[number]
        case Gear.UXMAL:
            return _uxmal()[number]
    if number in position.offered:
        return [
            Line([SKULL], Style(30, 33)),
            Line([], Style(3)),
            Line([Quiet(tr("used"))], _CAPTION),
        ]
    points, temple, block = printed.OFFERINGS[number]
    gifts = [icons.TEMPLE[temple], ANY_BLOCK] if block else [icons.TEMPLE[temple]]
    return [Line([vp(points)], Style(30, 40)), Line(gifts, Style(22, 29))]


def mark_calamity(canvas: Canvas, scene: Scene, space: Space, at: Point, size: float) -> None:
    """Draw the prophecy's icon if the prophecy adds to a price that the reward shows."""
    is_used = space.gear == Gear.CHICHEN_ITZA and space.number in scene.position.offered
    if scene.position.prophecy and not is_used and calamity(space, scene.reader):
        canvas.icon(icons.OMEN, at, size)


def mark_offering(label: Canvas) -> None:
    """Draw a halo behind the skull of a reward that is stacked on this canvas's origin."""
    halo(label, (0, -12), 22)


def _harvest(number: int, player: Player, position: Position) -> list[Line]:
    corn = [boosted(palenque.corn_yield(player, number), printed.PALENQUE_CORN[number]), CORN]
    if number == printed.FISHING_SPACE:
        return _captioned(corn, [tr("fishing")])
    if palenque.obstacle(position, player, number):
        return [Line(corn, _SMALL._replace(colour=FADED)), Line([Quiet(tr("no tiles"))], _CAPTION)]
    if not position.fields(number).wood:
        return [Line(corn, _LARGE)]
    wood = boosted(palenque.wood_yield(player, number), printed.PALENQUE_WOOD[number])
    return [Line(corn, _MEDIUM), Line(filled(tr("or {goods}"), goods=[wood, WOOD]), _MEDIUM)]


def _mined(number: int, player: Player) -> list[Line]:
    plain = printed.YAXCHILAN_GOODS[number]
    pieces: list[Runs] = [
        [boosted(amount, getattr(plain, kind)), GOODS[kind]]
        for kind, amount in yaxchilan.goods_yield(player, number).items()
    ]
    if len(pieces) == 1:
        return [Line(pieces[0], _LARGE)]
    corn, *blocks = pieces
    return [Line(spaced(blocks, ""), _MEDIUM if len(blocks) == 1 else _SMALL), Line(corn, _MEDIUM)]


def stack(canvas: Canvas, lines: list[Line], room: float) -> None:
    """Write lines one above another, centred on the canvas's origin."""
    y = -sum(line.height for line in lines) / 2
    for line in lines:
        write(canvas, (0, y + line.height / 2), line.runs, line.style, "centre", room)
        y += line.height
