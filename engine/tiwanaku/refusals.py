"""Why a step is not legal. It sees only the position, so it cannot give a secret away."""

from engine.tiwanaku.components import CROPS
from engine.tiwanaku.state import Position
from engine.tiwanaku.steps import parse

_NOW = {
    "choose": "Explore or divine first.",
    "divining": "You may divine again, make an offering or end your turn.",
    "offer": "Your action is over. Make an offering, or end your turn.",
    "done": "All that is left is to end your turn.",
    "last guess": "Pawns move no more. Make one guess, or pass.",
}
_WHEN = {
    "enter": ("choose",),
    "move": ("choose",),
    "recall": ("choose",),
    "guess": ("choose", "divining", "last guess"),
    "offer": ("divining", "offer"),
}


def why_not(position: Position, seat: int, step: str) -> str:
    parsed = parse(step, position)
    verb, cells = parsed.verb, parsed.cells
    names, player = position.grid.names, position.player
    if position.phase == "over":
        return "The game is over."
    if seat != position.seat:
        return "It is not your turn."
    if position.phase not in _WHEN.get(verb, ()):
        return _NOW[position.phase]
    if verb == "offer":
        return f"Offer only tokens that you hold: {', '.join(map(str, player.tokens)) or 'none'}."
    if not cells:
        return f"Name a cell, from {names[0]} to {names[-1]}."
    if verb != "enter" and cells[0] not in player.pawns:
        return f"You have no pawn on {names[cells[0]]}."
    if verb == "guess":
        return (
            "Its crop is showing already."
            if position.crops[cells[0]]
            else f"Name a crop from 1 to {len(CROPS)}."
        )
    if verb == "enter" and not player.stock:
        return "All of your pawns are on the grid."
    if position.pawn_at(cells[-1]) is not None:
        return f"A pawn stands on {names[cells[-1]]}."
    return "No way leads there. A pawn passes only over crops and your own pawns."
