"""A finished game's review: its progress, and then the chart and one player's costliest turns."""

from discord import ui

from bot.chat.ui import controls, drawing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host.coaching import reviews
from bot.host.coaching.reviews import Reviewing
from bot.host.escaping import escaped
from bot.host.play import credit
from bot.host.play.views import Sight
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine import review as reviewing
from engine.review import Review
from renderer import chart

VERB = "review"
_PATIENCE = 600
"""Seconds for which a card follows the work. Discord lets it be edited for 900."""
_BAR, _HEAD, _EACH = 12, 700, 1050


def review_button(table: Table, label: str = "Review", seat: int | str = "") -> Item:
    return button(label, control_id(VERB, table.id, seat))


def seat_played_by(table: Table, user_id: int) -> int | None:
    if seat := table.seat_of(user_id):
        return seat.number
    return next(
        (handover.seat for handover in table.handovers[::-1] if handover.leaver.user_id == user_id),
        None,
    )


async def review(reply: Reply, table: Table, seat: int | None = None) -> None:
    """Show the review of a seat: the one named, or else the asker's own, or else the winner's."""
    work = await _worked_out(reply, await reviews.load(reply.host, table), seat)
    if not work.is_done:
        return
    if seat is None:
        seat = seat_played_by(table, reply.person.id)
    if seat is None:
        seat = work.result.winners[0] if work.result else 0
    if len(work.review.expected_scores()) < 2:
        raise Refusal("This game was over before there was anything to review.")
    await reply.show(await _card(reply, work, seat))


async def _worked_out(reply: Reply, work: Reviewing, seat: int | None) -> Reviewing:
    host, table = reply.host, work.table
    until = host.now() + _PATIENCE
    try:
        while not work.is_done:
            await reply.show(_progress(work, seat))
            if host.now() >= until:
                break
            work = await reviews.advanced(host, work, reply.person.id)
    finally:
        if not work.is_done:
            host.on_review(table.id)
    return work


def _progress(work: Reviewing, seat: int | None) -> Card:
    done, turns = len(work.verdicts), len(work.moments)
    filled = _BAR * done // turns
    words = text(
        f"**I am reviewing the game, and have judged {done} of its {turns} turns.**",
        "▰" * filled + "▱" * (_BAR - filled),
        "-# It takes a minute or two, and is done only once. You need not stay.",
    )
    again = review_button(work.table, "Refresh", "" if seat is None else seat)
    return Card([words, ui.ActionRow(again)])


async def _card(reply: Reply, work: Reviewing, seat: int) -> Card:
    host, table, found = reply.host, work.table, work.review
    game, can_draw = host.games[table.game], drawing.is_allowed(reply, table)
    uploads, names = [], await credit.names(host, table)
    if can_draw:
        rows = found.expected_scores()
        uploads.append(Upload.of(await host.painter.paint(chart.expected, rows, names)))
    items = [*controls.gallery(uploads), _summary(names, found, seat, can_draw)]
    for moment, verdict in found.costliest(seat):
        sight = Sight(game, table, moment.view, [], (), None, past_turn=moment.number)
        parts = game.wording.menu(moment.view, "").pictures[-1:] if can_draw else []
        uploads += (picture := await drawing.if_possible(host, sight, parts))
        title, *lines = reviewing.told(game.wording, work.coach, moment, verdict)
        words = text(f"### {title}", *lines, limit=_EACH)
        items += [ui.Separator(), words, *controls.gallery(picture)]
    players = [
        option(name, str(number), is_chosen=number == seat) for number, name in enumerate(names)
    ]
    menu = controls.drop_down("Whose turns?", control_id(VERB, table.id), players)
    return Card([*items, ui.ActionRow(menu), ui.ActionRow(controls.home_button())], uploads)


def _summary(players: list[str], found: Review, seat: int, can_draw: bool) -> Item:
    names = [escaped(name) for name in players]
    losses = ", ".join(f"{name} {found.loss(number):.1f}" for number, name in enumerate(names))
    name = names[seat]
    return text(
        "" if can_draw else f"-# {drawing.TOO_MANY}",
        f"Points given up in an average turn: {losses}.",
        "-# These are a computer's estimates. It judged each turn on what its player could know.",
        f"**These turns cost {name} the most.** Each picture is from just before the turn."
        if found.costliest(seat)
        else f"**I found no turn of {name}'s that I would change.**",
        limit=_HEAD,
    )
