"""Where a game and a player stand, in words."""

from collections.abc import Mapping, Sequence

from msgspec import UNSET

from engine.standings import Standings
from engine.tiwanaku import rules
from engine.tiwanaku.components import SHORT, TERRAINS
from engine.tiwanaku.state import Position, View
from engine.vocabulary import counted
from engine.wording import LIST_LENGTH, Choice, Group, lists, points


def date(view: View) -> int:
    return view.position.round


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
    par = "" if position.par is UNSET else f" (par is {points(position.par)})"
    return (
        f"Score {points(player.score)}{par} · {counted(player.stock, 'pawn')} in stock · "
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
    notes = ["These are the final scores." if is_over else basis]
    if view.position.par is not UNSET:
        notes.append(f"Par is {points(view.position.par)}, and a score above it wins.")
    return Standings(rules.standings(view), notes)


def cell_text(position: Position, cell: int) -> str:
    terrain, crop = position.terrain[cell], (position.solution or position.crops)[cell]
    words = f"{position.grid.names[cell]} {TERRAINS.get(terrain or '', 'hidden')}"
    return f"{words} {crop}" if crop else words


def by_columns(title: str, position: Position, cells: Mapping[int, Choice]) -> list[Group]:
    """Put the cells' choices in name order, in a list for each half of the board if need be."""
    columns = position.grid.columns
    ordered = sorted(cells, key=position.grid.names.__getitem__)
    if len(ordered) <= LIST_LENGTH:
        return lists(f"{title}…", [cells[cell] for cell in ordered])
    left, right = (
        [cells[cell] for cell in ordered if (cell % columns < SHORT) == is_left]
        for is_left in (True, False)
    )
    return [Group(left, f"{title}, A to E…"), Group(right, f"{title}, F to I…")]


def grid_lines(position: Position, names: Sequence[str]) -> list[str]:
    board, rows = position.grid, []
    for start in range(0, len(board.cells), board.columns):
        shown = [cell for cell in range(start, start + board.columns) if position.terrain[cell]]
        pawns = (position.pawn_at(cell) for cell in shown)
        texts = [
            cell_text(position, cell) + ("" if owner is None else f" ({names[owner]})")
            for cell, owner in zip(shown, pawns, strict=True)
        ]
        rows.append(", ".join(texts))
    return [f"{row}." for row in rows if row]


def describe(view: View, names: Sequence[str]) -> str:
    position = view.position
    marks = "; ".join(f"{name} {' '.join(crops)}" for name, crops in view.marks)
    mover = "" if position.phase == "over" else f" {names[position.seat]} to play."
    lines = [
        f"{when(view)}.{mover} The grid runs from A1 to {position.grid.names[-1]}.",
        *grid_lines(position, names),
        f"{outlook(view)}: {by_terrain(position.reserve)}.",
        *(f"{name}: {holdings(position, seat)}" for seat, name in enumerate(names)),
    ]
    if marks:
        lines.append(f"Your pencil marks: {marks}.")
    return "\n".join(lines)
