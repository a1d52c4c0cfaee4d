"""`python -m tools.fitting OUT.npz`: fit the computer players' weights by self-play."""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import click

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The games need the cores more.

import numpy as np

from bot.host.jobs.workers import on_every_core
from tools.fitting import master, selfplay
from tools.fitting.learner import Career, Learner, Shape

TASKS_A_LESSON, LESSONS_A_SAVE = 10, 10


class Course(NamedTuple):
    """How one network is taught."""

    shape: Shape
    play_all: Callable[..., list[Career]]
    games: int
    games_a_lesson: int
    careers_a_lesson: int
    careers_kept: int
    last_rate: float


FIRST = Course(selfplay.SHAPE, selfplay.play_all, 16_000, 100, 3000, 30_000, 1.5e-4)
MASTER = Course(master.SHAPE, master.play_all, 90_000, 300, 6000, 50_000, 1e-4)


def between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)


def lesson(
    submit: Callable[..., Future[list[Career]]],
    course: Course,
    learner: Learner,
    careers: list[Career],
    played: int,
) -> str:
    """Learn from the latest games while the next ones are played."""
    # The arena's seeds are numbers, so it never deals one of these games.
    seeds = [f"fitting {played + index}" for index in range(course.games_a_lesson)]
    tasks = [seeds[index::TASKS_A_LESSON] for index in range(TASKS_A_LESSON)]
    progress = played / course.games
    weights, head_starts = learner.weights(), between(0.6, 0.15, progress)
    games = [submit(course.play_all, weights, task, head_starts) for task in tasks]
    error = 0.0
    # A run resumed from weights alone has few games at first, and would overfit to them.
    if len(careers) > min(course.careers_kept, played) / 2:
        studied = Random(played).choices(careers, k=min(course.careers_a_lesson, 3 * len(careers)))
        error = learner.learn(studied, rate=between(1e-3, course.last_rate, progress))
    new = [career for task in games for career in task.result()]
    careers += new
    del careers[: -min(course.careers_kept, len(new) + 2 * played)]
    typical = [career for career in new if career.typical]
    return f"mean score {mean(career.score for career in typical):.1f}, error {error:.2f}"


@click.command()
@click.argument("out", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--master", "is_master", is_flag=True, help="Fit master's network.")
@click.option("--games", type=int, help=f"Default: {FIRST.games}, or {MASTER.games} for master.")
def main(out: Path, is_master: bool, games: int | None) -> None:
    """Write weights to OUT as it goes. Run again, it resumes.

    OUT's .pickle twin also holds the latest games. Without it, the run goes on from OUT alone.
    """
    course, saved = MASTER if is_master else FIRST, out.with_suffix(".pickle")
    course = course._replace(games=games or course.games)
    careers: list[Career] = []
    learner, played = Learner(course.shape, seed=0), 0
    if saved.exists():
        learner, careers, played = pickle.loads(saved.read_bytes())
    elif out.exists() and "played" in (weights := np.load(out)):
        learner.adopt(weights)
        played = int(weights["played"])
    with on_every_core() as submit:
        while played < course.games:
            report = lesson(submit, course, learner, careers, played)
            played += course.games_a_lesson
            click.echo(f"{played} games: {report}")
            if played % (LESSONS_A_SAVE * course.games_a_lesson) == 0 or played >= course.games:
                np.savez_compressed(out, allow_pickle=False, played=played, **learner.weights())
                partial = saved.with_suffix(".part")  # A run may be killed while it saves.
                partial.write_bytes(pickle.dumps((learner, careers, played)))
                partial.replace(saved)


if __name__ == "__main__":
    main()
