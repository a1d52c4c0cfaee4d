"""The gears, tracks, temples and tiles, told topic by topic as they apply to one player."""

from collections.abc import Iterator

from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.model.components import (
    AGRICULTURE,
    ARCHITECTURE,
    BUILDING_ROW,
    BUILDINGS,
    CHICHEN_ITZA,
    CONSTRUCTIONS,
    EXTRACTION,
    MONUMENTS_IN_PLAY,
    PALENQUE,
    PYRAMIDS,
    SPACES,
    STACKS,
    TEETH,
    THEOLOGY,
    TIKAL,
    TOP_LEVEL,
    UXMAL,
    YAXCHILAN,
)
from engine.tzolkin.model.pieces import Gear, Temple, Track
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.glossary import tolls
from engine.tzolkin.wording.glossary.spaces import space_text, worker_text
from engine.tzolkin.wording.glossary.terms import LEVEL_TEXTS, amounts
from engine.tzolkin.wording.glossary.tiles import cost_text, effects_text, tile_text
from engine.tzolkin.wording.rulebook import exceptions, expansion_guide
from engine.tzolkin.wording.rulebook.rules_guide import days_of
from engine.wording import Topic, chapter, points

_GEAR_ALIASES = {
    PALENQUE: "green gear, corn gear, fish, fishing",
    YAXCHILAN: "resource gear, mountain, quarry, mine",
    TIKAL: "red gear, building gear",
    UXMAL: "yellow gear, commerce",
    CHICHEN_ITZA: "blue gear, big gear, skull gear, cenote",
}
_TRACK_ALIASES = {
    AGRICULTURE: "agronomy, corn tech",
    EXTRACTION: "resource extraction, resource tech",
    ARCHITECTURE: "building tech, discount",
    THEOLOGY: "skull tech",
}
_DECK_ALIASES = {
    1: "age 1, age I, age one, first age, deck, building decks, list of buildings",
    2: "age 2, age II, age two, second age, second deck, later buildings",
}


def topics(player: Player) -> Iterator[Topic]:
    yield from chapter("Gears, temples and tiles", *_listed_topics(player))
    for tile in player.customs.edition.constructions.values():
        yield Topic(tile.name, _tile(tile.id, player), tile.id)
    for space in SPACES.values():
        text = f"A worker picked up from {space}: {worker_text(space, player)}."
        text += exceptions.told(player.fate, lambda customs: customs.step_up_fee())
        yield Topic(space.title, text, "gears", str(space))


def _listed_topics(player: Player) -> Iterator[Topic]:
    for gear, aliases in _GEAR_ALIASES.items():
        yield Topic(gear.title, _gear(gear, player), "gears", aliases)
    for track, aliases in _TRACK_ALIASES.items():
        yield Topic(track.title, _track(track, player), "temples", aliases)
    for temple, pyramid in PYRAMIDS.items():
        aliases = f"{pyramid.colour}, {pyramid.colour} temple, {pyramid.colour} god"
        yield Topic(temple.title, _temple(temple, player), "temples", aliases)
    for age, aliases in _DECK_ALIASES.items():
        yield Topic(f"Age {age} buildings", _deck(age, player), aliases=aliases)
    yield Topic("Farms", _farms(player), "buildings")


def _gear(gear: Gear, player: Player) -> str:
    spaces = TEETH[gear][: player.customs.last_space(gear) + 1]
    lines = "\n".join(f"{space}: {space_text(space, player)}" for space in spaces)
    return lines + exceptions.told(
        player.fate,
        lambda customs: customs.gears_worked(gear),
        lambda customs: customs.step_up_fee(),
        lambda customs: customs.space_price(spaces[-1], ()),
    )


def _track(track: Track, player: Player) -> str:
    lines = []
    for level, gift in enumerate(LEVEL_TEXTS[track], 1):
        name = "Bonus" if level > TOP_LEVEL else f"Level {level}"
        lines.append(f"{name}: {gift}{tolls.on_level(player, track, level)}")
    text = "\n".join(lines)
    text += exceptions.told(player.fate, lambda customs: customs.may_choose_bonus())
    if track == ARCHITECTURE:
        text += exceptions.told(player.fate, exceptions.building)
    return text


def _temple(temple: Temple, player: Player) -> str:
    pyramid = PYRAMIDS[temple]
    lines = [f"The {pyramid.colour} temple{tolls.on_step_in(player, temple)}."]
    for step, vp in reversed(pyramid.vp.items()):
        line = f"Step {points(step)}: {points(vp)} VP"
        if goods := pyramid.goods.get(step):
            line += f", {amounts(goods)}{tolls.on_each_of(player, goods)}"
        lines.append(line)
    bonuses = ", ".join(f"{vp} VP after Age {age}" for age, vp in pyramid.leader_bonus.items())
    return "\n".join([*lines, f"Leader: {bonuses}"])


def _deck(age: int, player: Player) -> str:
    first, last = days_of(age)
    lines = [
        f"These {len(STACKS[age])} are shuffled, and {BUILDING_ROW} at a time are on offer "
        f"from day {first} to day {last}. The expansion's are under New buildings."
    ]
    for tile in BUILDINGS.values():
        if tile.age == age:
            name = f"{tile.name} ×{tile.copies}" if tile.copies > 1 else tile.name
            gives = effects_text(tile.effects, player)
            lines.append(f"- {name}: {cost_text(tile.id, player)} → {gives}")
    return "\n".join(lines)


def _farms(player: Player) -> str:
    farms = (tile for tile in BUILDINGS.values() if tile.kind == "farm")
    lines = (
        f"- {farm.name}, Age {farm.age}: {effects_text(farm.effects, player)}" for farm in farms
    )
    return "\n".join(["These buildings save corn on every Food Day, and they add up.", *lines])


def _tile(tile: str, player: Player) -> str:
    edition = player.customs.edition
    building, kind = edition.buildings.get(tile), edition.constructions[tile].kind
    what = f"Age {building.age} building" if building else "Monument"
    if tile not in CONSTRUCTIONS:
        what += " of Tribes & Prophecies"
    gives = {
        players: tile_text(tile, players, player) for players in (*MONUMENTS_IN_PLAY, MOST_PLAYERS)
    }
    text = "; ".join(f"with {players} players, {text}" for players, text in gives.items())
    if len(set(gives.values())) == 1:
        text = gives[max(gives)]
    fine_print = f" {expansion_guide.TILES[tile]}" if tile in expansion_guide.TILES else ""
    return f"{what}, {kind}. Costs {cost_text(tile, player)}.\nGives: {text}.{fine_print}"
