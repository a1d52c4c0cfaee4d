"""Leaving, replacing, rewinding, pausing and moving."""

import pytest

from bot.host.pace import DAY, HOUR


async def said(world, member, command, channel=None, **options):
    return (await world.slash(member, f"game {command}", channel, **options)).text


async def test_a_leaver_hands_the_seat_to_the_computer_and_can_take_it_back(world):
    first, second = await world.start_game()
    await world.slash(first, "game note", text="go for skulls")
    await world.slash(first, "game leave", computer="easy")
    notice = world.posts()[2]
    assert "Easy computer takes over" in notice.text
    assert [seat.user_id for seat in (await world.table()).awaited] == [second.id]
    assert "computer has your seat" in await said(world, first, "play", steps="keep A B")
    assert "computer has your seat" in await said(world, first, "list")
    assert "only computers" in await said(world, second, "leave")
    assert (
        "not keeping a seat"
        in (await world.click(world.stranger, notice, "Take my seat back")).text
    )

    panel = await world.click(first, await world.slash(first, "game turn"), "Take my seat back")
    assert "go for skulls" in panel.text
    assert await world.seated() == [first, second]


async def test_a_substitute_gets_the_secrets_but_not_the_note_or_the_old_panel(world):
    first, second = await world.start_game()
    await world.slash(first, "game note", text="go for skulls")
    old = await world.slash(first, "game turn")
    hand = old.lists["Choose a pair"]["options"]
    assert "already has a seat" in await said(world, first, "leave", substitute=second)
    assert "not both" in await said(
        world, first, "leave", substitute=world.stranger, computer="easy"
    )
    await world.slash(first, "game leave", substitute=world.stranger)
    assert world.posts()[-1].pings == {world.stranger.id}

    panel = await world.slash(world.stranger, "game turn")
    assert panel.lists["Choose a pair"]["options"] == hand
    assert "skulls" not in panel.text
    assert "Choose a pair" not in (await world.choose(first, old, "Choose a pair", "A and B")).lists


async def test_an_overdue_player_is_replaced_after_a_days_warning(world):
    first, second = await world.start_game()
    await world.move()
    assert "not holding the game up" in await said(world, second, "replace", player=first.mention)
    assert "not overdue" in await said(world, first, "replace", player=second.name)
    assert "which seat" in await said(world, first, "replace", player="nobody")
    await world.during(25 * HOUR)
    assert "Only its players" in await said(world, world.stranger, "replace", player="blue")
    await world.slash(first, "game replace", player="blue")
    assert world.posts()[-1].pings == {second.id}
    await world.during(12 * HOUR)
    assert "warned already" in await said(world, first, "replace", player="blue", computer="easy")
    await world.restart()
    await world.during(11 * HOUR)
    assert await world.seated() == [first, second]
    await world.during(2 * HOUR)
    assert (await world.table()).names == [first.name, "Easy computer"]
    assert await world.to_move() is first


async def test_moving_cancels_the_warning(world):
    first, second = await world.start_game()
    await world.move()
    await world.during(25 * HOUR)
    await world.slash(first, "game replace", player="blue")
    for _ in range(2):
        await world.move()
    await world.during(3 * DAY)
    assert await world.seated() == [first, second]


async def test_one_player_carries_on_when_the_other_three_have_vanished(world):
    first, *_ = await world.start_game(4)
    await world.move()
    await world.during(25 * HOUR)
    for choice in (await first.autocomplete(world.channel, "game replace", "player", ""))[1:]:
        await world.slash(first, "game replace", player=choice["value"], computer="easy")
    await world.during(25 * HOUR)
    assert await world.seated() == [first, None, None, None]
    assert await world.move() is first
    assert await said(world, first, "end") == "The game is ended."


async def test_a_manager_replaces_at_once_and_a_player_may_fill_a_computers_seat(world):
    first, _ = await world.start_game()
    await world.slash(world.manager, "game replace", player="blue")
    assert await world.seated() == [first, None]
    await world.slash(first, "game replace", player="Normal computer", substitute=world.stranger)
    assert await world.seated() == [first, world.stranger]


