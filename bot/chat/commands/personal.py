"""The `/game` commands that concern only the person who uses them."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards.personal import my_games, settings
from bot.chat.commands.slash import slash
from bot.chat.ui import language_lists, limits
from bot.chat.ui.controls import button, control_id
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.people import forgetting, notes, time_zones
from bot.host.people.notes import LONGEST_NOTE
from bot.host.people.settings import LONGEST_ABSENCE_DAYS
from bot.host.refusals import Refusal, require_seat, require_under_way
from engine.language import mark, tr

_FORGETTING = mark("""\
I keep your Discord id and display name, your moves and when you made them, your notes, settings, \
language and results, which games you watch, and which seasons you enter or organise.
**Erasing is for good, and covers every server.** The computer takes your seats, a game with no \
other person in it ends, and your ratings go. You drop out of seasons. Your moves and season \
points stay, under no name. Messages already posted stay in their channels, and you are out of \
my backups within 30 days. I keep only a hash of your id, so that no backup can bring you back.""")


async def forget(reply: Reply, is_sure: bool = False) -> None:
    if is_sure:
        await forgetting.forget(reply.host, reply.person.id)
        await reply.say(tr("You are erased. If you play again, you start afresh."))
        return
    confirm = button(
        tr("Erase me"), control_id("forget", reply.person.id), discord.ButtonStyle.danger
    )
    await reply.say(tr(_FORGETTING), [confirm])


@slash(mark("See your games in every server, and play those that wait for you"), name="list")
async def list_games(reply: Reply) -> None:
    await my_games.show(reply)


@slash(mark("Keep a private note for your next turn in this game"))
@app_commands.describe(text=mark("It replaces your note"), erase=mark("Erase your note"))
async def note(
    reply: Reply, text: Range[str, 1, LONGEST_NOTE] | None = None, erase: bool = False
) -> None:
    table = await reply.table_here()
    if text is not None and erase:
        raise Refusal(tr("Give `text` or `erase`, but not both. Your note is as it was."))
    if text is None and not erase:
        require_under_way(table)
        kept = require_seat(table, reply.person).note
        await reply.say(
            tr("Your note: {note}", note=escaped(kept))
            if kept
            else tr("You have no note. Give `text` to write one.")
        )
        return
    await reply.say(await notes.write_note(reply.host, table.id, reply.person, text or ""))


async def _zones(reply: Reply, typed: str) -> list[Choice[str]]:
    def label(match: time_zones.Match) -> str:
        time = settings.local_time(match.zone, reply.host.now())
        return (
            f"{limits.clipped(match.city, limits.OPTION_TEXT - len(time) - 2)}: {time}"
            if match.city
            else time
        )

    return [
        Choice(name=label(match), value=match.zone)
        for match in time_zones.matches(typed)[: limits.CHOICES]
    ]


@slash(
    mark("Set your language, time zone, quiet hours, days away and direct messages"),
    name="settings",
    suggest={"timezone": _zones},
)
@app_commands.describe(
    timezone=mark("Type the nearest large city, or an offset such as UTC+2"),
    quiet_hours=mark("No pings, and your clock stops: 23-8, 22:30-07:00, or off"),
    direct_messages=mark("Also tell you of your turn by direct message"),
    away_days=mark("Stop your clock for this many days; 0 when you are back"),
    language=mark("The language of your private answers and panels"),
)
@app_commands.choices(language=language_lists.choices(mark("The language of my Discord")))
async def change_settings(
    reply: Reply,
    timezone: Range[str, 1, 100] | None = None,
    quiet_hours: Range[str, 1, 40] | None = None,
    direct_messages: bool | None = None,
    away_days: Range[int, 0, LONGEST_ABSENCE_DAYS] | None = None,
    language: str | None = None,
) -> None:
    await settings.change(reply, timezone, quiet_hours, direct_messages, away_days, language)


@slash(mark("See what I store about you, and erase it"), name="forget-me")
async def forget_me(reply: Reply) -> None:
    await forget(reply)


COMMANDS = (list_games, note, change_settings, forget_me)
