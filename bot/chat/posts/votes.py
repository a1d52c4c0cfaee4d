"""Posts about votes."""

from bot.chat.cards import ballots
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import limits, phrasing
from bot.host.host import Host
from bot.store.models import Table, Vote
from bot.store.queries.outbox import Letter


def _open(table: Table, letter: Letter) -> Vote | None:
    return next((open_vote for open_vote in table.votes if open_vote.id == letter.about.vote), None)


async def vote(host: Host, table: Table, letter: Letter) -> Announcement | None:
    if (open_vote := _open(table, letter)) is None:
        return None
    asked = [
        user_id
        for user_id in table.has_say_in(open_vote)
        if user_id not in open_vote.ayes | open_vote.noes
    ]
    head = f"{phrasing.people(asked)}, there is a vote.\n" if asked else ""
    content = limits.clipped(head + await ballots.open_vote(host, table, open_vote), limits.CONTENT)
    return Announcement(content, ballots.buttons(table, open_vote, letter.nonce), asked)


async def last_call(host: Host, table: Table, letter: Letter) -> Announcement | None:
    open_vote = _open(table, letter)
    asked = [
        user_id
        for user_id in letter.about.people
        if open_vote and user_id in table.silent_in(open_vote)
    ]
    if open_vote is None or not asked:
        return None
    return Announcement(
        f"{phrasing.people(asked)}, this is your last call to vote.\n"
        f"{ballots.question(table, open_vote)} {await ballots.terms(host, table, open_vote)}",
        ballots.buttons(table, open_vote, letter.nonce),
        asked,
    )


async def tally(host: Host, table: Table, letter: Letter) -> Announcement | None:
    """Return the new text and buttons for the vote's own post, which is edited to show them."""
    if letter.about.closed and letter.about.verdict:
        return Announcement(
            ballots.closed_vote(table, letter.about.closed, letter.about.verdict), []
        )
    if (open_vote := _open(table, letter)) is None:
        return None
    return Announcement(
        limits.clipped(await ballots.open_vote(host, table, open_vote), limits.CONTENT),
        ballots.buttons(table, open_vote),
    )


async def failed(host: Host, table: Table, letter: Letter) -> Announcement:
    about, lines = letter.about, [f"The vote to {letter.about.vote} the game failed."]
    if about.channel_id:
        lines = ["The game has not moved: the other channel is gone, busy or closed to one of us."]
    lines.append("It stays paused." if table.status == "paused" else "Play goes on.")
    content = f"{' '.join(lines)}\n{phrasing.people(about.people)}".rstrip()
    return Announcement(content, announcement.buttons(table, letter), about.people)
