"""A season's sign-up sheet: the terms to which its people agree, and who has signed up."""

import math

from discord import ButtonStyle

from bot.chat.cards.open_seasons import SIGN_UP
from bot.chat.ui import controls, limits
from bot.chat.ui.controls import Card, Item, button, control_id
from bot.chat.ui.reply import Reply
from bot.host.clocks import time_bank
from bot.host.clocks.pace import PACES, spoken
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.queries.seasons import Season
from engine.vocabulary import counted

TABLES, WITHDRAW = "round", "withdraw"
_SHARE_OF_A_TURN = 1 / 3
"""How much of the time allowed a turn is taken to last."""
FINAL_TIES = (
    "A tie for a place in it goes to the share, then to wins, then to whoever signed up first. "
    "A tie in the final goes to the higher standing."
)


def sheet(host: Host, season: Season, limit: int = limits.CONTENT) -> str:
    game, name = host.games[season.game], escaped(season.name)
    head = f"## {name}\nA season of **{game.wording.TITLE}**"
    head += "".join(f", {game.rules.OPTIONS[option]}" for option in season.options)
    if not season.takes_entrants:
        return f"{head}. {'It has started.' if season.is_live else 'It is over.'}"
    lines = [
        f"{head}.",
        _format(season),
        _dates(host, season),
        _absence(season),
        *(f"-# {note}" for note in game.wording.table_notes(season.seats, season.options, "")),
        f"**Signed up: {len(season.entrants)}**",
        ", ".join(escaped(entrant.name) for entrant in season.entrants),
    ]
    return limits.clipped("\n".join(lines).rstrip(), limit)


def _format(season: Season) -> str:
    games = counted(season.rounds, "game")
    if not season.is_league:
        line = f"You play {games}, one round after another."
    elif 0 < season.at_a_time < season.rounds:
        line = f"You play {games}, all drawn at the start, {season.at_a_time} at a time."
    else:
        line = f"You play {games}, side by side."
    line += f" A table has up to {season.seats} seats."
    line += f" The pace is {season.pace}: {spoken(PACES[season.pace].turn)} a turn."
    if season.has_final:
        line += f" The best {season.seats} then play a final for the title. {FINAL_TIES}"
    return line


def _dates(host: Host, season: Season) -> str:
    if season.round:
        return (
            f"**Round {season.round} is under way.** You can still sign up for the later rounds, "
            "with no points for those that you missed."
        ) + _last_day(season)
    line = "The organiser begins it with `/season start`."
    if season.starts_at:
        line = f"It begins <t:{int(season.starts_at)}:f>, or as soon after as two have signed up."
    line += f" It is likely to take about {spoken(likely_length(host, season))}."
    return line + _last_day(season)


def _last_day(season: Season) -> str:
    if season.ends_at is None:
        return ""
    return f" Games that are unfinished at <t:{int(season.ends_at)}:f> count as things stand."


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
        return "If you sign up, you are seated in every game without being asked again."
    pace = PACES[season.pace]
    free = "Quiet hours cost nothing, but an absence does."
    if pace.free_absence:
        free = f"Quiet hours are free, and so are {spoken(pace.free_absence)} of absence."
    return (
        f"In each game you have a bank of **{spoken(pace.bank)}** for late turns. {free} If it "
        f"runs out you are warned, and {spoken(pace.warning)} later the computer keeps your seat "
        "until you take it back. You are then asked before you are seated again, and you forfeit "
        "the game if the computer plays half of your turns. "
        f"A pause lasts {spoken(time_bank.LONGEST_PAUSE)} at most."
    )


def sign_up_button(season: Season, nonce: str = "", label: str = "Sign up") -> Item:
    return button(label, control_id(SIGN_UP, season.id, "", nonce), ButtonStyle.primary)


def tables_button(season: Season, nonce: str = "") -> Item:
    return button("Tables", control_id(TABLES, 0, season.id, nonce))


def buttons(season: Season, nonce: str = "") -> list[Item]:
    if season.status == "sign-up":
        return [sign_up_button(season, nonce), button("Withdraw", control_id(WITHDRAW, season.id))]
    late = [sign_up_button(season)] if season.takes_entrants else []
    return [*late, tables_button(season, nonce)]


async def show(reply: Reply, season: Season) -> None:
    words = controls.text(sheet(reply.host, season, limits.LAYOUT_TEXT))
    await reply.show(Card([words, *controls.rows([*buttons(season), controls.home_button()])]))
