"""Where a season has got to: its list of people, or a round's tables."""

import math
from collections.abc import Sequence
from contextlib import suppress

from discord import ButtonStyle, ui

from bot.chat.cards.personal import open_seasons
from bot.chat.club.season import choosing, terms
from bot.chat.club.season import standings as standings_card
from bot.chat.ui import controls, language_lists, limits, phrasing
from bot.chat.ui.controls import Card, Item, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host.club import following, standings
from bot.host.escaping import escaped
from bot.host.host import Host
from bot.host.play import views
from bot.host.play.snapshots import Damaged
from bot.store.models import Table
from bot.store.queries.seasons import Finish, Pairing, Season
from engine.language import Translated, mark, tr
from engine.phrasing import capitalised, commas, decimal

OF_ROUND, MANAGE, START, CLOSE_LIST = "tablesof", "manage", "startseason", "closelist"
ASK_TO_END, DROP_OUT = "askend", "dropout"
_PAGE, _ENTRY, _NAME = 6, 560, 20
DELAYS = Translated(
    {
        "channel": mark("I cannot post in its thread."),
        "damaged": mark("Its stored game is damaged."),
        "paused": mark("It is paused."),
        "idle": mark("Nobody has moved there for a long time."),
    }
)


_NO_THREAD = Translated(
    {
        "gone": mark("Its channel is gone."),
        "no threads": mark("I may not use threads in its channel."),
        "no posts": mark("I cannot post in its channel."),
    }
)


def stuck(season: Season) -> str:
    reason = _NO_THREAD.get(season.stuck, season.stuck)
    if season.stuck.isdecimal():
        reason = tr("Discord refused a thread, with code {code}.", code=season.stuck)
    return tr(
        "I cannot open the tables of {name}. {reason} Let me post and create threads in "
        "<#{channel_id}>, or use `/season move` in another channel.",
        name=escaped(season.name),
        reason=reason,
        channel_id=season.channel_id,
    )


def title(season: Season, pairing: Pairing) -> str:
    if pairing.is_final:
        return tr("The final")
    if pairing.round == season.round or season.is_league:
        return tr("Table {number}", number=pairing.number)
    return tr("Table {number} of round {round}", number=pairing.number, round=pairing.round)


def _short(name: str) -> str:
    return escaped(limits.clipped(name, _NAME))


def names(season: Season, pairing: Pairing) -> list[str]:
    return [_short(season.entrants[entry].shown_name) for entry in pairing.entrants]


def result_line(season: Season, pairing: Pairing, finishes: Sequence[Finish]) -> str:
    results = zip(standings.earned(finishes), names(season, pairing), finishes, strict=True)
    return " · ".join(
        f"{name} {decimal(float(earned.points), 2)}"
        + (" " + tr("(forfeit)") if finish.forfeit else "")
        for earned, name, finish in sorted(results, key=lambda row: -row[0].points)
    )


async def at_table(host: Host, table: Table) -> str:
    """Say who sits at a running table, who is away, and whom it has waited for since when."""
    clocks, seats = await host.clocks_of(table.people), []
    for seat in table.seats:
        words = _short(seat.shown_name)
        if seat.owner_id:
            words = tr(
                "{computer} for {name}",
                computer=words,
                name=_short(table.name_of(seat.owner_id) or ""),
            )
        if seat.call:
            words = tr(
                "**{name}** (to move, asked {when})",
                name=words,
                when=phrasing.relative(seat.call.asked_at),
            )
        back = clocks[seat.user_id].settings.away_until if seat.user_id else None
        if back and back > host.now():
            words += " " + tr("(away until <t:{moment}:d>)", moment=int(back))
        seats.append(words)
    return commas(seats)


async def entry(host: Host, season: Season, pairing: Pairing) -> str:
    table = await host.table(pairing.table_id) if pairing.table_id else None
    head = f"**{title(season, pairing)}**" + (f" · {phrasing.link(table)}" if table else "")
    if pairing.finishes:
        return (
            f"{head} · {_how_it_ended(pairing)}\n-# {result_line(season, pairing, pairing.result)}"
        )
    if table is None:
        return f"{head} · " + tr("It has yet to open.") + f"\n-# {commas(names(season, pairing))}"
    with suppress(Damaged):
        sight = await views.public(host, table)
        head += f" · {sight.game.wording.when(sight.view)}"
    if reason := following.delay(host, table):
        head += f" · ⚠️ {DELAYS[reason]}"
    return f"{head}\n-# {await at_table(host, table)}"


def _how_it_ended(pairing: Pairing) -> str:
    if pairing.correction:
        return tr("An organiser corrected its result.")
    if pairing.settled_at:
        return tr("An organiser settled it.")
    if pairing.is_released:
        return tr("It was counted as things stood.")
    return tr("It is over.") if pairing.table_id else tr("It was not played.")


