"""The whole public position in words, for screen readers and terminals."""

from collections.abc import Iterator, Sequence

from engine.tzolkin.model.components import (
    FOOD_DAYS,
    GEARS,
    JUNGLE,
    TEMPLES,
    TRACKS,
    WHEELS,
)
from engine.tzolkin.model.pieces import Gear
from engine.tzolkin.model.state import DUMMY, Player, Position, View
from engine.tzolkin.rounds import food_day
from engine.tzolkin.rules import awaited
from engine.tzolkin.wording.glossary.spaces import fields_text
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.glossary.tiles import cost_text, tile_text
from engine.tzolkin.wording.summaries import overview
from engine.tzolkin.wording.summaries.status import holdings, outlook, when
from engine.vocabulary import counted
from engine.wording import points


def describe(view: View, names: Sequence[str]) -> str:
    position, reader = view.position, view.reader
    sections = (
        [calendar_text(view, names)],
        [player_text(position, seat, name) for seat, name in enumerate(names)],
        [*(gear_text(view, gear, names) for gear in GEARS), *_supplies(position)],
        [
            "Buildings on offer:",
            *(offer_text(position, tile, reader) for tile in position.buildings if tile),
        ],
        [
            "Monuments on offer:",
            *(offer_text(position, tile, reader) for tile in position.monuments),
        ],
        overview.tribe_lines(position, names),
        overview.prophecy_lines(position, names),
        overview.quick_lines(position, names),
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def calendar_text(view: View, names: Sequence[str]) -> str:
    position = view.position
    waiting = ", ".join(names[seat] for seat in awaited(position))
    holder = "empty" if position.start_space is None else names[position.start_space]
    return (
        f"{when(view)}, Age {position.age}. {outlook(view)}. "
        + (f"Waiting for {waiting}. " if waiting else "")
        + f"Start player: {names[position.first]}. "
        f"Start space: {holder}, with {position.pile} corn in the pile."
    )


def temples_text(position: Position, seat: int) -> str:
    player = position.players[seat]
    steps = ", ".join(f"{temple.title} {points(player.temples[temple])}" for temple in TEMPLES)
    levels = ", ".join(f"{track.title} {player.tech[track]}" for track in TRACKS)
    return f"Temple steps: {steps}. Technology: {levels}."


def player_text(position: Position, seat: int, name: str) -> str:
    player = position.players[seat]
    built = ", ".join(TILE_NAMES[tile] for tile in player.built) or "nothing"
    owed = food_day.corn_owed(food_day.at_next_feeding(position, seat))
    return (
        f"{name}: {holdings(position, seat)}. Eats {owed} corn. "
        f"{temples_text(position, seat)} "
        f"Harvest tiles: {player.corn_tiles} corn, {player.wood_tiles} wood. "
        f"{'Light' if player.light else 'Dark'} side up. Built: {built}."
    )


def gear_text(view: View, gear: Gear, names: Sequence[str]) -> str:
    """List who stands on a gear. A dummy beyond the reader's last space is only on its way."""
    position, last_space = view.position, view.reader.customs.last_space(gear)
    occupants = []
    for number, owner in enumerate(position.gears[gear]):
        if owner is None:
            continue
        days_to_start = WHEELS[gear].teeth - number
        if owner != DUMMY:
            occupants.append(f"{names[owner]} on {number}")
        elif number <= last_space:
            occupants.append(f"a dummy on {number}")
        elif position.date + days_to_start <= FOOD_DAYS[-1].day:
            occupants.append(f"a dummy reaching 0 in {counted(days_to_start, 'day')}")
    return f"{gear.title}: {', '.join(occupants) or 'empty'}."


def _supplies(position: Position) -> Iterator[str]:
    for number in JUNGLE:
        yield f"Palenque {number} fields: {fields_text(position.fields(number))}."
    offered = ", ".join(map(str, position.offered)) or "none"
    yield f"Skulls at Chichen Itza: {offered}. In the bank: {position.bank_skulls}."


def offer_text(position: Position, tile: str, reader: Player) -> str:
    printed = position.edition.constructions[tile]
    gives = tile_text(tile, len(position.players), reader)
    return f"{printed.name} ({printed.kind}; {cost_text(tile, reader)}): {gives}."
