"""Reviewing a record file, for the command line."""

import sys
from pathlib import Path
from typing import Any

import click

from bot.command_line import replay
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record, review, reviewing
from engine.coach import Verdict
from engine.record import BadRecord
from engine.review import Moment, Review


class Reviewer:
    def __init__(self, path: Path) -> None:
        """Read and replay a record. Raise `BadRecord` if it is bad or its game has no coach."""
        self._record = replay.record_in(path)
        self._game, self._names = GAMES[self._record.game], replay.names_in(self._record)
        if (coach := self._game.computer.COACH) is None:
            title = self._game.wording.TITLE
            raise BadRecord(f"it is a game of {title}, which has no coach; try `tzolkin replay`")
        self._coach = coach
        self._moments, self._result = review.moments(self._game.rules, self._record)
        if self._result:
            steps = record.replay(self._game.rules, self._record)
            events = [event for step in steps for event in step.events]
            self._result = self._game.wording.itemised(self._result, events)

    def review(self) -> Review:
        """Work the review out on every core. A terminal shows the progress of each stage."""
        found = reviewing.Findings()
        with on_every_core() as submit:
            for stage in ("Judging every turn", "Playing out the doubtful ones"):
                jobs = reviewing.jobs(self._coach, self._moments, found)
                running = [(job, submit(job.function, *job.arguments)) for job in jobs]
                is_hidden = not sys.stderr.isatty()
                with click.progressbar(
                    running, label=stage, file=sys.stderr, hidden=is_hidden
                ) as bar:
                    for job, answer in bar:
                        found = job.keep(found, answer.result())
        players = self._record.players
        return Review.of(players, self._moments, found.verdicts, self._result, found.outlooks)

    def figures(self, found: Review) -> dict[str, Any]:
        players = [self._player(found, seat) for seat in range(found.players)]
        return {"game": self._record.game, "players": players}

    def _player(self, found: Review, seat: int) -> dict[str, Any]:
        best = found.best(seat)
        return {
            "seat": seat,
            "name": self._names[seat],
            "score": found.result and found.result.scores[seat].total,
            "loss": round(found.loss(seat), 3),
            "expected": [verdict.score for _, verdict in found.turns_of(seat)],
            "costliest": [self._mistake(*turn) for turn in found.costliest(seat)],
            "best": self._turn(best[0]) if best else None,
        }

    def _turn(self, moment: Moment) -> dict[str, Any]:
        return {
            "turn": moment.number,
            "round": moment.round,
            "day": self._game.wording.date(moment.view),
            "played": ", ".join(moment.steps),
        }

    def _mistake(self, moment: Moment, verdict: Verdict) -> dict[str, Any]:
        assert verdict.better is not None
        assert verdict.check is not None
        return self._turn(moment) | {
            "better": ", ".join(verdict.better.steps),
            "loss": verdict.loss,
            "standard_error": verdict.check.error,
            "playouts": verdict.check.playouts,
        }

    def in_words(self, found: Review) -> str:
        wording, lines = self._game.wording, []
        for seat, name in enumerate(self._names):
            lines += [
                name,
                *(f"  {line}" for line in review.won_and_lost(found, seat, self._names)),
            ]
            turns = [review.told(wording, self._coach, *turn) for turn in found.costliest(seat)]
            if not turns:
                lines.append("  There are no clear mistakes.")
            if best := found.best(seat):
                turns.append(review.praised(wording, self._coach, *best))
            for title, *rest in turns:
                lines += ["", f"  {title}", *(f"    {line}" for line in rest)]
            lines.append("")
        return "\n".join(lines).rstrip()
