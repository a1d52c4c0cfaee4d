"""A turn: explore or divine, then an offering; and the last rounds of guesses."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from engine.play import Answer, Answers, BasePlay
from engine.rows import put
from engine.tiwanaku.components import AT_THE_TOP, CROPS, OFFERING, TERRAINS
from engine.tiwanaku.events import (
    AnyEvent,
    Discovered,
    Ended,
    Guessed,
    LastGuesses,
    Moved,
    Offered,
    WentOut,
)
from engine.tiwanaku.state import Player, Position, State


class Play(BasePlay[Position, AnyEvent]):
    def __init__(self, state: State) -> None:
        super().__init__(state.position)
        self.scenario = state


@lru_cache(maxsize=32)  # Cached because the answers are listed, and then one is applied.
def answers(position: Position) -> Answers:
    """Return the legal steps and their rules, which never depend on a secret."""
    match position.phase:
        case "choose":
            return dict((*_explorations(position), *_guesses(position)))
        case "divining":
            return dict((*_guesses(position), *_offerings(position)), end=(_end,))
        case "offer":
            return dict(_offerings(position), end=(_end,))
        case "done":
            return {"end": (_end,)}
        case "last guess":
            return dict(_guesses(position)) | {"pass": (_pass,)}
    return {}


def destinations(position: Position, start: int | None) -> list[int]:
    """List the cells where a pawn can finish, from a cell or (for None) from the stock.

    Turning straight back is forbidden, but no shortest way does, so that needs no check.
    """
    board, found = position.grid, []
    entered = list(board.edge if start is None else board.sides[start])
    for cell in entered:
        owner = position.pawn_at(cell)
        if owner is None:
            found.append(cell)
        if owner == position.seat or (owner is None and position.crops[cell]):
            entered += [side for side in board.sides[cell] if side not in entered]
    return sorted(found)


def _explorations(position: Position) -> Iterator[tuple[str, Answer]]:
    names = position.grid.names
    for cell in destinations(position, None) if position.player.stock else ():
        yield f"enter {names[cell]}", (_move, None, cell)
    for start in position.player.pawns:
        for cell in destinations(position, start):
            yield f"move {names[start]} {names[cell]}", (_move, start, cell)
        yield f"recall {names[start]}", (_move, start, None)


def _move(play: Play, start: int | None, goal: int | None) -> None:
    position, player = play.position, play.position.player
    pawns = tuple(
        sorted(cell for cell in (*player.pawns, goal) if cell is not None and cell != start)
    )
    play.change_player(pawns=pawns, stock=player.stock + len(player.pawns) - len(pawns))
    origin, name = (None if cell is None else position.grid.names[cell] for cell in (start, goal))
    play.tell(Moved(position.seat, origin, name))
    play.change(phase="done" if goal is None else "offer")
    if goal is not None and not position.terrain[goal]:
        _discover(play, goal)


def diversity(player: Player, track: int, top: int) -> int:
    """Return the points that the player gets for revealing the track's terrain."""
    step = player.tracks[track]
    return AT_THE_TOP if step == top else player.tracks.count(step + 1) + 1


def _discover(play: Play, cell: int) -> None:
    position, player, terrain = play.position, play.position.player, play.scenario.terrain[cell]
    track = list(TERRAINS).index(terrain)
    points, step = (
        diversity(player, track, position.top),
        min(player.tracks[track] + 1, position.top),
    )
    play.change_player(tracks=put(player.tracks, track, step), explored=player.explored + points)
    reserve = put(position.reserve, track, position.reserve[track] - 1)
    play.change(terrain=put(position.terrain, cell, terrain), reserve=reserve, has_seen=True)
    play.tell(Discovered(position.seat, position.grid.names[cell], terrain, points))


def unplanted(position: Position, seat: int) -> list[int]:
    """List the cells where the seat has a pawn that can divine, as no crop shows there."""
    return [cell for cell in position.players[seat].pawns if not position.crops[cell]]


def _guesses(position: Position) -> Iterator[tuple[str, Answer]]:
    for cell in unplanted(position, position.seat):
        for value in CROPS:
            yield f"guess {position.grid.names[cell]} {value}", (_guess, cell, value)


def _guess(play: Play, cell: int, value: int) -> None:
    position, player, crop = play.position, play.position.player, play.scenario.crops[cell]
    play.change(crops=put(position.crops, cell, crop), has_seen=True)
    play.tell(Guessed(position.seat, position.grid.names[cell], value, crop))
    if value == crop:
        play.change_player(
            divined=player.divined + crop, tokens=tuple(sorted({*player.tokens, crop}))
        )
    else:
        play.change_player(missed=player.missed + crop)
    if position.phase != "last guess":
        play.change(phase="divining" if value == crop else "offer")
    else:
        (_end if value == crop else _pass)(play)


def _offerings(position: Position) -> Iterator[tuple[str, Answer]]:
    held = position.player.tokens
    for count in range(len(held), 0, -1):
        for tokens in combinations(held, count):
            yield "offer " + " ".join(map(str, tokens)), (_offer, tokens)


def _offer(play: Play, tokens: tuple[int, ...]) -> None:
    player, points = play.position.player, OFFERING[len(tokens)]
    kept = tuple(token for token in player.tokens if token not in tokens)
    play.change_player(tokens=kept, offered=player.offered + points)
    play.change(phase="done")
    play.tell(Offered(play.position.seat, len(tokens), points))


def _go_out(play: Play) -> None:
    play.change_player(is_out=True)
    play.tell(WentOut(play.position.seat))


def _pass(play: Play) -> None:
    _go_out(play)
    _end(play)


def _next_seat(play: Play) -> None:
    seat = (play.position.seat + 1) % len(play.position.players)
    play.change(seat=seat)
    if seat == 0:
        play.change(round=play.position.round + 1)


def _end(play: Play) -> None:
    position = play.position
    play.tell(Ended(position.seat, position.round, position.phase == "last guess"))
    play.change(has_seen=False, phase="choose" if any(position.reserve) else "last guess")
    if play.position.phase == "last guess" and position.phase != "last guess":
        play.tell(LastGuesses())  # Whoever revealed the last terrain guesses first.
    else:
        _next_seat(play)
    while play.position.phase == "last guess":
        if not play.position.player.is_out:
            if unplanted(play.position, play.position.seat):
                return
            _go_out(play)
        (_finish if all(player.is_out for player in play.position.players) else _next_seat)(play)


def _finish(play: Play) -> None:
    """Offer everyone's tokens and end the game.

    Nobody is asked about this last offering, since offering all of one's tokens always pays most.
    """
    for seat, player in enumerate(play.position.players):
        play.change(seat=seat)
        if player.tokens:
            _offer(play, player.tokens)
    play.change(phase="over", solution=play.scenario.crops)
