"""A person's settings: the card that shows them, and changing them by tap or by command."""

from collections.abc import Mapping
from datetime import datetime

from discord import ButtonStyle, ui

from bot.chat.ui import controls, language_lists, phrasing
from bot.chat.ui.controls import Card, Field, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host import languages
from bot.host.clocks.pace import HOUR, PACES
from bot.host.people import settings, time_zones
from bot.host.people.settings import LONGEST_ABSENCE_DAYS
from bot.host.refusals import Refusal
from bot.store.queries import languages as stored_languages
from bot.store.queries import people
from bot.store.queries.people import Settings
from engine.language import Translated, mark, speaking, tr, trn
from engine.matching.vocabulary import quoted
from engine.phrasing import commas

_COMMON_ZONES = (
    *("Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver"),
    *("America/Mexico_City", "America/Chicago", "America/New_York", "America/Bogota"),
    *("America/Santiago", "America/Sao_Paulo", "Europe/London", "Europe/Berlin", "Africa/Lagos"),
    *("Europe/Athens", "Africa/Johannesburg", "Europe/Istanbul", "Asia/Dubai", "Asia/Kolkata"),
    *("Asia/Jakarta", "Asia/Shanghai", "Asia/Tokyo", "Australia/Brisbane", "Australia/Sydney"),
    "Pacific/Auckland",
)
_COMMON_NIGHTS = ("21:00-06:00", "22:00-07:00", "23:00-08:00", "00:00-09:00", "02:00-10:00")
_COMMON_ABSENCES = (1, 2, 3, 5, 7, 10, 14, 21, 30)
FORM, FORM_SENT = "setform", "setsent"
_DIRECT = Translated(
    {"on": mark("on"), "off": mark("off"), "refused": mark("off, since Discord refused one")}
)


async def greet(reply: Reply, answer: str | Card, pace: str) -> None:
    """Answer someone who has sat down, and offer quiet hours if it is their first slow game."""
    offer = tr("Set quiet hours, and I will neither ping you nor run your clock while you sleep.")
    is_first = PACES[pace].turn >= HOUR and await settings.meet(reply.host, reply.person.id)
    buttons = [button(tr("Set quiet hours"), control_id("set", "open"))] if is_first else []
    if isinstance(answer, str):
        await reply.say(f"{answer}\n{offer}" if is_first else answer, buttons)
    else:
        more = [ui.Section(f"-# {offer}", accessory=accessory) for accessory in buttons]
        await reply.show(answer._replace(items=[*more, *answer.items]))


async def change(
    reply: Reply,
    zone: str | None = None,
    quiet_hours: str | None = None,
    direct: bool | None = None,
    away_days: int | None = None,
    language: str | None = None,
) -> None:
    """Apply all of the given settings, or none if one is refused, and then show the card."""
    changes: dict[str, object] = {}
    if zone is not None:
        changes["zone"] = time_zones.read_zone(zone)
    if quiet_hours is not None:
        changes["quiet_from"], changes["quiet_until"] = settings.read_quiet_hours(quiet_hours)
    if direct is not None:
        changes["direct"] = "on" if direct else "off"
    if away_days is not None:
        changes["away_until"] = settings.away_until(reply.host, away_days)
    if language and language != languages.AUTOMATIC:
        languages.checked(language)
    if changes:
        await settings.change_settings(reply.host, reply.person.id, changes)
    if language is not None:
        await languages.choose_own(reply.host, reply.person.id, language)
        await reply.read_language()
    with speaking(reply.language):
        await _show(reply)


async def _show(reply: Reply) -> None:
    store, user_id = reply.host.store, reply.person.id
    reading = await stored_languages.of_person(store, user_id)
    card = _card(await people.settings_of(store, user_id), reading.chosen, reply.host.now())
    if await people.are_damaged(store, user_id):
        card = card._replace(items=[controls.text(tr(phrasing.DAMAGED_SETTINGS)), *card.items])
    await reply.show(card)


async def on_click(reply: Reply, which: str, chosen: str) -> None:
    match which:
        case "open":
            await change(reply)
        case "zone":
            await change(reply, zone=chosen)
        case "quiet":
            await change(reply, quiet_hours=chosen)
        case "direct:on" | "direct:off":
            await change(reply, direct=which.endswith("on"))
        case "language":
            await change(reply, language=chosen)
        case "back":
            await change(reply, away_days=0)
        case "away":
            await change(reply, away_days=_days(chosen))
        case _:
            raise Refusal(tr("I do not know that control. `/game settings` shows your settings."))


