"""The `/game` commands that concern only the person who uses them."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import lists, settings
from bot.chat.ui import limits
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.reply import Reply, answer
from bot.host.host import Host
from bot.host.people import forgetting, notes, time_zones, watching
from bot.host.people.notes import LONGEST_NOTE
from bot.host.people.settings import LONGEST_ABSENCE_DAYS
from bot.host.refusals import require_seat, require_under_way

_FORGETTING = """\
I keep your Discord id and display name, your moves and when you made them, your notes, settings \
and results, and which games you watch.
**Erasing is for good, and covers every server.** The computer takes your seats, a game with no \
other person in it ends, and your ratings go. Your moves stay in others' games, under no name. \
Messages already posted stay in their channels, and my backups lapse within 30 days."""


async def _note(reply: Reply, text: str | None, erase: bool) -> None:
    table = await reply.table_here()
    if text is None and not erase:
        require_under_way(table)
        note = require_seat(table, reply.person).note
        await reply.say(
            f"Your note: {limits.escaped(note)}"
            if note
            else "You have no note. Give `text` to write one."
        )
        return
    note = " ".join((text or "").split())
    await notes.write_note(reply.host, table.id, reply.person, note)
    await reply.say("Noted. Only you see it, on your panel." if note else "Your note is erased.")


async def _watch(reply: Reply) -> None:
    if await watching.toggle_watch(reply.host, (await reply.table_here()).id, reply.person):
        await reply.say("I will ping you at this game's milestones and its end. Again to stop.")
    else:
        await reply.say("You are no longer watching this game.")


async def forget(reply: Reply, is_sure: bool = False) -> None:
    if is_sure:
        await forgetting.forget(reply.host, reply.person.id)
        await reply.say("You are erased. If you play again, you start afresh.")
        return
    confirm = button("Erase me", control_id("forget", reply.person.id), discord.ButtonStyle.danger)
    await reply.say(_FORGETTING, [confirm])


def add_commands(group: app_commands.Group, host: Host) -> None:
    @group.command(name="list", description="Your games everywhere, those waiting for you first")
    async def list_(interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            await reply.say(await lists.games_of(host, reply.person.id))

        await answer(host, interaction, handle)

    @group.command(description="Keep a private note for your next turn in this game")
    @app_commands.describe(text="It replaces your note", erase="Erase your note")
    async def note(
        interaction: discord.Interaction,
        text: Range[str, 1, LONGEST_NOTE] | None = None,
        erase: bool = False,
    ) -> None:
        await answer(host, interaction, lambda reply: _note(reply, text, erase))

    @group.command(name="settings", description="Your time zone, quiet hours, absence and DMs")
    @app_commands.describe(
        timezone="Type the nearest large city",
        quiet_hours="No pings, and your clock stops: 23-8, 22:30-07:00, or off",
        direct_messages="Also tell you of your turn by direct message",
        away_days="Stop your clock for this many days; 0 when you are back",
    )
    async def settings_(
        interaction: discord.Interaction,
        timezone: Range[str, 1, 100] | None = None,
        quiet_hours: Range[str, 1, 40] | None = None,
        direct_messages: bool | None = None,
        away_days: Range[int, 0, LONGEST_ABSENCE_DAYS] | None = None,
    ) -> None:
        chosen = (timezone, quiet_hours, direct_messages, away_days)
        await answer(host, interaction, lambda reply: settings.change(reply, *chosen))

    @settings_.autocomplete("timezone")
    async def zones(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = time_zones.matching_zones(typed)[: limits.CHOICES]
        return [Choice(name=settings.local_time(zone, host.now()), value=zone) for zone in found]

    @group.command(description="Be pinged at this game's milestones and its end; again to stop")
    async def watch(interaction: discord.Interaction) -> None:
        await answer(host, interaction, _watch)

    @group.command(description="This server's ratings and records")
    @app_commands.describe(player="Only this player's")
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async def handle(reply: Reply) -> None:
            player_id = player.id if player else None
            await reply.say(await lists.stats(host, reply.guild_id, reply.person.id, player_id))

        await answer(host, interaction, handle)

    @group.command(name="forget-me", description="See what I store about you, and erase it")
    async def forget_me(interaction: discord.Interaction) -> None:
        await answer(host, interaction, forget)
