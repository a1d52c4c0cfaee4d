"""Makes the README's pictures: `uv run --with playwright python -m tools.readme_pictures`.

The turn is a screenshot of the real bot in simcord's preview, so Chromium must be on the PATH.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

import simcord
from playwright.async_api import async_playwright

from bot.chat.ui import drawing
from bot.client import create_bot
from bot.command_line.demo import NAMES, icons
from bot.host.play import views
from bot.store import tables
from engine import record
from engine.tzolkin import rules

ROOT = Path(__file__).parents[1]
DOCS, RECORD = ROOT / "docs", ROOT / "tests/fixtures/games/game-8605.json"
TURNS, DRAFT = 52, 1
_LOADED = "panel => [...panel.querySelectorAll('img')].every(it => it.naturalWidth)"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


async def play_up_to_the_turn(
    env: simcord.Env, channel: simcord.ChannelHandle, game: record.Record
) -> simcord.MemberActor:
    assert channel.guild is not None
    members = [channel.guild.add_member(env.create_user(name)) for name in NAMES[: game.players]]
    with patch.object(rules, "shuffle", return_value=rules.load_setup(bytes(game.setup))):
        await members[0].slash(channel, "tzolkin new", seats=game.players)
        for member in members[1:]:
            await member.click(channel.history()[0], label="Join")
    for seat, steps in game.turns[:TURNS]:
        await env.advance_time(3600)
        await members[seat].slash(channel, "game play", steps=steps)
    seat, steps = game.turns[TURNS]
    await members[seat].slash(channel, "game play", steps=", ".join(steps.split(", ")[:DRAFT]))
    return members[seat]


async def photograph(url: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(
            viewport={"width": 430, "height": 1600}, device_scale_factor=1.5
        )
        await page.goto(url)
        panel = page.get_by_role("article").last
        await panel.get_by_role("button", name="End turn").wait_for()
        await page.wait_for_function(_LOADED, arg=await panel.element_handle(), timeout=120_000)
        await panel.screenshot(path=DOCS / "turn.png")
        await browser.close()


async def main(database: Path) -> None:
    bot, game = create_bot(database), record.read(RECORD.read_bytes(), {rules.NAME: rules})
    try:
        async with simcord.run(bot, settle_timeout=30) as env:
            channel = env.create_guild().create_text_channel("games")
            with patch.object(bot.host.rng, "shuffle"):  # So that seats go in the order of joining.
                mover = await play_up_to_the_turn(env, channel, game)
            table = await tables.latest_in(bot.host.store, channel.id)
            assert table is not None
            board = await drawing.drawn(bot.host, await views.public(bot.host, table), "board")
            (DOCS / "board.png").write_bytes(board.data)
            async with env.preview(
                channel, viewers=[mover], layout="channel", assets=await icons(bot)
            ) as preview:
                await photograph(preview.url)
    finally:
        await bot.stop_hosting()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "games.sqlite3")))
