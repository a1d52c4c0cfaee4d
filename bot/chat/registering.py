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
    """Of every command and option. Names are all that Discord is sure to hand back unchanged."""
    found = set()
    for it in commands:
        path = above + it["name"]
        found |= {path, *_paths(it.get("options") or (), f"{path} ")}
    return found


def _own(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    return [command.to_dict(tree) for command in tree.get_commands()]


async def differences(tree: app_commands.CommandTree[Any]) -> tuple[list[str], list[str]]:
    """What Discord lacks, and what it has that the bot does not."""
    ours, theirs = _paths(_own(tree)), _paths(it.to_dict() for it in await tree.fetch_commands())

    def topmost(paths: set[str]) -> list[str]:
        return sorted(it for it in paths if it.rpartition(" ")[0] not in paths)

    return topmost(ours - theirs), topmost(theirs - ours)


async def register(tree: app_commands.CommandTree[Any], store: Store) -> None:
    """Only when either side has changed, since Discord limits how often commands may be created."""
    described = json.dumps([tree.client.application_id, _own(tree)], sort_keys=True)
    digest = hashlib.sha256(described.encode()).hexdigest()
    if await facts.load(store, _REGISTERED) != digest or any(await differences(tree)):
        await tree.sync()
        await store.transaction(facts.save(_REGISTERED, digest))
        log.info("Registered the slash commands")
