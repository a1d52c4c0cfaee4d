"""Reminders, quiet hours, absences and downtime. The simulated clock starts at midnight UTC."""

import re

import pytest

from bot.host.clocks.pace import DAY, HOUR, MINUTE


def hours_after(start, posts):
    return [round((post.sent_at - start) / HOUR, 2) for post in posts]


def deadline(post):
    return int(re.search(r"due <t:(\d+):R>", post.text)[1])


@pytest.fixture
async def game(world):
    """Start a game, and return its two players. The first has just been called."""
    first, second = await world.start_game()
    for _ in range(2):
        await world.move()
    return first, second


async def test_reminders_come_at_half_time_at_the_deadline_and_daily_for_a_week(world, game):
    start = world.host.now()
    assert deadline(world.posts()[-1]) == int(start + DAY)
    posts = await world.during(20 * DAY)
    assert hours_after(start, posts) == [12, *range(24, 24 * 9, 24)]
    assert all(post.pings == {game[0].id} and "Snooze" in post.buttons for post in posts)


async def test_a_live_game_is_reminded_in_minutes(world):
    await world.slash(world.people[0], "tzolkin new", seats=2, pace="live")
    await world.click(world.people[1], world.posts()[0], "Join")
    start = world.host.now()
    await world.move()
    posts = await world.during(HOUR)
    assert [round((post.sent_at - start) / MINUTE) for post in posts] == [5, 10]


async def test_snooze_puts_reminders_off_for_its_owner_and_its_turn_only(world, game):
    first, second = game
    start = world.host.now()
    [reminder] = await world.during(22 * HOUR)
    assert "someone else" in (await world.click(second, reminder, "Snooze")).text
    await world.click(first, reminder, "Snooze")
    await world.restart()
    assert hours_after(start, await world.during(27 * HOUR)) == [26, 48]
    await world.move()
    await world.move()
    assert "is over" in (await world.click(first, reminder, "Snooze")).text


async def test_a_draft_left_for_ten_minutes_gets_one_nudge(world, play_to):
    first, *_ = await play_to(4)  # A deal in which both workers can be paid for.
    await world.slash(first, "tzolkin place", gears="P")
    assert not await world.during(9 * MINUTE)
    await world.slash(first, "tzolkin place", gears="Y")
    assert not await world.during(9 * MINUTE)
    [nudge] = await world.during(2 * MINUTE)
    assert ("unfinished" in nudge.text, nudge.pings) == (True, {first.id})
    await world.slash(first, "game undo")
    assert not await world.during(HOUR)


async def test_a_draft_that_was_undone_gets_no_nudge(world, game):
    await world.slash(game[0], "tzolkin place", gears="P")
    await world.slash(game[0], "game undo")
    assert not await world.during(HOUR)


async def test_in_quiet_hours_the_turn_is_silent_and_one_ping_sounds_when_they_end(world, game):
    _, second = game
    start = world.host.now()
    await world.slash(second, "game settings", timezone="Berlin", quiet_hours="23-8")
    await world.move()
    assert (world.posts()[-1].is_silent, world.posts()[-1].pings) == (True, {second.id})
    # 15 waking hours a day, from 07:00 UTC.
    assert deadline(world.posts()[-1]) == pytest.approx(start + 40 * HOUR, abs=2)
    posts = await world.during(2 * DAY)
    assert hours_after(start, posts) == [7, 19, 40]
    assert not any(post.is_silent for post in posts)


async def test_moving_in_quiet_hours_cancels_the_morning_ping(world, game):
    await world.slash(game[1], "game settings", timezone="Berlin", quiet_hours="23-8")
    await world.move()
    await world.move()
    assert not await world.during(11 * HOUR)


async def test_a_message_for_several_does_not_wake_the_one_asleep(world):
    sleeper, other, *_ = world.people
    await world.slash(sleeper, "game settings", timezone="UTC", quiet_hours="22-6")
    await world.start_game()
    assert (world.posts()[-1].pings, world.posts()[-1].is_silent) == ({other.id}, False)
    assert [post.pings for post in await world.during(7 * HOUR)] == [{sleeper.id}]


