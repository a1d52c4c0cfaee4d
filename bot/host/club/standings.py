"""What a game is worth to each of its entrants, and how they stand."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import placings
from bot.store import history
from bot.store.models import Table
from bot.store.seasons import Entrant, Finish, Pairing, Ruling, Season


class Earned(NamedTuple):
    points: Fraction
    share: Fraction
    """Of the winner's score."""
    won: bool = False


class Standing(NamedTuple):
    place: int
    """From 1. Those who are level on points and on share have the same."""
    entry: int
    entrant: Entrant
    games: dict[int, Earned]
    """By round."""

    @property
    def points(self) -> Fraction:
        return sum((it.points for it in self.games.values()), Fraction())

    @property
    def share(self) -> Fraction:
        return sum((it.share for it in self.games.values()), Fraction()) / max(1, len(self.games))

    @property
    def wins(self) -> int:
        return sum(it.won for it in self.games.values())


async def finishes(
    host: Host, season: Season, pairing: Pairing, table: Table
) -> tuple[Finish, ...]:
    """Of a closed game. One that is too damaged to score is a draw."""
    placed = await placings.of(host, table)
    ruling = pairing.ruling if table.status == "ended" else Ruling()
    turns, found = await history.turns_by_player(host.store, table.id), []
    conceders = {it.leaver.user_id for it in table.concessions}
    for seat, entry in enumerate(pairing.entrants):
        user_id = season.entrants[entry].user_id
        played = {who: count for number, who, count in turns if number == seat}
        was_there = table.seats[seat].user_id == user_id
        if played:
            was_there = played.get(user_id, 0) > sum(played.values()) / 2
        forfeit = not (user_id and was_there) or user_id in conceders or entry == ruling.forfeit
        place, score = (placed[seat].place, placed[seat].score) if placed else (1, 0)
        found.append(Finish(1, 0, forfeit) if ruling.is_draw else Finish(place, score, forfeit))
    return tuple(found)


def earned(table: Sequence[Finish]) -> Iterator[Earned]:
    """By seat. Those who tie share the points of the places that they fill."""
    counted = [it for it in table if not it.forfeit]
    for it in table:
        if it.forfeit:
            yield Earned(Fraction(), Fraction())
            continue
        ahead = sum(other.place < it.place for other in counted)
        level = sum(other.place == it.place for other in counted) - 1
        best = min(counted, key=lambda other: other.place).score
        # Not below 0, or it would pay to concede a bad game.
        share = min(max(0, it.score), best) / best if best > 0 else 1
        points = 1 - (ahead + Fraction(level, 2)) / (len(table) - 1)
        yield Earned(points, Fraction(share).limit_denominator(10_000), won=not ahead and not level)


@lru_cache(2048)
def _earned_once(table: tuple[Finish, ...]) -> tuple[Earned, ...]:
    """Fractions are slow, and a large season's pings take many messages."""
    return tuple(earned(table))


def of(season: Season, last_round: int | None = None) -> list[Standing]:
    """The leader first, from every game that is over."""
    games: list[dict[int, Earned]] = [{} for _ in season.entrants]
    for it in season.pairings:
        if last_round is None or it.round <= last_round:
            for entry, result in zip(it.entrants, _earned_once(it.finishes), strict=False):
                games[entry][it.round] = result
    rows = [Standing(0, n, it, games[n]) for n, it in enumerate(season.entrants)]
    keys = [(it.points, it.share) for it in rows]
    rows.sort(key=lambda it: keys[it.entry], reverse=True)
    places = {keys[it.entry]: place for place, it in reversed(list(enumerate(rows, 1)))}
    return [it._replace(place=places[keys[it.entry]]) for it in rows]
