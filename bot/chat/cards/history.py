"""What has been played: the log, and the record as a file."""

from discord import ui

from bot.chat.cards import board
from bot.chat.ui import controls, limits, phrasing
from bot.chat.ui.controls import Card, Upload, button, control_id
from bot.chat.ui.reply import Reply
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import views
from bot.host.tables import ending
from bot.store.models import Handover, Table
from bot.store.queries import history
from engine.language import tr
from engine.wording import Story


async def log(reply: Reply, table: Table, round_: int | None = None) -> None:
    page, wording = (
        await views.log_page(reply.host, table, round_),
        reply.host.games[table.game].wording,
    )
    stories, queued = [], await history.queued_turns(reply.host.store, table.id, page.first_turn)
    advised = await history.advised_turns(reply.host.store, table.id, page.first_turn)
    for turn, story in enumerate(
        phrasing.stories(table, wording, page.first_turn, page.turns, queued, advised),
        page.first_turn,
    ):
        if turn == 1:
            stories += _handovers(table, after_turn=0)
        stories += [story, *_handovers(table, after_turn=turn)]
    titles = {chapter.round: chapter.title for chapter in await views.chapters(reply.host, table)}
    title = "### " + titles.get(page.round, tr("Round {round}", round=page.round))
    place = page.rounds.index(page.round)
    turners = [  # Two may lead to the same round, so `number` keeps their ids distinct.
        button(label, control_id("log", table.id, page.rounds[to], number), disabled=to == place)
        for number, (label, to) in enumerate(
            [
                (tr("First"), 0),
                (tr("Earlier"), max(place - 1, 0)),
                (tr("Later"), min(place + 1, len(page.rounds) - 1)),
                (tr("Latest"), len(page.rounds) - 1),
            ]
        )
    ]
    if table.was_advised:
        title += "\n" + tr("-# Suggest has been used in this game.")
    told = phrasing.retold(stories, limits.LAYOUT_TEXT - len(title) - 1)
    back = button(tr("Back to the game"), control_id("turn", table.id))
    last = ui.ActionRow(board.step_through(table, page.first_turn), back)
    await reply.show(Card([controls.text(title, told), ui.ActionRow(*turners), last]))


def _handovers(table: Table, after_turn: int) -> list[Story]:
    def headline(handover: Handover) -> str:
        leaver, successor = (
            escaped(handover.leaver.shown_name),
            escaped(table.successor_in(handover).shown_name),
        )
        if handover.conceded:
            return tr("{leaver} conceded.", leaver=leaver)
        return tr("{successor} took over from {leaver}.", successor=successor, leaver=leaver)

    return [
        Story(headline(handover), (), milestone=True)
        for handover in table.handovers
        if handover.after_turn == after_turn
    ]


async def record_file(host: Host, table: Table) -> Upload:
    return Upload(f"{table.game}-{table.id}.json", await views.export(host, table))


async def export(reply: Reply, table: Table) -> None:
    table = await ending.note_export(reply.host, table.id, reply.person.id)
    record = await record_file(reply.host, table)
    if table.keeps_its_secrets and table.closed_at is not None:
        note = tr(
            "The moves so far. This game can still be reopened, so its hidden setup joins the "
            "record once that chance has passed."
        )
    elif table.closed_at is None:
        note = tr(
            "The moves so far. The setup is secret, so it joins the record when the game is over."
        )
    else:
        note = tr("The whole record. The bot's `replay` command plays it back.")
    await reply.say(note, file=record)
