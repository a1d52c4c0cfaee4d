"""What a game is worth to each of its entrants, and how they stand."""

from collections import Counter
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
    """The score as a fraction of the winner's."""
    won: bool = False


class Standing(NamedTuple):
    place: int
    """Counted from 1. Those who are level on points and on share have the same place."""
    entry: int
    entrant: Entrant
    games: dict[int, Earned]
    """By round, or in a league by which of the entrant's games it is. A final is not among them."""

    @property
    def points(self) -> Fraction:
        return sum((game.points for game in self.games.values()), Fraction())

    @property
    def share(self) -> Fraction:
        return sum((game.share for game in self.games.values()), Fraction()) / max(
            1, len(self.games)
        )

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.games.values())


async def finishes(
    host: Host, season: Season, pairing: Pairing, table: Table
) -> tuple[Finish, ...]:
    """Score a game as it stands. An entrant who is not credited with their own seat forfeits.

    A game that is too damaged to score is a draw, and so is one whose secrets became known.
    """
    ruling = Ruling() if table.status == "finished" else pairing.ruling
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
    """Yield what each seat earned. Those who tie share the points of the places that they fill."""
    counted = [other for other in table if not other.forfeit]
    for finish in table:
        if finish.forfeit:
            yield Earned(Fraction(), Fraction())
            continue
        ahead = sum(other.place < finish.place for other in counted)
        level = sum(other.place == finish.place for other in counted) - 1
        best = min(counted, key=lambda other: other.place).score
        # Not below 0, or it would pay to concede a bad game.
        share = min(max(0, finish.score), best) / best if best > 0 else 1
        points = 1 - (ahead + Fraction(level, 2)) / (len(table) - 1)
        yield Earned(points, Fraction(share).limit_denominator(10_000), won=not ahead and not level)


@lru_cache(2048)
def _earned_once(table: tuple[Finish, ...]) -> tuple[Earned, ...]:
    """Cache `earned`, since fractions are slow and a large season's pings take many messages."""
    return tuple(earned(table))


def of(season: Season, last_round: int | None = None) -> list[Standing]:
    """Work out the standings from every game that is over, with the leader first."""
    games: list[dict[int, Earned]] = [{} for _ in season.entrants]
    drawn: Counter[int] = Counter()
    for pairing in season.pairings:
        drawn.update(pairing.entrants)
        if not pairing.is_final and (last_round is None or pairing.round <= last_round):
            for entry, result in zip(pairing.entrants, _earned_once(pairing.result), strict=False):
                games[entry][drawn[entry] if season.is_league else pairing.round] = result
    rows = [Standing(0, n, entrant, games[n]) for n, entrant in enumerate(season.entrants)]
    keys = [(row.points, row.share) for row in rows]
    rows.sort(key=lambda row: keys[row.entry], reverse=True)
    places = {keys[row.entry]: place for place, row in reversed(list(enumerate(rows, 1)))}
    return [row._replace(place=places[keys[row.entry]]) for row in rows]


def contenders(season: Season) -> list[Standing]:
    """List those who can still be champion, best first. Wins and then signing up break a tie."""
    rows = [row for row in of(season) if row.games and not row.entrant.has_left]
    return sorted(rows, key=lambda row: (row.place, -row.wins, row.entry))


def finalists(season: Season) -> tuple[int, ...]:
    """Return the entries of those who would be seated in the final, as things stand."""
    return tuple(row.entry for row in contenders(season) if not row.entrant.out)[: season.seats]


def champions(season: Season) -> tuple[int, ...]:
    """Return the entries of the champions, or in a running season of those who would be."""
    if season.champions is not None:
        return season.champions
    if not season.is_live:  # An earlier release closed it, and named whoever came first.
        return tuple(row.entry for row in of(season) if row.place == 1 and row.games)
    rows = contenders(season)
    if (final := season.final) and final.result:
        finishes = dict(zip(final.entrants, final.result, strict=True))
        played = [row.entry for row in rows if row.entry in finishes]
        if counted := [entry for entry in played if not finishes[entry].forfeit]:
            return (min(counted, key=lambda entry: finishes[entry].place),)
    return tuple(row.entry for row in rows if row.place == rows[0].place)
