"""The demo's page must never wait for a timer, and its timers must still fire."""

import asyncio

from bot.command_line import demo
from bot.host.clocks import agenda


async def test_a_tap_is_answered_before_a_timer_that_is_near(world, monkeypatch):
    def nudges():
        return [post for post in world.posts() if "unfinished" in post.text]

    first, _ = await world.under_way()
    monkeypatch.setattr(agenda, "NUDGE_AFTER", 0.5)
    demo._take_timers_from_simcord(asyncio.get_running_loop())
    await world.said(first, "play", steps="place P")
    assert not nudges()

    clock = asyncio.create_task(demo._keep_time(world.env))
    async with asyncio.timeout(30):
        while not nudges():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    clock.cancel()


async def test_a_review_is_answered_at_once_and_goes_on_behind_the_page(world, play_to):
    first, second = await play_to(9, "game-4368")
    await world.said(second, "leave", concede=True)
    demo._take_reviews_from_simcord(world.host)
    card = await world.slash(first, "game review")
    assert "judged 0 of its 9 turns" in card.text
    async with asyncio.timeout(30):
        while "Refresh" in card.buttons:
            await asyncio.sleep(0.05)
            card = await world.click(first, card, "Refresh")
    assert card.pictures == ["chart"]
