"""In the rulebook's example game, the seats place in order from the fifth turn."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.host.clocks.pace import DAY, HOUR
from bot.store.queries import history, tables
from bot.store.statements import Statement
from tests.harness import planning
from tests.harness.simulated.world import ids, pinged


async def queue(world, member, steps):
    return await world.slash(member, "game plan", steps=steps, queue=True)


async def play(world, member, steps):
    """Play some steps, and return what the channel is told."""
    before = len(world.posts())
    await world.env.advance_time(61)
    assert "saved" in await world.said(member, "play", steps=steps)
    return world.posts()[before:]


async def test_a_run_shares_one_message_that_pings_only_the_next_who_has_none(world, play_to):
    first, second, third, fourth = await play_to(4)
    posts = len(world.posts())
    card = await world.slash(second, "game plan", steps="place Y, end")
    assert "queued 1 turn" in (await world.click(second, card, "Queue")).text
    await queue(world, third, "place T, end")
    assert len(world.posts()) == posts
    await world.restart()

    [post] = await play(world, first, "place U, end")
    assert post.pings == {fourth.id}
    assert [line for line in post.text.splitlines() if line.startswith("**")] == [
        f"**Day 1 · {first.name} placed 1 worker**",
        f"**Day 1 · {second.name} placed 1 worker (queued)**",
        f"**Day 1 · {third.name} placed 1 worker (queued)**",
    ]
    assert (await world.said(fourth, "log")).count("(queued)") == 2
    recap = (await world.said(second, "turn")).partition("Waiting for")[0]
    assert f"{second.name} placed 1 worker (queued)**\nYaxchilan 0: free" in recap
    sql = "SELECT count(asked_at) FROM turns WHERE user_id = ?"
    timed = [await world.host.store.rows(sql, member.id) for member in (first, second)]
    assert timed == [[(2,)], [(1,)]]


@pytest.mark.parametrize(
    ("queued", "earlier", "change", "kept"),
    [
        (
            "place Y T, end, pick Y1, end",
            "place T",
            "but it comes out as “Tikal 1: −2 corn”",
            ["place Y"],
        ),
        ("place S Y, end", "place S", "The start space is taken.", []),
    ],
)
async def test_a_turn_that_differs_is_not_played(world, play_to, queued, earlier, change, kept):
    first, second, *_ = await play_to(4)
    await world.click(second, await world.slash(second, "game settings"), "Turn direct messages on")
    await queue(world, second, queued)
    [post] = await play(world, first, f"{earlier}, end")
    assert (post.pings, (await world.table()).turn) == ({second.id}, 5)
    assert "queue" not in post.text
    assert change in world.direct_messages(second)[-1].text
    assert not await world.during(2 * HOUR), "a nudge would tell of the draft"

    panel = await world.click(second, post, "Take my turn")
    assert ("queued turn was not played" in panel.text, change in panel.text) == (True, True)
    seat = (await world.table()).seats[1]
    assert [step for entry in seat.draft for step in entry.steps] == kept
    assert not any(turn.queued for turn in seat.plan.turns)
    await play(world, second, "place U, end")
    assert "not played" not in await world.said(second, "turn")


async def test_another_day_stops_it_though_every_step_holds(world, play_to):
    first, second = await play_to(2, "game-4368")
    await play(world, first, "place Y, end")
    await queue(world, first, "place S, end")
    await play(world, second, "place S, end")
    await play(world, second, "advance 2")
    [post] = await play(world, second, "place U, end")
    assert post.pings == {first.id}
    panel = await world.click(first, post, "Take my turn")
    assert "for day 2, but it falls on day 3" in panel.text
    assert "saved" in (await world.click(first, panel, "End turn")).text


async def test_it_is_judged_only_when_its_time_comes(world, play_to):
    """Another's worker comes to stand on a space that the plan needs, and is picked up in time."""
    first, second, third, fourth = await play_to(4)
    await play(world, first, "place C, end")
    await play(world, second, "place U, end")
    await queue(world, second, "pick U1 none, end, place Y Y, end")
    for member, steps in ((third, "place P"), (fourth, "place T"), (first, "place Y")):
        await play(world, member, f"{steps}, end")
    assert "would not all be played" in await world.said(second, "turn")
    assert "stays queued" in await world.said(second, "plan")
    for member, steps in ((third, "pick P1"), (fourth, "pick T1 none")):
        await play(world, member, f"{steps}, end")
    [post] = await play(world, first, "pick Y1, end")
    assert (post.pings, "placed 2 workers (queued)" in post.text) == ({third.id}, True)


