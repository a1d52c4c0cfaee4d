"""Where a season has got to: its list of people, or this round's tables."""

import math

from discord import ButtonStyle, ui

from bot.chat.ui import controls, limits, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import PACES, spoken
from bot.host.club import rounds, standings
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.store.models import Table
from bot.store.queries.seasons import Pairing, Season

VERB, SIGN_UP, WITHDRAW = "round", "signup", "withdraw"
_PAGE, _ENTRY = 7, 480
DELAYS = {
    "channel": "I cannot post in its thread.",
    "damaged": "Its stored game is damaged.",
    "paused": "It is paused.",
    "idle": "Nobody has moved there for a long time.",
}


def sheet(host: Host, season: Season, limit: int = limits.CONTENT) -> str:
    game, name = host.games[season.game], escaped(season.name)
    head = f"## {name}\nA season of **{game.wording.TITLE}**"
    head += "".join(f", {game.rules.OPTIONS[option]}" for option in season.options)
    if season.status != "sign-up":
        return f"{head}. {'It has started.' if season.is_live else 'It is over.'}"
    lines = [
        f"{head}.",
        f"Rounds: {season.rounds}. Seats at a table: up to {season.seats}. "
        f"Pace: {season.pace}, {spoken(PACES[season.pace].turn)} a turn.",
        "If you sign up, you are seated in every round without being asked again. "
        "The organiser begins it with `/season start`.",
        *(f"-# {note}" for note in game.wording.table_notes(season.seats, season.options, "")),
        f"**Signed up: {len(season.entrants)}**",
        ", ".join(escaped(entrant.name) for entrant in season.entrants),
    ]
    return limits.clipped("\n".join(lines).rstrip(), limit)


def sheet_buttons(season: Season, nonce: str = "") -> list[Item]:
    if season.status != "sign-up":
        return [tables_button(season, nonce)]
    return [
        button("Sign up", control_id(SIGN_UP, season.id, "", nonce), ButtonStyle.primary),
        button("Withdraw", control_id(WITHDRAW, season.id)),
    ]


def tables_button(season: Season, nonce: str = "") -> Item:
    return button("Tables", control_id(VERB, 0, season.id, nonce))


def stuck(season: Season) -> str:
    return (
        f"I cannot open the tables of {escaped(season.name)}. {season.stuck} Let me post and "
        f"create threads in <#{season.channel_id}>, or use `/season move` in another channel."
    )


def _state(host: Host, table: Table) -> str:
    if reason := rounds.delay(host, table):
        return f"⚠️ {DELAYS[reason]}"
    return f"The last move was {phrasing.relative(table.idle_since or table.opened_at)}."


async def _entry(host: Host, season: Season, pairing: Pairing) -> str:
    names = [escaped(limits.clipped(season.entrants[entry].name, 20)) for entry in pairing.entrants]
    table = await host.table(pairing.table_id) if pairing.table_id else None
    head = f"**Table {pairing.number}**" + (f" · {phrasing.link(table)}" if table else "")
    if pairing.finishes:
        results = zip(standings.earned(pairing.finishes), names, pairing.finishes, strict=True)
        parts = []
        for earned, name, finish in sorted(results, key=lambda row: -row[0].points):
            forfeit = " (forfeit)" if finish.forfeit else ""
            parts.append(f"{name} {float(earned.points):.2f}{forfeit}")
        return f"{head} · It is over.\n-# {' · '.join(parts)}"
    if table is None:
        return f"{head} · It has yet to open.\n-# {', '.join(names)}"
    for seat in table.awaited:
        names[seat.number] = f"**{names[seat.number]}** (to move)"
    return f"{head} · {_state(host, table)}\n-# {', '.join(names)}"


async def show(reply: Reply, season: Season, page: int = 0) -> None:
    """Show the round's tables: the reader's own first, then those that the round waits for."""
    host, own = reply.host, season.pairing_of(reply.person.id)
    warning = f"⚠️ {stuck(season)}" if season.stuck else ""
    if not season.current:
        words = controls.text(sheet(host, season, limits.LAYOUT_TEXT - len(warning) - 1), warning)
        buttons = sheet_buttons(season) if season.status == "sign-up" else []
        await reply.show(Card([words, *controls.rows(buttons)]))
        return
    found = sorted(
        season.current,
        key=lambda pairing: (pairing != own, bool(pairing.finishes), not pairing.reported),
    )
    page = min(page, math.ceil(len(found) / _PAGE) - 1)
    left = sum(not pairing.finishes for pairing in found)
    head = f"### {escaped(season.name)} · round {season.round} of {season.rounds}"
    progress = f"Tables still to end: {left} of {len(found)}." if season.is_live else "It is over."
    hint = "-# `/season settle` ends a table that holds the round up." if left else ""
    entries = [await _entry(host, season, pairing) for pairing in found[page * _PAGE :][:_PAGE]]
    items = [
        controls.text(head, progress, warning, hint, limit=limits.LAYOUT_TEXT - _PAGE * _ENTRY)
    ]
    items += [controls.text(entry, limit=_ENTRY) for entry in entries]
    turners = controls.page_turners(VERB, page, len(found) > (page + 1) * _PAGE, season.id)
    refresh = button("Refresh", control_id(VERB, page, season.id, "again"))
    await reply.show(Card([*items, ui.ActionRow(*turners, refresh)]))
