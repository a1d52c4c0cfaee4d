"""Playing computer levels off against each other, for the command line."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import as_completed
from pathlib import Path
from random import Random
from statistics import NormalDist, mean, median
from time import thread_time
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record
from engine.computer import at_random
from engine.game import Event, Turn

RANDOM = "random"


class BadContest(Exception):
    """A contest's options are wrong. The message says what to change."""


def check_variants(game: str, variants: Sequence[str]) -> None:
    if unknown := [variant for variant in variants if variant not in GAMES[game].rules.OPTIONS]:
        offered = ", ".join(GAMES[game].rules.OPTIONS) or "none"
        raise BadContest(f"There is no variant {unknown[0]!r}. This game has: {offered}.")


class Contest(NamedTuple):
    game: str
    levels: list[str]
    seed: int
    variants: Sequence[str] = ()

    @classmethod
    def of(cls, game: str, seats: str, seed: int, variants: Sequence[str] = ()) -> "Contest":
        levels = seats.lower().replace(",", " ").split()
        known, counts = [*GAMES[game].computer.LEVELS, RANDOM], GAMES[game].rules.SEATS
        if unknown := [level for level in levels if level not in known]:
            raise BadContest(f"There is no level {unknown[0]!r}. Use {', '.join(known)}.")
        if len(levels) not in counts:
            raise BadContest(
                f"--seats needs {counts[0]} to {counts[-1]} levels, as in {known[0]},{RANDOM}."
            )
        check_variants(game, variants)
        return cls(game, levels, seed, sorted(set(variants)))

    def seated(self, number: int) -> list[str]:
        shift = -number % len(self.levels)
        return self.levels[shift:] + self.levels[:shift]


class Showing(Struct):
    """How one seat did in one game."""

    level: str
    score: float
    win: float
    """A shared win is split."""
    tallies: dict[str, int]
    seconds: list[float]
    """The CPU time of each turn."""


class _Kept(Struct):
    arena: list[Showing]


def play(contest: Contest, number: int) -> tuple[int, bytes]:
    """Play one game, and return its number and record.

    The deal depends only on the contest's seed and the game's number.
    """
    rules, _, _, computer = GAMES[contest.game]
    levels, deal = contest.seated(number), f"{contest.seed}:{number}"
    setup = rules.shuffle(len(levels), dict.fromkeys(contest.variants, "on"), Random(deal))
    state = rules.start(len(levels), setup)
    seconds: list[list[float]] = [[] for _ in levels]
    turns: list[Turn] = []
    events: list[Event] = []
    while waiting := rules.waiting(state):
        seat, rng, start = waiting[0], Random(f"{deal}:{len(turns)}"), thread_time()
        steps: list[str] = []
        is_over = False
        while not is_over:
            view = rules.view(state, seat)
            if levels[seat] == RANDOM:
                chosen: Sequence[str] = at_random(rules, view, seat, rng)
            else:
                chosen = computer.choose(view, levels[seat], rng)
            for step in chosen:
                is_over = rules.effect(state, seat, step).ends_turn
                state, happened = rules.apply(state, seat, step)
                events += happened
            steps += chosen
        seconds[seat].append(round(thread_time() - start, 5))
        turns.append(Turn(seat, ", ".join(steps)))

    result = rules.result(state)
    assert result is not None
    scores = [score.total for score in result.scores]
    wins = [
        1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(len(levels))
    ]
    showings = [
        Showing(
            level, scores[seat], wins[seat], dict(computer.tallies(events, seat)), seconds[seat]
        )
        for seat, level in enumerate(levels)
    ]
    more = {"names": levels, "setup": setup, "scores": scores, "arena": showings}
    return number, record.write(contest.game, len(levels), turns, **more)


def _showings(data: bytes) -> list[Showing]:
    return msgspec.json.decode(data, type=_Kept).arena


def run(contest: Contest, games: int, folder: Path | None) -> Iterator[list[Showing]]:
    """Yield each game's showings as it finishes, starting with the games already in the folder."""
    paths = {}
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        name = "-".join([contest.game, *contest.variants, *contest.levels, str(contest.seed)])
        paths = {number: folder / f"{name}-{number:04}.json" for number in range(games)}
    unplayed = dict.fromkeys(range(games))
    for number, path in paths.items():
        with contextlib.suppress(FileNotFoundError, msgspec.DecodeError):
            yield _showings(path.read_bytes())
            del unplayed[number]
    with on_every_core() as submit:
        for game in as_completed([submit(play, contest, number) for number in unplayed]):
            number, data = game.result()
            if number in paths:
                paths[number].write_bytes(data)
            yield _showings(data)


def wilson(share: float, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a share."""
    z = NormalDist().inv_cdf(0.975)
    middle, shrink = share + z**2 / (2 * trials), 1 + z**2 / trials
    reach = z * (share * (1 - share) / trials + (z / (2 * trials)) ** 2) ** 0.5
    return max(0, (middle - reach) / shrink), min(1, (middle + reach) / shrink)


def figures(contest: Contest, games: list[list[Showing]]) -> dict[str, Any]:
    by_level: dict[str, list[Showing]] = defaultdict(list)
    for showing in (showing for game in games for showing in game):
        by_level[showing.level].append(showing)
    levels = {level: _summary(by_level[level], len(games)) for level in contest.levels}
    return {"game": contest.game, "games": len(games), "seed": contest.seed, "levels": levels}


def _summary(showings: list[Showing], games: int) -> dict[str, Any]:
    """Sum up how one level did.

    Seats at one table are not independent trials, so the interval is over games.
    """
    seats, won = len(showings) // games, min(1, sum(showing.win for showing in showings) / games)
    seconds = [turn for showing in showings for turn in showing.seconds]
    return {
        "seats": seats,
        "mean_score": round(mean(showing.score for showing in showings), 2),
        "win_rate": round(won / seats, 3),
        "win_rate_95": [round(bound / seats, 3) for bound in wilson(won, games)],
        "median_turn_seconds": round(median(seconds), 4),
        "longest_turn_seconds": round(max(seconds), 4),
        "per_game": {
            name: round(mean(showing.tallies[name] for showing in showings), 2)
            for name in showings[0].tallies
        },
    }


def table(found: dict[str, Any]) -> str:
    lines = [
        f"{found['games']} games of {found['game']}, seed {found['seed']}. Figures are per seat.",
        "level   seats  mean score  win rate (95%)   CPU per turn: median, longest",
    ]
    for level, summary in found["levels"].items():
        wins = "{:.0%} ({:.0%}-{:.0%})".format(summary["win_rate"], *summary["win_rate_95"])
        times = f"{summary['median_turn_seconds']:.3f} s, {summary['longest_turn_seconds']:.3f} s"
        tallies = "".join(
            f"   {mean:.2f} {name} a game" for name, mean in summary["per_game"].items()
        )
        lines.append(
            f"{level:8}{summary['seats']:5}{summary['mean_score']:12.1f}  {wins:17}{times}{tallies}"
        )
    return "\n".join(lines)
