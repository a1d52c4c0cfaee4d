"""A season's standings: in words, as a picture and as a spreadsheet."""

import logging
import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from discord import ui

from bot.chat.ui import controls, drawing, limits, spreadsheets
from bot.chat.ui.controls import Card, Upload, button, control_id
from bot.chat.ui.reply import Reply
from bot.host.club import standings
from bot.host.club.standings import Standing
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.refusals import Refusal
from bot.store.queries.seasons import Season
from engine.language import current, mark, speaking, tr, trn
from engine.phrasing import decimal, together
from renderer import league
from renderer.fonts import drawable_language

VERB, SHEET = "league", "leaguesheet"
PAGE = 20
SCORING = mark(
    "-# A game's points run evenly from 1 for first to 0 for last. Ties go to the share: "
    "your score over the winner's, on average."
)

log = logging.getLogger(__name__)


def _points(row: Standing) -> str:
    return decimal(float(row.points), 2)


def _share(row: Standing) -> str:
    return f"{decimal(float(100 * row.share), 1)}%"


def line(row: Standing) -> str:
    parts = [f"`{row.place}.` {escaped(row.entrant.shown_name)} **{_points(row)}**", _share(row)]
    if row.entrant.out:
        parts.append(tr("out") if row.entrant.has_left else tr("not being seated"))
    return " · ".join(parts)


def stage(season: Season) -> str:
    if season.final or season.final_at:
        return tr("before the final")
    if season.is_league:
        return tr("so far") if season.is_live else tr("at the end")
    if season.is_live:
        return tr("during round {round} of {rounds}", round=season.round, rounds=season.rounds)
    return tr("final, after round {round}", round=season.round)


def remarks(season: Season) -> list[str]:
    """Say what the points alone do not show: the champion, and any corrections."""
    lines = []
    champions = [
        escaped(season.entrants[entry].shown_name) for entry in standings.champions(season)
    ]
    if champions and not season.is_live:
        lines.append(f"🏆 {limits.clipped(together(champions), 200)}")
    if corrected := sum(bool(pairing.correction) for pairing in season.pairings):
        lines.append(
            trn(
                "-# An organiser has corrected {count} result.",
                "-# An organiser has corrected {count} results.",
                corrected,
            )
        )
    return lines


async def picture(
    host: Host, season: Season, when: Callable[[], str], rows: Sequence[Standing]
) -> list[Upload]:
    """Draw the standings, or return no picture if that fails, so that the words still go out.

    `when` words the stage, since the picture's language may differ from the post's.
    """
    # Nobody is lit up while a final decides the title, since these points do not.
    leaders = () if season.final and season.is_live else standings.champions(season)
    with drawable_language():
        stage_drawn, drawn = (
            when(),
            [
                league.Row(
                    row.place,
                    row.entrant.shown_name,
                    len(row.games),
                    _points(row),
                    _share(row),
                    row.entrant.has_left,
                    row.entry in leaders,
                )
                for row in rows
            ],
        )
    try:
        return [Upload.of(await host.painter.paint(league.draw, season.name, stage_drawn, drawn))]
    except Exception:
        log.exception("Season %s: could not draw its standings", season.id)
        return []


def _require_any(season: Season) -> list[Standing]:
    if not season.round:
        raise Refusal(tr("This season has had no games. `/season status` shows who signed up."))
    return standings.of(season)


async def show(reply: Reply, season: Season, page: int = 0, share: bool = False) -> None:
    """Show a page of the standings, with the reader's own place on it. Pages count from 0."""
    rows = _require_any(season)
    drawing.require_allowed(reply)
    page = min(page, math.ceil(len(rows) / PAGE) - 1)
    shown = rows[page * PAGE :][:PAGE]
    own = [row for row in rows if row.entrant.user_id == reply.person.id and row not in shown]
    with speaking(season.language if share else current()):
        head = f"### {escaped(season.name)} · {stage(season)}"
        words = "\n".join([head, *map(line, [*shown, *own]), *remarks(season), tr(SCORING)])
        uploads = await picture(reply.host, season, partial(stage, season), shown)
        if share:
            await reply.share(words, next(iter(uploads), None))
            return
    turners = controls.page_turners(VERB, page, len(rows) > (page + 1) * PAGE, season.id)
    buttons = ui.ActionRow(*turners, button(tr("As CSV"), control_id(SHEET, season.id)))
    await reply.show(Card([*controls.gallery(uploads), controls.text(words), buttons], uploads))


async def sheet(reply: Reply, season: Season) -> None:
    def figure(value: Fraction) -> float:
        return round(float(value), 4)

    played = season.round - 1 if season.final else season.round
    unit = "game" if season.is_league else "round"
    rounds = range(1, (season.rounds if season.is_league else played) + 1)
    heads = ["place", "player", "points", "share", "games", "wins", "out"]
    rows = [
        [
            *(
                row.place,
                spreadsheets.text(row.entrant.name),
                figure(row.points),
                figure(row.share),
            ),
            *(len(row.games), row.wins, int(bool(row.entrant.out))),
            *(figure(row.games[number].points) if number in row.games else "" for number in rounds),
        ]
        for row in _require_any(season)
    ]
    file = spreadsheets.file(
        "standings.csv", [*heads, *(f"{unit} {number}" for number in rounds)], rows
    )
    await reply.say(tr("These are the standings of {name}.", name=escaped(season.name)), file=file)
