"""Where a game and a player stand, in words."""

from collections.abc import Mapping, Sequence

from engine.standings import Standings
from engine.tiwanaku import rules
from engine.tiwanaku.components import TERRAINS
from engine.tiwanaku.state import Position, View
from engine.vocabulary import counted
from engine.wording import points


def when(view: View) -> str:
    named = {"over": "Game over", "last guess": "Last guesses"}
    return named.get(view.position.phase, f"Round {view.position.round}")


def task(view: View) -> str:
    return "guess or pass" if view.position.phase == "last guess" else "your turn"


def outlook(view: View) -> str:
    hidden = sum(view.position.reserve)
    return f"{counted(hidden, 'cell')} still hidden" if hidden else "All the terrain is known"


def by_terrain(counts: Sequence[int]) -> str:
    return ", ".join(
        f"{name} {count}" for name, count in zip(TERRAINS.values(), counts, strict=True)
    )


def holdings(position: Position, seat: int) -> str:
    player = position.players[seat]
    return (
        f"Score {points(player.score)} · {counted(player.stock, 'pawn')} in stock · "
        f"tokens: {', '.join(map(str, player.tokens)) or 'none'} · "
        f"tracks: {by_terrain(player.tracks)}"
    )


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    return outlook(view) if view.seat is None else holdings(view.position, view.seat)


def standing(view: View) -> None:
    return None


def standings(view: View) -> Standings:
    basis = "Tokens in hand are counted as one offering."
    is_over = view.position.phase == "over"
    return Standings(rules.standings(view), ["These are the final scores." if is_over else basis])


def cell_text(position: Position, cell: int) -> str:
    terrain, crop = position.terrain[cell], (position.solution or position.crops)[cell]
    return (
        f"{position.grid.names[cell]} {TERRAINS.get(terrain or '', 'hidden')}"
        + f" {crop}" * bool(crop)
    )


def grid_lines(position: Position, names: Sequence[str]) -> list[str]:
    board, rows = position.grid, []
    for start in range(0, len(board.cells), board.columns):
        shown = [cell for cell in range(start, start + board.columns) if position.terrain[cell]]
        pawns = (position.pawn_at(cell) for cell in shown)
        texts = [
            cell_text(position, cell) + ("" if it is None else f" ({names[it]})")
            for cell, it in zip(shown, pawns, strict=True)
        ]
        rows.append(", ".join(texts))
    return [f"{row}." for row in rows if row]


def describe(view: View, names: Sequence[str]) -> str:
    position = view.position
    mover = f" {names[position.seat]} to play." * (position.phase != "over")
    return "\n".join(
        [
            f"{when(view)}.{mover} The grid runs from A1 to {position.grid.names[-1]}.",
            *grid_lines(position, names),
            f"{outlook(view)}: {by_terrain(position.reserve)}.",
            *(f"{name}: {holdings(position, seat)}" for seat, name in enumerate(names)),
        ]
    )
