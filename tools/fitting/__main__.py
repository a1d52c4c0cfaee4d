"""`python -m tools.fitting OUT.npz`: fit the computer players' weights by self-play."""

import os
import pickle
from collections import defaultdict
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean

import click

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The games need the cores more.

import numpy as np

from engine.tzolkin.computer.features import TOPS
from tools.fitting.learner import Career, Learner, Shape
from tools.fitting.selfplay import play_all

SHAPE = Shape(TOPS, widths=(256, 32), batch=512)
GAMES_A_LESSON, TASKS_A_LESSON, LESSONS_A_SAVE = 300, 10, 10
CAREERS_A_LESSON, CAREERS_KEPT = 5000, 50_000
_LAST_RATE = 7e-5
_FIRST_ODDITY, _LAST_ODDITY = 0.35, 0.1


@dataclass
class Run:
    """Everything that a run needs in order to go on."""

    learner: Learner
    played: int = 0
    careers: list[Career] = field(default_factory=list)
    """The latest ones, oldest first."""

    @classmethod
    def resumed(cls, out: Path) -> "Run":
        if out.with_suffix(".pickle").exists():
            return cls(*pickle.loads(out.with_suffix(".pickle").read_bytes()))
        run = cls(Learner(SHAPE, seed=0))
        if out.exists():
            run.learner.adopt(weights := np.load(out))
            run.played = int(weights["played"])
        return run

    def save(self, out: Path) -> None:
        np.savez_compressed(out, allow_pickle=False, played=self.played, **self.learner.weights())
        partial = out.with_suffix(".part")  # A run may be killed while it saves.
        partial.write_bytes(pickle.dumps((self.learner, self.played, self.careers)))
        partial.replace(out.with_suffix(".pickle"))

    def lesson(self, threads: Executor, rate: float, oddity: float) -> str:
        """Learn from the latest games while the next ones are played, and report on both."""
        # The arena's seeds are numbers, so it never deals one of these games.
        seeds = [f"fitting {self.played + index}" for index in range(GAMES_A_LESSON)]
        weights = self.learner.weights()
        tasks = [
            threads.submit(play_all, weights, seeds[index::TASKS_A_LESSON], oddity)
            for index in range(TASKS_A_LESSON)
        ]
        report = []
        if len(self.careers) >= CAREERS_A_LESSON:  # It would overfit to fewer.
            studied = Random(self.played).sample(self.careers, CAREERS_A_LESSON)
            report.append(f"error {self.learner.learn(studied, rate):.2f}")
        scores = defaultdict(list)
        for career in (career for task in tasks for career in task.result()):
            self.careers.append(career)
            scores[career.kind].append(career.score)
        del self.careers[:-CAREERS_KEPT]
        self.played += GAMES_A_LESSON
        report += [f"{kind} {mean(scores[kind]):.1f}" for kind in sorted(scores) if kind]
        return ", ".join(report)


def between(first: float, last: float, progress: float) -> float:
    return float(first * (last / first) ** progress)


@click.command()
@click.argument("out", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--games", default=150_000, show_default=True, help="Stop at this many in all.")
@click.option("--rate", default=1e-3, show_default=True, help="The learning rate at the start.")
def main(out: Path, games: int, rate: float) -> None:
    """Write weights to OUT as it goes. Run again, it resumes.

    OUT's .pickle twin also holds the latest games. Without it, the run goes on from OUT alone.
    """
    run = Run.resumed(out)
    with ThreadPoolExecutor(os.cpu_count()) as threads:  # Compiled games do not hold the GIL.
        while run.played < games:
            progress = run.played / games
            oddity = between(_FIRST_ODDITY, _LAST_ODDITY, progress)
            report = run.lesson(threads, between(rate, _LAST_RATE, progress), oddity)
            click.echo(f"{run.played} games: {report}")
            if run.played % (LESSONS_A_SAVE * GAMES_A_LESSON) == 0 or run.played >= games:
                run.save(out)


if __name__ == "__main__":
    main()
