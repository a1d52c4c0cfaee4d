"""Lists across tables: a person's games, a server's tables and its standings."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import median

import discord
from discord.app_commands import Choice

from bot.chat.cards import ballots
from bot.chat.ui import limits, phrasing
from bot.chat.ui.limits import clipped
from bot.host.clocks.pace import spoken
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries import results
from bot.store.queries.listings import Brief
from bot.store.queries.results import Lately, PlayerStats
from engine.language import tr
from engine.matching.vocabulary import fold
from engine.phrasing import commas
from engine.wording import points

_TOP, _LONGEST_TITLE = 10, 200


def channel_name(interaction: discord.Interaction, channel_id: int) -> str:
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    return clipped(f"#{channel.name}", 40) if channel else tr("an archived or deleted channel")


def choices(
    host: Host, interaction: discord.Interaction, found: Sequence[Table | Brief], typed: str
) -> list[Choice[str]]:
    def title(table: Table | Brief) -> str:
        names = table.shown_names if isinstance(table, Brief) else table.names
        where = tr("parked") if table.parked else channel_name(interaction, table.channel_id)
        return f"{host.games[table.game].wording.TITLE} ({where}): {commas(names)}"

    labels = {table.id: clipped(title(table), limits.OPTION_TEXT) for table in found}
    return matching(labels, typed)


def matching(labels: Mapping[int, str], typed: str) -> list[Choice[str]]:
    """Return autocomplete choices for the labels that match what was typed.

    Labels that would be the same end with their ids, since a client may send a label for its id.
    """
    counts = Counter(labels.values())
    distinct = {
        its_id: f"{clipped(label, 75)} · {its_id}" if counts[label] > 1 else label
        for its_id, label in labels.items()
    }
    wanted = fold(typed)
    found = (
        Choice(name=label, value=str(its_id))
        for its_id, label in distinct.items()
        if wanted in fold(label)
    )
    return list(islice(found, limits.CHOICES))


async def line(host: Host, table: Table, user_id: int | None = None) -> str:
    """Say where a table is, how it stands for the person, and who plays there."""
    if table.parked == "damaged":
        state = tr("damaged: tell the bot's host, or `/game end` it")
    elif table.parked and not table.is_private:
        state = tr("**parked**, as I cannot post there: use `/game move` in another channel")
    elif table.status == "lobby":
        state = tr(
            "waiting for players, {seats} of {size}", seats=len(table.seats), size=table.size
        )
    elif table.status == "paused":
        state = tr("paused")
    elif user_id and (seat := table.seat_of(user_id)) and seat.call:
        state = tr("**your turn**, {due}", due=await phrasing.due(host, table, seat))
    else:
        state = tr(
            "waiting for {players}",
            players=commas(escaped(seat.shown_name) for seat in table.awaited),
        )
    if user_id and table.seat_owned_by(user_id):
        state = tr("{state}; the computer has your seat", state=state)
    for vote in table.votes:
        state += f"\n{ballots.question(table, vote)}"
        if user_id is not None and vote in table.votes_awaiting(user_id):
            state += " " + tr("**It needs your vote.**")
    game = clipped(phrasing.title_with_rivals(host, table, user_id), _LONGEST_TITLE)
    return f"{game} · {state}\n-# {phrasing.link(table)}"


def _figures(player: PlayerStats, lately: Lately) -> str:
    name, times = lately
    pace = " · " + tr("a turn in {time}", time=spoken(median(times))) if times else ""
    return (
        tr(
            "{name} **{rating}** · won {wins} of {games} · best {best} · mean {mean}",
            name=escaped(name),
            rating=round(player.rating),
            wins=player.wins,
            games=player.games,
            best=points(player.best),
            mean=points(player.mean),
        )
        + pace
    )


async def stats_pages(host: Host, guild_id: int) -> int:
    return math.ceil(await results.longest_leaderboard(host.store, guild_id) / _TOP)


async def stats(
    host: Host, guild_id: int, caller_id: int, player_id: int | None, page: int = 0
) -> str:
    """Return a page of each game's ratings with the caller's own, or else one player's ratings.

    Pages count from 0.
    """
    lines = []
    for name, game in host.games.items():
        standings = await results.leaderboard(host.store, guild_id, name)
        placed = {
            place: player
            for place, player in enumerate(standings, 1)
            if player.user_id == (player_id or caller_id)
            or (not player_id and (place - 1) // _TOP == page)
        }
        people = [player.user_id for player in placed.values()]
        lately = await results.lately(host.store, guild_id, name, people)
        shown = [
            f"`{place}.` {_figures(player, lately[player.user_id])}"
            for place, player in placed.items()
        ]
        lines += [f"### {game.wording.TITLE}", *shown] if shown else []
    if not lines:
        if player_id:
            return tr("That player has not finished a game in this server yet.")
        return tr("Nobody has finished a game in this server yet.")
    key = tr(
        "-# The rating is in bold. The turn time is the median over each player's last {count} "
        "games.",
        count=results.LATEST_GAMES,
    )
    return "\n".join([*lines, key])