async def test_a_rewind_needs_nobody_if_nobody_has_moved_and_nothing_was_seen(world, play_to):
    first, second, *_ = await play_to(4)
    start = (await world.slash(first, "game board", part="text")).text
    await world.slash(first, "game play", steps="place P, end")
    stale = await world.slash(second, "game turn")
    assert await said(world, first, "rewind") == "The game is rewound."
    notice = world.posts()[-1]
    assert ("Rewound" in notice.text, notice.pings, notice.pictures) == (
        True,
        {first.id},
        ["board"],
    )
    assert (await world.slash(first, "game board", part="text")).text == start
    assert "Day 1" not in await said(world, first, "log")

    await world.slash(first, "game play", steps="place T, end")
    assert "out of date" in (await world.click(second, stale, "Uxmal 0 · free")).text


async def test_a_rewind_past_other_peoples_moves_needs_everyone(world, play_to):
    first, *others = await play_to(7)
    await world.slash(first, "game rewind")
    vote = world.posts()[-1]
    assert vote.pings == {member.id for member in others}
    assert "Another vote" in await said(world, others[0], "rewind")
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
    await world.click(others[0], vote, "Rewind")
    if obstacle == "objection":
        await world.click(others[1], vote, "Keep playing")
    else:
        await (world.move() if obstacle == "move" else world.during(3 * DAY))
    for member in others[1:]:
        assert "vote is over" in (await world.click(member, vote, "Rewind")).text
    assert (await world.table()).turn >= 6


async def test_a_rewind_over_something_revealed_asks_and_says_what_was_seen(world):
    first, second = await world.start_game()
    assert "not played a turn" in await said(world, first, "rewind")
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


async def test_a_pause_stops_moves_and_reminders_and_keeps_the_draft(world, play_to):
    first, second, third, fourth = await play_to(4)
    assert "not paused" in await said(world, first, "resume")
    await world.slash(first, "tzolkin place", gears="P")
    await world.slash(second, "game pause")
    vote = world.posts()[-1]
    await world.click(third, vote, "Pause")
    await world.slash(fourth, "game pause")
    assert "paused already" in await said(world, first, "pause")
    for command, options in (("play", {"steps": "end"}), ("rewind", {})):
        assert "is paused" in await said(world, first, command, **options)
    assert not await world.during(30 * DAY)

    await world.slash(second, "game resume")
    assert "vote is over" in (await world.click(third, vote, "Pause")).text
    [resumed] = await world.during(49 * HOUR)
    assert resumed.pings == {first.id}
    assert "saved" in await said(world, first, "play", steps="end")


async def test_a_manager_pauses_and_resumes_at_once(world):
    seated = await world.start_game()
    assert await said(world, world.manager, "pause") == "The game is paused."
    await world.slash(world.manager, "game resume")
    assert world.posts()[-1].pings == {member.id for member in seated}


@pytest.mark.parametrize("loss", ["deleted", "locked", "closed"])
async def test_a_game_that_loses_its_channel_is_parked_and_moved(world, loss):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    first, second = await world.seated(thread)
    await world.move(thread)
    if loss == "deleted":
        world.env.backend.delete_channel(thread.id)
    elif loss == "locked":
        await world.change_thread(thread, locked=True)
    else:
        world.allow_bot(send_messages_in_threads=False)
    await world.env.advance_time(DAY)
    requests = len(world.env.http_requests)
    await world.restart()
    await world.env.advance_time(9 * DAY)
    assert not [it for it in world.env.http_requests[requests:] if "/channels/" in it.path]
    assert "**parked**" in await said(world, second, "list")

    assert "no game in this server" in await said(world, world.stranger, "move")
    await world.slash(first, "game move")
    assert [post.pings for post in world.posts() if post.pings] == [{second.id}]
    assert "your turn**, due" in await said(world, second, "list")
    assert await world.move() is second


async def test_unlocking_a_thread_carries_its_game_on(world):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    await world.change_thread(thread, locked=True)
    assert not await world.during(3 * DAY, thread)
    await world.change_thread(thread, locked=False)
    assert len(await world.during(13 * HOUR, thread)) == 2


