"""A person's settings: the card that shows them, and changing them by tap or by command."""

from collections.abc import Mapping
from datetime import datetime

from discord import ButtonStyle, ui

from bot.chat.ui import controls, phrasing
from bot.chat.ui.controls import Card, Field, button, control_id, option
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import HOUR, PACES
from bot.host.people import settings, time_zones
from bot.host.people.settings import LONGEST_ABSENCE_DAYS
from bot.host.refusals import Refusal
from bot.store.queries import people
from bot.store.queries.people import Settings
from engine.vocabulary import counted, quoted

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
_DIRECT = {"on": "on", "off": "off", "refused": "off, since Discord refused one"}


async def greet(reply: Reply, answer: str | Card, pace: str) -> None:
    """Answer someone who has sat down, and offer quiet hours if it is their first slow game."""
    offer = "Set quiet hours, and I will neither ping you nor run your clock while you sleep."
    is_first = PACES[pace].turn >= HOUR and await settings.meet(reply.host, reply.person.id)
    buttons = [button("Set quiet hours", control_id("set", "open"))] if is_first else []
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
    if changes:
        await settings.change_settings(reply.host, reply.person.id, changes)
    chosen = await people.settings_of(reply.host.store, reply.person.id)
    card = _card(chosen, reply.host.now())
    if await people.are_damaged(reply.host.store, reply.person.id):
        card = card._replace(items=[controls.text(phrasing.DAMAGED_SETTINGS), *card.items])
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
        case "back":
            await change(reply, away_days=0)
        case "away":
            await change(reply, away_days=_days(chosen))
        case _:
            raise Refusal("I do not know that control. `/game settings` shows your settings.")


async def open_form(reply: Reply) -> None:
    """Ask for the settings that the card's lists may not offer."""
    current = await people.settings_of(reply.host.store, reply.person.id)
    night = _night(current) if current.quiet_from is not None else ""
    fields = (
        Field("zone", "Time zone", "The nearest large city, or an offset such as UTC+2", 100),
        Field("quiet", "Quiet hours", "Such as 23-8 or 22:30-07:00, or off", 40, night),
        Field("away", "Days away", f"Up to {LONGEST_ABSENCE_DAYS}, or 0 when you are back", 2),
    )
    await reply.ask(controls.form("Fill in what you want to change", FORM_SENT, *fields))


async def on_form(reply: Reply, fields: Mapping[str, str]) -> None:
    zone, quiet, away = (fields.get(name, "").strip() for name in ("zone", "quiet", "away"))
    try:
        await change(reply, zone or None, quiet or None, away_days=_days(away) if away else None)
    except Refusal as refusal:  # The form is gone, so give back what was typed.
        typed = ", ".join(quoted(text) for text in (zone, quiet, away) if text)
        raise Refusal(f"{refusal}\n-# No setting was changed. You typed {typed}.") from refusal


def _days(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 2 and int(text) <= LONGEST_ABSENCE_DAYS):
        raise Refusal(f"Give the days away as a number from 0 to {LONGEST_ABSENCE_DAYS}.")
    return int(text)


def local_time(zone: str, now: float) -> str:
    time = datetime.fromtimestamp(now, people.zone_named(zone))
    return f"{time_zones.shown(zone)}, where it is {time:%H:%M}"


def _night(settings: Settings) -> str:
    ends = [end for end in (settings.quiet_from, settings.quiet_until) if end is not None]
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in ends) or "off"


def _card(settings: Settings, now: float) -> Card:
    is_away = (settings.away_until or 0) > now
    lines = [
        "### Your settings, for every game",
        f"Time zone: **{local_time(settings.zone, now) if settings.zone else 'not set'}**",
        f"Quiet hours: **{_night(settings)}**",
        f"Direct messages: **{_DIRECT[settings.direct]}**",
        f"Away, and back {phrasing.relative(settings.away_until or 0)}" if is_away else "",
        "-# In quiet hours and an absence your clock stops, and you get one ping when they end. "
        "**Type them in** takes any city, any hours and any number of days.",
    ]
    zones = [option(local_time(zone, now), zone) for zone in _COMMON_ZONES]
    menus = [controls.drop_down("Time zone…", control_id("set", "zone"), zones)]
    if settings.zone:
        nights = [option(hours, hours) for hours in (*_COMMON_NIGHTS, "off")]
        menus.append(controls.drop_down("Quiet hours…", control_id("set", "quiet"), nights))
    absences = [option(counted(days, "day"), str(days)) for days in _COMMON_ABSENCES]
    menus.append(controls.drop_down("I am away for…", control_id("set", "away"), absences))
    switch = "off" if settings.direct == "on" else "on"
    buttons = [button(f"Turn direct messages {switch}", control_id("set", "direct", switch))]
    if is_away:
        buttons.append(button("I am back", control_id("set", "back"), ButtonStyle.primary))
    last = [controls.home_button(), button("Type them in", FORM), button("My data", "forget")]
    rows = [*map(ui.ActionRow, menus), ui.ActionRow(*buttons), ui.ActionRow(*last)]
    return Card([controls.text(*lines), *rows])
