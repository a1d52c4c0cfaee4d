"""Pausing and resuming."""

from bot.host.clocks.pace import DAY, HOUR


async def test_a_pause_stops_moves_and_reminders_and_keeps_the_draft(world, play_to):
    first, second, third, fourth = await play_to(4)
    assert "not paused" in await world.said(first, "resume")
    await world.slash(first, "tzolkin place", gears="P")
    await world.slash(second, "game pause")
    vote = world.posts()[-1]
    aye = vote.buttons["Pause"]
    await world.click(third, vote, "Pause")
    await world.slash(fourth, "game pause")
    assert "paused already" in await world.said(first, "pause")
    for command, options in (("play", {"steps": "end"}), ("rewind", {})):
        assert "is paused" in await world.said(first, command, **options)
    assert not await world.during(30 * DAY)

    await world.slash(second, "game resume")
    assert "vote is over" in (await world.send_clicks((third, vote, aye)))[0].text
    last_call, resumed = await world.during(49 * HOUR)
    assert last_call.pings == {first.id, third.id, fourth.id}
    assert resumed.pings == {first.id}
    assert "saved" in await world.said(first, "play", steps="end")


async def test_a_manager_pauses_and_resumes_at_once(world):
    seated = await world.start_game()
    assert await world.said(world.manager, "pause") == "The game is paused."
    await world.slash(world.manager, "game resume")
    assert world.posts()[-1].pings == {member.id for member in seated}
