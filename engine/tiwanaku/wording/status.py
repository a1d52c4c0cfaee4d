"""Where a game and a player stand, in words."""

from collections.abc import Mapping, Sequence

from msgspec import UNSET

from engine.language import tr, trn
from engine.phrasing import commas, labelled
from engine.standings import Standings
from engine.tiwanaku import rules
from engine.tiwanaku.components import SHORT, TERRAINS
from engine.tiwanaku.state import Position, View
from engine.wording import LIST_LENGTH, Choice, Group, lists, points


def date(view: View) -> int:
    return view.position.round


def when(view: View) -> str:
    named = {"over": tr("Game over"), "last guess": tr("Last guesses")}
    return named.get(view.position.phase, tr("Round {round}", round=view.position.round))


def task(view: View) -> str:
    return tr("guess or pass") if view.position.phase == "last guess" else tr("your turn")


def outlook(view: View) -> str:
    hidden = sum(view.position.reserve)
    return (
        trn("{count} cell still hidden", "{count} cells still hidden", hidden)
        if hidden
        else tr("All the terrain is known")
    )


def by_terrain(counts: Sequence[int]) -> str:
    return commas(f"{name} {count}" for name, count in zip(TERRAINS.values(), counts, strict=True))


def holdings(position: Position, seat: int) -> str:
    player = position.players[seat]
    score = tr("Score {score}", score=points(player.score))
    if position.par is not UNSET:
        score = tr(
            "Score {score} (par is {par})", score=points(player.score), par=points(position.par)
        )
    parts = [
        score,
        trn("{count} pawn in stock", "{count} pawns in stock", player.stock),
        tr("tokens: {tokens}", tokens=commas(map(str, player.tokens)) or tr("none")),
        tr("tracks: {tracks}", tracks=by_terrain(player.tracks)),
    ]
    return " · ".join(parts)


def status(view: View, icons: Mapping[str, str] = {}) -> str:
    return outlook(view) if view.seat is None else holdings(view.position, view.seat)


def standing(view: View) -> None:
    return None


def standings(view: View) -> Standings:
    basis = tr("Tokens in hand are counted as one offering.")
    is_over = view.position.phase == "over"
    notes = [tr("These are the final scores.") if is_over else basis]
    if view.position.par is not UNSET:
        notes.append(tr("Par is {par}, and a score above it wins.", par=points(view.position.par)))
    return Standings(rules.standings(view), notes)


def cell_text(position: Position, cell: int) -> str:
    terrain, crop = position.terrain[cell], (position.solution or position.crops)[cell]
    words = f"{position.grid.names[cell]} {TERRAINS.get(terrain or '', tr('hidden'))}"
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
    return [
        Group(left, tr("{title}, A to E…", title=title)),
        Group(right, tr("{title}, F to I…", title=title)),
    ]


def grid_lines(position: Position, names: Sequence[str]) -> list[str]:
    board, rows = position.grid, []
    for start in range(0, len(board.cells), board.columns):
        shown = [cell for cell in range(start, start + board.columns) if position.terrain[cell]]
        pawns = (position.pawn_at(cell) for cell in shown)
        texts = [
            cell_text(position, cell) + ("" if owner is None else f" ({names[owner]})")
            for cell, owner in zip(shown, pawns, strict=True)
        ]
        rows.append(commas(texts))
    return [f"{row}." for row in rows if row]


def describe(view: View, names: Sequence[str]) -> str:
    position = view.position
    marks = "; ".join(f"{name} {' '.join(crops)}" for name, crops in view.marks)
    mover = (
        "" if position.phase == "over" else " " + tr("{name} to play.", name=names[position.seat])
    )
    lines = [
        f"{when(view)}.{mover} "
        + tr("The grid runs from A1 to {cell}.", cell=position.grid.names[-1]),
        *grid_lines(position, names),
        f"{outlook(view)}: {by_terrain(position.reserve)}.",
        *(labelled(name, holdings(position, seat)) for seat, name in enumerate(names)),
    ]
    if marks:
        lines.append(tr("Your pencil marks: {marks}.", marks=marks))
    return "\n".join(lines)
