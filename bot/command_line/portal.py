"""`tzolkin doctor --connect`: the application's settings, as Discord reports them."""

from collections.abc import AsyncIterator, Iterator

import discord

from bot import config
from bot.chat import registering
from bot.chat.ui import reach
from bot.chat.ui.reach import invite_link
from bot.chat.ui.requests import UNREACHABLE
from bot.client import Bot
from bot.command_line.doctor import Finding
from bot.command_line.logins import explained

_MOST_NAMED = 5


class _Visitor(Bot):
    async def setup_hook(self) -> None:
        """Skip opening the database and registering commands, so a bot may run meanwhile."""


async def examine(settings: config.Config) -> AsyncIterator[Finding]:
    """Check the token, the application's settings and its commands on Discord.

    This does not join the gateway, so it uses none of the day's logins.
    """
    try:
        async with _Visitor(settings.database, shard_count=None) as bot:
            await bot.login(settings.token)
            assert bot.application is not None
            yield Finding("ok", f"Token: Discord accepts it, for {bot.application.name}")
            for finding in _settings(bot.application):
                yield finding
            yield _commands(*await registering.differences(bot.tree), len(bot.tree.get_commands()))
    except (discord.DiscordException, *UNREACHABLE) as error:
        yield Finding("FAIL", explained(error)[0])


def _settings(application: discord.AppInfo) -> Iterator[Finding]:
    page = f"https://discord.com/developers/applications/{application.id}"
    if application.interactions_endpoint_url:
        yield Finding(
            "FAIL",
            "Interactions: they go to an endpoint, and never reach the bot. "
            f"Empty Interactions Endpoint URL at {page}/information",
        )
    else:
        yield Finding("ok", "Interactions: no endpoint is set, so they reach the bot")
    if application.bot_require_code_grant:
        yield Finding(
            "FAIL", f"Invites: none can work. Turn off Requires OAuth2 Code Grant at {page}/bot"
        )
    yield _installation(application, f"{page}/installation")
    if application.user_integration_config is not None:
        yield Finding(
            "note",
            f"Installation: a User Install has no commands. Untick it at {page}/installation",
        )
    if not application.approximate_guild_count:
        yield Finding(
            "note", f"Servers: it seems to be in none yet. Open {invite_link(application.id)}"
        )


def _installation(application: discord.AppInfo, page: str) -> Finding:
    servers = application.guild_integration_config
    if servers is None and application.user_integration_config is not None:
        return Finding("FAIL", f"Installation: servers cannot add it. Tick Guild Install at {page}")
    wanted = (servers and servers.oauth2_install_params) or application.install_params
    if wanted is None or application.custom_install_url:
        return Finding(
            "ok", f"Installation: it has no default settings, so use {invite_link(application.id)}"
        )
    if "bot" not in wanted.scopes:
        return Finding(
            "FAIL",
            "Installation: Add App brings the commands without the bot. "
            f"Add the scope bot under Guild Install at {page}",
        )
    if lacking := reach.lacking(wanted.permissions):
        return Finding(
            "FAIL",
            f"Installation: Add App leaves out {', '.join(lacking)}. "
            f"Add them to the permissions under Guild Install at {page}",
        )
    return Finding("ok", "Installation: Add App brings the bot, with the permissions that it needs")


def _commands(lacking: list[str], foreign: list[str], groups: int) -> Finding:
    def some(names: list[str]) -> str:
        named = ", ".join(names[:_MOST_NAMED])
        return f"{named} and more" if len(names) > _MOST_NAMED else named

    if not (lacking or foreign):
        return Finding("ok", "Commands: Discord has them all")
    if not foreign and sum(" " not in name for name in lacking) == groups:
        return Finding("note", "Commands: none is registered yet. `tzolkin run` registers them")
    faults = []
    if lacking:
        faults.append(f"lacks {some(lacking)}")
    if foreign:
        faults.append(f"lists {some(foreign)}, which this release does not have")
    return Finding(
        "FAIL",
        f"Commands: Discord {' and '.join(faults)}. Stop any other program that uses this token, "
        "and start the bot again to register them",
    )
