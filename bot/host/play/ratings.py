"""Pairwise Elo among the people of a finished game."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from bot.host.host import Host
from bot.store import history, results
from bot.store.database import Statement
from bot.store.models import Table
from bot.store.results import FIRST_RATING, Outcome
from engine.game import AnyRules, Result, Score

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


def so_far(rules: AnyRules, view: Any) -> Result:
    """For a game that a concession has cut short."""
    return Result.shared(Score((("so far", it),)) for it in rules.scores(view))


def placed(table: Table, result: Result) -> Result:
    """A conceded seat cannot win."""
    if result.par is not None:
        return result
    others = [it for it in result.ranking if it not in table.conceded_seats]
    best = [it for it in others if result.scores[it].total == result.scores[others[0]].total]
    return Result(result.scores, tuple([it for it in result.winners if it in others] or best))


async def _credited(host: Host, table: Table) -> dict[int, int]:
    """Seats by user id. A seat counts for whoever played most of its turns, even if they left."""
    played, totals = await history.turns_by_player(host.store, table.id), Counter[int]()
    for seat, _, count in played:
        totals[seat] += count
    credited = {it.user_id: it.number for it in table.seats if it.user_id and not totals[it.number]}
    credited |= {user: seat for seat, user, count in played if user and count > totals[seat] / 2}
    return credited | {it.leaver.user_id: it.seat for it in table.concessions if it.leaver.user_id}


async def outcomes(
    host: Host, table: Table, result: Result, cut_short: bool = False
) -> list[Statement]:
    if not table.rated:
        return []
    seats, result = await _credited(host, table), placed(table, result)
    leaderboard = await results.leaderboard(host.store, table.guild_id, table.game)
    known = {it.user_id: it.rating for it in leaderboard}
    ratings = {user: known.get(user, FIRST_RATING) for user in seats}
    # Those who conceded come below any score, and the first to do so is last.
    conceders = {it.leaver.user_id: n - 1e6 for n, it in enumerate(table.concessions)}
    scores = {user: result.scores[seat].total for user, seat in seats.items()}
    ranks = {
        user: (seat in result.winners and user not in conceders, conceders.get(user, scores[user]))
        for user, seat in seats.items()
    }
    # A game that began with one person has Suggest, and may have been joined by others since.
    moved = {} if await history.advised_turns(host.store, table.id, 1) else changes(ratings, ranks)
    return [
        results.add(
            table,
            Outcome(
                *(user, scores[user], won, ratings[user], moved.get(user)),
                name=table.name_of(user) or "",
                cut_short=cut_short or user in conceders,
            ),
        )
        for user, (won, _) in ranks.items()
    ]
