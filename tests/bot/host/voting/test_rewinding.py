"""Going back to before a turn."""

import pytest

from bot.host.clocks.pace import DAY


async def test_a_rewind_needs_nobody_if_nobody_has_moved_and_nothing_was_seen(world, play_to):
    first, second, *_ = seated = await play_to(4)
    start = (await world.slash(first, "game board", part="text")).text
    await world.slash(first, "game play", steps="place P, end")
    stale = await world.slash(second, "game turn")
    assert await world.said(first, "rewind") == "The game is rewound."
    notice = world.posts()[-1]
    assert ("Rewound" in notice.text, notice.pings, notice.pictures) == (
        True,
        {member.id for member in seated},
        ["board"],
    )
    assert (await world.slash(first, "game board", part="text")).text == start
    assert "Day 1" not in await world.said(first, "log")

    await world.slash(first, "game play", steps="place T, end")
    assert "out of date" in (await world.click(second, stale, "Uxmal 0 · free")).text


async def test_a_rewind_past_other_peoples_moves_needs_everyone(world, play_to):
    first, *others = await play_to(7)
    await world.slash(first, "game rewind")
    vote = world.posts()[-1]
    assert vote.pings == {member.id for member in others}
    assert "Another vote" in await world.said(others[0], "rewind")
    for member in others[:-1]:
        await world.click(member, vote, "Rewind")
    await world.restart()
    assert (await world.table()).turn == 7
    await world.click(others[-1], vote, "Rewind")
    assert ((await world.table()).turn, await world.to_move()) == (4, first)


@pytest.mark.parametrize("obstacle", ["objection", "move", "silence"])
async def test_a_rewind_fails_on(world, play_to, obstacle):
    first, *others = await play_to(6)
    await world.slash(first, "game rewind")
    vote = world.posts()[-1]
    aye = vote.buttons["Rewind"]
    await world.click(others[0], vote, "Rewind")
    if obstacle == "objection":
        await world.click(others[1], vote, "Keep playing")
    else:
        await (world.move() if obstacle == "move" else world.during(3 * DAY))
    for member in others[1:]:
        assert "vote is over" in (await world.send_clicks((member, vote, aye)))[0].text
    assert (await world.table()).turn >= 6


async def test_a_rewind_over_something_revealed_asks_and_says_what_was_seen(world):
    first, second = await world.start_game()
    assert "not played a turn" in await world.said(first, "rewind")
    for _ in range(2):
        await world.move()
    await world.slash(second, "game rewind")
    assert "everyone's wealth tiles" in world.posts()[-1].text
    await world.click(first, world.posts()[-1], "Rewind")
    assert "everyone's wealth tiles" in world.posts()[-1].text
    assert await world.move() is second


async def test_a_rewind_takes_the_computers_turns_back_too(world):
    await world.start_with_computers("easy", "easy")
    await world.move()
    turn = (await world.table()).turn
    await world.move()
    await world.slash(world.people[0], "game rewind")
    assert (await world.table()).turn == turn
