"""Posts about votes."""

from bot.chat.cards import ballots
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.host.host import Host
from bot.store.models import Table, Vote
from bot.store.queries.outbox import OutboxRow
from engine.language import Translated, mark, tr

_FAILED = Translated(
    {
        "end": mark("The vote to end the game failed."),
        "pause": mark("The vote to pause the game failed."),
        "resume": mark("The vote to resume the game failed."),
        "rewind": mark("The vote to rewind the game failed."),
        "move": mark("The vote to move the game failed."),
    }
)


def _open(table: Table, row: OutboxRow) -> Vote | None:
    return next((open_vote for open_vote in table.votes if open_vote.id == row.about.vote), None)


async def vote(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    if (open_vote := _open(table, row)) is None:
        return None
    asked = [
        user_id
        for user_id in table.has_say_in(open_vote)
        if user_id not in open_vote.ayes | open_vote.noes
    ]
    head = tr("{people}, there is a vote.", people=phrasing.people(asked)) + "\n" if asked else ""
    content = limits.clipped(
        head + await ballots.describe_open(host, table, open_vote), limits.CONTENT
    )
    return Announcement(content, ballots.buttons(table, open_vote, row.nonce), asked)


async def last_call(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    open_vote = _open(table, row)
    asked = [
        user_id
        for user_id in row.about.people
        if open_vote and user_id in table.silent_in(open_vote)
    ]
    if open_vote is None or not asked:
        return None
    conditions = await ballots.conditions(host, table, open_vote)
    return Announcement(
        tr("{people}, this is your last call to vote.", people=phrasing.people(asked))
        + f"\n{ballots.question(table, open_vote)} {conditions}",
        ballots.buttons(table, open_vote, row.nonce),
        asked,
    )


async def tally(host: Host, table: Table, row: OutboxRow) -> Announcement | None:
    """Return the new text and buttons for the vote's own post, which is edited to show them."""
    if row.about.closed and row.about.verdict:
        return Announcement(ballots.describe_closed(table, row.about.closed, row.about.verdict), [])
    if (open_vote := _open(table, row)) is None:
        return None
    return Announcement(
        limits.clipped(await ballots.describe_open(host, table, open_vote), limits.CONTENT),
        ballots.buttons(table, open_vote),
    )


async def failed(host: Host, table: Table, row: OutboxRow) -> Announcement:
    about, lines = row.about, [_FAILED[row.about.vote]]
    if about.channel_id:
        lines = [
            tr("The game has not moved: the other channel is gone, busy or closed to one of us.")
        ]
    lines.append(tr("It stays paused.") if table.status == "paused" else tr("Play goes on."))
    content = f"{' '.join(lines)}\n{phrasing.people(about.people)}".rstrip()
    return Announcement(content, announcement.buttons(table, row), about.people)
