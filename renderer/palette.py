"""The house colours. Each is pinned when a picture is encoded, so it comes out true."""

from typing import Literal, NamedTuple, TypeAlias

from engine.wording import COLOURS

Colour: TypeAlias = tuple[int, int, int]

PINNED: list[Colour] = []


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def pinned(code: str) -> Colour:
    PINNED.append(rgb(code))
    return PINNED[-1]


def mix(base: Colour, tint: Colour, share: float) -> Colour:
    red, green, blue = (
        round(start + (end - start) * share) for start, end in zip(base, tint, strict=True)
    )
    return red, green, blue


BACKGROUND = pinned("#1B1613")
PANEL = pinned("#2A221D")
LINE = pinned("#4A3C31")
TEXT = pinned("#FBF1DC")
MUTED = pinned("#D0BFA6")
INK = pinned("#1D140E")
CARD = pinned("#F3E5C6")
WHITE = pinned("#FFFFFF")
SHADOW = pinned("#120E0C")
FADED = pinned("#8E7E6A")
HEADING = pinned("#FFC94A")
CLAY = pinned("#D9683A")
PAYMENT = pinned("#B5332B")
POINTS = pinned("#8445A8")
TECHNOLOGY = pinned("#1F9E96")
HIGHLIGHT = pinned("#FFDF6B")

Shape: TypeAlias = Literal["circle", "square", "diamond", "shield", "cross"]


class SeatStyle(NamedTuple):
    name: str
    colour: Colour
    shape: Shape


SEATS = (
    SeatStyle(COLOURS[0], pinned("#FF85A6"), "circle"),
    SeatStyle(COLOURS[1], pinned("#6CCBFF"), "square"),
    SeatStyle(COLOURS[2], pinned("#CBF264"), "diamond"),
    SeatStyle(COLOURS[3], pinned("#FFA552"), "shield"),
    SeatStyle(COLOURS[4], pinned("#F1EEFF"), "cross"),
)
