"""Playing a record file back, for the command line."""

import json
from pathlib import Path

from bot.games import GAMES
from bot.host.escaping import visible
from engine import record
from engine.game import Event, seen_by
from engine.record import BadRecord, Played
from renderer.palette import SEATS

_LONGEST_NAME = 32


class Replay:
    def __init__(self, path: Path, print_trace: bool = False) -> None:
        """Play the whole record, or raise `BadRecord`."""
        self._record = record_in(path)
        self._names = names_in(self._record)
        self._game = GAMES[self._record.game]
        rules = self._game.rules

        state = record.opening(rules, self._record)
        self._turns: list[list[Event]] = [[]]
        self._round_openings = [rules.view(state, None)]
        for played in record.replay(rules, self._record):
            state, view = played.state, rules.view(played.state, None)
            if rules.round_of(view) != rules.round_of(self._round_openings[-1]):
                self._round_openings.append(view)
            self._turns[-1] += seen_by(None, played.events)
            if played.ends_turn:
                self._turns.append([])
            if print_trace:
                print(json.dumps(self._traced(played)))
        self._view, self._result = rules.view(state, None), rules.result(state)

    def _traced(self, played: Played) -> dict[str, object]:
        after = {"after": self._game.rules.trace(played.state)} if played.ends_turn else {}
        return {"seat": played.seat, "legal": played.legal, "step": played.step, **after}

    @property
    def disagrees(self) -> bool:
        """Say whether the scores written in the record differ from those of the replay."""
        totals = [score.total for score in self._result.scores] if self._result else None
        return self._record.scores not in (None, totals)

    def picture(self, part: str) -> bytes:
        recent = [events for events in self._turns if events]
        return self._game.pictures.draw(part, self._view, self._names, recent).png

    def in_words(self, part: str) -> str:
        """Return the text that goes with a part's picture. Most parts have none."""
        return self._game.pictures.in_words(part, self._view, self._names)

    def movie(self) -> bytes:
        views = list(self._round_openings)
        if views[-1] != self._view:
            views.append(self._view)
        return self._game.pictures.movie(views, self._names)

    def summary(self) -> str:
        if self._result is None:
            return self._game.wording.describe(self._view, self._names)
        lines = ["Final scores"]
        if self._result.par is not None:
            lines = [f"Final score, against par of {self._result.par:g}"]
        conceded = self._record.conceded_seats
        result = self._result.with_conceded(conceded)
        for seat in result.ranking:
            score, note = result.scores[seat], ""
            if seat in result.winners:
                note = " (winner)"
            elif seat in conceded:
                note = " (conceded)"
            parts = ", ".join(f"{source} {vp:g}" for source, vp in score.parts)
            lines.append(f"{self._names[seat]}{note}: {score.total:g} ({parts})")
        return "\n".join(lines)


def record_in(path: Path) -> record.Record:
    try:
        with path.open("rb") as file:
            data = file.read(record.MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"{error.strerror}".lower()) from error
    return record.read(data, {name: game.rules for name, game in GAMES.items()})


def names_in(game: record.Record) -> list[str]:
    given = [" ".join(visible(name).split()) for name in game.names or []] + [""] * game.players
    names = [given[seat][:_LONGEST_NAME] or SEATS[seat].name for seat in range(game.players)]
    # The arena names its players by level, so equal names get their colours in front.
    return [
        name if names.count(name) == 1 else f"{SEATS[seat].name} {name}"
        for seat, name in enumerate(names)
    ]
