"""Buildings, monuments and wealth tiles."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from engine.language import mark, tr, trc, trn
from engine.phrasing import commas
from engine.tzolkin.gears import buildings
from engine.tzolkin.model import tiles
from engine.tzolkin.model.components import (
    MONUMENTS,
    UXMAL_ANY_ACTION_CORN,
    WEALTH,
)
from engine.tzolkin.model.pieces import Goods, Temple, Track
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds import scoring
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.terms import KIND_NAMES, TILE_NAMES
from engine.tzolkin.wording.glossary.tiles import effect_text
from engine.wording import points
from renderer.canvas import Canvas
from renderer.ornament import SPARK, panel, stepped, stepped_top
from renderer.palette import BACKGROUND, CARD, HEADING, INK, PANEL, PAYMENT, POINTS, WHITE, mix, rgb
from renderer.text import Quiet, Run, Runs, Style, Tinted, caption, filled, write
from renderer.tzolkin.art import board_icons as icons
from renderer.tzolkin.art import colours
from renderer.tzolkin.art import goods_icons as goods
from renderer.tzolkin.art.goods_icons import vp
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.parts.spaces import amounts, pay, spaced

WIDTH, HEIGHT = 253, 140
_TITLE, _PRICE = 31, 34
_ON_CARD = Style(21, 24, INK, quiet=rgb("#4A3624"), quiet_size=17)
_ON_MONUMENT = Style(21, 24, quiet_size=17)
_SAVING = rgb("#0B6B64")


def effect_icons(effect: tiles.TileEffect) -> Runs:
    match effect:
        case Goods():
            return spaced(amounts(effect))
        case tiles.Points(points_):
            return [vp(points_)]
        case tiles.Climb(temple, steps):
            return [icons.TEMPLE[temple]] * steps
        case tiles.FreeAdvance(track, advances):
            return [icons.TRACK[track]] * advances
        case tiles.Farm(workers, discount):
            return [
                goods.FOOD,
                *([f" −{discount}", goods.CORN] if discount else [goods.WORKER] * workers),
            ]
        case tiles.ExtraWorker():
            return [goods.NEW_WORKER]
        case tiles.GrantBuild():
            return [icons.BUILDING]
        case tiles.GrantMarket():
            return [icons.MARKET]
        case tiles.GrantAnyAction():
            return [pay(UXMAL_ANY_ACTION_CORN, goods.CORN), icons.ANY_ACTION]
        case tiles.Income(by_age):
            each = spaced([spaced(amounts(income)) for income in dict.fromkeys(by_age)], " / ")
            return [goods.FOOD, " +", *each]
        case tiles.GrantMonument():
            return [icons.MONUMENT]
        case tiles.ExchangeLevels():
            return [pay(1, icons.TRACK[None]), " ", *[icons.TRACK[None]] * 3]
        case tiles.OfferSkull(points_):
            return [vp(points_), " ", icons.TEMPLE[None]]
        case _:
            assert_never(effect)


def gift_icons(effects: Sequence[tiles.TileEffect], player: Player) -> Runs:
    """Show what a building gives, with the prophecy's ring if any of that has a toll."""
    gifts = [effect_icons(effect) for effect in effects]
    if tolls.on_effects(player, effects):
        gifts.append([icons.OMEN])
    return spaced(gifts)


