"""`python -m tools.fitting OUT.npz`: fit the computer players' weights by self-play."""

import multiprocessing
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import mean

import click

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The games need the cores more.

import numpy as np

from tools.fitting import selfplay
from tools.fitting.learner import Learner

GAMES_A_LESSON, GAMES_A_TASK = 100, 10
CAREERS_A_LESSON, CAREERS_KEPT = 3000, 30_000


def between(first, last, progress):
    return first * (last / first) ** progress


def lesson(pool, learner, careers, played, progress):
    """Learn from the latest games while the next ones are played."""
    # The arena's seeds are numbers, so it never deals one of these games.
    seeds = [f"fitting {played + n}" for n in range(GAMES_A_LESSON)]
    tasks = [seeds[n : n + GAMES_A_TASK] for n in range(0, len(seeds), GAMES_A_TASK)]
    head_starts = between(0.6, 0.15, progress)
    results = pool.map(selfplay.play_all, repeat(learner.weights()), tasks, repeat(head_starts))
    error = 0
    if careers:
        studied = Random(played).choices(careers, k=min(CAREERS_A_LESSON, 3 * len(careers)))
        error = learner.learn(studied, rate=between(1e-3, 1.5e-4, progress))
    new = [career for result in results for career in result]
    careers += new
    del careers[: -min(CAREERS_KEPT, len(new) + 2 * played)]
    typical = [career for career in new if career.typical]
    score, unfed = mean(it.score for it in typical), mean(it.unfed for it in typical)
    return f"mean score {score:.1f}, unfed {unfed:.2f}, error {error:.2f}"


@click.command()
@click.argument("out", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--games", default=16_000, show_default=True)
def main(out, games):
    """Write weights to OUT as it goes. Run again, it resumes from OUT's .pickle twin."""
    saved = out.with_suffix(".pickle")
    learner, careers, played = Learner(seed=0), [], 0
    if saved.exists():
        learner, careers, played = pickle.loads(saved.read_bytes())
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        while played < games:
            report = lesson(pool, learner, careers, played, played / games)
            played += GAMES_A_LESSON
            click.echo(f"{played} games: {report}")
            if played % 1000 == 0 or played >= games:
                np.savez_compressed(out, **learner.weights())
                saved.write_bytes(pickle.dumps((learner, careers, played)))


if __name__ == "__main__":
    main()
