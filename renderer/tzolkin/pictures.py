"""Each picture of Tzolk'in by name, with its alt text."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PIL import Image

from engine.language import Translated, mark, tr
from engine.matching.vocabulary import squash
from engine.phrasing import commas
from engine.tzolkin.model.components import GEARS, WEALTH
from engine.tzolkin.model.events import AnyEvent
from engine.tzolkin.model.state import View
from engine.tzolkin.wording.choices import wealth
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, TILE_NAMES
from engine.tzolkin.wording.glossary.tiles import tile_text
from engine.tzolkin.wording.glossary.tribes import tribe_text
from engine.tzolkin.wording.summaries import description, overview
from engine.tzolkin.wording.summaries.standings import standings, upcoming_text
from engine.tzolkin.wording.summaries.status import holdings
from renderer import mosaic
from renderer.fonts import drawable_language
from renderer.picture import Palette, Picture, UnknownPart, encode
from renderer.tzolkin.emojis import ICONS as ICONS
from renderer.tzolkin.movie import movie as movie
from renderer.tzolkin.parts import mats
from renderer.tzolkin.parts.scene import Scene
from renderer.tzolkin.phone_views import (
    gears_panel,
    key_panel,
    panels,
    prophecies,
    quick,
    tribes,
    upcoming,
)
from renderer.tzolkin.whole_board import board

PARTS = Translated(
    {
        "board": mark("Whole board"),
        "gears": mark("Gears"),
        "temples": mark("Temples and technology"),
        "buildings": mark("Buildings and monuments"),
        "players": mark("Players"),
        "tribes": mark("Tribes"),
        "prophecies": mark("Prophecies"),
        "quick": mark("Quick actions"),
        "standings": mark("Standings"),
        "upcoming": mark("Buildings still to come"),
        "icons": mark("What the icons mean"),
    }
)
AT_HAND = ("tribes",)
_MODULE_PARTS = {
    "tribes": overview.tribe_lines,
    "prophecies": overview.prophecy_lines,
    "quick": overview.quick_lines,
}
"""The parts that only an expansion module has, each named after its module."""

_PAINTERS: dict[str, Callable[[Scene], Image.Image]] = {
    "board": board.draw,
    "gears": gears_panel.draw,
    "temples": panels.draw_temples,
    "buildings": panels.draw_buildings,
    "players": panels.draw_players,
    "tribes": tribes.draw,
    "prophecies": prophecies.draw,
    "quick": quick.draw,
    "standings": panels.draw_standings,
    "upcoming": upcoming.draw,
    "icons": key_panel.draw,
    "wealth": panels.draw_wealth,
}
_TILES = {squash(tile): tile for tile in (*WEALTH, *TILE_NAMES)} | {
    squash(name): tile for tile, name in TILE_NAMES.items()
}


def parts(view: View) -> dict[str, str]:
    absent = _MODULE_PARTS.keys() - view.position.modules.names
    return {part: title for part, title in PARTS.items() if part not in absent}


def paint(
    part: str,
    view: View,
    names: Sequence[str],
    recent: Sequence[Sequence[AnyEvent]] = (),
    palette: Palette | None = None,
) -> Image.Image:
    """Paint one of PARTS, "wealth", or a tile given by its id or name.

    The palette is meant for the gears.
    """
    recent = recent if part in _PAINTERS else ()  # A tile alone is not marked as new.
    scene = Scene(_priced_for(part, view), names, recent, palette, is_for_table=view.seat is None)
    if part in _PAINTERS:
        return _PAINTERS[part](scene)
    if squash(part) not in _TILES:
        raise UnknownPart(f"the parts are {', '.join(_PAINTERS)}, and any tile by its name")
    return panels.draw_tile(scene, _TILES[squash(part)])


def _priced_for(part: str, view: View) -> View:
    """Let watchers see the gears and the buildings at the mover's prices."""
    if view.seat is None and part in ("gears", "buildings") and not view.position.choosing:
        return replace(view, seat=view.position.seat)
    return view


@drawable_language()
def draw(
    part: str, view: View, names: Sequence[str], recent: Sequence[Sequence[AnyEvent]] = ()
) -> Picture:
    palette = mosaic.fitted(__package__) if part == "gears" else None
    png = encode(paint(part, view, names, recent, palette))
    return Picture(part, png, " ".join(_alt_text(part, view, names)))


def as_drawn(view: View) -> View:
    """Return the whole view, since a picture has its reader's prices and tiles."""
    return view


def in_words(part: str, view: View, names: Sequence[str]) -> str:
    if part == "standings":
        return standings(view).in_full(names)
    return upcoming_text(view) if part == "upcoming" else ""


def _alt_text(part: str, view: View, names: Sequence[str]) -> list[str]:
    position, players = view.position, len(names)
    gears = [description.gear_text(view, gear, names) for gear in GEARS]
    dealt = [tribe_text(view.reader.under(tribe=tribe).fate) for tribe in view.tribes]
    if part in _MODULE_PARTS:
        lines = dealt if dealt and part == "tribes" else _MODULE_PARTS[part](position, names)
        return lines or [tr("This game is played without them.")]
    match part:
        case "board":
            scores = commas(
                f"{name} {mats.score(position, seat)}" for seat, name in enumerate(names)
            )
            led = overview.tribe_lines(position, names)
            today = description.calendar_text(view, names)
            return [
                tr("The whole board."),
                today,
                tr("Points: {scores}.", scores=scores),
                *gears,
                *led,
            ]
        case "gears":
            return [tr("The five gears."), *gears]
        case "temples":
            return [
                f"{name}: {description.temples_text(position, seat)}"
                for seat, name in enumerate(names)
            ]
        case "buildings":
            tiles = [tile for tile in (*position.buildings, *position.monuments) if tile]
            return [
                tr("On offer, without Architecture:")
                if position.prophecy
                else tr("On offer, at the printed prices:"),
                *(description.offer_text(position, tile, view.reader) for tile in tiles),
            ]
        case "players":
            return [f"{name}: {holdings(position, seat)}." for seat, name in enumerate(names)]
        case "standings" | "upcoming":
            return [in_words(part, view, names)]
        case "icons":
            return [tr("A key to the icons in the pictures. The board in words needs none.")]
        case "wealth":
            lines = [*dealt, tr("Wealth tiles.")]
            for letter, tile in zip(HAND_LETTERS, view.hand, strict=False):
                lines.append(f"{letter}: {tile_text(tile, players, wealth.chooser(view))}.")
            for name, owner in zip(names, position.players, strict=True):
                lines += [f"{name}: {tile_text(tile, players, owner)}." for tile in owner.wealth]
            return lines
    tile = _TILES[squash(part)]
    if tile in WEALTH:
        return [tile_text(tile, players, view.reader)]
    return [description.offer_text(position, tile, view.reader)]
