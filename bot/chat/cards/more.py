"""The card behind a panel's More button, with all that is seldom needed at a table."""

from collections.abc import Mapping

from discord import ButtonStyle, ui

from bot.chat.cards import confirming, handing_on, history, rules, turn_panel
from bot.chat.cards.analysis import review
from bot.chat.ui import controls, language_lists, phrasing
from bot.chat.ui.controls import Card, Field, Item, button, control_id, text
from bot.chat.ui.reply import Reply, UnknownControl
from bot.host.coaching import reviews
from bot.host.escaping import escaped
from bot.host.people import notes, watching
from bot.host.play import views
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import people, tables
from engine.language import tr

NOTE, NOTE_SENT, WATCH, MOTION = "note", "noted", "watch", "motion"
FORECAST, EXPORT = "forecast", "export"
FORECAST_DAYS = 5


async def show(reply: Reply, table: Table, notice: str = "") -> None:
    if table.started_at is None:
        await turn_panel.show_table(reply, table, notice)
        return
    seat, user_id = table.seat_of(reply.person.id), reply.person.id
    words = text(
        notice,
        f"{phrasing.title_with_rivals(reply.host, table, user_id)} {phrasing.link(table)}",
        tr("Your note: {note}", note=escaped(seat.note)) if seat and seat.note else "",
    )
    items = [words, *controls.rows(await _for_looking(reply, table), across=4)]
    if changes := await _for_changing(reply, table):
        items += [ui.Separator(), *controls.rows(changes, across=4)]
    items += language_lists.of_table(table, reply.person)
    back = controls.play_button(table.id, tr("Back to the game"))
    last = ui.ActionRow(back, controls.my_games_button(), controls.home_button())
    await reply.show(Card([*items, ui.Separator(), last]))


async def _for_looking(reply: Reply, table: Table) -> list[Item]:
    host, user_id, is_open = reply.host, reply.person.id, table.closed_at is None
    buttons = [
        button(tr("Board"), control_id("board", table.id)),
        button(tr("Standings"), control_id("show", table.id, "standings")),
        button(tr("Log"), control_id("log", table.id)),
    ]
    if is_open and host.games[table.game].wording.FORECAST:
        buttons.append(button(tr("Forecast"), control_id(FORECAST, table.id)))
    if is_open and table.seat_of(user_id):
        buttons.append(button(tr("Note"), control_id(NOTE, table.id)))
    elif is_open and user_id in await people.watchers(host.store, table.id):
        buttons.append(button(tr("Stop watching"), control_id(WATCH, table.id, "off")))
    elif is_open:
        buttons.append(button(tr("Watch"), control_id(WATCH, table.id, "on")))
    if reviews.has_review(host, table):
        buttons.append(review.review_button(table))
    return [*buttons, rules.how_to_play(table), button(tr("Export"), control_id(EXPORT, table.id))]


async def _for_changing(reply: Reply, table: Table) -> list[Item]:
    seat = table.seat_of(reply.person.id)
    if table.closed_at is not None or not (seat or reply.person.is_manager):
        return []
    motion, label = ("resume", tr("Resume")) if table.status == "paused" else ("pause", tr("Pause"))
    buttons = [button(label, control_id(MOTION, table.id, motion))]
    if seat and table.status == "playing":
        buttons.append(confirming.asking(tr("Rewind"), table, "rewind"))
    if await handing_on.replaceable(reply, table):
        buttons.append(button(tr("Replace a player"), control_id(handing_on.OTHERS, table.id)))
    if reply.interaction.guild_id == table.guild_id:
        buttons.append(confirming.asking(tr("Move it"), table, "move"))
    if seat and not table.is_private:
        buttons.append(button(tr("Leave"), control_id(handing_on.OWN, table.id)))
    if seat and not table.is_solo:
        buttons.append(confirming.asking(tr("Concede"), table, "concede", ButtonStyle.danger))
    return [*buttons, confirming.asking(tr("End the game"), table, "end", ButtonStyle.danger)]


async def watch(reply: Reply, table: Table, wanted: bool) -> None:
    await watching.toggle_watch(reply.host, table.id, reply.person, wanted)
    notice = tr("I will ping you at this game's milestones and its end.")
    await show(reply, table, notice if wanted else tr("You are no longer watching this game."))


async def export(reply: Reply, table: Table) -> None:
    """Send the record, after asking once if that would cost a reopened game its rating."""
    if table.ending and table.rated and not table.keeps_its_secrets:
        await confirming.ask(reply, table, "export")
    else:
        await history.export(reply, table)


async def forecast(
    reply: Reply, table: Table, seat_number: int | None = None, days: int = FORECAST_DAYS
) -> None:
    """Tell what is coming for a seat: the one named, or the reader's, or else the one to move."""
    sight = await views.private(reply.host, table, reply.person.id)
    if sight.game.wording.FORECAST is None:
        raise Refusal(tr("This game has no forecast."))
    if seat_number is None:
        seat_number = sight.seat.number if sight.seat else next(iter(sight.waiting), 0)
    sections = [
        f"**{section.title}**\n{section.text}"
        for section in sight.game.wording.FORECAST(sight.view, seat_number, days)
    ]
    await reply.say(
        "\n".join(
            [tr("### Forecast for {name}", name=phrasing.names(table)[seat_number]), *sections]
        )
    )


async def open_note(reply: Reply, table_id: int) -> None:
    """Open the form for a note. It holds only the person's own words, so nobody is refused yet."""
    table = await tables.load(reply.host.store, table_id)
    seat = table.seat_of(reply.person.id) if table else None
    hint = tr("Only you see it, on your panel. Leave it empty to erase it.")
    field = Field("text", tr("Note"), hint, notes.LONGEST_NOTE, seat.note if seat else "", True)
    await reply.ask(controls.form(tr("Your note"), control_id(NOTE_SENT, table_id), field))


async def on_note(reply: Reply, table: Table, fields: Mapping[str, str]) -> None:
    if (note := fields.get("text")) is None:
        raise UnknownControl
    try:
        notice = await notes.write_note(reply.host, table.id, reply.person, note)
    except Refusal as refusal:  # The form is gone, so give back what was typed.
        raise Refusal(
            f"{refusal} " + tr("Your note was not kept: {note}", note=escaped(note))
        ) from refusal
    await turn_panel.show_table(reply, await reply.host.table(table.id), notice)
