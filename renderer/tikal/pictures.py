"""Each picture of Tikal by name, with its alt text."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PIL import Image

from engine.language import Translated, mark, tr
from engine.phrasing import commas
from engine.tikal.components import HEXES
from engine.tikal.events import AnyEvent
from engine.tikal.rules import answers
from engine.tikal.state import View
from engine.tikal.steps import parse, with_verb
from engine.tikal.wording import status
from renderer import film, mosaic, standings
from renderer.canvas import Icon
from renderer.fonts import drawable_language
from renderer.picture import Palette, Picture, UnknownPart, encode
from renderer.tikal import panels
from renderer.tikal.hexes import Scene

PARTS = Translated(
    {
        "board": mark("Whole board"),
        "map": mark("Map"),
        "players": mark("Players"),
        "standings": mark("Standings"),
        "icons": mark("What the icons mean"),
    }
)

_PAINTERS: dict[str, Callable[[Scene], Image.Image]] = {
    "board": panels.draw_board,
    "players": panels.draw_players,
    "icons": panels.draw_key,
}
AT_HAND = ()
ICONS: dict[str, Icon] = {}
_ROUND_MS = 1100


def paint(
    part: str,
    view: View,
    names: Sequence[str],
    recent: Sequence[Sequence[AnyEvent]] = (),
    palette: Palette | None = None,
) -> Image.Image:
    """Paint one of PARTS, or for "turns_" and a hex, the ways to lay the tile there.

    Only the map uses the palette.
    """
    scene, place = Scene.of(view, names, recent), part.removeprefix("turns_")
    if part == "standings":
        return standings.draw(status.standings(view), names, status.when(view))
    if part == "map":
        return panels.draw_map(scene, palette)
    if part in _PAINTERS:
        return _PAINTERS[part](scene)
    lays = with_verb(answers(view.position), "lay")
    if place not in {HEXES[parse(step).places[0]] for step in lays}:
        raise UnknownPart(f"the parts are {', '.join(PARTS)}")
    return panels.draw_turns(scene, HEXES.index(place))


@drawable_language()
def draw(
    part: str, view: View, names: Sequence[str], recent: Sequence[Sequence[AnyEvent]] = ()
) -> Picture:
    image = paint(part, view, names, recent, mosaic.fitted(__package__))
    return Picture(part, encode(image), _alt_text(part, view, names))


def parts(view: View) -> dict[str, str]:
    return dict(PARTS)


def as_drawn(view: View) -> View:
    return replace(view, seat=None)


def in_words(part: str, view: View, names: Sequence[str]) -> str:
    return status.standings(view).in_full(names) if part == "standings" else ""


def _alt_text(part: str, view: View, names: Sequence[str]) -> str:
    position = view.position
    if words := in_words(part, view, names):
        return words
    if part == "players":
        return " ".join(
            f"{name}: {status.holdings(position, seat)}." for seat, name in enumerate(names)
        ).replace("\n", ". ")
    if part not in ("board", "map"):
        return (
            tr("A key to the icons.")
            if part == "icons"
            else tr("The ways to turn the tile, as on the buttons.")
        )
    scores = commas(f"{name} {position.players[seat].score}" for seat, name in enumerate(names))
    places = [status.hex_line(position, at, names) for at, _ in position.laid]
    return ". ".join(
        [
            tr("The map. {when}", when=status.when(view)),
            tr("Points: {scores}", scores=scores),
            *places,
        ]
    )


@drawable_language()
def movie(views: Sequence[View], names: Sequence[str]) -> bytes:
    return film.slides(panels.draw_frame, [Scene.of(view, names) for view in views], _ROUND_MS)
