from collections import defaultdict
from random import Random
from statistics import mean

import pytest

from bot.store.queries import results
from bot.store.queries.results import Outcome
from tests.harness.databases.stock import hosting, started


async def test_a_leaderboard_is_the_sum_of_its_results(tmp_path):
    rng, outcomes = Random(0), defaultdict(list)
    async with hosting(tmp_path / "games.db") as host:
        for channel_id in range(12):
            table = await host.table(await started(host, "tzolkin", channel_id, range(1, 5)))
            for user_id in rng.sample(range(1, 7), 4):
                score = rng.randint(-60, -1) if user_id == 1 else rng.randint(-9, 400) / 4
                change = rng.choice([None, rng.uniform(-16, 16)])
                cut_short = user_id == 2 or rng.random() < 0.4
                outcome = Outcome(user_id, score, rng.random() < 0.3, 1000, change, "", cut_short)
                outcomes[user_id].append(outcome)
                await host.store.transaction(results.add(table, outcome))
        leaderboard = await results.leaderboard(host.store, 1, "tzolkin")

    def summed(user_id, games):
        scores = [game.score for game in games if not game.cut_short] or [0]
        rating = 1000 + sum(game.rating_change or 0 for game in games)
        return (
            user_id,
            rating,
            len(games),
            sum(game.won for game in games),
            max(scores),
            mean(scores),
        )

    expected = sorted(
        (summed(*outcome) for outcome in outcomes.items()), key=lambda career: -career[1]
    )
    assert [tuple(row) for row in leaderboard] == [pytest.approx(row) for row in expected]
