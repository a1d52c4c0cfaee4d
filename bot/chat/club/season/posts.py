"""What a season says in its channel. A post is worded when it is sent."""

from collections.abc import Sequence
from functools import partial

from bot.chat.club.season import standings as standings_card
from bot.chat.club.season import status, terms
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, Upload, button, control_id
from bot.host.club import following, opening, rounds, standings
from bot.host.club.standings import Standing
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries.seasons import Post, Season
from engine.language import tr, trn
from engine.phrasing import commas, together

_ROWS_IN_TEXT = 10


def buttons(season: Season, post: Post) -> list[Item]:
    items = [terms.tables_button(season, post.nonce)]
    if post.kind == "silent":
        return [terms.sign_up_button(season, label=tr("Seat me again")), *items]
    if season.round:
        items.append(button(tr("Standings"), control_id(standings_card.VERB, 0, season.id)))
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
    bare = plain._replace(content=tr("There is news of a season. Press a button to see it.") + whom)
    if uploads:
        return [plain._replace(uploads=uploads), plain, bare]
    return [plain, bare]


async def worded(host: Host, season: Season, post: Post) -> tuple[list[str], list[Upload]]:
    name = escaped(season.name)
    match post.kind:
        case "round":
            return await _round(host, season, post.round)
        case "final":
            return await _last_post(host, season)
        case "over":  # The last post's news in brief, for those whom it did not ping.
            champions = f" {_champions(season)}" if season.pairings else ""
            return [_over(season) + champions], []
        case "removed":
            if not any(_is_out(season, user_id) for user_id in post.people):
                return [], []
            return [tr("An organiser has taken you out of **{name}**.", name=name)], []
        case "stuck":  # The bot cannot open the tables' threads.
            return ([status.stuck(season)] if season.stuck else []), []
        case "held up":  # One table is slow, paused or parked.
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
    lines = [standings_card.line(row) for row in rows[:_ROWS_IN_TEXT]]
    if len(rows) > _ROWS_IN_TEXT:
        lines.append(tr("-# **Standings** has all {count}.", count=len(rows)))
    return lines


async def _round(host: Host, season: Season, number: int) -> tuple[list[str], list[Upload]]:
    if not (tables := sum(pairing.round == number for pairing in season.pairings)):
        return [], []
    name = escaped(season.name)
    head = tr(
        "**{name}: round {round} of {rounds} begins.**",
        name=name,
        round=number,
        rounds=season.rounds,
    )
    if season.is_league:
        head = trn(
            "**{name} begins, with {count} game in all.**",
            "**{name} begins, with {count} games in all.**",
            tables,
            name=name,
        )
    lines = [head + " " + tr("I will ping each of you in your table's thread.")]
    if tables > opening.THREADS_A_MINUTE:
        lines.append(
            tr(
                "The {count} threads open a few at a time, so yours may take some minutes.",
                count=tables,
            )
        )
    if absent := [escaped(entrant.name) for entrant in season.entrants if entrant.out == "absent"]:
        names = limits.clipped(commas(absent), 300)
        lines.append(
            tr(
                "These are not seated, as they have left or cannot see this channel: {names}.",
                names=names,
            )
        )
    if number == 1:
        return [*lines, tr(standings_card.SCORING)], []
    rows = standings.of(season, number - 1)
    lines += [tr("### Standings after round {round}", round=number - 1), *_table_of(rows)]

    def when() -> str:  # Worded later, since the picture may be drawn in another language.
        return tr("after round {round} of {rounds}", round=number - 1, rounds=season.rounds)

    return lines, await standings_card.picture(host, season, when, rows[: standings_card.PAGE])


def _champions(season: Season) -> str:
    best = standings.champions(season)
    names = together(escaped(season.entrants[entry].shown_name) for entry in best)
    names = limits.clipped(names, 400)
    if not best:
        return tr("Nobody who played is still in it, so it has no champion.")
    if len(best) > 1:
        return tr("**{names} share the title!**", names=names)
    places = _places_in_the_final(season)
    if best[0] in places:
        if list(places.values()).count(places[best[0]]) > 1:
            return tr("**{name} is the champion, on the tie-break!**", name=names)
        return tr("**{name} is the champion, by the final!**", name=names)
    first, *others = standings.contenders(season) or standings.of(season)
    if first.entry == best[0] and others and others[0].points == first.points:
        return tr("**{name} is the champion, on the tie-break!**", name=names)
    return tr("**{name} is the champion!**", name=names)


