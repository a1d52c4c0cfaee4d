"""Sentences that several messages share."""

import re
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from bot.chat.ui.limits import clipped
from bot.host.clocks import agenda
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import credit
from bot.host.play.views import Sight
from bot.store.models import Occupant, Seat, Table
from engine.game import Event, Result
from engine.language import mark, tr
from engine.phrasing import commas, labelled, together
from engine.wording import AnyWording, Story, Topic, points

DAMAGED_SETTINGS = mark(
    "⚠️ Some of your stored settings were damaged, so they are off. "
    "Set them again with `/game settings`."
)


def names(table: Table) -> list[str]:
    return [escaped(name) for name in table.names]


def cast(table: Table) -> list[str]:
    return [escaped(player.shown_name) for player in table.cast]


def names_at(table: Table, turn: int) -> list[str]:
    return [escaped(name) for name in table.names_at(turn)]


def name_of(table: Table, user_id: int | None) -> str:
    return escaped(table.name_of(user_id) or tr("A former player"))


def named(table: Table, user_ids: Iterable[int]) -> str:
    return commas(name_of(table, user_id) for user_id in user_ids)


def without_mentions(content: str, table: Table, pinged: Collection[int] = ()) -> str:
    """Replace each mention that pings nobody with the name, since it can show as a bare number."""

    def shown(mention: re.Match[str]) -> str:
        return mention[0] if int(mention[1]) in pinged else name_of(table, int(mention[1]))

    return re.sub(r"<@(\d+)>", shown, content)


def stories(
    table: Table,
    wording: AnyWording,
    first_turn: int,
    turns: Sequence[Sequence[Event]],
    queued: Collection[int] = (),
    advised: Collection[int] = (),
) -> list[Story]:
    """Narrate each turn under the names of those who had the seats then.

    `queued` and `advised` hold the numbers of the turns to mark as queued, or as using Suggest.
    """
    found = {
        turn: wording.narrate(events, names_at(table, turn))
        for turn, events in enumerate(turns, first_turn)
    }
    for number in found.keys() & set(advised):
        found[number] = replace(
            found[number], headline=tr("{headline} (used Suggest)", headline=found[number].headline)
        )
    return [as_queued(story) if number in queued else story for number, story in found.items()]


def as_queued(story: Story) -> Story:
    return replace(story, headline=tr("{headline} (queued)", headline=story.headline))


def mentions(seats: Iterable[Seat | Occupant]) -> str:
    return commas(
        f"<@{seat.user_id}>" if seat.user_id else escaped(seat.shown_name) for seat in seats
    )


def people(user_ids: Iterable[int]) -> str:
    return commas(f"<@{user_id}>" for user_id in user_ids)


def told(story: Story) -> str:
    return "\n".join([f"**{story.headline}**", *story.lines])


def retold(stories: Sequence[Story], limit: int) -> str:
    """Tell several turns within the limit.

    If they do not fit, the earliest shrink to headlines, and then are left out.
    """
    texts = [told(story) for story in stories]
    for index in sorted(range(len(texts) - 1), key=lambda index: stories[index].milestone):
        if len("\n".join(texts)) > limit:
            texts[index] = f"**{stories[index].headline}**"
    while len(texts) > 1 and len("\n".join(texts)) > limit:
        del texts[0]
    return clipped("\n".join(texts), limit)


def explained(topic: Topic) -> str:
    return f"### {topic.title}\n{topic.text}"


def title(host: Host, table: Table) -> str:
    game = host.games[table.game].wording.TITLE
    return f"**{escaped(table.name)}** · {game}" if table.name else f"**{game}**"


def link(table: Table, place: str = "") -> str:
    """Link to a table's channel, or to another place in its server."""
    return f"https://discord.com/channels/{table.guild_id or '@me'}/{place or table.channel_id}"


def title_with_rivals(host: Host, table: Table, user_id: int | None) -> str:
    """Name a table and its players, leaving out the reader."""
    others = [
        escaped(seat.shown_name)
        for seat in table.seats
        if user_id is None or seat.user_id != user_id
    ]
    return (
        tr("{title} with {players}", title=title(host, table), players=commas(others))
        if others
        else title(host, table)
    )


def relative(moment: float) -> str:
    """Format a moment as a relative timestamp, which Discord shows in each reader's own time."""
    return f"<t:{int(moment)}:R>"


def waiting_for(sight: Sight) -> str:
    return tr(
        "Waiting for {players}", players=commas(names(sight.table)[seat] for seat in sight.waiting)
    )