async def test_an_absence_stops_the_clock_until_it_ends_or_they_come_back(world, game):
    first, second = game
    start = world.host.now()
    await world.during(4 * HOUR)
    await world.slash(first, "game settings", away_days=5)
    assert "not overdue" in (await world.slash(second, "game replace", player="pink")).text
    assert hours_after(start, await world.during(5 * DAY + 9 * HOUR)) == [5 * 24 + 4, 5 * 24 + 12]

    card = await world.slash(second, "game settings", away_days=9)
    await world.move()
    assert (world.posts()[-1].is_silent, "away" in world.posts()[-1].text) == (True, True)
    assert not await world.during(2 * DAY)
    await world.click(second, card, "I am back")
    assert deadline(world.posts()[-1]) == pytest.approx(world.host.now() + DAY, abs=2)


async def test_after_three_days_of_downtime_there_is_one_reminder_and_no_time_lost(world, game):
    await world.during(2 * HOUR)
    before = len(world.posts())
    await world.restart(down_for=3 * DAY)
    await world.during(9 * HOUR)
    [reminder] = world.posts()[before:]
    assert reminder.pings == {game[0].id}
    assert deadline(reminder) == pytest.approx(reminder.sent_at + 22 * HOUR, abs=2)


async def test_an_overdue_player_also_gets_one_reminder_after_downtime(world, game):
    await world.during(25 * HOUR)
    before = len(world.posts())
    await world.restart(down_for=3 * DAY)
    await world.during(20 * HOUR)
    assert len(world.posts()) == before + 1


async def test_downtime_does_not_pass_a_vote_that_nobody_could_oppose(world, game):
    await world.slash(game[0], "game end")
    await world.restart(down_for=3 * DAY)
    await world.during(47 * HOUR)
    assert (await world.table()).status == "playing"
    await world.during(2 * HOUR)
    assert (await world.table()).status == "ended"


async def test_direct_messages_are_opt_in_and_stop_when_refused(world, game):
    first, second = game
    await world.slash(second, "game settings", direct_messages=True)
    await world.move()
    [message] = world.direct_messages(second)
    assert f"/{world.channel.id}/{world.posts()[-1].stored.id}" in message.text
    await world.move()
    assert not world.direct_messages(first)

    path = f"/channels/{second.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007)
    await world.move()
    assert world.posts()[-1].pings == {second.id}
    await world.during(2 * DAY)
    assert len(world.direct_messages(second)) == 1
    assert "refused" in (await world.slash(second, "game settings")).text


async def test_a_lobby_lapses_after_a_week(world):
    await world.slash(world.people[0], "tzolkin new")
    await world.during(7 * DAY - HOUR)
    assert "free seat" in world.posts()[0].text
    await world.during(2 * HOUR)
    assert "closed" in world.posts()[0].text


async def test_a_game_idle_for_sixty_days_is_paused_and_can_be_resumed(world, game):
    await world.during(59 * DAY)
    [notice] = await world.during(300 * DAY)
    assert ("60 days" in notice.text, notice.pings) == (True, {member.id for member in game})
    for member in game:
        await world.slash(member, "game resume")
    assert await world.move() is game[0]


@pytest.mark.parametrize(("answer", "day"), [("One day", 2), ("Two days", 3), ("Ask me", None)])
async def test_the_two_day_question_can_be_settled_in_advance(world, game, answer, day):
    first, second = game
    panel = await world.slash(first, "tzolkin place", gears="S")
    panel = await world.choose(first, panel, "Turning the calendar", "Two days")
    panel = await world.click(first, panel, "End turn")
    await world.choose(first, panel, "Turning the calendar", answer)
    assert "Turning the calendar" not in (await world.slash(second, "game turn")).text
    before = len(world.posts())
    await world.slash(second, "game play", steps="place P, end")
    [post] = world.posts()[before:]
    if day is None:
        assert (post.pings, "turn the calendar" in post.text) == ({first.id}, True)
    else:
        assert (post.pings, post.pictures) == ({second.id}, ["board"])
        assert f"gears turn to day {day}" in post.text
        assert not any(seat.preferences for seat in (await world.table()).seats)
        [late] = await world.send_clicks((first, panel, f"prefer:{(await world.table()).id}"))
        assert "no longer" in late.text


async def test_reminders_do_not_pile_up_while_discord_is_unreachable(world, game):
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.during(3 * DAY + HOUR)
    world.env.backend.faults.clear()
    assert len(await world.during(HOUR)) == 1