def _legend(effects: Sequence[tiles.TileEffect], player: Player) -> str:
    """Explain in a few words the icons that are not plain goods or points."""
    climbs = [effect for effect in effects if isinstance(effect, tiles.Climb)]
    toll = player.customs.toll_on_free_advance()
    words = []
    if len(climbs) > 1:
        words.append(tr("1 step each"))
    elif climbs:
        words.append(effect_text(climbs[0], player) if effects[-1] == climbs[0] else tr("1 step"))
    for effect in effects:
        match effect:
            case tiles.FreeAdvance(track, advances) if toll:
                what = (
                    trn("{count} advance", "{count} advances", advances)
                    if track is None
                    else track.title
                )
                words.append(tr("{amounts} for a toll", amounts=what))
            case tiles.FreeAdvance(None, advances):
                words.append(trn("{count} free advance", "{count} free advances", advances))
            case tiles.FreeAdvance(track) if track is not None:
                words.append(tr("free {track}", track=track.title))
            case tiles.GrantAnyAction():
                words.append(tr("any small-gear action"))
            case tiles.Farm() | tiles.ExtraWorker() | tiles.GrantBuild() | tiles.GrantMarket():
                words.append(effect_text(effect, player))
            case tiles.Income((first, second)):
                words.append(
                    tr("each Food Day") if first == second else tr("each Food Day, by age")
                )
            case tiles.GrantMonument():
                words.append(effect_text(effect, player))
            case tiles.ExchangeLevels():
                words.append(tr("1 track down, the rest up"))
            case tiles.OfferSkull():
                words.append(tr("1 step in any temple"))
    return commas(words) or tr("at once")


_COUNTED: dict[str, tuple[Runs, str]] = {
    "tombs": ([icons.KIND["tomb"]], mark("per tomb you own")),
    "civics": ([icons.KIND["civic"]], mark("per civic tile you own")),
    "shrines": ([icons.KIND["shrine"]], mark("per shrine you own")),
    "all_constructions": ([icons.BUILDING, icons.MONUMENT], mark("per tile you have built")),
    "all_monuments": ([icons.MONUMENT], mark("per monument, anyone’s")),
    "corn_tiles": ([goods.CORN_TILE], mark("per corn tile you hold")),
    "wood_tiles": ([goods.WOOD_TILE], mark("per wood tile you hold")),
    "workers": ([], mark("workers")),
    "tech_levels": ([icons.TRACK[None]], mark("per technology level")),
    "maxed_techs": ([], mark("techs at level 3")),
    "best_temple": ([icons.TEMPLE[None]], mark("per step up your best temple")),
    "temples_again": ([icons.TEMPLE[temple] for temple in Temple], mark("score your steps again")),
    "placed_skulls": ([goods.SKULL], mark("per skull at Chichen Itza")),
}


def _formula(monument: tiles.Monument, players: int) -> tuple[Runs, str]:
    counted_icons, legend = _COUNTED[monument.id]
    words = tr(legend)
    if monument.vp_by_count:
        lowest = {points_: count for count, points_ in reversed(monument.vp_by_count.items())}
        table = sorted((count, points_) for points_, count in lowest.items() if points_)
        counts = "/".join(str(count) for count, _ in table)
        more = "+" if table[-1][0] < max(monument.vp_by_count) else ""
        return [vp(points_) for _, points_ in table], tr(
            "for {counts} {things}", counts=counts + more, things=words
        )
    each = monument.rate(players)
    if each == 1:
        return filled(tr("{points} of {temples}"), points=vp(), temples=list(counted_icons)), words
    return [vp(each), " × ", *counted_icons], words


