"""A finished game's review: its progress, a player's overview, and their turns one at a time."""

from discord import ButtonStyle, ui

from bot.chat.cards import board
from bot.chat.ui import controls, drawing
from bot.chat.ui.controls import Card, Item, Upload, button, control_id, option, text
from bot.chat.ui.reply import Reply
from bot.host.coaching import reviews
from bot.host.coaching.reviews import Reviewing
from bot.host.escaping import escaped
from bot.host.play import credit, views
from bot.host.refusals import Refusal
from bot.store.models import Table
from engine import review as reviewing
from engine.coach import Advice, Check, Verdict
from engine.language import tr, trn
from engine.phrasing import decimal
from engine.review import Moment
from renderer import chart, marks
from renderer.fonts import drawable_language

VERB = "review"
_BAR = 6
"""The length of the progress bar for each of the two stages."""


def review_button(table: Table, label: str = "", seat: int | str = "") -> Item:
    return button(label or tr("Review"), control_id(VERB, table.id, seat))


def seat_played_by(table: Table, user_id: int) -> int | None:
    if seat := table.seat_of(user_id):
        return seat.number
    return next(
        (handover.seat for handover in table.handovers[::-1] if handover.leaver.user_id == user_id),
        None,
    )


async def review(reply: Reply, table: Table, seat: int | None = None, page: int = 0) -> None:
    """Show the review of a seat: the one named, or else the asker's own, or else the winner's.

    Page 0 is the overview. The mistakes follow, and then the best turn.
    """
    work = await _worked_out(reply, await reviews.load(reply.host, table), seat)
    if not work.is_done:
        return
    if seat is None:
        seat = seat_played_by(table, reply.person.id)
    if seat is None:
        seat = work.result.winners[0] if work.result else 0
    if len(work.review.expected_scores()) < 2:
        raise Refusal(tr("This game was over before there was anything to review."))
    turns = [*work.review.costliest(seat), *filter(None, [work.review.best(seat)])]
    if 0 < page <= len(turns):
        await reply.show(await _turn_card(reply, work, turns, page))
    else:
        await reply.show(await _overview(reply, work, seat, turns))


async def _worked_out(reply: Reply, work: Reviewing, seat: int | None) -> Reviewing:
    host, table = reply.host, work.table
    until = host.now() + host.review_patience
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
    verdicts, turns = work.findings.verdicts, len(work.moments)
    if len(verdicts) < turns:
        stage = tr(
            "I am reviewing the game, and have judged {done} of its {total} turns.",
            done=len(verdicts),
            total=turns,
        )
        filled = _BAR * len(verdicts) // turns
    else:
        checked = sum(1 for verdict in verdicts if verdict and verdict.check)
        tests = checked + len(work.jobs)
        stage = tr(
            "I am playing out the doubtful turns, and have done {done} of {total} tests.",
            done=checked,
            total=tests,
        )
        filled = _BAR + _BAR * checked // tests
    words = text(
        f"**{stage}**",
        "▰" * filled + "▱" * (2 * _BAR - filled),
        tr(
            "-# It takes a few minutes, and is done only once. You can leave, and press Refresh "
            "later."
        ),
    )
    again = review_button(work.table, tr("Refresh"), "" if seat is None else seat)
    return Card([words, ui.ActionRow(again)])


def _page_button(label: str, table: Table, seat: int, page: int, is_main: bool = False) -> Item:
    style = ButtonStyle.primary if is_main else ButtonStyle.secondary
    return button(label, control_id(VERB, table.id, seat, page), style)


async def _overview(
    reply: Reply, work: Reviewing, seat: int, turns: list[tuple[Moment, Verdict]]
) -> Card:
    host, table, found = reply.host, work.table, work.review
    wording, names = host.games[table.game].wording, await credit.names(host, table)
    uploads, lines = [], reviewing.won_and_lost(found, seat, [escaped(name) for name in names])
    if drawing.is_allowed(reply, table):
        rows, dates = found.expected_scores(), [wording.date(view) for view, _ in found.rounds()]
        timeline = chart.Timeline(wording.TIME_UNIT, dates)
        with drawable_language():
            drawn = await credit.names(host, table)
        uploads.append(Upload.of(await host.painter.paint(chart.expected, rows, drawn, timeline)))
    else:
        lines.append(f"-# {drawing.too_many()}")
    name, mistakes = escaped(names[seat]), len(found.costliest(seat))
    if mistakes == 1:
        verdict = tr("**This turn cost {name} the most.**", name=name)
    elif mistakes:
        verdict = tr("**These turns cost {name} the most.**", name=name)
    else:
        verdict = tr("**I found no clear mistakes in {name}'s game.**", name=name)
    method = tr("-# I show a mistake only if playing on from it many times has borne it out.")
    pages = []
    for page, (moment, found_there) in enumerate(turns, 1):
        remark = (
            tr("−{points} VP", points=round(found_there.loss))
            if found_there.better
            else tr("best turn")
        )
        label = f"{wording.when(moment.view)} · {remark}"
        pages.append(_page_button(label, table, seat, page, is_main=page == 1))
    players = [
        option(name, str(number), is_chosen=number == seat) for number, name in enumerate(names)
    ]
    menu = controls.drop_down(tr("Whose turns?"), control_id(VERB, table.id), players)
    items = [
        *([text(*lines)] if lines else []),
        *controls.gallery(uploads),
        text(verdict, method),
        *controls.rows(pages, across=2),
        ui.ActionRow(menu),
        ui.ActionRow(controls.home_button(), board.step_through(table)),
    ]
    return Card(items, uploads)


async def _turn_card(
    reply: Reply, work: Reviewing, turns: list[tuple[Moment, Verdict]], page: int
) -> Card:
    """Show a mistake with the better turn marked on the board, or else the best turn."""
    table, (moment, verdict), coach = work.table, turns[page - 1], work.coach
    game, played = reply.host.games[table.game], Advice(moment.steps, verdict.score)
    if verdict.better:
        title, *lines = reviewing.told(game.wording, coach, moment, verdict)
        shown, other, band = verdict.better, played, marks.BETTER
    else:
        assert verdict.runner_up is not None
        title, *lines = reviewing.praised(game.wording, coach, moment, verdict)
        shown, other, band = played, verdict.runner_up, None
    sight = views.as_draft(game, table, moment, shown.steps)._replace(band=band)
    parts = [coach.contrast(moment.view, shown, other).picture]
    if not drawing.is_allowed(reply, table):
        parts, lines = [], [*lines, f"-# {drawing.too_many()}"]
    uploads = await drawing.if_possible(reply.host, sight, parts)
    if verdict.check and verdict.check.is_clear:
        lines.append(_method(verdict.check))
    buttons = [
        _page_button(tr("Overview"), table, moment.seat, 0),
        controls.what_if_button(table.id, moment.number - 1),
    ]
    if page < len(turns):
        buttons.append(_page_button(tr("Next"), table, moment.seat, page + 1, is_main=True))
    words = text(f"### {escaped(sight.names[moment.seat])} · {title}", *lines)
    return Card([*controls.gallery(uploads), words, ui.ActionRow(*buttons)], uploads)


def _method(check: Check) -> str:
    if check.error == 0:
        return tr("-# Every play-out of the two turns gave that figure.")
    return trn(
        "-# I played on from each turn {count} time. The standard error is {error} points.",
        "-# I played on from each turn {count} times. The standard error is {error} points.",
        check.playouts,
        error=decimal(check.error, 1),
    )