def _against_par(name: str, score: float, par: float) -> str:
    if score > par:
        return tr(
            "**{name} beats the par of {par} by {points}, and wins!**",
            name=name,
            par=points(par),
            points=points(score - par),
        )
    if score == par:
        return tr(
            "**{name} equals the par of {par}. One more point would have won.**",
            name=name,
            par=points(par),
        )
    return tr(
        "**{name} ends {points} short of the par of {par}.**",
        name=name,
        points=points(par - score),
        par=points(par),
    )


def _victory(winners: Sequence[str], on_tie_break: bool) -> str:
    if len(winners) == 1 and on_tie_break:
        return tr("**{name} wins on the tie-break!**", name=winners[0])
    if len(winners) == 1:
        return tr("**{name} wins!**", name=winners[0])
    if on_tie_break:
        return tr("**{names} share the win on the tie-break!**", names=together(winners))
    return tr("**{names} share the win!**", names=together(winners))


def standings(result: Result, players: Sequence[str], conceded: Collection[int] = ()) -> str:

    totals = [final.total for seat, final in enumerate(result.scores) if seat not in conceded]
    on_tie_break = totals.count(max(totals)) > len(result.winners)
    lines = [_victory([players[seat] for seat in result.winners], on_tie_break)]
    if result.par is not None:
        lines = [_against_par(players[0], totals[0], result.par)]
    for seat in sorted(result.ranking, key=lambda seat: seat in conceded):
        score = result.scores[seat]
        parts = commas(f"{tr(source)} {points(vp)}" for source, vp in score.parts)
        line = labelled(players[seat], f"**{points(score.total)}**")
        if parts:
            line += f" ({parts})"
        if seat in conceded:
            line += " · " + tr("This seat was conceded, so it is last.")
        lines.append(line)
    return "\n".join(lines)


async def due(host: Host, table: Table, seat: Seat) -> str:
    assert seat.call is not None
    if not table.has_clock:
        return tr("with no clock")
    clock = (await host.clocks(table))[seat.number]
    if (clock.settings.away_until or 0) > host.now():
        return tr("away, and back {when}", when=relative(clock.next_running(host.now())))
    deadline = agenda.deadline(table, seat.call, clock)
    if deadline > host.now():
        return tr("due {when}", when=relative(deadline))
    return tr("was due {when}", when=relative(deadline))


def queue_stopped(sight: Sight) -> str:
    """Tell a player, in private, why their queued turn was not played. Empty if it was."""
    if not sight.why_refused:
        return ""
    return tr("⚠️ **Your queued turn was not played.** {reason}", reason=sight.why_refused)


def as_things_stand(sight: Sight) -> str:
    scores = sight.game.wording.standings(sight.view).in_a_line(
        [escaped(name) for name in sight.names]
    )
    return tr("As things stand: {scores}", scores=scores)


async def credited_names(host: Host, table: Table) -> list[str]:
    return [escaped(name) for name in await credit.names(host, table)]


async def final_standings(host: Host, table: Table, result: Result) -> str:
    players = await credited_names(host, table)
    return standings(result.with_conceded(table.conceded_seats), players, table.conceded_seats)


async def concession(host: Host, table: Table) -> str:
    """Say how a game came out that a concession ended."""
    loser, players = (
        escaped(table.concessions[-1].leaver.shown_name),
        await credited_names(host, table),
    )
    rivals = [name for seat, name in enumerate(players) if seat not in table.conceded_seats]
    if len(rivals) == 1:
        return tr("**{loser} conceded, so {rival} wins.**", loser=loser, rival=rivals[0])
    return tr("**{loser} conceded, so the game is over.**", loser=loser)


def no_longer_counts(table: Table) -> str:
    if table.season_id:
        return tr("**It is no longer rated,** and its season counts it as a draw.")
    return tr("**It is no longer rated.**")


async def warning(host: Host, table: Table, seat: Seat) -> str:
    """Warn a player who is about to lose their seat. Return an empty string for anyone else."""
    if not (seat.call and (takeover := seat.call.takeover)):
        return ""
    takeover = takeover if takeover.is_posted else replace(takeover, warned_at=host.now())
    when = relative(agenda.handover(table, takeover, (await host.clocks(table))[seat.number]))
    threat = tr("Unless you move, your seat goes to the computer {when}.", when=when)
    if takeover.successor.user_id:
        threat = tr(
            "Unless you move, your seat goes to {name} {when}.",
            name=escaped(takeover.successor.name),
            when=when,
        )
    return tr("Your time bank is empty.") + " " + threat if takeover.is_by_rule else threat
