"""Tribes & Prophecies, told topic by topic."""

from collections.abc import Iterator

from engine.language import Translated, mark, tr
from engine.phrasing import commas
from engine.tzolkin.expansion.components import (
    MOST_PLAYERS,
    PROPHECIES_DRAWN,
    QUICK_CORN,
    QUICK_SPACES,
    QUICK_TILE_DAYS,
    TRIBES_DEALT,
)
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.glossary import prophecies, quick, tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.wording import Topic, chapter

_INCOME = mark("Income comes before feeding, from the round you build it. It can be renovated.")
TILES = Translated(
    {
        **dict.fromkeys(("farm_income", "tomb_income", "civic_income", "shrine_income"), _INCOME),
        "tomb_monument": mark("The monument costs its own blocks, and gets no Architecture."),
        "civic_exchange": mark(
            "The three advances are not bought, and one at level 3 gives a bonus. With no level "
            "anywhere, it does nothing."
        ),
        "shrine_skull": mark(
            "No discount takes off the skull. It counts as offered, so Theology 2 works."
        ),
    }
)
"""Fine print, by tile."""


def topics(player: Player) -> Iterator[Topic]:
    edition = player.customs.edition
    yield from chapter(tr("Tribes & Prophecies"), *_modules(player))
    for tribe, name in tribes.NAMES.items():
        yield Topic(name, " ".join([tr("A tribe."), *tribes.gift(player.under(tribe=tribe).fate)]))
    for prophecy, name in prophecies.NAMES.items():
        calamity, _, fine_print = prophecies.omen(prophecy, edition)
        scoring = prophecies.scoring_text(prophecy, edition)
        yield Topic(name, tr("A prophecy.") + f" {calamity} {fine_print}\n{scoring}")


def _modules(player: Player) -> Iterator[Topic]:
    edition = player.customs.edition
    yield Topic(
        tr("Expansion"),
        tr(
            "Tribes & Prophecies has four parts, which mix freely: tribes, prophecies, new "
            "buildings and quick actions. Five can play if quick actions are on. Each part has a "
            "topic here.\nIts rulebook was not to hand, so these rules come from players' reports "
            "and one other program. Some values rest on that program alone, and may differ from "
            "your box: those of every prophecy; of Ahmakiq, Bacab, Balam, Xaman Ek and Yumkaax; "
            "of six of the eight buildings; and the numbers of quick tiles, of dummies on quick "
            "spaces and of monuments for five. A game keeps the values it began with."
        ),
        aliases=tr("tribes and prophecies, tribes & prophecies, modules, variants"),
    )
    yield Topic(
        tr("Tribes"),
        tr(
            "You are dealt {tribes_dealt} tribes and secretly keep one, together with your wealth "
            "tiles. It bends a rule for you alone, all game. Each has a topic of its own: "
            "{tribes}.",
            tribes_dealt=TRIBES_DEALT,
            tribes=commas(tribes.NAMES.values()),
        ),
        aliases=tr("faction, clan, chief, powers, abilities"),
    )
    spans = [
        tr("{least} to {most}", least=first, most=last)
        for first, last in map(prophecies.days, range(PROPHECIES_DRAWN))
    ]
    yield Topic(
        tr("Prophecies"),
        tr(
            "{prophecies_drawn} are shown from the start. One after another they bring everybody "
            "a calamity, on days {spans}. Each is scored at the end of its last Food Day, for "
            "{vp} VP, by what you then have of the very thing it made dear. You give none of it "
            "up, so gather it early.",
            prophecies_drawn=PROPHECIES_DRAWN,
            spans=commas(spans),
            vp=commas(map(prophecies.signed_points, edition.prophecy_points)),
        ),
        aliases=tr("calamity, disaster, catastrophe, events, omen"),
    )
    yield Topic(
        tr("Tolls"),
        tr(
            "Some prophecies put a price on each temple step, gold, skull or free advance. You "
            "answer for each by itself. If you will not or cannot pay, you lose only that thing, "
            "and the rest of the action stands. What has no toll comes first, so it can pay. On a "
            "Food Day, income and the temples' gifts have tolls too."
        ),
        aliases=tr("tax, fee"),
    )
    tiles = dict.fromkeys(tile for row in edition.quick_tiles.values() for tile in row)
    yield Topic(
        tr("Quick actions"),
        tr(
            "While placing, you may put one worker on one of the {quick_spaces} quick spaces, for "
            "{quick_corn} corn and its share of the extra for several workers. As your turn ends "
            "you do the day's quick tile, and the worker comes home after the round. You must be "
            "able to pay for the action, and technology adds nothing to it.\n"
            "The tile changes every {quick_tile_days} days, and those of Age 2 are face down "
            "until then. The tiles: {tiles}.",
            quick_spaces=QUICK_SPACES,
            quick_corn=QUICK_CORN,
            quick_tile_days=QUICK_TILE_DAYS,
            tiles="; ".join(quick.action_text(tile, player) for tile in tiles),
        ),
        aliases=tr("quick, quick space, quick tile, fast actions, instant actions"),
    )
    yield Topic(
        tr("New buildings"),
        tr(
            "Four in Age 1 bring income on every Food Day and can be renovated, and four more "
            "come in Age 2: {new_buildings}.",
            new_buildings=commas(TILE_NAMES[building.id] for building in edition.new_buildings),
        ),
        "buildings",
        aliases=tr("income, expansion buildings"),
    )
    old = commas(TILE_NAMES[building.id] for building in edition.new_buildings if building.income)
    yield Topic(
        tr("Renovation"),
        tr(
            "When you build anything, you may give up one of these if you own it: {old}. Its cost "
            "comes off the new one's, wood for wood, stone for stone and gold for gold, and what "
            "does not match is lost. The old tile leaves the game with its income.",
            old=old,
        ),
        "buildings",
        aliases=tr("renovate, build over, rebuild, replace a building"),
    )
    yield Topic(
        tr("Five players"),
        tr(
            "Five play with quick actions, {monuments_for_five} monuments, {most_players} fields "
            "at each jungle space and no dummies. The gears are crowded: if you must place, can "
            "afford no space and cannot beg, the gods take pity.",
            monuments_for_five=edition.monuments_for_five,
            most_players=MOST_PLAYERS,
        ),
        aliases=tr("5 players, fifth player"),
    )
