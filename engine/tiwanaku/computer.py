"""Tiwanaku's computer players, which deduce from the public position alone."""

import math
from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Any

from engine.language import Translated, mark
from engine.tiwanaku import turn
from engine.tiwanaku.components import LARGEST_REGION, TERRAINS
from engine.tiwanaku.events import AnyEvent, Guessed
from engine.tiwanaku.solver import Puzzle, groups, values
from engine.tiwanaku.state import Position, View
from engine.tiwanaku.steps import parse

LEVELS = Translated(
    {
        "easy": mark("For a first game"),
        "normal": mark("For someone who follows deductions all the way"),
    }
)
COACH = None

_OFFERS_AT = {"easy": 3, "normal": 5}
_A_TURN, _TOKEN = 2.0, 1.5
"""Roughly what each is worth, in points."""


def candidates(position: Position) -> list[list[int]]:
    """List the crops that the solver's two deductions leave possible for each cell.

    Cells of one terrain that touch, even at a corner, count as one region.
    """
    board = position.grid
    finished: list[list[int]] = []
    growing: list[list[int]] = []
    for region in groups(position.terrain, board.around):
        is_open = any(not position.terrain[side] for cell in region for side in board.sides[cell])
        (growing if is_open and len(region) < LARGEST_REGION else finished).append(region)
    planted = {cell: crop for cell, crop in enumerate(position.crops) if crop}
    known = Puzzle(len(board.cells), finished, growing).deduce(planted)
    assert known is not None, "true crops never clash"
    return list(map(values, known))


def _obvious(position: Position) -> list[list[int]]:
    """List each cell's possible crops, ruling out only those around it and in its region."""
    board = position.grid
    regions = {cell: region for region in groups(position.terrain, board.sides) for cell in region}
    taken = (
        {position.crops[peer] for peer in (*board.around[cell], *regions.get(cell, ()))}
        for cell in board.cells
    )
    return [
        [value for value in range(1, LARGEST_REGION + 1) if value not in crops] for crops in taken
    ]


def choose(view: View, level: str, rng: Random) -> Sequence[str]:
    position, names = view.position, view.position.grid.names
    legal = turn.answers(position)
    known = candidates(position) if level == "normal" else _obvious(position)
    for cell in sorted(turn.unplanted(position, position.seat), key=lambda cell: len(known[cell])):
        *lower, highest = known[cell]
        is_worth_a_try = position.phase == "last guess" and highest > sum(lower)
        if (step := f"guess {names[cell]} {highest}") in legal and (is_worth_a_try or not lower):
            return [step]
    if position.phase == "last guess":
        return ["pass"]

    steps = [_explore(position, known, level, rng)] if position.phase == "choose" else []
    if steps and not position.terrain[parse(steps[0], position).cells[-1]]:
        return steps  # It reveals that cell.
    tokens = position.player.tokens
    may_offer = position.phase != "done" and not any(
        parse(planned, position).verb == "recall" for planned in steps
    )
    if may_offer and len(tokens) >= _OFFERS_AT[level]:
        steps.append("offer " + " ".join(map(str, tokens)))
    return [*steps, "end"]


def _explore(position: Position, known: list[list[int]], level: str, rng: Random) -> str:
    board, player = position.grid, position.player
    pays = [turn.diversity(player, track, position.top) for track in range(len(TERRAINS))]
    hidden = [cell for cell in board.cells if not position.terrain[cell]]
    discovery = sum(count * pay for count, pay in zip(position.reserve, pays, strict=True)) / len(
        hidden
    )

    def promise(cell: int | None) -> float:
        """Estimate the worth of standing on a cell whose crop can be deduced, now or soon."""
        if cell is None or position.crops[cell]:
            return 0
        return (mean(known[cell]) + _TOKEN - _A_TURN / 2) / math.pow(len(known[cell]), 1.5)

    def gain(start: int | None, goal: int | None) -> float:
        if goal is None:
            return -_A_TURN
        here = divmod(goal, board.columns)
        away = min(
            abs(cell // board.columns - here[0]) + abs(cell % board.columns - here[1])
            for cell in hidden
        )
        return (discovery if goal in hidden else -away / 4) + promise(goal) - promise(start) / 2

    whimsy = 0.3 if level == "normal" else 2.5
    legal = turn.answers(position).items()
    moves: dict[str, Any] = {
        step: answer[1:] for step, answer in legal if parse(step, position).verb != "guess"
    }
    return max(moves, key=lambda step: gain(*moves[step]) + whimsy * rng.random())


def tallies(events: Sequence[AnyEvent], seat: int) -> dict[str, int]:
    guesses = [event for event in events if isinstance(event, Guessed) and event.seat == seat]
    return {"wrong guesses": sum(guess.guess != guess.crop for guess in guesses)}
