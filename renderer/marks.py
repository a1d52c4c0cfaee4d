"""What is added to a finished picture, and small pictures that stand alone, for any game."""

import io
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from engine.language import mark, tr
from renderer.canvas import Canvas, Icon
from renderer.fonts import drawable_language
from renderer.ornament import fret
from renderer.palette import INK, TECHNOLOGY, WHITE
from renderer.picture import Palette, Picture, encode
from renderer.text import Style, capitals, write

_EMOJI = 128
_BAND, _EDGE = 76, 8


class Band(NamedTuple):
    """The heading over a picture of a position that is not the game's. Its texts are marked."""

    name: str
    title: str
    remark: str
    alt: str


PLAN = Band(
    "plan", mark("Plan"), mark("Nothing here has been played"), mark("A plan, not the game.")
)
WHAT_IF = Band(
    "whatif", mark("What if"), mark("This is not the game"), mark("A line to try, not the game.")
)
BETTER = Band(
    "better",
    mark("Better"),
    mark("Marked in gold, but not played"),
    mark("The better turn, not the game."),
)


@drawable_language()
def under(heading: Band, picture: Picture) -> Picture:
    """Frame a picture under a band, so that even a glimpse cannot be taken for the game."""
    image = Image.open(io.BytesIO(picture.png))
    scale = image.width / 1000
    band, edge = round(_BAND * scale), round(_EDGE * scale)
    canvas = Canvas(Image.new("RGB", (image.width, band), TECHNOLOGY), scale=scale)
    used = capitals(canvas, (20, _BAND / 2), tr(heading.title), 48, WHITE, room=400) + 44
    used += write(
        canvas, (used, _BAND / 2), tr(heading.remark), Style(34, colour=INK), room=980 - used
    )
    fret(canvas, (used + 20, _BAND / 2 - 10), 964 - used, 20, WHITE)

    top = Palette.of(bytes(image.getpalette() or ())).applied(canvas.image)
    framed = top.crop((0, 0, 1, 1)).resize((image.width, image.height + band))
    framed.paste(top)
    framed.paste(image.crop((edge, 0, image.width - edge, image.height - edge)), (edge, band))
    return Picture(
        f"{heading.name}_{picture.part}", encode(framed), f"{tr(heading.alt)} {picture.alt}"
    )


def drawn_under(heading: Band, draw: Callable[..., Picture], *arguments: object) -> Picture:
    return under(heading, draw(*arguments))


def emoji(icon: Icon) -> bytes:
    canvas, buffer = Canvas(Image.new("RGBA", (_EMOJI, _EMOJI))), io.BytesIO()
    canvas.icon(icon, (_EMOJI / 2, _EMOJI / 2), _EMOJI * 0.89)
    canvas.image.save(buffer, "PNG")
    return buffer.getvalue()
