"""Crowded positions, and finding words that overlap or are cut short in a picture."""

from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from engine.tzolkin.expansion.components import MODULES
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.state import Modules
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.components import BUILDINGS, MONUMENTS
from engine.tzolkin.model.state import Player
from renderer.tzolkin import pictures
from renderer.tzolkin.whole_board import board
from tests.harness.positions import position

PARTS = [*pictures.PARTS, "wealth"]
LONG_NAMES = ["W" * 32, "Maximiliana Wolkenstein-Ørsted 3", "Щ" * 32, "i" * 32, "M" * 32]
TOUCHING = 2


class Mark(NamedTuple):
    """Some words or an icon's name, and the box that they cover on a picture."""

    words: str
    left: float
    top: float
    right: float
    bottom: float


def extreme(players):
    """Build a position with the longest and fullest of everything at once."""
    hoarder = Player(
        vp=-123, corn=188, wood=25, stone=12, gold=30, skulls=3, workers=6, temples=(4, 6, 5),
        tech=(3, 3, 3, 3), corn_tiles=12, wood_tiles=11, wealth=("uxmal_3", "palenque_1"),
        built=(*list(BUILDINGS)[:12], *list(BUILDINGS)[-2:], "tombs"),
    )  # fmt: skip
    pauper = replace(hoarder, corn=0, built=("tomb_points",), light=False)
    spaces = [
        *(f"P{n}" for n in range(8)),
        *(f"C{n}" for n in range(11)),
        "U2",
        "U3",
        "T1",
        "T3",
        "Y5",
        *("Y0", "Y7", "T0", "T7", "U7"),
    ]
    workers = {space: n % players for n, space in enumerate(spaces[: 6 * players - 1])}
    return position(
        hoarder,
        *[pauper] * (players - 1),
        workers=workers,
        buildings=(None,) * 6,
        monuments=tuple(MONUMENTS)[-players - 1 :],
        offered=(1, 4, 5, 6, 9),
        start_space=players - 1,
        pile=25,
        day=26,
        food_days=3,
    )


def overlaps(marks):
    """List the pairs of marks whose boxes more than touch."""
    pairs, same_height = [], []
    for mark in sorted(marks, key=lambda mark: mark.top):
        if mark.bottom - mark.top <= TOUCHING:
            continue
        same_height = [other for other in same_height if other.bottom - mark.top > TOUCHING]
        for other in same_height:
            if min(mark.right, other.right) - max(mark.left, other.left) > TOUCHING:
                pairs.append((other, mark))
        same_height.append(mark)
    return pairs


def crowded(prophecy):
    """Build a position of five players with every module. Each prophecy gets other tribes."""
    crowd, at = extreme(5).position, list(PROPHECIES).index(prophecy)
    led, foretold = [*TRIBES, *TRIBES][at:], [*PROPHECIES, *PROPHECIES][at:]
    players = [
        replace(player, built=(*player.built, "tomb_income")).under(tribe=tribe, prophecy=prophecy)
        for player, tribe in zip(crowd.players, led, strict=False)
    ]
    row = tuple(tile.id for tile in crowd.edition.new_buildings)[at % 3 :][:6]
    modules = Modules(
        MODULES, tuple(foretold[:3]), sum(crowd.edition.quick_tiles.values(), ()), (0, 4)
    )
    return replace(
        crowd, players=tuple(players), buildings=row, expansion=modules, day=9, food_days=1
    )


def check_marks(marks, size):
    width, height = size
    assert marks
    outside = [
        mark.words
        for mark in marks
        if mark.left < 0 or mark.top < 0 or mark.right > width or mark.bottom > height
    ]
    assert not outside, outside
    assert not overlaps(marks), overlaps(marks)
    assert "…" not in [mark.words for mark in marks], f"cut short after {_before_cuts(marks)}"


def check_layout(marks, part, view, names, recent=()):
    marks.clear()
    board.backdrop.cache_clear()
    check_marks(marks, pictures.paint(part, view, names, recent).size)


def _before_cuts(marks):
    return [before.words for before, mark in pairwise(marks) if mark.words == "…"]