async def test_three_are_queued_at_most_and_every_round_has_its_board(world, play_to):
    first, second = await play_to(2, "game-4368")
    said = (await queue(world, second, ", ".join(["place C, end, pick C1 none, end"] * 3))).text
    assert ("queued 3 turns" in said, "only planned" in said) == (True, True)
    before = len(world.posts())
    await queue(world, first, ", ".join(["place T, end, pick T1 none, end"] * 3))
    posts = world.posts()[before:]
    assert (await world.table()).turn == 2 + 7
    assert [post.pictures for post in posts] == [["board"]] * 3
    assert [post.pings for post in posts] == [set(), set(), {second.id}]
    assert sum(post.text.count("(queued)") for post in posts) == 6
    assert not [post for post in posts if "Waiting for" in post.text]
    assert "still holds" in await world.said(second, "turn")


async def test_the_calendar_can_be_queued_too(world, play_to):
    first, second = await play_to(2, "game-4368")
    await queue(world, second, "place S, end, advance 2, place T, end, pick T1 none, end")
    [post] = await play(world, first, "place C, end")
    assert "turned the calendar by 2 days (queued)" in post.text
    assert "Day 3" in post.text
    assert "1 turn queued" in await world.said(second, "turn")


async def test_a_command_sent_twice_queues_once(world, play_to):
    _, second, *_ = await play_to(4)
    await queue(world, second, "place Y, end")
    assert "a moment ago" in (await queue(world, second, "place Y, end")).text
    assert len((await world.table()).seats[1].plan.turns) == 1
    assert "not queued until" in (await queue(world, second, "place T")).text


@pytest.mark.parametrize("how", ["button", "command", "undo"])
async def test_it_can_be_cancelled(world, play_to, how):
    first, second, *_ = await play_to(4)
    card = await queue(world, second, "place Y, end")
    if how == "command":
        card = await world.slash(second, "game plan", queue=False)
    else:
        card = await world.click(second, card, "Undo" if how == "undo" else "Cancel queue")
    assert "cancelled" in card.text or "no longer queued" in card.text
    assert pinged(await play(world, first, "place U, end")) == {second.id}
    assert "nothing queued" in await world.said(second, "plan", queue=False)


async def test_a_rewind_drops_it(world, play_to):
    first, _, third, _ = await play_to(5)
    await queue(world, third, "place C, end")
    assert "rewound" in await world.said(first, "rewind")
    assert "queued turns are dropped" in world.posts()[-1].text
    assert not any(seat.plan.turns for seat in (await world.table()).seats)


async def test_going_back_past_anothers_queued_turn_needs_consent(world, play_to):
    first, second, *_ = await play_to(4)
    await queue(world, second, "place Y, end")
    await play(world, first, "place U, end")
    assert "asked" in await world.said(first, "rewind")


async def test_a_new_occupant_neither_sees_nor_plays_it(world, play_to):
    first, second, *_ = await play_to(4)
    await queue(world, second, "place Y, end")
    await world.said(second, "leave", substitute=world.stranger)
    assert "Yaxchilan 0: free" not in await world.said(world.stranger, "plan")
    assert pinged(await play(world, first, "place U, end")) == {world.stranger.id}


async def test_nothing_is_played_while_paused_and_it_is_once_on_resuming(world, play_to):
    first, second, third, _ = await play_to(4)
    await world.slash(first, "tzolkin place", gears="U")
    await world.said(world.manager, "pause")
    for member, steps in ((first, "end"), (second, "place Y, end")):
        assert "queued 1 turn" in (await queue(world, member, steps)).text
    await world.restart(down_for=DAY)
    assert (await world.table()).turn == 4
    before = len(world.posts())
    await world.said(world.manager, "resume")
    resumed, played = world.posts()[before:]
    assert (resumed.pings, played.pings, (await world.table()).turn) == (set(), {third.id}, 6)
    assert "Uxmal 0: free" in played.text


async def test_a_queued_turn_is_no_sign_that_its_player_has_seen_a_vote(world, play_to):
    first, second, third, _ = await play_to(4)
    await queue(world, second, "place Y, end")
    await world.said(third, "pause")
    await play(world, first, "place U, end")
    [vote] = (await world.table()).votes
    assert [vote.voter(member.id).played_on for member in (first, second)] == [True, False]


