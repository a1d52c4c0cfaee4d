"""One person's record in a server: their ratings over time, their rivals and their titles."""

from collections import defaultdict
from dataclasses import dataclass

from bot.host.club import standings
from bot.host.host import Host
from bot.store.queries import results, seasons, tables
from bot.store.queries.results import FIRST_RATING, Meeting, Outcome
from bot.store.queries.seasons import Season


@dataclass
class Rivalry:
    name: str = ""
    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


async def ratings(host: Host, guild_id: int, user_id: int) -> dict[str, list[tuple[float, float]]]:
    """Return, by game, the time of each rated game and the person's rating after it."""
    found: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for game, at, change in await results.rating_changes(host.store, guild_id, user_id):
        before = found[game][-1][1] if found[game] else FIRST_RATING
        found[game].append((at, before + change))
    return found


async def rivalries(host: Host, guild_id: int, user_id: int) -> list[Rivalry]:
    """Count how often a person finished ahead of each rival, the most often met first."""
    found: dict[int, Rivalry] = defaultdict(Rivalry)
    for meeting in await results.meetings(host.store, guild_id, user_id):
        rivalry, (own, theirs) = found[meeting.rival.user_id], await _ranks(host, meeting)
        rivalry.name = meeting.rival.name or rivalry.name
        if own > theirs:
            rivalry.ahead += 1
        elif own < theirs:
            rivalry.behind += 1
        else:
            rivalry.level += 1
    return sorted(found.values(), key=lambda rivalry: -rivalry.games)


async def _ranks(host: Host, meeting: Meeting) -> list[tuple[int, float]]:
    """Rank the two as the ratings did. Those who conceded come last, the earliest lowest."""
    conceded: list[int | None] = []
    if meeting.own.cut_short or meeting.rival.cut_short:
        for table in await tables.load_all(host.store, [meeting.table_id]):
            conceded = [left.leaver.user_id for left in table.concessions]

    def rank(outcome: Outcome) -> tuple[int, float]:
        if outcome.user_id in conceded:
            return 0, conceded.index(outcome.user_id)
        return 2 if outcome.won else 1, outcome.score

    return [rank(meeting.own), rank(meeting.rival)]


async def titles(host: Host, guild_id: int, user_id: int) -> list[Season]:
    return [
        season
        for season in await seasons.entered_by(host.store, guild_id, user_id)
        if not season.is_live and season.entry_of(user_id) in standings.champions(season)
    ]
