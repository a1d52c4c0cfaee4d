"""A season's sign-up sheet: the terms to which its people agree, and who has signed up."""

import math

from discord import ButtonStyle

from bot.chat.cards.personal.open_seasons import SIGN_UP
from bot.chat.ui import controls, limits
from bot.chat.ui.controls import Card, Item, button, control_id
from bot.chat.ui.reply import Reply
from bot.host.clocks import time_bank
from bot.host.clocks.pace import PACE_NAMES, PACES, spoken
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries.seasons import Season
from engine.language import mark, tr, trn
from engine.phrasing import commas

TABLES, WITHDRAW = "round", "withdraw"
_SHARE_OF_A_TURN = 1 / 3
"""How much of the time allowed a turn is taken to last."""
FINAL_TIES = mark(
    "A tie for a place in it goes to the share, then to wins, then to whoever signed up first. "
    "A tie in the final goes to the higher standing."
)


def sheet(host: Host, season: Season, limit: int = limits.CONTENT) -> str:
    game, name = host.games[season.game], escaped(season.name)
    played = commas(
        [f"**{game.wording.TITLE}**", *(game.rules.OPTIONS[option] for option in season.options)]
    )
    head = f"## {name}\n" + tr("A season of {game}.", game=played)
    if not season.takes_entrants:
        return head + " " + (tr("It has started.") if season.is_live else tr("It is over."))
    lines = [
        head,
        _format(season),
        _dates(host, season),
        _absence(season),
        *(f"-# {note}" for note in game.wording.table_notes(season.seats, season.options, "")),
        tr("**Signed up: {count}**", count=len(season.entrants)),
        commas(escaped(entrant.name) for entrant in season.entrants),
    ]
    return limits.clipped("\n".join(lines).rstrip(), limit)


def _format(season: Season) -> str:
    if not season.is_league:
        line = trn(
            "You play {count} game, one round after another.",
            "You play {count} games, one round after another.",
            season.rounds,
        )
    elif 0 < season.at_a_time < season.rounds:
        line = tr(
            "You play {count} games, all drawn at the start, {at_a_time} at a time.",
            count=season.rounds,
            at_a_time=season.at_a_time,
        )
    else:
        line = trn(
            "You play {count} game, side by side.",
            "You play {count} games, side by side.",
            season.rounds,
        )
    line += " " + tr("A table has up to {seats} seats.", seats=season.seats)
    line += " " + tr(
        "The pace is {pace}: {time} a turn.",
        pace=PACE_NAMES[season.pace],
        time=spoken(PACES[season.pace].turn),
    )
    if season.has_final:
        line += (
            " "
            + tr("The best {seats} then play a final for the title.", seats=season.seats)
            + " "
            + tr(FINAL_TIES)
        )
    return line


def _dates(host: Host, season: Season) -> str:
    if season.round:
        return (
            tr(
                "**Round {round} is under way.** You can still sign up for the later rounds, with "
                "no points for those that you missed.",
                round=season.round,
            )
        ) + _last_day(season)
    line = tr("The organiser begins it with `/season start`.")
    if season.starts_at:
        line = tr(
            "It begins <t:{moment}:f>, or as soon after as two have signed up.",
            moment=int(season.starts_at),
        )
    line += " " + tr("It is likely to take about {time}.", time=spoken(likely_length(host, season)))
    return line + _last_day(season)


def _last_day(season: Season) -> str:
    if season.ends_at is None:
        return ""
    return " " + tr(
        "Games that are unfinished at <t:{moment}:f> count as things stand.",
        moment=int(season.ends_at),
    )


def likely_length(host: Host, season: Season) -> float:
    pace = PACES[season.pace]
    turns = host.games[season.game].wording.turns_in_game(season.seats, season.options)
    game = turns * pace.turn * _SHARE_OF_A_TURN
    at_a_time = (season.at_a_time or season.rounds) if season.is_league else 1
    length = game * math.ceil(season.rounds / at_a_time)
    if season.ends_at:
        length = min(length, max(0, season.ends_at - (season.starts_at or host.now())))
    return length + pace.warning + game if season.has_final else length


def _absence(season: Season) -> str:
    if not season.has_bank:
        return tr("If you sign up, you are seated in every game without being asked again.")
    pace = PACES[season.pace]
    free = tr("Quiet hours cost nothing, but an absence does.")
    if pace.free_absence:
        free = tr(
            "Quiet hours are free, and so are {time} of absence.", time=spoken(pace.free_absence)
        )
    return " ".join(
        [
            tr(
                "In each game you have a bank of **{time}** for late turns.", time=spoken(pace.bank)
            ),
            free,
            tr(
                "If it runs out you are warned, and {time} later the computer keeps your seat "
                "until you take it back.",
                time=spoken(pace.warning),
            ),
            tr(
                "You are then asked before you are seated again, and you forfeit the game if the "
                "computer plays half of your turns."
            ),
            tr("A pause lasts {time} at most.", time=spoken(time_bank.LONGEST_PAUSE)),
        ]
    )


def sign_up_button(season: Season, nonce: str = "", label: str = "") -> Item:
    return button(
        label or tr("Sign up"), control_id(SIGN_UP, season.id, "", nonce), ButtonStyle.primary
    )


def tables_button(season: Season, nonce: str = "") -> Item:
    return button(tr("Tables"), control_id(TABLES, 0, season.id, nonce))


def buttons(season: Season, nonce: str = "") -> list[Item]:
    if season.status == "sign-up":
        return [
            sign_up_button(season, nonce),
            button(tr("Withdraw"), control_id(WITHDRAW, season.id)),
        ]
    late = [sign_up_button(season)] if season.takes_entrants else []
    return [*late, tables_button(season, nonce)]


async def show(reply: Reply, season: Season) -> None:
    words = controls.text(sheet(reply.host, season, limits.LAYOUT_TEXT))
    await reply.show(Card([words, *controls.rows([*buttons(season), controls.home_button()])]))
