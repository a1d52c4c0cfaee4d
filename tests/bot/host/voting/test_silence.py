"""A vote passes by silence only once each voter has been told twice and had 48 hours awake."""

import re

import pytest

from bot.host.clocks.pace import DAY, HOUR, MINUTE
from tests.harness.simulated.world import pinged


async def status(world):
    return (await world.table()).status


def about_the_vote(posts, member):
    return [post for post in posts if "asks:" in post.text and member.id in pinged([post])]


@pytest.mark.parametrize("motion", ["end", "resume"])
async def test_a_sleeper_is_pinged_on_waking_gets_a_last_call_and_has_48_waking_hours(
    world, motion
):
    first, second, third = await world.under_way(3)
    if motion == "resume":
        await world.said(world.manager, "pause")
    await world.said(third, "settings", timezone="UTC", quiet_hours="0-8")
    start, was = world.host.now(), await status(world)
    await world.said(first, motion)
    await world.during(72 * HOUR - MINUTE)
    assert await status(world) == was
    hours = [
        [round((post.sent_at - start) / HOUR) for post in about_the_vote(world.posts(), one)]
        for one in (first, second, third)
    ]
    assert hours == [[], [0, 36], [8, 60]]
    await world.during(8 * HOUR + 2 * MINUTE)
    assert await status(world) != was


async def test_it_waits_for_someone_who_is_away_and_their_time_so_far_stays_spent(world):
    first, second = await world.under_way()
    await world.said(first, "end")
    await world.during(20 * HOUR)
    await world.said(second, "settings", away_days=14)
    await world.during(14 * DAY + 27 * HOUR)
    assert await status(world) == "playing"
    await world.during(2 * HOUR)
    assert await status(world) == "ended"


async def test_it_fails_after_31_days_if_they_never_come_back(world):
    first, second = await world.under_way()
    await world.said(second, "settings", away_days=30)
    await world.said(first, "end")
    await world.during(31 * DAY - HOUR)
    assert (await world.table()).votes
    [failed] = [post for post in await world.during(2 * HOUR) if "failed" in post.text]
    assert (await status(world), (await world.table()).votes, failed.pings) == (
        "playing",
        (),
        {first.id},
    )


async def test_someone_who_plays_on_is_not_agreeing(world):
    first, second = await world.under_way()
    await world.said(second, "end")
    assert await world.move() is first
    await world.during(49 * HOUR)
    assert (await status(world), (await world.table()).votes) == ("playing", ())


@pytest.mark.parametrize("obstacle", ["Discord is down", "the channel is shut"])
async def test_no_time_runs_before_the_vote_is_posted(world, obstacle):
    first, _ = await world.under_way()
    status_, code = (503, 0) if obstacle == "Discord is down" else (403, 50001)
    world.env.inject_error("POST", "/channels/*/messages", status=status_, code=code, times=None)
    await world.said(first, "end")
    await world.during(4 * DAY + HOUR)
    world.env.backend.faults.clear()
    await world.restart()
    await world.during(47 * HOUR)
    assert await status(world) == "playing"
    await world.during(2 * HOUR)
    assert await status(world) == "ended"


async def test_the_post_keeps_a_tally_and_the_panel_and_the_list_show_the_vote(world):
    first, second, third, fourth = await world.under_way(4)
    await world.said(second, "pause")
    vote = world.posts()[-1]
    assert "It needs your vote" in await world.said(first, "list")
    for member, label in ((first, "Pause"), (third, "Keep playing")):
        panel = await world.click(member, await world.slash(member, "game turn"), label)
        assert ("You have answered" in panel.text, label in panel.buttons) == (True, False)
    assert re.search(
        f"For: \\w+, \\w+ · Against: {third.name} · Yet to answer: {fourth.name}", vote.text
    )
    assert "It needs your vote" not in await world.said(first, "list")
    await world.click(fourth, vote, "Pause")
    assert "The vote passed." in vote.text
    assert f"a vote that {second.name} called" in world.posts()[-1].text


async def test_a_rewind_that_play_overtakes_says_so(world, play_to):
    first, *_ = await play_to(6)
    await world.said(first, "rewind")
    vote = world.posts()[-1]
    await world.move()
    assert "The vote was dropped" in vote.text


@pytest.mark.parametrize(
    ("answer", "outcome"), [("Keep playing", "playing"), ("End the game", "ended"), (None, "ended")]
)
async def test_someone_whose_seat_the_computer_keeps_may_object_but_is_not_needed(
    world, answer, outcome
):
    first, _, owner = await world.under_way(3)
    await world.said(owner, "leave")
    await world.said(owner, "settings", away_days=0 if answer else 9)
    await world.said(first, "end")
    if answer:
        assert owner.id in world.posts()[-1].pings
        assert "1 of the 2" in (await world.click(owner, world.posts()[-1], answer)).text
    await world.during(49 * HOUR)
    assert await status(world) == outcome


async def test_a_substitute_gets_their_own_48_hours(world):
    first, second = await world.under_way()
    await world.said(first, "end")
    await world.during(40 * HOUR)
    await world.said(second, "leave", substitute=world.stranger)
    assert "A vote is open" in world.posts()[-1].text
    await world.during(47 * HOUR)
    assert await status(world) == "playing"
    await world.during(2 * HOUR)
    assert await status(world) == "ended"
