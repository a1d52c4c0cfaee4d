"""The message after a game's last turn: ratings, the chart, the replay, the record and buttons."""

import logging

from discord import ButtonStyle

from bot.chat.cards import board, history
from bot.chat.cards.analysis import review
from bot.chat.posts import announcement
from bot.chat.posts.announcement import Announcement
from bot.chat.ui import drawing, limits, phrasing
from bot.chat.ui.controls import Upload, button, control_id
from bot.host.coaching import reviews
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import credit, views
from bot.store.models import Table
from bot.store.queries import results
from bot.store.queries.history import people_who_played
from bot.store.queries.outbox import OutboxRow
from bot.store.queries.results import Outcome
from engine.language import tr
from renderer import chart
from renderer.fonts import drawable_language

log = logging.getLogger(__name__)


async def compose(host: Host, table: Table, row: OutboxRow) -> Announcement:
    if table.is_solo:
        return await _alone(host, table, row)
    buttons = [button(tr("Rematch"), control_id("rematch", table.id), ButtonStyle.primary)]
    if reviews.has_review(host, table):
        buttons.append(review.review_button(table))
    return Announcement(
        await _ratings(host, table)
        + "\n"
        + tr("-# `/game stats` has the standings, and `/game export` the record."),
        [*buttons, board.step_through(table), *announcement.buttons(table, row, can_move=False)],
        uploads=[*await _pictures(host, table), await history.record_file(host, table)],
    )


async def _alone(host: Host, table: Table, row: OutboxRow) -> Announcement:
    """Make a solo game's final post. It is the game's only one, so it has the result and board."""
    sight = await views.after_turn(host, table, table.turn)
    result = await phrasing.final_standings(host, table, sight.result) if sight.result else ""
    again = button(tr("Play again"), control_id("rematch", table.id), ButtonStyle.primary)
    watchers = await announcement.watchers(host, table)
    return Announcement(
        tr("A solo game of {title} is over.", title=sight.game.wording.TITLE)
        + f"\n{result}"
        + announcement.watching(watchers),
        [again, board.step_through(table), *announcement.buttons(table, row, can_move=False)],
        watchers,
        [
            *await drawing.if_possible(host, sight, ["board"]),
            await history.record_file(host, table),
        ],
    )


async def _ratings(host: Host, table: Table) -> str:
    seat_credits = credit.by_person(await credit.of(host, table))
    if table.was_advised and len(seat_credits) > 1:
        return tr("Suggest was used in this game, so no rating has changed.")
    if table.why_unrated == "too short":
        return tr("This game ended before everyone had played a turn, so no rating has changed.")
    if table.why_unrated == "exposed":
        line = tr("Something hidden became known, so this game was unrated.")
        return line + " " + tr("Its season counts it as a draw.") if table.season_id else line
    if not table.rated:
        return tr("This game was unrated.")
    outcomes = await results.of_table(host.store, table.id)
    lines = list(filter(None, (_rating(table, outcome) for outcome in outcomes)))
    for user_id in seat_credits.keys() - {outcome.user_id for outcome in outcomes}:
        lines.append(
            tr("{name} played no turn, and is not rated.", name=phrasing.name_of(table, user_id))
        )
    if lines:
        return "\n".join([tr("**Ratings**"), *lines])
    if len(await people_who_played(host.store, table.id)) > 1:
        return tr("Fewer than two people played most of a seat's turns, so no rating has changed.")
    return tr("Ratings change only when people play people.")


def _rating(table: Table, outcome: Outcome) -> str:
    if outcome.rating_change is None:
        return ""
    before, after = round(outcome.rating), round(outcome.rating + outcome.rating_change)
    change = f"{after - before:+}".replace("-", "−")
    line = f"{escaped(outcome.name)} {before} → **{after}** ({change})"
    if any(concession.leaver.user_id == outcome.user_id for concession in table.concessions):
        return line + " · " + tr("They conceded, so they count as last.")
    if not table.seat_of(outcome.user_id):
        return (
            line + " · " + tr("They left, but a seat counts for whoever played most of its turns.")
        )
    return line


async def _pictures(host: Host, table: Table) -> list[Upload]:
    game, found = host.games[table.game], []
    try:
        rounds = await views.round_by_round(host, table)
        played = [view for view in rounds if game.rules.round_of(view)]
        scores = [[score.total for score in game.rules.standings(view)] for view in played]
        if len(scores) < 2:
            return []  # It was conceded before anything happened.
        with drawable_language():
            names = await credit.names(host, table)
        # A round opens with the scores of the day before, and the last one ends on its own day.
        dates = [game.wording.date(view) for view in played[:-1]]
        timeline = chart.Timeline(game.wording.TIME_UNIT, [*(day - 1 for day in dates), dates[-1]])
        found.append(Upload.of(await host.painter.paint(chart.draw, scores, names, timeline)))
        movie = await host.workers.call_last(
            game.pictures.movie, rounds, names, people=table.people
        )
        if len(movie) <= limits.FILE_BYTES:
            found.append(Upload("replay.gif", movie, tr("An animated replay of the whole game.")))
    except Exception:
        log.exception("Table %s: could not draw its chart or replay", table.id)
    return found
