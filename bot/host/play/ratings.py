"""Pairwise Elo among the people of a finished game."""

from collections import Counter
from collections.abc import Mapping

from bot.host.host import Host
from bot.store import history, results
from bot.store.database import Statement
from bot.store.models import Table
from bot.store.results import FIRST_RATING, Outcome
from engine.game import Result

STAKE = 32
"""The most that one game can move a rating, however many people play."""


def changes(
    ratings: Mapping[int, float], ranks: Mapping[int, tuple[bool, float]]
) -> dict[int, float]:
    """Each person's change, from a duel with each of the others. A higher rank wins."""

    def duel(one: int, other: int) -> float:
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        return (0.5 if ranks[one] == ranks[other] else ranks[one] > ranks[other]) - expected

    rivals = len(ranks) - 1
    return {
        one: STAKE / rivals * sum(duel(one, other) for other in ranks if other != one)
        for one in ranks
        if rivals
    }


async def _credited(host: Host, table: Table) -> dict[int, int]:
    """Seats by user id. A seat counts for whoever played most of its turns, even if they left."""
    played, totals = await history.turns_by_player(host.store, table.id), Counter[int]()
    for seat, _, count in played:
        totals[seat] += count
    return {user: seat for seat, user, count in played if user and count > totals[seat] / 2}


async def outcomes(host: Host, table: Table, result: Result) -> list[Statement]:
    seats = await _credited(host, table)
    standings = await results.leaderboard(host.store, table.guild_id, table.game)
    known = {it.user_id: it.rating for it in standings}
    ratings = {user: known.get(user, FIRST_RATING) for user in seats}
    ranks = {user: (it in result.winners, result.scores[it].total) for user, it in seats.items()}
    moved = changes(ratings, ranks)
    return [
        results.add(table, Outcome(user, score, won, ratings[user], moved.get(user)))
        for user, (won, score) in ranks.items()
    ]
