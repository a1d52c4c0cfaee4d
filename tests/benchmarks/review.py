"""Whether reviews are right: `loss` must order the levels, and their advice must pay."""

from collections import defaultdict
from random import Random
from statistics import mean, stdev
from time import process_time

from bot.command_line import arena
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record, review
from engine.review import Review

LEVELS = ("random", "easy", "normal", "strong")
GAMES_PLAYED, PLAYOUTS = 6, 6
RULES, _, _, COMPUTER = GAMES["tzolkin"]


def reviewed(number):
    """Review one arena game. Return each level's loss and costliest turns, and the CPU time."""
    contest = arena.Contest("tzolkin", list(LEVELS), seed=2028)
    game = record.read(arena.play(contest, number)[1], {"tzolkin": RULES})
    start, (moments, result) = process_time(), review.moments(RULES, game)
    found = Review.of(game.players, moments, review.judged(COMPUTER.COACH.judge, moments), result)
    seats = enumerate(contest.seated(number))
    return {
        level: (found.loss(seat), found.costliest(seat)) for seat, level in seats
    }, process_time() - start


def played_on(view, steps, seed):
    """Play the steps, finish the game with `normal` in every seat, and return the seat's score.

    `normal`'s network is not the coach's.
    """
    rng = Random(seed)
    state, seat = RULES.imagine(view, rng), view.seat
    while True:
        for step in steps:
            state, _ = RULES.apply(state, seat, step)
        if not (waiting := RULES.waiting(state)):
            return RULES.result(state).scores[view.seat].total
        seat = waiting[0]
        steps = COMPUTER.choose(RULES.view(state, seat), "normal", rng)


def gain(moment, verdict, playouts=PLAYOUTS):
    """Return the mean points by which the advice beats the turn played, on the same shuffles."""
    return mean(
        played_on(moment.view, verdict.better.steps, seed)
        - played_on(moment.view, moment.steps, seed)
        for seed in range(playouts)
    )


def measure(games=GAMES_PLAYED):
    losses, flagged = defaultdict(list), []
    with on_every_core() as submit:
        reviews = [
            future.result() for future in [submit(reviewed, number) for number in range(games)]
        ]
        for by_level, _ in reviews:
            for level, (loss, costliest) in by_level.items():
                losses[level].append(loss)
                # Nearly anything is better than a turn made at random, so those prove little.
                flagged += [(level, *turn) for turn in costliest if level != "random"]
        gains = [future.result() for future in [submit(gain, *turn) for _, *turn in flagged]]
    means = [mean(losses[level]) for level in LEVELS]
    levels = [level for level, *_ in flagged]
    return {
        "games": games,
        **{
            f"loss_{level}": round(average, 2) for level, average in zip(LEVELS, means, strict=True)
        },
        "in_order": means == sorted(means, reverse=True),
        "flagged": len(flagged),
        "claimed": round(mean(verdict.loss for *_, verdict in flagged), 2),
        "gained": round(mean(gains), 2),
        "gained_error": round(stdev(gains) / len(gains) ** 0.5, 2),
        "share_better": round(mean(points > 0 for points in gains), 2),
        **{
            f"gained_{level}": round(
                mean(
                    points
                    for player_level, points in zip(levels, gains, strict=True)
                    if player_level == level
                ),
                2,
            )
            for level in LEVELS[1:]
        },
        "cpu_seconds": round(mean(seconds for _, seconds in reviews)),
    }
