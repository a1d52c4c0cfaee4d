"""`tzolkin run`: hosting until stopped, and what to do when the bot cannot start."""

import asyncio
import logging
from typing import NamedTuple

import click
import discord

from bot import config
from bot.chat import traffic
from bot.chat.ui.requests import UNREACHABLE
from bot.client import Bot
from bot.command_line.logins import explained, login_pause
from bot.host.jobs import tasks, watchdog
from bot.store import checking
from bot.store.disk.formats import UnusableDatabase
from bot.store.statements import NotSaved

_LOG_LINE = "%(asctime)s %(levelname)s %(name)s: %(message)s"
_LONGEST_PAUSE = 300.0
_TRY_AGAIN, _NEEDS_A_CHANGE = 1, 2

log = logging.getLogger(__name__)


class Failure(NamedTuple):
    message: str
    status: int


async def run(stay_up: bool) -> Failure | None:
    """Host games. A supervisor would restart the bot over and over, so under one it waits instead.

    systemd's unit knows not to restart a bot that needs a change, and Docker has no such setting.
    """
    pause = tasks.FIRST_RETRY
    while failure := await _try_hosting():
        if failure.status == _TRY_AGAIN and (stay_up or watchdog.is_under_systemd()):
            log.warning("%s Trying again in %d s", failure.message.partition("\n")[0], pause)
            await _sleep_under_systemd(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        elif stay_up:
            click.echo(f"{failure.message}\nThe bot does nothing until it is restarted.", err=True)
            await asyncio.Event().wait()
        else:
            return failure
    return None


async def _sleep_under_systemd(seconds: float) -> None:
    """Wait, without systemd taking that for being stuck."""
    while seconds > 0:
        watchdog.reassure_systemd()
        await asyncio.sleep(min(seconds, 60))
        seconds -= 60


async def _try_hosting() -> Failure | None:
    try:
        settings = config.load()
        _set_up_logging(settings.log_level)
        for warning in settings.warnings:
            log.warning("%s", warning)
        checking.require_not_misspelt(settings.database)
        is_new = not settings.database.exists()
        await _host(settings, is_new)
    except (config.BadSettings, UnusableDatabase) as error:
        return Failure(str(error), _NEEDS_A_CHANGE)
    except NotSaved as error:
        advice = "Free some space, or close what has it open."
        return Failure(f"Cannot write to the database: {error}.\n{advice}", _NEEDS_A_CHANGE)
    except (discord.DiscordException, *UNREACHABLE) as error:
        return Failure(*explained(error))
    return None


def _set_up_logging(level: int) -> None:
    logging.basicConfig(level=level, format=_LOG_LINE)
    # discord.py's own debug lines hold whole interactions: tokens, and players' secrets.
    logging.getLogger("discord").setLevel(max(level, logging.INFO))
    logging.getLogger("aiosqlite").setLevel(max(level, logging.INFO))
    traffic.log_reconnections_as_warnings()


async def _host(settings: config.Config, is_new: bool) -> None:
    async with Bot(settings.database, shard_count=None) as bot:
        bot.host.docs_url = settings.docs_url
        await bot.login(settings.token)
        if settings.alerts_owner:
            await bot.alerts.start()
        click.echo(f"Games are stored in {settings.database}")
        if is_new:
            log.warning(
                "There was no database at %s, so this is a new one", settings.database.absolute()
            )
        click.echo(f"Invite the bot to a server: {bot.invite_link}")
        logins = await bot.fetch_session_start_limits()
        if pause := login_pause(logins.total, logins.remaining, logins.reset_after / 1000):
            used = logins.total - logins.remaining
            log.warning("%d logins already today: waiting %d s before the next", used, pause)
            await _sleep_under_systemd(pause)
        with bot.upkeep.watchdog.armed():
            await bot.connect()
