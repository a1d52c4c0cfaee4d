"""What a season says in its channel. A post is worded when it is sent."""

from collections.abc import Sequence

from bot.chat.club.season import standings as cards
from bot.chat.club.season import status, terms
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, Upload, button, control_id
from bot.host.club import following, opening, rounds, standings
from bot.host.club.standings import Standing
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries.seasons import Post, Season
from engine.vocabulary import counted, together

_IN_WORDS = 10


def buttons(season: Season, post: Post) -> list[Item]:
    items = [terms.tables_button(season, post.nonce)]
    if post.kind == "silent":
        return [terms.sign_up_button(season, label="Seat me again"), *items]
    if season.round:
        items.append(button("Standings", control_id(cards.VERB, 0, season.id)))
    return items


async def versions(
    host: Host, season: Season, post: Post, pings: Sequence[int]
) -> list[Announcement]:
    """Return versions of a post, each plainer than the last, or none if nothing is left to say."""
    lines, uploads = await worded(host, season, post)
    if not lines:
        return []
    whom = f"\n{phrasing.people(pings)}" if pings else ""
    words = limits.clipped("\n".join(lines), limits.CONTENT - len(whom))
    plain = Announcement(words + whom, buttons(season, post), pings)
    bare = plain._replace(content=f"There is news of a season. Press a button to see it.{whom}")
    if uploads:
        return [plain._replace(uploads=uploads), plain, bare]
    return [plain, bare]


async def worded(host: Host, season: Season, post: Post) -> tuple[list[str], list[Upload]]:
    name = escaped(season.name)
    match post.kind:
        case "round":
            return await _round(host, season, post.round)
        case "final":
            return await _final(host, season)
        case "over":
            return [f"**{name}** is over. {_champions(season)}"], []
        case "removed":
            if not any(_is_out(season, user_id) for user_id in post.people):
                return [], []
            return [f"An organiser has taken you out of **{name}**."], []
        case "stuck":
            return ([status.stuck(season)] if season.stuck else []), []
        case "held up":
            return await _held_up(host, season, post), []
        case "silent":
            return _silent(season, post), []
        case "released" | "corrected":
            return _counted(season, post), []
        case "finalists":
            return _finalists(season), []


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
    name = escaped(season.name)
    head = f"**{name}: round {number} of {season.rounds} begins.**"
    if season.is_league:
        head = f"**{name} begins, with {counted(tables, 'game')} in all.**"
    lines = [f"{head} I will ping each of you in your table's thread."]
    if tables > opening.THREADS_A_MINUTE:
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


def _champions(season: Season) -> str:
    best = standings.champions(season)
    names = " and ".join(escaped(season.entrants[entry].name) for entry in best)
    names = limits.clipped(names, 400)
    if not best:
        return "Nobody who played is still in it, so it has no champion."
    if len(best) > 1:
        return f"**{names} share the title!**"
    if season.final and best[0] in season.final.entrants:
        return f"**{names} is the champion, by the final!**"
    first, *others = standings.contenders(season) or standings.of(season)
    if first.entry == best[0] and others and others[0].points == first.points:
        return f"**{names} is the champion, on the tie-break!**"
    return f"**{names} is the champion!**"


async def _final(host: Host, season: Season) -> tuple[list[str], list[Upload]]:
    name, rows = escaped(season.name), standings.of(season)
    if not season.pairings:
        return [f"**{name}** is over. No round was played."], []
    head = f"**{name}** is over."
    if season.status == "ended":
        head = f"**{name}** was ended early. Games that are still running no longer count for it."
    elif rounds.is_past_its_last_day(host, season) and not season.final:
        head = f"**{name}** is over, since its last day has passed."
    elif season.has_rounds_left:
        head = f"**{name}** is over, since too few people are left for another round."
    lines = [head, f"🏆 {_champions(season)}"]
    if final := season.final:
        lines.append(f"The final: {status.result_line(season, final, final.result)}")
    uploads = await cards.picture(host, season, cards.stage(season), rows[: cards.PAGE])
    return [*lines, *_table_of(rows)], uploads


async def _held_up(host: Host, season: Season, post: Post) -> list[str]:
    pairing = season.pairing_at(post.round, post.number)
    if not (season.is_live and pairing and pairing.table_id and pairing.is_running):
        return []
    table = await host.table(pairing.table_id)
    if not (reason := following.delay(host, table)):
        return []
    held = "the season" if season.is_league or pairing.is_final else "the round"
    way_on = "Anyone with Manage Channels can replace a player or settle it, under **Tables**."
    if table.has_bank and not table.parked:
        way_on += " If nobody does, the season's rules on time will move it on."
    return [
        f"{status.title(season, pairing)} of **{escaped(season.name)}** may hold {held} up. "
        f"{status.DELAYS[reason]} {phrasing.link(table)}",
        await status.at_table(host, table),
        way_on,
    ]


def _silent(season: Season, post: Post) -> list[str]:
    entries = [season.entry_of(user_id) for user_id in post.people]
    is_out = any(entry is not None and season.entrants[entry].out == "silent" for entry in entries)
    has_more = season.has_rounds_left or (season.has_final and not season.final)
    has_more = has_more or any(not (each.table_id or each.finishes) for each in season.pairings)
    if not (season.is_live and is_out and has_more):
        return []
    return [
        f"Your time ran out in a game of **{escaped(season.name)}**. Are you still playing? I will "
        "seat you in no other game until you press **Seat me again**, or take that seat back."
    ]


def _counted(season: Season, post: Post) -> list[str]:
    pairing = season.pairing_at(post.round, post.number)
    if pairing is None or not pairing.finishes:
        return []
    table = f"{status.title(season, pairing)} of **{escaped(season.name)}**"
    head = f"{table} has had its result corrected by an organiser. It now counts like this:"
    if post.kind == "released":
        head = f"{table} counts as things stand, and its game goes on outside the season:"
    return [head, status.result_line(season, pairing, pairing.result)]


def _finalists(season: Season) -> list[str]:
    if not (season.is_live and season.final_at):
        return []
    names = together([escaped(season.entrants[entry].name) for entry in season.finalists])
    return [
        f"**The final of {escaped(season.name)} begins {phrasing.relative(season.final_at)},** "
        f"with {names}. If one of them drops out before then, the next moves up.",
        *_table_of(standings.of(season)),
    ]
