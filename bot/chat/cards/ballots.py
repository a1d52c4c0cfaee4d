"""How a vote looks, in its post and on a panel."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.chat.ui import limits, phrasing
from bot.chat.ui.controls import Item, button, control_id
from bot.host.clocks import agenda
from bot.host.host import Host
from bot.host.voting import votes
from bot.store.models import Motion, Table, Verdict, Vote

_MOTIONS: Mapping[Motion, tuple[str, str, str]] = {
    "end": ("End this game early?", "End the game", "Keep playing"),
    "pause": ("Pause this game?", "Pause", "Keep playing"),
    "resume": ("Resume this game?", "Resume", "Not yet"),
    "rewind": ("Rewind to before their seat's last turn?", "Rewind", "Keep playing"),
    "move": ("Move this game to <#{target}>?", "Move", "Stay here"),
}
_VERDICTS: Mapping[Verdict, str] = {
    "passed": "The vote passed.",
    "failed": "The vote failed.",
    "dropped": "The vote was dropped, since the game moved on without it.",
}
_MOST_UNDONE = 8


def question(table: Table, vote: Vote) -> str:
    asker = phrasing.name_of(table, vote.asker_id or min(vote.ayes, default=None))
    return f"{asker} asks: **{_MOTIONS[vote.motion][0].format(target=vote.target)}**"


def buttons(table: Table, vote: Vote, nonce: str = "", disabled: bool = False) -> list[Item]:
    _, aye, no = _MOTIONS[vote.motion]
    style = ButtonStyle.danger if vote.motion == "end" else ButtonStyle.primary
    return [
        button(aye, control_id("aye", table.id, vote.id, nonce), style, disabled),
        button(no, control_id("no", table.id, vote.id), disabled=disabled),
    ]


def vote_of(custom_id: str) -> str | None:
    """Return the id of the vote that a button answers, if it is such a button."""
    verb, *details = custom_id.split(":")
    return details[1] if verb in ("aye", "no") else None


def tally(table: Table, vote: Vote) -> str:
    sides = {
        "For": sorted(vote.ayes),
        "Against": sorted(vote.noes),
        "Yet to answer": table.silent_in(vote),
    }
    return " · ".join(f"{side}: {phrasing.named(table, ids)}" for side, ids in sides.items() if ids)


async def terms(host: Host, table: Table, vote: Vote) -> str:
    clocks = await host.clocks_of(table.voters)
    end = phrasing.relative(agenda.vote_end(table, vote, clocks, host.outages, host.now()))
    if vote.motion == "rewind":
        cost = (
            "**The game would no longer be rated.** " if table.rated and vote.shows_secrets else ""
        )
        return f"{cost}Everyone must agree before the next move. The vote closes {end}."
    needed = votes.needed(table, vote)
    if votes.silence_agrees(table, vote):
        return f"It passes when {needed} agree, or {end} if nobody objects or plays on."
    return f"It passes only if {needed} agree, and closes {end}."


def what_goes(table: Table, undone: Sequence[str], seen: Sequence[str]) -> list[str]:
    """List the turns that a rewind undoes, and what has already been seen."""
    names = phrasing.cast(table)
    lines = [f"- {headline.format(*names)}" for headline in undone[:_MOST_UNDONE]]
    if more := len(undone[_MOST_UNDONE:]):
        lines.append(f"- …and the turns after those, {more} of them.")
    if seen:
        lines.append(
            limits.clipped(f"Already seen, and it will come again: {', '.join(seen)}.", 500)
        )
    return lines


async def open_vote(host: Host, table: Table, vote: Vote) -> str:
    lines = [f"{question(table, vote)} {await terms(host, table, vote)}"]
    if vote.undone:
        lines.append("These turns would go:")
    lines += what_goes(table, vote.undone, vote.seen)
    return "\n".join([*lines, tally(table, vote)])


def closed_vote(table: Table, vote: Vote, verdict: Verdict) -> str:
    return f"{question(table, vote)} {_VERDICTS[verdict]}\n{tally(table, vote)}"


def in_brief(table: Table, vote: Vote, user_id: int) -> str:
    """Sum up a vote in one line, for a panel."""
    so_far = f"{votes.agreed(table, vote)} of the {votes.needed(table, vote)} needed agree."
    if table.rated and vote.shows_secrets:
        so_far += " The game would no longer be rated."
    if user_id in vote.ayes | vote.noes:
        so_far += " You have answered."
    return f"🗳️ {question(table, vote)} {so_far}"
