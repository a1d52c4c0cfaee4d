"""Keeping Discord's list of slash commands the same as the bot's."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands

from bot.store.database import Store
from bot.store.queries import facts

_REGISTERED = "registered commands"

log = logging.getLogger(__name__)


def _paths(commands: Iterable[Mapping[str, Any]], above: str = "/") -> set[str]:
    """Return the path of every command and option.

    Names are all that Discord is sure to hand back unchanged.
    """
    found = set()
    for command in commands:
        path = above + command["name"]
        found |= {path, *_paths(command.get("options") or (), f"{path} ")}
    return found


def _own(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    return [command.to_dict(tree) for command in tree.get_commands()]


async def differences(tree: app_commands.CommandTree[Any]) -> tuple[list[str], list[str]]:
    """Return the commands and options that Discord lacks, and those that only Discord has."""
    ours, theirs = (
        _paths(_own(tree)),
        _paths(command.to_dict() for command in await tree.fetch_commands()),
    )

    def topmost(paths: set[str]) -> list[str]:
        return sorted(path for path in paths if path.rpartition(" ")[0] not in paths)

    return topmost(ours - theirs), topmost(theirs - ours)


async def register(tree: app_commands.CommandTree[Any], store: Store) -> None:
    """Sync the slash commands with Discord, but only if either side has changed.

    Discord limits how often commands may be created.
    """
    described = json.dumps([tree.client.application_id, _own(tree)], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    if await facts.load(store, _REGISTERED) != digest or any(await differences(tree)):
        await tree.sync()
        await store.transaction(facts.save(_REGISTERED, digest))
        log.info("Registered the slash commands")
