"""What a game is worth to each of its entrants, and how they stand."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from bot.host.host import Host
from bot.host.play import credit, placings
from bot.store.models import Table
from bot.store.queries.seasons import Entrant, Finish, Pairing, Ruling, Season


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
    """Score a closed game. An entrant who is not credited with their own seat forfeits.

    A game that is too damaged to score is a draw, and so is one whose secrets became known.
    """
    ruling = pairing.ruling if table.status == "ended" else Ruling()
    is_void = table.why_unrated == "exposed"
    placed = {
        placing.seat: placing for placing in await placings.of(host, table) if not placing.conceded
    }
    seat_credits, found = credit.by_person(await credit.of(host, table)), []
    for seat, entry in enumerate(pairing.entrants):
        credited = seat_credits.get(season.entrants[entry].user_id or 0)
        has_seat = credited is not None and credited.seat == seat and not credited.conceded
        forfeit = entry == ruling.forfeit or not (has_seat or is_void)
        if ruling.is_draw or is_void or seat not in placed:
            found.append(Finish(1, 0, forfeit))
        else:
            found.append(Finish(placed[seat].place, placed[seat].score, forfeit))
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
