"""Reviewing a record file, for the command line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.command_line import replay
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import review
from engine.coach import Verdict
from engine.record import BadRecord
from engine.review import Review


class Reviewer:
    def __init__(self, path: Path) -> None:
        """Read and replay a record. Raise `BadRecord` if it is bad or its game has no coach."""
        self._record = replay.record_in(path)
        self._game, self._names = GAMES[self._record.game], replay.names_in(self._record)
        if (coach := self._game.computer.COACH) is None:
            title = self._game.wording.TITLE
            raise BadRecord(f"it is a game of {title}, which has no coach; try `tzolkin replay`")
        self._coach = coach
        self.moments, self._result = review.moments(self._game.rules, self._record)

    def verdicts(self) -> Iterator[Verdict | None]:
        with on_every_core() as submit:
            for job in [
                submit(review.judged, self._coach.judge, [moment]) for moment in self.moments
            ]:
                yield from job.result()

    def review(self, verdicts: list[Verdict | None]) -> Review:
        return Review.of(self._record.players, self.moments, verdicts, self._result)

    def figures(self, found: Review) -> dict[str, Any]:
        players = [self._player(found, seat) for seat in range(found.players)]
        return {"game": self._record.game, "players": players}

    def _player(self, found: Review, seat: int) -> dict[str, Any]:
        costliest = [
            {
                "turn": moment.number,
                "round": moment.round,
                "played": ", ".join(moment.steps),
                "better": ", ".join(verdict.better.steps),
                "loss": round(verdict.loss, 2),
            }
            for moment, verdict in found.costliest(seat)
            if verdict.better
        ]
        return {
            "seat": seat,
            "name": self._names[seat],
            "score": found.result and found.result.scores[seat].total,
            "loss": round(found.loss(seat), 3),
            "expected": [verdict.score for _, verdict in found.turns_of(seat)],
            "costliest": costliest,
        }

    def in_words(self, found: Review) -> str:
        lines = []
        for seat, name in enumerate(self._names):
            lines.append(f"{name} gave up {found.loss(seat):.1f} points in an average turn.")
            for moment, verdict in found.costliest(seat):
                title, *rest = review.told(self._game.wording, self._coach, moment, verdict)
                lines += ["", f"  {title}", *(f"    {line}" for line in rest)]
            lines.append("")
        return "\n".join(lines).rstrip()