def draw(
    canvas: Canvas, scene: Scene, tile: str | None, width: float = WIDTH, height: float = HEIGHT
) -> None:
    if tile is None:
        panel(canvas, width, height, BACKGROUND)
        write(canvas, (width / 2, height / 2), tr("empty"), caption(19), "centre")
        return
    construction, is_monument = scene.position.edition.constructions[tile], tile in MONUMENTS
    body, style = (mix(PANEL, POINTS, 0.2), _ON_MONUMENT) if is_monument else (CARD, _ON_CARD)
    stepped(canvas, width, height, body, step=4)
    stepped_top(canvas, width, _TITLE, colours.KIND[construction.kind], step=4)
    canvas.icon(icons.KIND[construction.kind], (23, _TITLE / 2 + 0.5), 23)
    used = write(
        canvas,
        (width - 12, _TITLE / 2 + 1),
        KIND_NAMES[construction.kind],
        caption(16, INK),
        "right",
        70,
    )
    write(
        canvas,
        (40, _TITLE / 2 + 1),
        TILE_NAMES[tile],
        Style(20, colour=INK),
        room=width - used - 58,
    )
    if tile in scene.changes.new_tiles:
        canvas.icon(SPARK, (width - 5, 3), 22)

    strip = canvas.at(0, _TITLE)
    strip.box(0, 0, width, _PRICE, mix(body, INK, 0.45) if is_monument else rgb("#DDC9A0"))
    _draw_price(strip, scene, tile, width, style)

    if isinstance(construction, tiles.Monument):
        gifts, legend = _formula(construction, len(scene.position.players))
    else:
        gifts, legend = (
            gift_icons(construction.effects, scene.reader),
            _legend(construction.effects, scene.reader),
        )
    rest = height - _TITLE - _PRICE
    style = style._replace(size=25, icon=min(36, rest * 0.52))
    write(canvas, (width / 2, height - rest * 0.68), gifts, style, "centre", width - 16)
    write(canvas, (width / 2, height - rest * 0.23), [Quiet(legend)], style, "centre", width - 16)


def _draw_price(canvas: Canvas, scene: Scene, tile: str, width: float, style: Style) -> None:
    position, middle = scene.position, _PRICE / 2
    for seat, player in enumerate(position.players):
        if tile in MONUMENTS and tile in player.built:
            worth = points(scoring.monument_points(position, player, tile))
            owned: Runs = filled(
                tr("Built by {owner} worth {points}"),
                owner=scene.tokens[seat],
                points=[worth, vp()],
            )
            write(canvas, (width / 2, middle), owned, style, "centre", width - 12)
            return

    canvas.box(0, 0, 37, _PRICE, PAYMENT)
    write(
        canvas,
        (18.5, middle - 1),
        trc("a price on a card", "pay"),
        Style(16, colour=WHITE),
        "centre",
        35,
    )
    cost, reader = position.edition.constructions[tile].cost, scene.reader
    price, used = spaced(amounts(cost)), 0.0
    if tile not in MONUMENTS:
        corn = buildings.corn_price(reader, tile)
        is_cheaper = corn < buildings.corn_price(replace(reader, tech=(0,) * len(Track)), tile)
        amount: Run = Tinted(str(corn), _SAVING) if is_cheaper else str(corn)
        runs: Runs = filled(
            tr("or {goods}"), goods=[amount, goods.CORN, *[goods.SKULL] * cost.skulls]
        )
        used = write(canvas, (width - 4, middle), runs, style._replace(size=18, icon=21), "right")
        if is_cheaper:
            price.append(Tinted(" −1", _SAVING))
        if extra := reader.customs.extra_blocks_to_build():
            price += [Tinted(f" +{extra}", PAYMENT), goods.ANY_BLOCK]
    write(canvas, (43, middle), price, style, room=width - used - 52)


def draw_wealth(canvas: Canvas, tile: str, title: Runs, owner: Player) -> None:
    effects = WEALTH[tile].effects
    legend = _legend(effects, owner.under(prophecy=""))  # It takes effect before any prophecy.
    stepped(canvas, WIDTH, HEIGHT, CARD, step=4)
    stepped_top(canvas, WIDTH, 38, HEADING, step=4)
    write(canvas, (WIDTH / 2, 20), title, Style(26, 30, INK), "centre")
    gifts = spaced([effect_icons(effect) for effect in effects])
    style = _ON_CARD._replace(size=30, icon=42)
    write(canvas, (WIDTH / 2, 76), gifts, style, "centre", WIDTH - 16)
    write(canvas, (WIDTH / 2, 119), [Quiet(legend)], style, "centre", WIDTH - 16)


def monuments_in_play(scene: Scene) -> list[str]:
    """List the monuments on offer or built.

    Built ones stay in the row, with their owner, so that no card moves.
    """
    built = {tile for player in scene.position.players for tile in player.built}
    return [tile for tile in MONUMENTS if tile in scene.position.monuments or tile in built]