async def test_a_healthy_game_moves_by_vote_and_its_old_buttons_follow(world):
    first, second = await world.start_game()
    start, elsewhere = world.posts()[-1], world.guild.create_text_channel("elsewhere")
    assert "here already" in await said(world, first, "move")
    assert "Say which game" in await said(world, first, "move", elsewhere, game="12345")
    [choice] = await first.autocomplete(elsewhere, "game move", "game", "games")
    await world.slash(first, "game move", elsewhere, game=choice["value"])
    assert not world.posts(elsewhere)
    await world.click(second, world.posts()[-1], "Move")
    assert world.posts(elsewhere)[0].pings == {first.id, second.id}
    assert "Choose a pair" in (await world.click(first, start, "Take my turn")).lists
    assert elsewhere.mention in (await world.click(world.stranger, start, "Board")).text
    assert "table is open" in (await world.slash(first, "tzolkin new")).text
    assert "already has a table" in await said(world, first, "move")


async def test_a_game_never_moves_to_another_server(world):
    first, _ = await world.start_game()
    other = world.add_guild()
    channel, visitor = (
        other.create_text_channel("games"),
        other.add_member(first.user, roles=[other.roles["Player"]]),
    )
    table_id = str((await world.table()).id)
    assert "no game in this server" in await said(world, visitor, "move", channel, game=table_id)


async def test_admin_lists_and_ends_tables_and_limits_where_they_open(world):
    first, _ = await world.start_game()
    lounge = world.guild.create_text_channel("lounge")
    assert "Manage Channels" in await said(world, first, "admin", allow=lounge)
    assert not await first.autocomplete(lounge, "game admin", "end", "")
    assert f"/{world.channel.id}" in await said(world, world.manager, "admin", allow=world.channel)
    assert world.channel.mention in (await world.slash(first, "tzolkin new", lounge)).text
    assert world.channel.mention in await said(world, first, "move", lounge)
    assert "open in" in (await world.slash(first, "tzolkin new", thread=True)).text

    [listed] = await world.manager.autocomplete(lounge, "game admin", "disallow", "gam")
    assert "any channel" in await said(world, world.manager, "admin", disallow=listed["value"])
    assert "Choose from the list" in await said(world, world.manager, "admin", lounge, end="1")
    ending, _ = await world.manager.autocomplete(lounge, "game admin", "end", "")
    await world.slash(world.manager, "game admin", lounge, end=ending["value"])
    assert (await world.table()).status == "ended"


AT_A_TABLE = {
    "note": {"text": "x"},
    "leave": {},
    "replace": {"player": "pink"},
    "rewind": {},
    "pause": {},
    "resume": {},
    "end": {},
    "watch": {},
}


async def test_table_commands_refuse_the_wrong_channel_person_and_moment(world):
    async def refused(member, commands, words, channel=None):
        before = await world.dump()
        for command in commands:
            answer = await said(world, member, command, channel, **AT_A_TABLE.get(command, {}))
            assert any(word in answer for word in words), (command, answer)
        assert await world.dump() == before

    creator, lounge = world.people[0], world.guild.create_text_channel("lounge")
    await world.slash(creator, "tzolkin new", seats=2)
    await refused(creator, ["note", "replace", "rewind", "pause", "resume"], ["not started"])
    await world.click(world.people[1], world.posts()[0], "Join")
    await refused(creator, AT_A_TABLE, ["no game in this channel"], lounge)
    await refused(world.stranger, AT_A_TABLE.keys() - {"watch"}, ["no seat", "Only its players"])
    await refused(creator, ["watch"], ["pinged anyway"])
    for command in (*AT_A_TABLE, "move", "admin", "stats", "turn", "board", "log"):
        result = await creator.user.slash(f"game {command}", **AT_A_TABLE.get(command, {}))
        assert "only in a server" in world.answer_to(result).text
    await world.slash(world.manager, "game end")
    await refused(creator, AT_A_TABLE, ["over"])
    await refused(creator, ["move"], ["no game"], lounge)
