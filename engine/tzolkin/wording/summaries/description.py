"""The whole public position in words, for screen readers and terminals."""

from collections.abc import Iterator, Sequence

from engine.language import tr, trn
from engine.phrasing import commas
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
from engine.tzolkin.wording.glossary.terms import KIND_NAMES, TILE_NAMES
from engine.tzolkin.wording.glossary.tiles import cost_text, tile_text
from engine.tzolkin.wording.summaries import overview
from engine.tzolkin.wording.summaries.status import holdings, outlook, when
from engine.wording import points


def describe(view: View, names: Sequence[str]) -> str:
    position, reader = view.position, view.reader
    sections = (
        [calendar_text(view, names)],
        [player_text(position, seat, name) for seat, name in enumerate(names)],
        [*(gear_text(view, gear, names) for gear in GEARS), *_supplies(position)],
        [
            tr("Buildings on offer:"),
            *(offer_text(position, tile, reader) for tile in position.buildings if tile),
        ],
        [
            tr("Monuments on offer:"),
            *(offer_text(position, tile, reader) for tile in position.monuments),
        ],
        overview.tribe_lines(position, names),
        overview.prophecy_lines(position, names),
        overview.quick_lines(position, names),
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def calendar_text(view: View, names: Sequence[str]) -> str:
    position = view.position
    waiting = commas(names[seat] for seat in awaited(position))
    holder = tr("empty") if position.start_space is None else names[position.start_space]
    return (
        tr(
            "{when}, Age {age}. {outlook}.",
            when=when(view),
            age=position.age,
            outlook=outlook(view),
        )
        + " "
        + (tr("Waiting for {waiting}.", waiting=waiting) + " " if waiting else "")
        + tr(
            "Start player: {name}. Start space: {holder}, with {pile} corn in the pile.",
            name=names[position.first],
            holder=holder,
            pile=position.pile,
        )
    )


def temples_text(position: Position, seat: int) -> str:
    player = position.players[seat]
    steps = commas(f"{temple.title} {points(player.temples[temple])}" for temple in TEMPLES)
    levels = commas(f"{track.title} {player.tech[track]}" for track in TRACKS)
    return tr("Temple steps: {steps}. Technology: {levels}.", steps=steps, levels=levels)


def player_text(position: Position, seat: int, name: str) -> str:
    player = position.players[seat]
    built = commas(TILE_NAMES[tile] for tile in player.built) or tr("nothing")
    owed = food_day.corn_owed(food_day.at_next_feeding(position, seat))
    return " ".join(
        [
            f"{name}: {holdings(position, seat)}.",
            tr("Eats {corn} corn.", corn=owed),
            temples_text(position, seat),
            tr(
                "Harvest tiles: {corn} corn, {wood} wood.",
                corn=player.corn_tiles,
                wood=player.wood_tiles,
            ),
            tr("Light side up.") if player.light else tr("Dark side up."),
            tr("Built: {tiles}.", tiles=built),
        ]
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
            occupants.append(tr("{name} on {number}", name=names[owner], number=number))
        elif number <= last_space:
            occupants.append(tr("a dummy on {number}", number=number))
        elif position.date + days_to_start <= FOOD_DAYS[-1].day:
            occupants.append(
                trn(
                    "a dummy reaching 0 in {count} day",
                    "a dummy reaching 0 in {count} days",
                    days_to_start,
                )
            )
    return f"{gear.title}: {commas(occupants) or tr('empty')}."


def _supplies(position: Position) -> Iterator[str]:
    for number in JUNGLE:
        yield tr(
            "Palenque {number} fields: {fields}.",
            number=number,
            fields=fields_text(position.fields(number)),
        )
    offered = commas(map(str, position.offered)) or tr("none")
    yield tr(
        "Skulls at Chichen Itza: {offered}. In the bank: {bank_skulls}.",
        offered=offered,
        bank_skulls=position.bank_skulls,
    )


def offer_text(position: Position, tile: str, reader: Player) -> str:
    printed = position.edition.constructions[tile]
    gives = tile_text(tile, len(position.players), reader)
    return f"{TILE_NAMES[tile]} ({KIND_NAMES[printed.kind]}; {cost_text(tile, reader)}): {gives}."
