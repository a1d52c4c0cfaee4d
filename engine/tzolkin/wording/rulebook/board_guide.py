"""The gears, tracks, temples and tiles, told topic by topic as they apply to one player."""

from collections.abc import Iterator

from engine.language import Translated, mark, tr
from engine.phrasing import commas, labelled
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
from engine.tzolkin.wording.glossary.terms import (
    KIND_NAMES,
    TEMPLE_COLOURS,
    TILE_NAMES,
    amounts,
    level_texts,
)
from engine.tzolkin.wording.glossary.tiles import cost_text, effects_text, tile_text
from engine.tzolkin.wording.rulebook import exceptions, expansion_guide
from engine.tzolkin.wording.rulebook.rules_guide import days_of
from engine.wording import Topic, chapter, points

_GEAR_ALIASES = Translated(
    {
        PALENQUE: mark("green gear, corn gear, fish, fishing"),
        YAXCHILAN: mark("resource gear, mountain, quarry, mine"),
        TIKAL: mark("red gear, building gear"),
        UXMAL: mark("yellow gear, commerce"),
        CHICHEN_ITZA: mark("blue gear, big gear, skull gear, cenote"),
    }
)
_TRACK_ALIASES = Translated(
    {
        AGRICULTURE: mark("agronomy, corn tech"),
        EXTRACTION: mark("resource extraction, resource tech"),
        ARCHITECTURE: mark("building tech, discount"),
        THEOLOGY: mark("skull tech"),
    }
)
_DECK_ALIASES = Translated(
    {
        1: mark("age 1, age I, age one, first age, deck, building decks, list of buildings"),
        2: mark("age 2, age II, age two, second age, second deck, later buildings"),
    }
)


def topics(player: Player) -> Iterator[Topic]:
    yield from chapter(tr("Gears, temples and tiles"), *_listed_topics(player))
    for tile in player.customs.edition.constructions.values():
        yield Topic(TILE_NAMES[tile.id], _tile(tile.id, player), tile.id)
    for space in SPACES.values():
        text = tr(
            "A worker picked up from {space}: {action}.",
            space=space,
            action=worker_text(space, player),
        )
        text += exceptions.told(player.fate, lambda customs: customs.step_up_fee())
        yield Topic(space.title, text, "gears", str(space))


def _listed_topics(player: Player) -> Iterator[Topic]:
    for gear, aliases in _GEAR_ALIASES.items():
        yield Topic(gear.title, _gear(gear, player), "gears", aliases)
    for track, aliases in _TRACK_ALIASES.items():
        yield Topic(track.title, _track(track, player), "temples", aliases)
    for temple, pyramid in PYRAMIDS.items():
        aliases = tr(
            "{colour}, {colour} temple, {colour} god", colour=TEMPLE_COLOURS[pyramid.colour]
        )
        yield Topic(temple.title, _temple(temple, player), "temples", aliases)
    for age, aliases in _DECK_ALIASES.items():
        yield Topic(tr("Age {age} buildings", age=age), _deck(age, player), aliases=aliases)
    yield Topic(tr("Farms"), _farms(player), "buildings")


def _gear(gear: Gear, player: Player) -> str:
    spaces = TEETH[gear][: player.customs.last_space(gear) + 1]
    lines = "\n".join(labelled(space, space_text(space, player)) for space in spaces)
    return lines + exceptions.told(
        player.fate,
        lambda customs: customs.gears_worked(gear),
        lambda customs: customs.step_up_fee(),
        lambda customs: customs.space_price(spaces[-1], ()),
    )


def _track(track: Track, player: Player) -> str:
    lines = []
    for level, gift in enumerate(level_texts(track), 1):
        name = tr("Bonus") if level > TOP_LEVEL else tr("Level {level}", level=level)
        lines.append(labelled(name, gift + tolls.on_level(player, track, level)))
    text = "\n".join(lines)
    text += exceptions.told(player.fate, lambda customs: customs.may_choose_bonus())
    if track == ARCHITECTURE:
        text += exceptions.told(player.fate, exceptions.building)
    return text


def _temple(temple: Temple, player: Player) -> str:
    pyramid = PYRAMIDS[temple]
    lines = [
        tr(
            "The {colour} temple{toll}.",
            colour=TEMPLE_COLOURS[pyramid.colour],
            toll=tolls.on_step_in(player, temple),
        )
    ]
    for step, vp in reversed(pyramid.vp.items()):
        line = tr("Step {step}: {vp} VP", step=points(step), vp=points(vp))
        if goods := pyramid.goods.get(step):
            line += f", {amounts(goods)}{tolls.on_each_of(player, goods)}"
        lines.append(line)
    bonuses = commas(
        tr("{vp} VP after Age {age}", vp=vp, age=age) for age, vp in pyramid.leader_bonus.items()
    )
    return "\n".join([*lines, tr("Leader: {bonuses}", bonuses=bonuses)])


def _deck(age: int, player: Player) -> str:
    first, last = days_of(age)
    lines = [
        tr(
            "These {stack} are shuffled, and {building_row} at a time are on offer from day "
            "{first} to day {last}. The expansion's are under New buildings.",
            stack=len(STACKS[age]),
            building_row=BUILDING_ROW,
            first=first,
            last=last,
        )
    ]
    for tile in BUILDINGS.values():
        if tile.age == age:
            name = TILE_NAMES[tile.id] + (f" ×{tile.copies}" if tile.copies > 1 else "")
            gives = effects_text(tile.effects, player)
            lines.append(labelled(f"- {name}", f"{cost_text(tile.id, player)} → {gives}"))
    return "\n".join(lines)


def _farms(player: Player) -> str:
    farms = (tile for tile in BUILDINGS.values() if tile.kind == "farm")
    lines = (
        tr(
            "- {name}, Age {age}: {gift}",
            name=TILE_NAMES[farm.id],
            age=farm.age,
            gift=effects_text(farm.effects, player),
        )
        for farm in farms
    )
    return "\n".join([tr("These buildings save corn on every Food Day, and they add up."), *lines])


def _tile(tile: str, player: Player) -> str:
    edition = player.customs.edition
    building, kind = edition.buildings.get(tile), edition.constructions[tile].kind
    what = tr("Age {age} building", age=building.age) if building else tr("Monument")
    if tile not in CONSTRUCTIONS:
        what = tr("{tile} of Tribes & Prophecies", tile=what)
    gives = {
        players: tile_text(tile, players, player) for players in (*MONUMENTS_IN_PLAY, MOST_PLAYERS)
    }
    text = "; ".join(
        tr("with {players} players, {gift}", players=players, gift=text)
        for players, text in gives.items()
    )
    if len(set(gives.values())) == 1:
        text = gives[max(gives)]
    fine_print = f" {expansion_guide.TILES[tile]}" if tile in expansion_guide.TILES else ""
    return tr(
        "{what}, {kind}. Costs {cost}.\nGives: {gift}.{fine_print}",
        what=what,
        kind=KIND_NAMES[kind],
        cost=cost_text(tile, player),
        gift=text,
        fine_print=fine_print,
    )
