"""What happens to a player, they hear of: at once, or when their quiet hours or absence end."""

import re

import pytest

from bot.games import GAMES
from bot.host.clocks.pace import DAY, HOUR, MINUTE
from tests.harness.simulated.world import ids, pinged


@pytest.mark.parametrize("game", GAMES)
async def test_everyone_is_pinged_at_the_start_with_the_call_first(world, game):
    seated = await world.start_game(4, game=game)
    post = world.posts()[-1]
    assert (post.pings, post.text[:2], "Monkey started it" in post.text) == (
        ids(seated),
        "<@",
        True,
    )


@pytest.mark.parametrize(
    ("deed", "news"),
    [
        ("pause", "was paused"),
        ("end", "was ended"),
        ("move", "moved here"),
        ("rewind", "was rewound"),
    ],
)
async def test_all_are_pinged_and_told_who_did_it_and_a_sleeper_on_waking(world, deed, news):
    first, second, sleeper = await world.under_way(3)
    await world.move()
    await world.said(sleeper, "settings", timezone="UTC", quiet_hours="22-6", direct_messages=True)
    doer, options = first if deed == "rewind" else world.manager, {}
    if deed == "move":
        options["game"] = str((await world.table()).id)
        old, world.channel = world.channel, world.guild.create_text_channel("new")
    await world.said(doer, deed, **options)
    post = world.posts()[-1]
    assert (post.pings, doer.name in post.text) == ({first.id, second.id}, True)
    if deed == "move":
        assert f"moved to {world.channel.mention}.** Owl" in world.posts(old)[-1].text
        assert world.channel.mention in await world.said(first, "export", old)

    await world.restart()
    assert not await world.during(6 * HOUR - MINUTE)
    [morning] = await world.during(2 * MINUTE)
    assert (pinged([morning]), news in morning.text) == ({sleeper.id}, True)
    assert f"/{post.stored.id}" in morning.text
    assert len(world.direct_messages(sleeper)) == 1


async def test_news_and_a_turn_share_one_morning_ping(world):
    first, _ = await world.under_way()
    await world.said(first, "settings", timezone="UTC", quiet_hours="22-6")
    await world.said(world.manager, "end")
    await world.click(world.manager, world.posts()[-1], "Reopen")
    [morning] = await world.during(7 * HOUR)
    assert ("your move" in morning.text, "was reopened" in morning.text) == (True, True)


async def test_an_ending_sounds_as_soon_as_someone_says_they_are_back(world):
    first, _ = await world.under_way()
    card = await world.slash(first, "game settings", away_days=20)
    await world.said(world.manager, "end")
    assert not await world.during(9 * DAY)
    await world.click(first, card, "I am back")
    assert (world.posts()[-1].pings, "was ended" in world.posts()[-1].text) == ({first.id}, True)


async def warned(world):
    first, second = await world.under_way()
    await world.during(25 * HOUR)
    await world.said(second, "replace", player=first.name)
    return first


async def test_a_warning_in_quiet_hours_sounds_as_a_warning_when_they_end(world):
    first, second = await world.under_way()
    await world.during(25 * HOUR)
    await world.said(first, "settings", timezone="UTC", quiet_hours="22-6")
    await world.said(second, "replace", player=first.name)
    assert world.posts()[-1].is_silent
    [morning] = await world.during(6 * HOUR)
    assert (pinged([morning]), "your seat goes to" in morning.text) == ({first.id}, True)


@pytest.mark.parametrize("stop", ["absence", "I am back", "pause"])
async def test_a_warning_goes_on_from_where_it_stopped(world, stop):
    first = await warned(world)
    await world.during(20 * HOUR)
    if stop == "pause":
        await world.said(world.manager, "pause")
        await world.during(3 * DAY)
        await world.said(world.manager, "resume")
        assert "your seat goes to" in world.posts()[-1].text
    elif stop == "absence":
        await world.said(first, "settings", away_days=3)
        [ping] = await world.during(3 * DAY + 1)
        assert "your seat goes to" in ping.text
    else:
        await world.said(first, "settings", away_days=0)
    await world.during(4 * HOUR - MINUTE)
    assert first in await world.seated()
    await world.during(2 * MINUTE)
    assert first not in await world.seated()


async def test_a_warning_does_not_run_until_it_is_posted(world):
    first, second = await world.under_way()
    await world.during(25 * HOUR)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.said(second, "replace", player=first.name)
    await world.during(2 * DAY)
    world.env.backend.faults.clear()
    await world.during(23 * HOUR)
    assert first in await world.seated()


@pytest.mark.parametrize("stop", ["pause", "move"])
async def test_pausing_or_moving_gives_nobody_more_time(world, stop):
    await world.under_way()
    await world.during(20 * HOUR)
    if stop == "pause":
        await world.said(world.manager, "pause")
        await world.during(9 * DAY)
        await world.said(world.manager, "resume")
    else:
        table_id, world.channel = (await world.table()).id, world.guild.create_text_channel("new")
        await world.said(world.manager, "move", game=str(table_id))
    assert f"due <t:{int(world.host.now() + 4 * HOUR)}:R>" in world.posts()[-1].text


async def test_a_rewind_says_which_turns_go_and_whose_draft_and_standing_answer(world, play_to):
    first, second, third, _ = seated = await play_to(4)
    await world.said(first, "play", steps="place P, end")
    panel = await world.slash(second, "game play", steps="place S, end")
    await world.choose(second, panel, "Turning the calendar", "Two days")
    await world.said(third, "play", steps="place T")
    await world.said(first, "rewind")
    vote = world.posts()[-1]
    turns = f"- Day 1 · {first.name} placed 1 worker\n- Day 1 · {second.name} placed 1 worker"
    assert turns in vote.text
    for member in seated[1:]:
        await world.click(member, vote, "Rewind")
    told = world.posts()[-1].text
    assert turns in told
    assert re.findall(r"(\w+), your (unfinished turn|standing answer)", told) == [
        (third.name, "unfinished turn"),
        (second.name, "standing answer"),
    ]
