"""Why a step is not legal. It sees only the position, so it cannot give a secret away."""

from engine.language import Translated, mark, tr
from engine.phrasing import commas
from engine.tiwanaku.components import CROPS
from engine.tiwanaku.state import Position
from engine.tiwanaku.steps import parse

_NOW = Translated(
    {
        "choose": mark("Explore or divine first."),
        "divining": mark("You may divine again, make an offering or end your turn."),
        "offer": mark("Your action is over. Make an offering, or end your turn."),
        "done": mark("All that is left is to end your turn."),
        "last guess": mark("Pawns move no more. Make one guess, or pass."),
    }
)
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
        return tr("The game is over.")
    if seat != position.seat:
        return tr("It is not your turn.")
    if position.phase not in _WHEN.get(verb, ()):
        return _NOW[position.phase]
    if verb == "offer":
        return tr(
            "Offer only tokens that you hold: {tokens}.",
            tokens=commas(map(str, player.tokens)) or tr("none"),
        )
    if not cells:
        return tr("Name a cell, from {first} to {last}.", first=names[0], last=names[-1])
    if verb != "enter" and cells[0] not in player.pawns:
        return tr("You have no pawn on {cell}.", cell=names[cells[0]])
    if verb == "guess":
        return (
            tr("Its crop is showing already.")
            if position.crops[cells[0]]
            else tr("Name a crop from 1 to {crops}.", crops=len(CROPS))
        )
    if verb == "enter" and not player.stock:
        return tr("All of your pawns are on the grid.")
    if position.pawn_at(cells[-1]) is not None:
        return tr("A pawn stands on {cell}.", cell=names[cells[-1]])
    return tr("No way leads there. A pawn passes only over crops and your own pawns.")
