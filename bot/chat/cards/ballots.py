"""How a vote looks, in its post and on a panel."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, button, control_id
from bot.host.clocks import agenda
from bot.host.host import Host
from bot.host.voting import votes
from bot.store.models import Motion, Table, Undoing, Verdict, Vote
from engine.language import Translated, mark, tr
from engine.phrasing import commas, labelled


class _Words(NamedTuple):
    question: str
    yes: str
    no: str


_MOTIONS: Mapping[Motion, _Words] = {
    "end": _Words(mark("End this game early?"), mark("End the game"), mark("Keep playing")),
    "pause": _Words(mark("Pause this game?"), mark("Pause"), mark("Keep playing")),
    "resume": _Words(mark("Resume this game?"), mark("Resume"), mark("Not yet")),
    "rewind": _Words(
        mark("Rewind to before their seat's last turn?"),
        mark("Rewind"),
        mark("Keep playing"),
    ),
    "move": _Words(mark("Move this game to <#{channel_id}>?"), mark("Move"), mark("Stay here")),
}
_VERDICTS = Translated(
    {
        "passed": mark("The vote passed."),
        "failed": mark("The vote failed."),
        "dropped": mark("The vote was dropped, since the game moved on without it."),
    }
)
_MOST_UNDONE = 8
_LONGEST_SEEN = 500


def question(table: Table, vote: Vote) -> str:
    """Word a vote's question, with the name of whoever asked it."""
    asked = tr(_MOTIONS[vote.motion].question, channel_id=vote.target)
    if vote.asker_id is None:  # They have been erased, or release 0.1 opened the vote.
        return f"**{asked}**"
    return tr(
        "{name} asks: **{question}**", name=phrasing.name_of(table, vote.asker_id), question=asked
    )


def buttons(table: Table, vote: Vote, nonce: str = "", disabled: bool = False) -> list[Item]:
    """Make a vote's two buttons. One has the nonce, by which the courier can find the post."""
    words = _MOTIONS[vote.motion]
    style = ButtonStyle.danger if vote.motion == "end" else ButtonStyle.primary
    return [
        button(tr(words.yes), control_id("aye", table.id, vote.id, nonce), style, disabled),
        button(tr(words.no), control_id("no", table.id, vote.id), disabled=disabled),
    ]


def vote_of(custom_id: str) -> str | None:
    """Return the id of the vote that a button answers, if it is such a button."""
    match custom_id.split(":"):
        case ["aye" | "no", _table_id, vote_id, *_]:
            return vote_id
    return None


def tally(table: Table, vote: Vote) -> str:
    sides = {
        tr("For"): sorted(vote.ayes),
        tr("Against"): sorted(vote.noes),
        tr("Yet to answer"): table.silent_in(vote),
    }
    return " · ".join(
        labelled(side, phrasing.named(table, ids)) for side, ids in sides.items() if ids
    )


async def conditions(host: Host, table: Table, vote: Vote) -> str:
    """Say what the vote needs to pass, and when it closes."""
    clocks = await host.clocks_of(table.voters)
    end = phrasing.relative(agenda.vote_end(table, vote, clocks, host.outages, host.now()))
    if vote.motion == "rewind":
        rule = tr("Everyone must agree before the next move. The vote closes {when}.", when=end)
        if table.rated and vote.shows_secrets:
            return tr("**The game would no longer be rated.**") + " " + rule
        return rule
    needed = votes.needed(table, vote)
    if votes.silence_agrees(table, vote):
        return tr(
            "It passes when {needed} agree, or {when} if nobody objects or plays on.",
            needed=needed,
            when=end,
        )
    return tr("It passes only if {needed} agree, and closes {when}.", needed=needed, when=end)


def undone_lines(
    host: Host, table: Table, undoing: Undoing, undone: Sequence[str] = (), seen: Sequence[str] = ()
) -> list[str]:
    """List the turns that a rewind undoes, and what has already been seen.

    A vote that release 0.2 stored has no `undoing`. It has English phrases instead: the turns'
    headlines in `undone`, and what they revealed in `seen`.
    """
    rules, wording, *_ = host.games[table.game]
    names = phrasing.cast(table)  # Everyone who has or has had a seat.
    headlines = [headline.format(*names) for headline in undone]
    for turn in undoing.turns:
        events = rules.load_events(turn.events.encode())
        headlines.append(wording.narrate(events, [names[place] for place in turn.cast]).headline)
    if undoing.revealing:
        seen = wording.revealed(rules.load_events(undoing.revealing.encode()))
    lines = [f"- {headline}" for headline in headlines[:_MOST_UNDONE]]
    if more := len(headlines[_MOST_UNDONE:]):
        lines.append(tr("- …and the turns after those, {count} of them.", count=more))
    if seen:
        warning = tr("Already seen, and it will come again: {things}.", things=commas(seen))
        lines.append(limits.clipped(warning, _LONGEST_SEEN))
    return lines


async def describe_open(host: Host, table: Table, vote: Vote) -> str:
    lines = [f"{question(table, vote)} {await conditions(host, table, vote)}"]
    if vote.undoing.turns or vote.undone:
        lines.append(tr("These turns would go:"))
    lines += undone_lines(host, table, vote.undoing, vote.undone, vote.seen)
    return "\n".join([*lines, tally(table, vote)])


def describe_closed(table: Table, vote: Vote, verdict: Verdict) -> str:
    return f"{question(table, vote)} {_VERDICTS[verdict]}\n{tally(table, vote)}"


def in_brief(table: Table, vote: Vote, user_id: int) -> str:
    """Sum up a vote in one line, for a panel."""
    so_far = tr(
        "{agreed} of the {needed} needed agree.",
        agreed=votes.agreed(table, vote),
        needed=votes.needed(table, vote),
    )
    if table.rated and vote.shows_secrets:
        so_far += " " + tr("The game would no longer be rated.")
    if user_id in vote.ayes | vote.noes:
        so_far += " " + tr("You have answered.")
    return f"🗳️ {question(table, vote)} {so_far}"
