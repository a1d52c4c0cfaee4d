"""What a season says in its channel. A post is worded when it is sent."""

from collections.abc import Sequence

from bot.chat.club.season import standings as cards
from bot.chat.club.season import status
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, Upload, button, control_id
from bot.host.club import rounds, standings
from bot.host.club.standings import Standing
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries.seasons import Post, Season

_IN_WORDS = 10


def buttons(season: Season, post: Post) -> list[Item]:
    items = [status.tables_button(season, post.nonce)]
    if season.round:
        items.append(button("Standings", control_id(cards.VERB, 0, season.id)))
    return items


async def versions(
    host: Host, season: Season, post: Post, pings: Sequence[int]
) -> list[Announcement]:
    """Return versions of a post, each plainer than the last, or none if nothing is left to say."""
    lines, uploads = await _worded(host, season, post)
    if not lines:
        return []
    whom = f"\n{phrasing.people(pings)}" if pings else ""
    words = limits.clipped("\n".join(lines), limits.CONTENT - len(whom))
    plain = Announcement(words + whom, buttons(season, post), pings)
    bare = plain._replace(content=f"There is news of a season. Press a button to see it.{whom}")
    if uploads:
        return [plain._replace(uploads=uploads), plain, bare]
    return [plain, bare]


async def _worded(host: Host, season: Season, post: Post) -> tuple[list[str], list[Upload]]:
    name = escaped(season.name)
    match post.kind:
        case "round":
            return await _round(host, season, post.round)
        case "final":
            return await _final(host, season)
        case "over":
            return [f"**{name}** is over. {_champions(standings.of(season))}"], []
        case "removed":
            if not any(_is_out(season, user_id) for user_id in post.people):
                return [], []
            return [f"An organiser has taken you out of **{name}**."], []
        case "stuck":
            return ([status.stuck(season)] if season.stuck else []), []
        case "held up":
            return await _held_up(host, season, post), []


def _is_out(season: Season, user_id: int) -> bool:
    entry = season.entry_of(user_id)
    return entry is None or season.entrants[entry].out == "removed"


def _table_of(rows: Sequence[Standing]) -> list[str]:
    lines = [cards.line(row) for row in rows[:_IN_WORDS]]
    if len(rows) > _IN_WORDS:
        lines.append(f"-# **Standings** has all {len(rows)}.")
    return lines


async def _round(host: Host, season: Season, number: int) -> tuple[list[str], list[Upload]]:
    if not (tables := sum(pairing.round == number for pairing in season.pairings)):
        return [], []
    lines = [
        f"**{escaped(season.name)}: round {number} of {season.rounds} begins.** "
        "I will ping each of you in your table's thread."
    ]
    if tables > rounds.THREADS_A_MINUTE:
        lines.append(f"The {tables} threads open a few at a time, so yours may take some minutes.")
    if absent := [escaped(entrant.name) for entrant in season.entrants if entrant.out == "absent"]:
        names = limits.clipped(", ".join(absent), 300)
        lines.append(
            f"These are not seated, as they have left or cannot see this channel: {names}."
        )
    if number == 1:
        return [*lines, cards.SCORING], []
    rows = standings.of(season, number - 1)
    lines += [f"### Standings after round {number - 1}", *_table_of(rows)]
    when = f"after round {number - 1} of {season.rounds}"
    return lines, await cards.picture(host, season, when, rows[: cards.PAGE])


def _champions(rows: Sequence[Standing]) -> str:
    best = [row for row in rows if row.place == 1 and row.games]
    names = limits.clipped(" and ".join(escaped(row.entrant.name) for row in best), 400)
    if not best:
        return "No round was played."
    if len(best) > 1:
        return f"**{names} share the title!**"
    if rows[1].points == best[0].points:
        return f"**{names} is the champion, on the tie-break!**"
    return f"**{names} is the champion!**"


async def _final(host: Host, season: Season) -> tuple[list[str], list[Upload]]:
    name, rows = escaped(season.name), standings.of(season)
    head = f"**{name}** is over."
    if season.status == "ended":
        head = f"**{name}** was ended early. Games that are still running no longer count for it."
    elif season.round < season.rounds:
        head = f"**{name}** is over, since too few people are left for another round."
    if not season.round:
        return [f"**{name}** is over. No round was played."], []
    uploads = await cards.picture(host, season, cards.stage(season), rows[: cards.PAGE])
    return [head, f"🏆 {_champions(rows)}", *_table_of(rows)], uploads


async def _held_up(host: Host, season: Season, post: Post) -> list[str]:
    for pairing in season.current if season.is_live else ():
        if (pairing.round, pairing.number) == (post.round, post.number) and pairing.table_id:
            table = await host.table(pairing.table_id)
            if reason := rounds.delay(host, table):
                return [
                    f"Table {pairing.number} of **{escaped(season.name)}** may hold the round up. "
                    f"{status.DELAYS[reason]} {phrasing.link(table)}",
                    "`/game replace` there hands on a seat, and `/season settle` ends the game.",
                ]
    return []
