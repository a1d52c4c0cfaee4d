"""Sentences that several messages share."""

from collections.abc import Iterable, Sequence

from bot.chat.ui.limits import clipped, escaped
from bot.host.clocks import agenda
from bot.host.host import Host
from bot.host.play.views import Sight
from bot.store.models import Seat, Table
from engine.game import Result
from engine.wording import Story, Topic, points


def names(table: Table) -> list[str]:
    return [escaped(name) for name in table.names]


def mentions(seats: Iterable[Seat]) -> str:
    return ", ".join(f"<@{it.user_id}>" if it.user_id else escaped(it.name) for it in seats)


def people(user_ids: Iterable[int]) -> str:
    return ", ".join(f"<@{user_id}>" for user_id in user_ids)


def told(story: Story) -> str:
    return "\n".join([f"**{story.headline}**", *story.lines])


def retold(stories: Sequence[Story], limit: int) -> str:
    """Several turns. If they do not fit, the earliest shrink to headlines, and then go."""
    texts = [told(story) for story in stories]
    for index in sorted(range(len(texts) - 1), key=lambda index: stories[index].milestone):
        if len("\n".join(texts)) > limit:
            texts[index] = f"**{stories[index].headline}**"
    while len(texts) > 1 and len("\n".join(texts)) > limit:
        del texts[0]
    return clipped("\n".join(texts), limit)


def explained(topic: Topic) -> str:
    return f"### {topic.title}\n{topic.text}"


def link(table: Table) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def relative(moment: float) -> str:
    """Discord shows this in each reader's own time."""
    return f"<t:{int(moment)}:R>"


def waiting_for(sight: Sight) -> str:
    return "Waiting for " + ", ".join(names(sight.table)[seat] for seat in sight.waiting)


def standings(result: Result, players: Sequence[str]) -> str:
    winners = " and ".join(players[seat] for seat in result.winners)
    best = max(score.total for score in result.scores)
    on_tie_break = sum(score.total == best for score in result.scores) > len(result.winners)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    lines = [f"**{winners} {verb}{' on the tie-break' * on_tie_break}!**"]
    for seat in result.ranking:
        score = result.scores[seat]
        parts = ", ".join(f"{source} {points(vp)}" for source, vp in score.parts)
        lines.append(f"{players[seat]}: **{points(score.total)}**" + f" ({parts})" * bool(parts))
    return "\n".join(lines)


async def due(host: Host, table: Table, seat: Seat) -> str:
    assert seat.call is not None
    clock = (await host.clocks(table))[seat.number]
    if (clock.settings.away_until or 0) > host.now():
        return f"away, and back {relative(clock.next_running(host.now()))}"
    deadline = agenda.deadline(table, seat.call, clock)
    return f"{'due' if deadline > host.now() else 'was due'} {relative(deadline)}"
