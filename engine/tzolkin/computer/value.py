"""What a board is worth to the mover: the points in hand, plus the network's guess at the rest."""

from engine.tzolkin.computer.fast import board as layout
from engine.tzolkin.computer.fast import scores, tables
from engine.tzolkin.computer.fast.board import Board
from engine.tzolkin.computer.fast.gaining import receive
from engine.tzolkin.computer.fast.rounds import days_to_food, is_last_round, take_pile
from engine.tzolkin.computer.fast.turns import corn_with_pile
from engine.tzolkin.computer.features import counts, surroundings
from engine.tzolkin.computer.network import Network
from engine.tzolkin.model.components import CORN_PER_VP


def predict(network: Network, rows: list[list[int]]) -> list[float]:
    """Return the points still to come for each row of counts."""
    return network.points([bytes(row) for row in rows])


def values(network: Network, boards: list[Board], around: list[int], sight: float) -> list[float]:
    """Return each board's worth, with the points still to come weighted by `sight`."""
    to_come = predict(network, [counts(board, around) for board in boards])
    return [in_hand(board) + sight * to_come[index] for index, board in enumerate(boards)]


def values_without_repeats(
    network: Network, boards: list[Board], around: list[int], sight: float
) -> list[float]:
    """Do as `values` does, working out equal boards once. A rich turn reaches each in many ways."""
    keys = [tuple(board) for board in boards]
    distinct = dict(zip(keys, boards, strict=True))
    found = dict(zip(distinct, values(network, [*distinct.values()], around, sight), strict=True))
    network.judged += len(boards) - len(distinct)  # Compiled code spares none, and must agree.
    return [found[key] for key in keys]


def in_hand(board: Board) -> float:
    """Return the points as good as scored, with today's feeding and prophecy."""
    corn, food_day = corn_with_pile(board), board[layout.FOOD_DAYS_HELD]
    points = scores.score(board, 0) + (corn - board[layout.CORN]) / CORN_PER_VP
    points += scores.step_points(board, 0) * tables.SCORINGS_LEFT[food_day]
    if days_to_food(board) or is_last_round(board):
        return points
    return points + _food_day_points(board, hungry_today(board))


def hungry_today(board: Board) -> int:
    """Count the mover's workers that would go unfed if the Food Day were held now."""
    income = scores.income(board, 0, layout.CORN, board[layout.FOOD_DAYS_HELD])
    return scores.meal(board, 0, corn_with_pile(board) + income)[1]


def final_score(board: Board) -> float:
    """Return the mover's final score in the last round, if nobody else moves."""
    board = board.copy()
    take_pile(board)
    if board[layout.INCOMES]:
        for cell in range(layout.CORN, layout.SKULLS + 1):
            receive(board, 0, cell, scores.income(board, 0, cell, board[layout.FOOD_DAYS_HELD]))
    eaten, hungry = scores.meal(board, 0, board[layout.CORN])
    board[layout.CORN] -= eaten
    return scores.score(board, 0) + scores.temple_points(board, 0) + _food_day_points(board, hungry)


def _food_day_points(board: Board, hungry: int) -> int:
    return hungry * scores.starving_vp(board, 0) + scores.prophecy_points(board, 0, hungry)


def expected_score(network: Network, board: Board) -> float:
    """Return the final score that the mover can expect if the turn ends here."""
    if is_last_round(board):
        return final_score(board)
    return in_hand(board) + predict(network, [counts(board, surroundings(board))])[0]
