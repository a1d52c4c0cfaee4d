"""The public position as plain data, for comparing engines."""

from typing import Any

from engine.tzolkin.model.components import CHICHEN_ITZA, GEARS, JUNGLE, PALENQUE
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import DUMMY, Player, Position, State
from engine.tzolkin.rounds import scoring


def trace(state: State) -> dict[str, Any]:
    position = state.position
    result = scoring.result(position) if position.over else None
    return _modules(position) | {
        "day": position.day,
        "first": position.first,
        "pile": position.pile,
        "bank_skulls": position.bank_skulls,
        "gears": _occupants(position),
        "jungle": {
            str(Space(PALENQUE, number)): {"corn": fields.corn, "wood": fields.wood}
            for number, fields in zip(JUNGLE, position.jungle, strict=True)
        },
        "offered": [str(Space(CHICHEN_ITZA, number)) for number in position.offered],
        "buildings": sorted(tile for tile in position.buildings if tile),
        "monuments": sorted(position.monuments),
        "winners": list(result.winners) if result else None,
        "players": [
            _player(player, result.scores[seat].total if result else player.vp)
            | ({"tribe": player.fate.tribe or None} if "tribes" in position.modules.names else {})
            for seat, player in enumerate(position.players)
        ],
    }


def _modules(position: Position) -> dict[str, Any]:
    modules, found = position.modules, dict[str, Any]()
    if modules.prophecies:
        found["prophecy"] = position.prophecy or None
    if modules.quick_tiles:
        found["quick"] = position.quick_tile
        found["quick_spaces"] = [
            "dummy" if owner == DUMMY else owner for owner in modules.quick_spaces
        ]
    return found


def _occupants(position: Position) -> dict[str, int | str]:
    occupants: dict[str, int | str] = {
        str(Space(gear, number)): "dummy" if owner == DUMMY else owner
        for gear in GEARS
        for number, owner in enumerate(position.gears[gear])
        if owner is not None
    }
    if position.start_space is not None:
        occupants["S"] = position.start_space
    return occupants


def _player(player: Player, vp: float) -> dict[str, Any]:
    return {
        "vp": vp,
        "corn": player.corn,
        "wood": player.wood,
        "stone": player.stone,
        "gold": player.gold,
        "skulls": player.skulls,
        "workers": player.workers,
        "temples": list(player.temples),
        "tech": list(player.tech),
        "corn_tiles": player.corn_tiles,
        "wood_tiles": player.wood_tiles,
        "light": player.light,
        "built": sorted(player.built),
    }
