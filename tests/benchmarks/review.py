"""Whether reviews are right: their claims must come true, and they must find what is there."""

from collections import defaultdict
from math import ceil, inf
from random import Random
from statistics import mean, stdev
from time import process_time

from bot.command_line import arena
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record, review, reviewing
from engine.review import Moment, Review
from engine.tzolkin.computer.weighing import Scales

RULES, _, _, COMPUTER = GAMES["tzolkin"]
COACH, LEVELS, SEED = COMPUTER.COACH, list(COMPUTER.LEVELS), 2028
GAMES_REVIEWED, FOLLOWERS, PLANTED = 10, 12, 20
BATCHES, PLAYOUTS_A_BATCH = (0, 1000), 48
"""Each level gets batches of about this many play-outs, from these first seeds."""
MISTAKE = (8, 12)
"""The least and the most that a planted mistake may be measured to cost."""


def variants(number):
    return ["expansion"] if number % 4 == 3 else []


def reviewed(number):
    """Review a game of four different levels. Return each one's findings, and the CPU time."""
    levels = [level for index, level in enumerate(LEVELS) if index != number % len(LEVELS)]
    contest = arena.Contest("tzolkin", levels, SEED, variants(number))
    game = record.read(arena.play(contest, number)[1], {"tzolkin": RULES})
    start, (moments, result) = process_time(), review.moments(RULES, game)
    found = Review.of(4, moments, reviewing.findings_of(COACH, moments).verdicts, result)
    seats = enumerate(contest.seated(number))
    by_level = {level: (found.loss(seat), found.costliest(seat)) for seat, level in seats}
    return by_level, process_time() - start


def played_on(view, steps, seed, level, rivals):
    """Play the steps, finish the game with computers in every seat, and return the seat's score."""
    state, seat = RULES.imagine(view, Random(f"deal {seed}")), view.seat
    while True:
        for step in steps:
            state, _ = RULES.apply(state, seat, step)
        if not (waiting := RULES.waiting(state)):
            return RULES.result(state).scores[view.seat].total
        seat, rng = waiting[0], Random(f"{seed} {state.position.day} {waiting[0]}")
        steps = COMPUTER.choose(
            RULES.view(state, seat), level if seat == view.seat else rivals, rng
        )


def gains(view, better, played, seeds, level="master", rivals="normal"):
    """Return the points by which one turn beats another, on each of the same shuffles."""
    return [
        played_on(view, better, seed, level, rivals) - played_on(view, played, seed, level, rivals)
        for seed in seeds
    ]


def flagged_in_game(number, choose):
    """Play one seat by `choose` against `normal`, and review it. Return its flagged turns."""
    rng, seat, moments = Random(f"{SEED} {number}"), number % 4, []
    state = RULES.start(4, RULES.shuffle(4, dict.fromkeys(variants(number), "on"), rng))
    while waiting := RULES.waiting(state):
        view = RULES.view(state, waiting[0])
        if waiting[0] == seat:
            steps = tuple(choose(view, rng))
            moments.append(Moment(len(moments) + 1, seat, RULES.round_of(view), view, steps))
        else:
            steps = COMPUTER.choose(view, "normal", rng)
        for step in steps:
            state, _ = RULES.apply(state, waiting[0], step)
    found = Review.of(4, moments, reviewing.findings_of(COACH, moments).verdicts, None)
    return [moment for moment, _ in found.costliest(seat)]


def follower_is_flagged(number):
    return bool(flagged_in_game(number, lambda view, rng: COACH.suggest(view, rng)[0].steps))


def mistake(view, rng):
    """Find a turn that costs about ten points, by whole games of `strong` and not by the coach."""
    best = COMPUTER.choose(view, "master", rng)
    turns = [prospect.steps for prospect in Scales(view, rng).likeliest(alike=1, margin=inf)]
    for steps in rng.sample(turns, min(4, len(turns))):
        if 6 <= mean(gains(view, best, steps, range(6), "strong")) <= 15:
            cost = mean(gains(view, best, steps, range(6, 36), "strong"))
            if MISTAKE[0] <= cost <= MISTAKE[1]:
                return steps, cost
    return None


def planted_is_found(number):
    """Plant a mistake in a game of `normal`. Return its cost and whether the review shows it."""
    from_day, planted = 3 + number, []

    def choose(view, rng):
        is_due = view.position.day >= from_day and not (planted or view.position.pending)
        if is_due and (found := mistake(view, rng)):
            planted.append((view, found[1]))
            return found[0]
        return COMPUTER.choose(view, "normal", rng)

    flagged = [moment.view for moment in flagged_in_game(100 + number, choose)]
    return [(cost, view in flagged) for view, cost in planted]


def summed_up(name, groups):
    """Give the mean of the turns' gains. Each turn counts once, however often it was played out."""
    variance = sum(stdev(group) ** 2 / len(group) for group in groups)
    error = variance**0.5 / len(groups)
    return {name: round(mean(map(mean, groups)), 2), f"{name}_error": round(error, 2)}


def figures(reviews, gained, followers, planted):
    flagged, losses = by_level(reviews), defaultdict(list)
    for seats, _ in reviews:
        for level, (loss, _) in seats.items():
            losses[level].append(loss)
    found = {}
    for level in LEVELS:
        found[f"loss_{level}"] = round(mean(losses[level]), 2)
        found[f"flagged_{level}"] = len(flagged[level])
        if flagged[level]:
            found[f"claimed_{level}"] = round(mean(each.loss for _, each in flagged[level]), 2)
            found |= summed_up(f"gained_{level}", gained[level])
    claims = [verdict.loss for turns in flagged.values() for _, verdict in turns]
    found["claimed"] = round(mean(claims), 2)
    found |= summed_up("gained", [group for groups in gained.values() for group in groups])
    normal = [bool(seats["normal"][1]) for seats, _ in reviews if "normal" in seats]
    return found | {
        "share_of_claim": round(found["gained"] / found["claimed"], 2),
        "normal_seats_flagged": f"{sum(normal)}/{len(normal)}",
        "followers_flagged": f"{sum(followers)}/{len(followers)}",
        "planted_found": f"{sum(is_found for _, is_found in planted)}/{len(planted)}",
        "planted_cost": round(mean(cost for cost, _ in planted), 1),
        "longest_cpu_seconds": round(max(seconds for _, seconds in reviews)),
    }


def by_level(reviews):
    return {
        level: [turn for seats, _ in reviews if level in seats for turn in seats[level][1]]
        for level in LEVELS
    }


def tests_of(turns):
    """Share a level's play-outs among its flagged turns, each with seeds of its own."""
    each = min(12, max(2, ceil(PLAYOUTS_A_BATCH / max(1, len(turns)))))
    return [
        (
            moment.view,
            verdict.better.steps,
            moment.steps,
            [first + index * each + later for first in BATCHES for later in range(each)],
        )
        for index, (moment, verdict) in enumerate(turns)
    ]


def measure():
    with on_every_core() as submit:

        def run(function, calls):
            return [job.result() for job in [submit(function, *call) for call in calls]]

        reviews = run(reviewed, zip(range(GAMES_REVIEWED)))
        gained = {level: run(gains, tests_of(turns)) for level, turns in by_level(reviews).items()}
        followers = run(follower_is_flagged, zip(range(FOLLOWERS)))
        planted = [each for game in run(planted_is_found, zip(range(PLANTED))) for each in game]
    return figures(reviews, gained, followers, planted)