async def open_form(reply: Reply) -> None:
    """Ask for the settings that the card's lists may not offer."""
    current = await people.settings_of(reply.host.store, reply.person.id)
    night = _night(current) if current.quiet_from is not None else ""
    fields = (
        Field(
            "zone", tr("Time zone"), tr("The nearest large city, or an offset such as UTC+2"), 100
        ),
        Field("quiet", tr("Quiet hours"), tr("Such as 23-8 or 22:30-07:00, or off"), 40, night),
        Field(
            "away",
            tr("Days away"),
            tr("Up to {most}, or 0 when you are back", most=LONGEST_ABSENCE_DAYS),
            2,
        ),
    )
    await reply.ask(controls.form(tr("Fill in what you want to change"), FORM_SENT, *fields))


async def on_form(reply: Reply, fields: Mapping[str, str]) -> None:
    zone, quiet, away = (fields.get(name, "").strip() for name in ("zone", "quiet", "away"))
    try:
        await change(reply, zone or None, quiet or None, away_days=_days(away) if away else None)
    except Refusal as refusal:  # The form is gone, so give back what was typed.
        typed = commas(quoted(text) for text in (zone, quiet, away) if text)
        raise Refusal(
            f"{refusal}\n" + tr("-# No setting was changed. You typed {typed}.", typed=typed)
        ) from refusal


def _days(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 2 and int(text) <= LONGEST_ABSENCE_DAYS):
        raise Refusal(
            tr("Give the days away as a number from 0 to {most}.", most=LONGEST_ABSENCE_DAYS)
        )
    return int(text)


def local_time(zone: str, now: float) -> str:
    time = datetime.fromtimestamp(now, people.zone_named(zone))
    return f"{time_zones.shown(zone)}, " + tr("where it is {time}", time=f"{time:%H:%M}")


def _night(settings: Settings) -> str:
    ends = [end for end in (settings.quiet_from, settings.quiet_until) if end is not None]
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in ends) or tr("off")


def _card(settings: Settings, language: str | None, now: float) -> Card:
    is_away = (settings.away_until or 0) > now
    lines = [
        tr("### Your settings, for every game"),
        tr(
            "Time zone: **{zone}**",
            zone=local_time(settings.zone, now) if settings.zone else tr("not set"),
        ),
        tr("Quiet hours: **{hours}**", hours=_night(settings)),
        tr("Direct messages: **{state}**", state=_DIRECT[settings.direct]),
        tr("Away, and back {when}", when=phrasing.relative(settings.away_until or 0))
        if is_away
        else "",
        tr(
            "-# In quiet hours and an absence your clock stops, and you get one ping when they "
            "end. **Type them in** takes any city, any hours and any number of days."
        ),
    ]
    zones = [option(local_time(zone, now), zone) for zone in _COMMON_ZONES]
    menus = [controls.drop_down(tr("Time zone…"), control_id("set", "zone"), zones)]
    if settings.zone:
        nights = [*(option(hours, hours) for hours in _COMMON_NIGHTS), option(tr("off"), "off")]
        menus.append(controls.drop_down(tr("Quiet hours…"), control_id("set", "quiet"), nights))
    absences = [
        option(trn("{count} day", "{count} days", days), str(days)) for days in _COMMON_ABSENCES
    ]
    menus.append(controls.drop_down(tr("I am away for…"), control_id("set", "away"), absences))
    switch, label = "on", tr("Turn direct messages on")
    if settings.direct == "on":
        switch, label = "off", tr("Turn direct messages off")
    buttons = [button(label, control_id("set", "direct", switch))]
    if is_away:
        buttons.append(button(tr("I am back"), control_id("set", "back"), ButtonStyle.primary))
    last = [
        controls.home_button(),
        button(tr("Type them in"), FORM),
        button(tr("My data"), "forget"),
    ]
    rows = [
        *map(ui.ActionRow, menus),
        language_lists.own(language),
        ui.ActionRow(*buttons),
        ui.ActionRow(*last),
    ]
    return Card([controls.text(*lines), *rows])