def _places_in_the_final(season: Season) -> dict[int, int]:
    """Map each finalist who did not forfeit to their place, once the final has a result."""
    if not (season.final and season.final.result):
        return {}
    finishes = zip(season.final.entrants, season.final.result, strict=True)
    return {entry: finish.place for entry, finish in finishes if not finish.forfeit}


def _over(season: Season) -> str:
    name = escaped(season.name)
    if not season.pairings:
        return tr("**{name}** is over. No round was played.", name=name)
    if season.status == "ended":
        return tr(
            "**{name}** was ended early. Games that are still running no longer count for it.",
            name=name,
        )
    return tr("**{name}** is over.", name=name)


async def _last_post(host: Host, season: Season) -> tuple[list[str], list[Upload]]:
    name, rows, head = escaped(season.name), standings.of(season), _over(season)
    if not season.pairings:
        return [head], []
    if season.status != "ended":
        if rounds.is_past_its_last_day(host, season) and not season.final:
            head = tr("**{name}** is over, since its last day has passed.", name=name)
        elif season.has_rounds_left:
            head = tr(
                "**{name}** is over, since too few people are left for another round.", name=name
            )
    lines = [head, f"🏆 {_champions(season)}"]
    if final := season.final:
        lines.append(
            tr("The final: {result}", result=status.result_line(season, final, final.result))
        )
    uploads = await standings_card.picture(
        host, season, partial(standings_card.stage, season), rows[: standings_card.PAGE]
    )
    return [*lines, *_table_of(rows)], uploads


async def _held_up(host: Host, season: Season, post: Post) -> list[str]:
    pairing = season.pairing_at(post.round, post.number)
    if not (season.is_live and pairing and pairing.table_id and pairing.is_running):
        return []
    table = await host.table(pairing.table_id)
    if not (reason := following.delay(host, table)):
        return []
    title, name = status.title(season, pairing), escaped(season.name)
    head = tr("{table} of **{name}** may hold the round up.", table=title, name=name)
    if season.is_league or pairing.is_final:
        head = tr("{table} of **{name}** may hold the season up.", table=title, name=name)
    way_on = tr("Anyone with Manage Channels can replace a player or settle it, under **Tables**.")
    if table.has_bank and not table.parked:
        way_on += " " + tr("If nobody does, the season's rules on time will move it on.")
    return [
        f"{head} {status.DELAYS[reason]} {phrasing.link(table)}",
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
        tr(
            "Your time ran out in a game of **{name}**. Are you still playing? I will seat you in "
            "no other game until you press **Seat me again**, or take that seat back.",
            name=escaped(season.name),
        )
    ]


def _counted(season: Season, post: Post) -> list[str]:
    pairing = season.pairing_at(post.round, post.number)
    if pairing is None or not pairing.finishes:
        return []
    title, name = status.title(season, pairing), escaped(season.name)
    head = tr(
        "{table} of **{name}** has had its result corrected by an organiser. It now counts like "
        "this:",
        table=title,
        name=name,
    )
    if post.kind == "released":
        head = tr(
            "{table} of **{name}** counts as things stand, and its game goes on outside the "
            "season:",
            table=title,
            name=name,
        )
    return [head, status.result_line(season, pairing, pairing.result)]


def _finalists(season: Season) -> list[str]:
    if not (season.is_live and season.final_at):
        return []
    names = together([escaped(season.entrants[entry].name) for entry in season.finalists])
    return [
        tr(
            "**The final of {name} begins {when},** with {names}. If one of them drops out before "
            "then, the next moves up.",
            name=escaped(season.name),
            when=phrasing.relative(season.final_at),
            names=names,
        ),
        *_table_of(standings.of(season)),
    ]
