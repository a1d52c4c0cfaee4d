"""A turn that was saved is announced once, whatever happens to the message."""

import pytest

from bot.host.clocks.pace import DAY, HOUR
from bot.store.statements import Statement
from tests.harness.simulated.world import ids, pinged

SENDING = ("POST", "/channels/*/messages")


def sends(world):
    return sum(
        request.method == "POST" and request.path.endswith("/messages")
        for request in world.env.http_requests
    )


async def test_messages_wait_out_an_outage_and_arrive_in_order(world, play_to):
    seated = await play_to(4)
    posts = len(world.posts())
    world.env.inject_error(*SENDING, status=503, times=3)
    for member in seated[:2]:
        assert "saved" in (await world.slash(member, "game play", steps="place P, end")).text
    assert len(world.posts()) == posts
    await world.env.advance_time(600)
    first, second = world.posts()[posts:]
    assert (seated[0].name in first.text, first.pings) == (True, set())
    assert (seated[1].name in second.text, second.pings) == (True, {seated[2].id})


async def test_a_restart_sends_what_was_owed(world, play_to):
    seated = await play_to(4)
    world.env.inject_error(*SENDING, status=500, times=None)
    await world.slash(seated[0], "game play", steps="place P, end")
    world.env.backend.faults.clear()
    await world.restart()
    assert world.posts()[-1].pings == {seated[1].id}


async def test_a_message_whose_reply_was_lost_is_found_not_sent_again(world, play_to):
    seated = await play_to(4)
    posts, tries = len(world.posts()), sends(world)
    world.strictness.lose_next_reply = True
    world.env.inject_error("GET", SENDING[1], status=503, times=4)  # Until the nonce has expired.
    await world.slash(seated[0], "game play", steps="place P, end")
    await world.env.advance_time(3600)
    assert (len(world.posts()), sends(world)) == (posts + 1, tries + 1)
    assert not await world.host.store.rows("SELECT * FROM outbox")


async def test_a_closed_channel_is_tried_only_daily_and_when_someone_moves(world, play_to):
    seated = await play_to(4)
    posts, tries = len(world.posts()), sends(world)
    world.allow_bot(send_messages=False)
    await world.slash(seated[0], "game play", steps="place P, end")
    await world.env.advance_time(86_400 - 1)
    assert sends(world) == tries + 1
    await world.env.advance_time(2)
    assert sends(world) == tries + 2
    world.allow_bot(send_messages=True)
    await world.slash(seated[1], "game play", steps="place P, end")
    assert len(world.posts()) == posts + 2


@pytest.mark.parametrize(("rejections", "words"), [(1, "starts with"), (2, "it is your move")])
async def test_a_rejected_message_falls_back_to_plainer_ones(world, play_to, rejections, words):
    seated = await play_to(3)
    world.env.inject_error(*SENDING, status=400, code=200000, times=rejections)
    await world.slash(seated[3], "game play", steps="keep A B")
    post = world.posts()[-1]
    assert (words in post.text, post.pings, post.pictures) == (True, {seated[0].id}, [])


async def test_the_ping_still_arrives_when_files_are_forbidden(world, play_to):
    seated = await play_to(3)
    world.allow_bot(attach_files=False)
    await world.slash(seated[3], "game play", steps="keep A B")
    assert (world.posts()[-1].pings, world.posts()[-1].pictures) == ({seated[0].id}, [])


async def test_a_turn_is_not_stored_without_its_announcement(world, play_to, logged_errors):
    seated = await play_to(4)
    jam = "CREATE TRIGGER jam BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    await world.host.store.transaction(Statement(jam))
    before = await world.dump(but="last_commands")
    assert "went wrong" in (await world.slash(seated[0], "game play", steps="place P, end")).text
    assert await world.dump(but="last_commands") == before
    assert len(logged_errors.take()) == 1


async def test_commands_are_registered_only_when_they_change(world):
    def registrations():
        return sum(
            request.method == "PUT" and request.path.endswith("/commands")
            for request in world.env.http_requests
        )

    await world.restart()
    assert registrations() == 1
    await world.host.store.transaction(Statement("UPDATE facts SET value = 'an older tree'"))
    await world.restart()
    assert registrations() == 2


async def test_snapshots_are_kept_for_every_round_and_each_recent_turn(world, play_to):
    await play_to(20, "game-4368")
    kept = await world.host.store.rows("SELECT turn, round, opens_round FROM snapshots")
    latest = max(round_ for _, round_, _ in kept)
    recent = await world.host.store.rows("SELECT number FROM turns WHERE round >= ?", latest - 2)
    assert [round_ for _, round_, opens in kept if opens] == list(range(latest + 1))
    assert {turn for turn, _, opens in kept if not opens} <= {number for (number,) in recent}
    assert {number for (number,) in recent} <= {turn for turn, _, _ in kept}


@pytest.mark.parametrize(("status", "code"), [(401, 0), (403, 40333), (403, 0), (429, 0)])
async def test_a_refusal_that_is_not_about_the_channel_is_waited_out(world, status, code):
    _, second = await world.under_way()
    await world.said(second, "settings", direct_messages=True)
    world.env.inject_error(*SENDING, status=status, code=code, times=3)
    await world.move()
    assert (await world.table()).parked is None
    assert pinged(await world.during(HOUR)) == {second.id}


async def test_a_block_on_a_direct_message_does_not_switch_them_off(world):
    _, second = await world.under_way()
    await world.said(second, "settings", direct_messages=True)
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=40333)
    await world.move()
    assert "Direct messages: **on**" in await world.said(second, "settings")


async def test_with_uploads_limited_the_words_go_alone(world):
    world.strictness.uploads_are_limited = True
    seated = await world.start_game()
    assert (world.posts()[-1].pings, world.posts()[-1].pictures) == (ids(seated), [])
    assert "Choose a pair" in (await world.slash(seated[0], "game turn")).lists
    for command, options in (
        ("turn", {}),
        ("export", {}),
        ("board", {}),
        ("board", {"share": True}),
    ):
        assert "would not take my upload" in await world.said(seated[0], command, **options)
    for _ in range(3):
        await world.move()
    await world.said(seated[0], "leave", concede=True)
    assert "Rematch" in world.posts()[-1].buttons


@pytest.mark.parametrize("status", [400, 403])
async def test_a_vote_that_automod_rejects_still_pings_and_has_its_buttons(world, status):
    first, second = await world.under_way()
    world.env.inject_error(*SENDING, status=status, code=200000)
    await world.said(first, "pause")
    assert world.posts()[-1].pings == {second.id}
    await world.click(second, world.posts()[-1], "Pause")
    assert (await world.table()).status == "paused"


async def test_nothing_falls_due_while_the_gateway_is_away(world):
    first, _ = await world.under_way()
    await world.during(2 * HOUR)
    await world.gateway("disconnect")
    assert not await world.during(3 * DAY)
    await world.gateway("resumed")
    reminder = world.posts()[-1]
    assert not await world.during(HOUR)
    assert reminder.pings == {first.id}
    assert f"<t:{int(reminder.sent_at + 22 * HOUR)}:R>" in reminder.text


async def test_a_lobby_whose_edit_is_rejected_is_made_plainer_and_not_posted_again(world):
    await world.slash(world.people[0], "tzolkin new")
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    await world.click(world.people[1], world.posts()[0], "Join")
    [lobby] = world.posts()
    assert "The table has changed" in lobby.text
    await world.click(world.people[2], lobby, "Join")
    [lobby] = world.posts()
    assert world.people[2].name in lobby.text
