"""Pairwise Elo among the people of a finished game."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.play import credit
from bot.host.play.credit import Credit
from bot.store.models import Table
from bot.store.queries import history, results
from bot.store.queries.history import Mover
from bot.store.queries.results import FIRST_RATING, Outcome
from bot.store.statements import Statement
from engine.game import AnyRules, Result, Score
from engine.language import mark

Rank: TypeAlias = tuple[int, float]
"""A higher rank is better."""

STAKE = 32
"""The most that one game can move a rating, however many people play."""


def changes(ratings: Mapping[int, float], ranks: Mapping[int, Rank]) -> dict[int, float]:
    """Work out each person's rating change from a duel with each other one. A higher rank wins."""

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
    """Make a result from the scores so far, for a game that a concession has cut short."""
    return Result.shared(Score(((mark("so far"), points),)) for points in rules.scores(view))


async def settle(
    host: Host, table: Table, result: Result, unsaved: Sequence[Mover] = (), cut_short: bool = False
) -> tuple[Table, list[Statement]]:
    """Work out each credited person's result. Only someone who has had a real turn gets one."""
    if not table.rated:
        return table, []
    seat_credits = credit.by_person(await credit.of(host, table, unsaved))
    players = await history.people_who_played(host.store, table.id)
    if cut_short and not players >= seat_credits.keys():
        return replace(table, rated=False, why_unrated="too short"), []
    seat_credits = {user: credited for user, credited in seat_credits.items() if user in players}

    result = result.with_conceded(table.conceded_seats)
    leaderboard = await results.leaderboard(host.store, table.guild_id, table.game)
    known = {player.user_id: player.rating for player in leaderboard}
    ratings = {user: known.get(user, FIRST_RATING) for user in seat_credits}
    ranks = {user: rank(table, result, credited) for user, credited in seat_credits.items()}
    # A game that began with one person has Suggest, and may have been joined by others since.
    moved = {} if table.was_advised else changes(ratings, ranks)
    outcomes = [
        Outcome(
            user,
            score=result.scores[credited.seat].total,
            won=credited.seat in result.winners and not credited.conceded,
            rating=ratings[user],
            rating_change=moved.get(user),
            name=credited.who.name,
            cut_short=cut_short or credited.conceded,
        )
        for user, credited in seat_credits.items()
    ]
    return table, [results.add(table, outcome) for outcome in outcomes]


def rank(table: Table, result: Result, credited: Credit) -> Rank:
    """Rank a credit. Those who conceded come below any score, and the first to do so is last."""
    if credited.conceded:
        order = [(left.seat, left.leaver) for left in table.concessions]
        return (0, order.index((credited.seat, credited.who)))
    return (2 if credited.seat in result.winners else 1, result.scores[credited.seat].total)
