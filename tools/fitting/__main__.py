"""`python -m tools.fitting OUT.npz`: fit the computer players' weights by self-play."""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from random import Random
from statistics import mean

import click

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The games need the cores more.

import numpy as np

from bot.host.jobs.workers import on_every_core
from tools.fitting import selfplay
from tools.fitting.learner import Learner
from tools.fitting.selfplay import Career

GAMES_A_LESSON, GAMES_A_TASK = 100, 10
CAREERS_A_LESSON, CAREERS_KEPT = 3000, 30_000


def between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)


def lesson(
    submit: Callable[..., Future[list[Career]]],
    learner: Learner,
    careers: list[Career],
    played: int,
    progress: float,
) -> str:
    """Learn from the latest games while the next ones are played."""
    # The arena's seeds are numbers, so it never deals one of these games.
    seeds = [f"fitting {played + n}" for n in range(GAMES_A_LESSON)]
    tasks = [seeds[n : n + GAMES_A_TASK] for n in range(0, len(seeds), GAMES_A_TASK)]
    weights, head_starts = learner.weights(), between(0.6, 0.15, progress)
    games = [submit(selfplay.play_all, weights, task, head_starts) for task in tasks]
    error = 0.0
    if careers:
        studied = Random(played).choices(careers, k=min(CAREERS_A_LESSON, 3 * len(careers)))
        error = learner.learn(studied, rate=between(1e-3, 1.5e-4, progress))
    new = [career for task in games for career in task.result()]
    careers += new
    del careers[: -min(CAREERS_KEPT, len(new) + 2 * played)]
    typical = [career for career in new if career.typical]
    score, unfed = mean(it.score for it in typical), mean(it.unfed for it in typical)
    return f"mean score {score:.1f}, unfed {unfed:.2f}, error {error:.2f}"


@click.command()
@click.argument("out", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--games", default=16_000, show_default=True)
def main(out: Path, games: int) -> None:
    """Write weights to OUT as it goes. Run again, it resumes from OUT's .pickle twin."""
    saved = out.with_suffix(".pickle")
    careers: list[Career] = []
    learner, played = Learner(seed=0), 0
    if saved.exists():
        learner, careers, played = pickle.loads(saved.read_bytes())
    with on_every_core() as submit:
        while played < games:
            report = lesson(submit, learner, careers, played, played / games)
            played += GAMES_A_LESSON
            click.echo(f"{played} games: {report}")
            if played % 1000 == 0 or played >= games:
                np.savez_compressed(out, allow_pickle=False, **learner.weights())
                saved.write_bytes(pickle.dumps((learner, careers, played)))


if __name__ == "__main__":
    main()
