from bot.host.clocks.pace import HOUR
from bot.store.statements import Statement
from engine import record
from engine.tzolkin import rules


async def status(world):
    return (await world.table()).status


async def test_most_of_the_players_can_end_a_game(world, play_to):
    seated = await play_to(5)
    panel = await world.slash(seated[1], "game turn")
    await world.slash(seated[0], "game end")
    vote = world.posts()[-1]
    no = vote.buttons["Keep playing"]
    assert vote.pings == {member.id for member in seated[1:]}
    assert "Only its players" in (await world.click(world.stranger, vote, "End the game")).text
    for _ in range(2):
        assert "2 of the 3" in (await world.click(seated[1], vote, "End the game")).text
    await world.restart()
    await world.slash(seated[2], "game end")
    assert "ended early" in world.posts()[-1].text
    assert "game is over" in (await world.click(seated[1], panel, "Uxmal 0 · free")).text
    assert "vote is over" in (await world.send_clicks((seated[3], vote, no)))[0].text
    assert not vote.buttons

    exported = record.read(
        await (await world.slash(seated[0], "game export")).file(), {"tzolkin": rules}
    )
    assert [played.step for played in record.replay(rules, exported)][-1] == "end"
    assert "table is open" in (await world.slash(seated[0], "tzolkin new")).text


async def test_one_of_two_players_can_refuse(world):
    first, second = await world.start_game()
    await world.slash(first, "game end")
    await world.click(second, world.posts()[-1], "Keep playing")
    await world.env.advance_time(49 * HOUR)
    assert await status(world) == "playing"
    assert sum("Play goes on" in post.text for post in world.posts()) == 1


async def test_two_days_of_silence_end_it_even_across_a_restart(world):
    first, _ = await world.start_game()
    await world.slash(first, "game end")
    await world.env.advance_time(24 * HOUR)
    await world.restart()
    await world.env.advance_time(23 * HOUR)
    assert await status(world) == "playing"
    await world.env.advance_time(2 * HOUR)
    assert await status(world) == "ended"


async def test_one_objection_stops_the_clock_from_ending_it(world):
    first, second, *_ = await world.start_game(4)
    await world.slash(first, "game end")
    await world.click(second, world.posts()[-1], "Keep playing")
    await world.env.advance_time(49 * HOUR)
    assert await status(world) == "playing"
    assert sum("Play goes on" in post.text for post in world.posts()) == 1


async def test_a_manager_ends_even_a_damaged_game_at_once(world, logged_errors):
    first, _ = await world.start_game()
    await world.host.store.transaction(
        Statement("UPDATE snapshots SET state = packed('damaged')"),
        Statement("UPDATE setups SET setup = 'damaged'"),
    )
    answer = await world.slash(first, "game turn")
    [error] = logged_errors.take()
    assert answer.text.split("`")[1] in error

    assert "Only its players" in (await world.slash(world.stranger, "game end")).text
    await world.slash(world.manager, "game end")
    assert await status(world) == "ended"
    assert "already over" in (await world.slash(world.manager, "game end")).text


async def test_only_its_creator_closes_a_lobby(world):
    await world.slash(world.people[0], "tzolkin new")
    assert "Only the table's creator" in (await world.slash(world.people[1], "game end")).text
    await world.slash(world.people[0], "game end")
    assert "closed" in world.posts()[-1].text


async def test_a_game_ended_early_is_unrated_and_tells_its_watchers(world):
    first, second = await world.start_game()
    for member in (world.stranger, world.people[3], world.people[3]):
        await world.insist(member, "game watch")
    await world.slash(world.manager, "game end")
    assert world.posts()[-1].pings == {first.id, second.id, world.stranger.id}
    assert "Nobody has finished" in (await world.slash(first, "game stats")).text