def _round_name(season: Season, round_: int) -> str:
    if season.final and season.final.round == round_:
        return tr("the final")
    return (
        tr("the league")
        if season.is_league
        else tr("round {round} of {rounds}", round=round_, rounds=season.rounds)
    )


async def show(
    reply: Reply, season: Season, page: int = 0, round_: int = 0, notice: str = ""
) -> None:
    """Show a round's tables: the reader's own first, then those that it waits for.

    The latest round, which 0 stands for, has any earlier game that is running again too.
    """
    host, own = reply.host, season.entry_of(reply.person.id)
    warning = f"⚠️ {stuck(season)}" if season.stuck else ""
    if not season.pairings:
        sheet = terms.sheet(host, season, limits.LAYOUT_TEXT - len(warning) - len(notice) - 2)
        buttons = terms.buttons(season) if season.status == "sign-up" else []
        rows = [*controls.rows(buttons), *_for_managers(reply, season)]
        await reply.show(Card([controls.text(notice, sheet, warning), *rows]))
        return
    round_ = round_ if 0 < round_ < season.round else season.round
    found = [
        each
        for each in season.pairings
        if each.round == round_ or (round_ == season.round and not each.finishes)
    ]
    found.sort(
        key=lambda each: (
            own not in each.entrants,
            bool(each.finishes),
            not each.reported,
            each.table_id is None,
        )
    )
    page = min(page, max(0, math.ceil(len(found) / _PAGE) - 1))
    shown = found[page * _PAGE :][:_PAGE]
    head = f"### {escaped(season.name)} · {_round_name(season, round_)}"
    room = limits.LAYOUT_TEXT - _PAGE * _ENTRY
    items = [controls.text(notice, head, _progress(season, found), warning, limit=room)]
    items += [controls.text(await entry(host, season, each), limit=_ENTRY) for each in shown]
    has_more = len(found) > (page + 1) * _PAGE
    buttons = [
        button(tr("Refresh"), control_id(OF_ROUND, page, season.id, round_, "again")),
        button(tr("Standings"), control_id(standings_card.VERB, 0, season.id)),
        *controls.page_turners(OF_ROUND, page, has_more, season.id, round_),
        *_for_entrants(season, own),
    ]
    items += [*_lists(reply, season, shown, round_), ui.ActionRow(*buttons)]
    await reply.show(Card([*items, *_for_managers(reply, season)]))


def _progress(season: Season, found: Sequence[Pairing]) -> str:
    if not season.is_live:
        return tr("It is over.")
    if season.final_at:
        return tr("The final begins {when}.", when=phrasing.relative(season.final_at))
    return tr(
        "Tables still to end: {count} of {total}.",
        count=sum(not each.finishes for each in found),
        total=len(found),
    )


def _lists(reply: Reply, season: Season, shown: Sequence[Pairing], round_: int) -> list[Item]:
    menus = []
    if season.round > 1:
        rounds = [
            option(capitalised(_round_name(season, each)), str(each), is_chosen=each == round_)
            for each in range(1, season.round + 1)[-limits.CHOICES :]
        ]
        menus.append(controls.drop_down(tr("Round"), control_id(OF_ROUND, 0, season.id), rounds))
    tables = [
        option(title(season, each), f"{each.round}:{each.number}")
        for each in shown
        if each.table_id or each.finishes
    ]
    if tables and season.is_live and choosing.person(reply, season).is_manager:
        custom_id = control_id(MANAGE, season.id)
        menus.append(controls.drop_down(tr("Replace, settle or correct…"), custom_id, tables))
    return [ui.ActionRow(menu) for menu in menus]


def _for_entrants(season: Season, own: int | None) -> list[Item]:
    if not season.is_live:
        return []
    if own is None:
        return [open_seasons.terms_button(season)] if season.takes_entrants else []
    if season.entrants[own].out in ("withdrew", "silent"):
        return [terms.sign_up_button(season, label=tr("Seat me again"))]
    if season.entrants[own].out:
        return []
    return [button(tr("Drop out"), control_id(DROP_OUT, season.id))]


def _for_managers(reply: Reply, season: Season) -> list[Item]:
    if not (season.is_live and choosing.person(reply, season).is_manager):
        return []
    buttons = [button(tr("End the season"), control_id(ASK_TO_END, season.id), ButtonStyle.danger)]
    if season.status == "sign-up":
        buttons.insert(0, button(tr("Start it"), control_id(START, season.id), ButtonStyle.success))
    elif season.takes_entrants:
        buttons.insert(0, button(tr("Close sign-up"), control_id(CLOSE_LIST, season.id)))
    return [language_lists.of_season(season), ui.ActionRow(*buttons)]
