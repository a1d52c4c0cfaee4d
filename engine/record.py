"""Reading, writing and replaying records. A record holds its shuffles, so it needs no generator."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from engine.game import AnyRules, Event, InvalidSetup, StepError, Turn

FORMAT = 1
MAX_BYTES = 1_000_000


class BadRecord(Exception):
    """Says in one line why a record cannot be replayed."""


class _Header(Struct):
    """Read first, so that a later format is named as such whatever else it changes."""

    format: int
    game: str
    partial: bool = False


class Handover(Struct, frozen=True, rename={"leaver": "from", "successor": "to"}):
    """A seat changing hands."""

    seat: int
    leaver: str = ""
    successor: str = ""
    conceded: bool = False


class Record(Struct, frozen=True):
    game: str
    players: int
    setup: Raw
    turns: list[Turn]
    names: list[str] | None = None
    scores: list[float] | None = None
    handovers: list[Handover] = []

    @property
    def conceded_seats(self) -> set[int]:
        """Return the conceded seats, except those that another person has taken up since."""
        latest = {handover.seat: handover for handover in self.handovers}
        return {
            handover.seat
            for handover in self.handovers
            if handover.conceded
            and (
                latest[handover.seat].conceded or latest[handover.seat].successor == handover.leaver
            )
        }


class Played(Struct, frozen=True):
    """One step of a replay."""

    seat: int
    legal: tuple[str, ...]
    step: str
    ends_turn: bool
    state: Any
    events: Sequence[Event]


def read(data: bytes, games: Mapping[str, AnyRules]) -> Record:
    if len(data) > MAX_BYTES:
        raise BadRecord("it is over 1 MB, which is too large to be a game record")
    try:
        # Editors on Windows save with a byte order mark, or as UTF-16.
        text = data.decode(json.detect_encoding(data))
        header = msgspec.json.decode(text, type=_Header)
        _check(header, games)
        record = msgspec.json.decode(text, type=Record)
    except msgspec.ValidationError as error:
        raise BadRecord(f"it is not a game record ({error})") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRecord(f"it is not valid JSON, so not a game record ({error})") from error
    seats = games[record.game].SEATS
    if record.players not in seats:
        raise BadRecord(f'"players" must be from {seats[0]} to {seats[-1]}')
    return record


def _check(header: _Header, games: Mapping[str, AnyRules]) -> None:
    if header.format != FORMAT:
        raise BadRecord(f"it has format {header.format}, and this release reads format {FORMAT}")
    if header.game not in games:
        raise BadRecord(f"it records {header.game[:40]!r}; the games here are: {', '.join(games)}")
    if header.partial:
        raise BadRecord(
            "it lacks the secret setup; "
            "export it again when the game is over and can no longer be reopened"
        )


def write(game: str, players: int, turns: Sequence[Turn], **more: object) -> bytes:
    """Encode a record as JSON with one key or turn per line, so people can read and cut it."""

    def line(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    keys = {"format": FORMAT, "game": game, "players": players, **more}
    head = "".join(f" {line(key)}: {line(value)},\n" for key, value in keys.items())
    body = ",\n".join(f"  {line(turn)}" for turn in turns)
    return f'{{\n{head} "turns": [\n{body}\n ]\n}}\n'.encode()


def opening(rules: AnyRules, record: Record) -> Any:
    try:
        return rules.start(record.players, rules.load_setup(bytes(record.setup)))
    except (msgspec.ValidationError, InvalidSetup) as error:
        raise BadRecord(f"its setup is wrong: {error}") from error


def replay(rules: AnyRules, record: Record) -> Iterator[Played]:
    state = opening(rules, record)
    for number, (seat, steps) in enumerate(record.turns, 1):
        if seat not in range(record.players):
            raise BadRecord(f"turn {number} is for seat {seat}, which this game does not have")
        for step in (" ".join(words.split()) for words in steps.split(",")):
            before, question = state, rules.question(state, seat)
            try:
                state, events = rules.apply(before, seat, step)
            except StepError as error:
                where = f"turn {number} (seat {seat}), step {step[:80]!r}"
                raise BadRecord(f"{where}: {error.reason}") from error
            assert question is not None
            ends_turn = rules.effect(before, seat, step).ends_turn
            yield Played(seat, question.steps, step, ends_turn, state, events)
