"""Makes the README's pictures: `uv run --with playwright python -m docs.make_pictures`.

The turn is a screenshot of the real bot in simcord's preview, so Chromium must be on the PATH.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

import simcord
from playwright.async_api import async_playwright

from bot.client import create_bot
from engine.tzolkin import rules
from renderer.tzolkin import pictures
from tests.harness import games

DOCS = Path(__file__).parent
GAME, TURNS, DRAFT = "game-8605", 52, 1
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def draw_board():
    state, turns = games.after_turns(GAME, TURNS)
    names = games.NAMES[: len(state.position.players)]
    (DOCS / "board.png").write_bytes(
        pictures.draw("board", rules.view(state, None), names, turns[-4:]).png
    )


async def play_up_to_the_turn(env, channel, record):
    members = [
        channel.guild.add_member(env.create_user(name)) for name in games.NAMES[: record.players]
    ]
    env.bot.host.rng.shuffle = lambda seats: None  # So that the names match the board's.
    with patch.object(rules, "shuffle", return_value=rules.load_setup(bytes(record.setup))):
        await members[0].slash(channel, "tzolkin new", seats=record.players)
        for member in members[1:]:
            await member.click(channel.history()[0], label="Join")
    for seat, steps in record.turns[:TURNS]:
        await env.advance_time(3600)
        await members[seat].slash(channel, "game play", steps=steps)
    seat, steps = record.turns[TURNS]
    await members[seat].slash(channel, "game play", steps=", ".join(steps.split(", ")[:DRAFT]))
    return members[seat]


async def photograph(url):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET
        )
        page = await browser.new_page(
            viewport={"width": 430, "height": 1600}, device_scale_factor=1.5
        )
        await page.goto(url)
        await page.wait_for_timeout(8000)
        await page.get_by_role("article").last.screenshot(path=DOCS / "turn.png")
        await browser.close()


async def main(database):
    bot = create_bot(database)
    try:
        async with simcord.run(bot, settle_timeout=30) as env:
            channel = env.create_guild().create_text_channel("games")
            mover = await play_up_to_the_turn(env, channel, games.recorded(GAME))
            async with env.preview(channel, viewers=[mover], layout="channel") as preview:
                await photograph(preview.url)
    finally:
        await bot.stop_hosting()


if __name__ == "__main__":
    draw_board()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "games.sqlite3")))