async def test_it_follows_a_computer_and_shares_its_message(world):
    await world.start_with_computers("easy", "easy")
    member = world.people[0]
    await world.move()
    before, turn = len(world.posts()), (await world.table()).turn
    for _ in range(6):
        await world.env.advance_time(61)
        await planning.play_and_queue(world, member, "easy", Random(1))
    told = "\n".join(post.text for post in world.posts()[before:])
    stored = await history.turns(world.host.store, (await world.table()).id, turn + 1, 999)
    assert told.count("(queued)") == sum(turn.queued for turn in stored) > 0
    assert sum(bool(post.pings) for post in world.posts()[before:]) == 6


async def test_it_is_committed_with_the_turn_before_or_not_at_all(
    world, play_to, monkeypatch, logged_errors
):
    first, second, *_ = await play_to(4)
    await queue(world, second, "place Y, end")
    before, add_turn = await world.dump(), history.add_turn
    with monkeypatch.context() as patch:
        patch.setattr(
            history,
            "add_turn",
            lambda table, turn: Statement("no") if turn.queued else add_turn(table, turn),
        )
        assert "has not happened" in await world.said(first, "play", steps="place U, end")
    assert (await world.dump(), len(logged_errors.take())) == (before, 1)
    await play(world, first, "place U, end")
    assert (await world.table()).turn == 6


async def test_a_damaged_plan_holds_nobody_up(world, play_to):
    first, second, *_ = await play_to(4)
    await queue(world, second, "place Y, end")
    table = await world.table()
    seat = table.seats[1]
    [turn] = seat.plan.turns
    turn = replace(turn, steps=(replace(turn.steps[0], terms="[{"), *turn.steps[1:]))
    seat = replace(seat, plan=replace(seat.plan, turns=(turn,)))
    await world.host.store.transaction(tables.save_seat(table.id, seat))
    assert pinged(await play(world, first, "place U, end")) == {second.id}
    assert "not go as you planned" in await world.said(second, "turn")


async def test_four_people_play_a_whole_game_by_queues_across_restarts(world):
    seated, rng, seen = await world.start_game(4), Random(2), 0
    called = ids(seated)
    while (table := await world.table()).closed_at is None:
        member = await world.to_move()
        assert member.id in called, "whoever is awaited has been pinged since they last played"
        seen, turn = len(world.posts()), table.turn
        await world.env.advance_time(61)
        await planning.play_and_queue(world, member, "easy", rng)
        if rng.random() < 0.1:
            await world.restart()
        posts, table = world.posts()[seen:], await world.table()
        if table.closed_at is None:
            assert pinged(posts) == {seat.user_id for seat in table.awaited} - (
                called - {member.id}
            )
        called = called - {member.id} | pinged(posts)
        stored = await history.turns(world.host.store, table.id, turn + 1, table.turn)
        assert [turn.queued for turn in stored] == [False] + [True] * (len(stored) - 1) or turn < 4

    stored = await history.turns(world.host.store, table.id, 1, table.turn)
    assert sum(turn.queued for turn in stored) > 25
    assert (
        len([post for post in world.posts() if post.pictures == ["board"]]) == 2 + stored[-1].round
    )
    assert ids(seated) - {stored[-1].user_id if not stored[-1].queued else 0} == pinged(posts)
    assert not any(seat.plan.turns for seat in table.seats)


@pytest.mark.parametrize(
    ("allowed", "earlier", "spaces"),
    [
        ("Exactly", "place T", None),
        ("Up to 1", "place T", "Tikal 1: −1 corn"),
        ("Up to 1", "place T Y", None),
        ("Up to 2", "place T Y", "Yaxchilan 1: −2 corn"),
    ],
)
async def test_an_allowance_covers_higher_spaces_for_the_whole_turn(
    world, play_to, allowed, earlier, spaces
):
    first, second, third, _ = await play_to(4)
    card = await queue(world, second, "place T Y, end")
    await world.choose(second, card, "If a price differs…", allowed)
    await world.restart()
    [post] = await play(world, first, f"{earlier}, end")
    assert post.pings == {third.id if spaces else second.id}
    assert spaces is None or spaces in post.text


async def test_an_allowance_covers_nothing_but_a_higher_space(world, play_to):
    first, second, *_ = await play_to(4)
    card = await queue(world, second, "place S, end")
    await world.choose(second, card, "If a price differs…", "Up to 3")
    [post] = await play(world, first, "place S, end")
    assert post.pings == {second.id}
