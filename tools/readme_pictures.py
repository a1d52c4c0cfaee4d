"""Makes the README's pictures: `uv run --with playwright python -m tools.readme_pictures`.

Two are screenshots of the real bot in simcord's preview, so Chromium must be on the PATH.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

import simcord
from playwright.async_api import async_playwright

from bot.chat.ui import drawing
from bot.client import create_bot
from bot.command_line import arena
from bot.command_line.demo import NAMES, icons
from bot.host.play import snapshots, views
from bot.store.queries import tables
from engine import record
from engine.tzolkin import rules
from engine.tzolkin.computer import players
from engine.tzolkin.model.state import State

DOCS = Path(__file__).parents[1] / "docs"
CONTEST = arena.Contest("tzolkin", ["strong"] * 3, seed=1)
LATE = 62
_LOADED = "panel => [...panel.querySelectorAll('img')].every(it => it.naturalWidth)"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


async def play_up_to_the_turn(
    env: simcord.Env, channel: simcord.ChannelHandle, game: record.Record
) -> tuple[simcord.MemberActor, simcord.MemberActor]:
    """Play until late in the game, stopping mid-turn before the turn's last pick-up.

    Return the mover and the member who moves next.
    """
    assert channel.guild is not None
    members = [channel.guild.add_member(env.create_user(name)) for name in NAMES[: game.players]]
    with patch.object(rules, "shuffle", return_value=rules.load_setup(bytes(game.setup))):
        await members[0].slash(channel, "tzolkin new", seats=game.players)
        for member in members[1:]:
            await member.click(channel.history()[0], label="Join")
    last = next(
        index
        for index, turn in enumerate(game.turns)
        if index >= LATE and turn.steps.count("pick") > 1
    )
    for seat, steps in game.turns[:last]:
        await env.advance_time(3600)
        await members[seat].slash(channel, "game play", steps=steps)
    seat, steps = game.turns[last]
    await members[seat].slash(channel, "game play", steps=steps.rpartition(", pick")[0])
    return members[seat], members[(seat + 1) % game.players]


def planned(state: State, seat: int) -> str:
    copy = rules.PLANNER.private_copy(rules.view(state, seat))
    assert copy is not None
    view = rules.view(rules.PLANNER.stand_still(copy, seat)[0], seat)
    return ", ".join(players.choose(view, "strong", Random(0)))


async def photograph(url: str, button: str, name: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(
            viewport={"width": 430, "height": 2000}, device_scale_factor=1.5
        )
        await page.goto(url)
        panel = page.get_by_role("article").last
        await panel.get_by_role("button", name=button, exact=True).wait_for()
        await page.wait_for_function(_LOADED, arg=await panel.element_handle(), timeout=120_000)
        await panel.screenshot(path=DOCS / name)
        await browser.close()


async def main(database: Path) -> None:
    bot, game = create_bot(database), record.read(arena.play(CONTEST, 0)[1], {rules.NAME: rules})
    try:
        async with simcord.run(bot, settle_timeout=30) as env:
            channel = env.create_guild().create_text_channel("games")
            with patch.object(bot.host.rng, "shuffle"):  # So that seats go in the order of joining.
                mover, waiter = await play_up_to_the_turn(env, channel, game)
            table = await tables.latest_in(bot.host.store, channel.id)
            assert table is not None
            board = await drawing.drawn(bot.host, await views.public(bot.host, table), "board")
            (DOCS / "board.png").write_bytes(board.data)
            seat, state = table.seat_of(waiter.id), await snapshots.present(bot.host, table)
            assert seat is not None
            await waiter.slash(channel, "game plan", steps=planned(state, seat.number))
            shots = (mover, "End turn", "turn.png"), (waiter, "Queue", "plan.png")
            for viewer, button, name in shots:
                async with env.preview(
                    channel, viewers=[viewer], layout="channel", assets=await icons(bot)
                ) as preview:
                    await photograph(preview.url, button, name)
    finally:
        await bot.stop_hosting()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "games.sqlite3")))
