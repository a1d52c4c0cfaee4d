"""The table of former names works as the old modules did, and the project does not lean on it."""

import ast
import subprocess
import sys
import time
from importlib import import_module
from pkgutil import resolve_name
from random import Random

import pytest
from discord import app_commands

from bot.games import GAMES
from bot.host.jobs import painter
from bot.store import tables
from bot.store.database import Store
from engine.former_names import FORMER
from tests.promises.offer import PACKAGES, ROOT


def former_uses(source):
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    named = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
    for node in (it for it in nodes if isinstance(it, ast.ImportFrom)):
        for it in node.names:
            path = f"{node.module}.{it.name}"
            named += [node.module, path, f"{node.module}:{it.name}"]
            named += [
                f"{path}:{use.attr}"
                for use in nodes
                if isinstance(use, ast.Attribute) and getattr(use.value, "id", "") == it.name
            ]
    return {it for it in named if not isinstance(FORMER.get(it, {}), dict)}


def test_nothing_in_the_project_uses_a_former_name():
    paths = [it for folder in (*PACKAGES, "tests", "tools") for it in (ROOT / folder).rglob("*.py")]
    assert not {path: found for path in paths if (found := former_uses(path.read_bytes()))}
    planted = "from bot.host import core\nfrom bot.store import results\nresults.standings"
    assert former_uses(planted) == {"bot.host.core", "bot.store.results:standings"}


@pytest.mark.parametrize("first", ["bot.host.core import Host", "engine.words import fold"])
def test_a_former_module_can_be_a_programs_first_import(first):
    subprocess.run([sys.executable, "-c", f"from {first}"], cwd=ROOT, check=True)


def test_a_former_name_is_the_same_object_and_can_be_set(monkeypatch):
    easel = import_module("bot.host.easel")
    assert easel.Easel is painter.Painter
    with monkeypatch.context() as patch:
        patch.setattr(easel, "PICTURES_A_MINUTE", 0)
        assert not painter.Painter().allows("anyone", 0)
    assert painter.Painter().allows("anyone", 0)
    assert not hasattr(easel, "nonsense")


async def test_a_host_made_and_played_in_the_old_way(tmp_path):
    core, lobby, drafts = (import_module(f"bot.host.{it}") for it in ("core", "lobby", "drafts"))
    easel, people = painter.Painter(), [core.Person(1, "Jaguar"), core.Person(2, "Quetzal")]
    host = core.Host(Store(tmp_path / "games.db"), GAMES, time.time, Random(0), [], easel)
    assert (host.painter, host.is_closing, host.answering) == (easel, False, set())
    await host.store.open()
    try:
        plan = lobby.Plan("tzolkin", 2, "daily")
        await lobby.open_table(host, plan=plan, creator=people[0], guild_id=1, channel_id=2)
        table = await tables.latest_in(host.store, 2)
        await lobby.join(host, table.id, people[1])
        for person in people:
            assert await drafts.play(host, table.id, person, "keep A B") == "Your move is saved."
        mover = people[(await host.table(table.id)).awaited[0].user_id - 1]
        await drafts.play(host, table.id, mover, "place S")
        await drafts.undo(host, table.id, mover)
        assert not (await host.table(table.id)).awaited[0].draft
    finally:
        await host.store.close()


async def test_commands_written_in_the_old_way(world):
    commands, lobby = import_module("bot.chat.commands"), import_module("bot.host.lobby")

    class Mine(commands.ServerCommands):
        @app_commands.command()
        async def new(self, interaction):
            await self.open_table(interaction, lobby.Plan("tzolkin", 2, "daily"), "", False)

        @app_commands.command()
        async def keep(self, interaction):
            await self.take(interaction, (await self.completions(interaction, ""))[0][0])

        @app_commands.command()
        async def rules(self, interaction):
            await self.explain(interaction, self.topics("granary")[0].value)

    group = Mine(world.host, "tzolkin", "Mine")
    resolve_name("bot.chat.personal:add_commands")(group, world.host)
    world.env.bot.tree.add_command(group, override=True)
    await world.env.bot.tree.sync()
    first = world.people[0]
    await world.slash(first, "tzolkin new")
    await world.click(world.people[1], world.posts()[0], "Join")
    assert "saved" in (await world.slash(first, "tzolkin keep")).text
    assert "Costs 4 wood" in (await world.slash(first, "tzolkin rules")).text
    assert "Your games" in (await world.slash(first, "tzolkin list")).text
