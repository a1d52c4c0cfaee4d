"""The controls of a table's life: its lobby, its seats, its votes and its More card."""

from collections.abc import Awaitable, Callable

from bot.chat.cards import confirming, handing_on, more, turn_panel
from bot.chat.cards import lobby as lobby_cards
from bot.chat.cards.personal import settings
from bot.chat.clicks.taps import AtTable, Click, OpensForm, Route, parse_number
from bot.chat.commands import opening
from bot.chat.ui import controls, language_lists
from bot.chat.ui.reply import UnknownControl
from bot.host import languages
from bot.host.alarms import reminders
from bot.host.play import standing_answers
from bot.host.refusals import Refusal
from bot.host.tables import ending, lobby, returning, seating
from bot.host.voting import votes


async def _in_lobby(click: Click, deed: Callable[..., Awaitable[str]], *extra: str) -> None:
    reply = click.reply
    notice = await deed(reply.host, click.table.id, reply.person, *extra)
    table = await reply.host.table(click.table.id)
    if deed is lobby.join:
        answer = await turn_panel.panel(reply, table, notice) if reply.is_on_card else notice
        await settings.greet(reply, answer, table.pace)
    elif reply.is_on_card:
        await turn_panel.show_table(reply, table, notice)
    else:
        await reply.say(notice)


async def _levels(click: Click) -> None:
    lobby.check_computer_wanted(click.table, click.reply.person)
    await click.reply.show(lobby_cards.levels_card(click.reply.host, click.table))


async def _add_computer(click: Click) -> None:
    reply, host, table_id = click.reply, click.reply.host, click.table.id
    try:
        notice = await lobby.add_computer(host, table_id, reply.person, click.subject, click.number)
    except Refusal as refusal:
        notice = f"⚠️ {refusal}"
    table = await host.table(table_id)
    if table.status == "lobby" and len(table.seats) < table.size:
        await reply.show(lobby_cards.levels_card(host, table, notice))
    else:
        await turn_panel.show_table(reply, table, notice)


async def _tell(click: Click, deed: Callable[..., Awaitable[str]], *extra: object) -> None:
    """Run the action, and show its notice on the panel if the click was there, or else as text."""
    if click.reply.is_on_card:
        await _on_panel(click, deed, *extra)
    else:
        await click.reply.say(
            await deed(click.reply.host, click.table.id, click.reply.person, *extra)
        )


async def _vote(click: Click, agrees: bool) -> None:
    reply, vote_id = click.reply, click.details.partition(":")[0]
    casting = votes.cast(reply.host, click.table.id, reply.person, vote_id, agrees)
    if reply.is_on_card:
        await turn_panel.show_after(reply, click.table.id, casting, has_voted=True)
    else:
        await reply.say(await casting)


async def _snooze(click: Click) -> None:
    reply, call_id = click.reply, parse_number(click.subject.partition(":")[0])
    await reply.say(
        await reminders.snooze(reply.host, click.table.id, reply.person, click.number, call_id)
    )


async def _on_panel(click: Click, deed: Callable[..., Awaitable[str]], *extra: object) -> None:
    reply, table_id = click.reply, click.table.id
    await turn_panel.show_after(reply, table_id, deed(reply.host, table_id, reply.person, *extra))


async def _motion(click: Click) -> None:
    if click.details not in ("pause", "resume"):
        raise UnknownControl
    await _on_panel(click, votes.ask, click.details)


async def _sure(click: Click) -> None:
    deed, chosen = click.details.partition(":")[2], parse_number(click.chosen or "0")
    await confirming.carry_out(click.reply, click.table, deed, click.number, chosen)


ROUTES: dict[str, Route] = {
    "join": AtTable(lambda click: _in_lobby(click, lobby.join)),
    "leave": AtTable(lambda click: _in_lobby(click, lobby.leave)),
    "start": AtTable(lambda click: _in_lobby(click, lobby.start)),
    "clear": AtTable(lambda click: _in_lobby(click, lobby.clear_seat, click.chosen or "")),
    "levels": AtTable(_levels),
    "computer": AtTable(_add_computer),
    "rematch": AtTable(lambda click: opening.rematch(click.reply, click.table)),
    "prefer": AtTable(lambda click: _on_panel(click, standing_answers.prefer, click.chosen or "")),
    "reclaim": AtTable(lambda click: _on_panel(click, seating.reclaim)),
    "askback": AtTable(lambda click: _tell(click, returning.ask)),
    "handback": AtTable(lambda click: _tell(click, returning.answer, click.number, True)),
    "keepseat": AtTable(lambda click: _tell(click, returning.answer, click.number, False)),
    "reopen": AtTable(lambda click: _tell(click, ending.reopen)),
    "snooze": AtTable(_snooze),
    language_lists.OF_TABLE: AtTable(
        lambda click: _on_panel(click, languages.choose_for_table, click.chosen or "")
    ),
    "aye": AtTable(lambda click: _vote(click, agrees=True)),
    "no": AtTable(lambda click: _vote(click, agrees=False)),
    controls.MORE: AtTable(lambda click: more.show(click.reply, click.table)),
    more.NOTE: OpensForm(lambda tap: more.open_note(tap.reply, parse_number(tap.detail(0)))),
    more.NOTE_SENT: AtTable(
        lambda click: more.on_note(click.reply, click.table, click.reply.fields)
    ),
    more.WATCH: AtTable(lambda click: more.watch(click.reply, click.table, click.details == "on")),
    more.FORECAST: AtTable(lambda click: more.forecast(click.reply, click.table)),
    more.EXPORT: AtTable(lambda click: more.export(click.reply, click.table)),
    more.MOTION: AtTable(_motion),
    confirming.ASK: AtTable(lambda click: confirming.ask(click.reply, click.table, click.details)),
    confirming.SURE: AtTable(_sure),
    handing_on.OWN: AtTable(lambda click: handing_on.own(click.reply, click.table)),
    handing_on.OTHERS: AtTable(lambda click: handing_on.others(click.reply, click.table)),
    handing_on.SUBSTITUTE: AtTable(
        lambda click: handing_on.ask(click.reply, click.table, *click.numbers(3))
    ),
    handing_on.HAND_ON: AtTable(
        lambda click: handing_on.hand_on(click.reply, click.table, *click.numbers(3))
    ),
}
