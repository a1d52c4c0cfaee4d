"""The organiser's card: seeing the tables, and replacing, settling and correcting by taps."""

from bot.host.clocks.pace import HOUR, MINUTE
from bot.host.club import standings
from tests.harness.simulated.world import ids

MANAGE = "Replace, settle or correct…"


async def card_of(world, club, label, round_=None):
    card = await club.run("status")
    if round_:
        card = await world.choose(world.manager, card, "Round", round_)
    return await world.choose(world.manager, card, MANAGE, label)


async def points(club):
    return {row.entrant.name: row.points for row in standings.of(await club.season())}


async def test_the_card_shows_the_day_the_seats_the_wait_and_who_is_away(world, club):
    await club.start(3, game="tzolkin")
    [thread] = await club.threads()
    for _ in range(3):
        await world.move(thread)
    mover, away, replaced = await world.seated(thread)
    await world.said(away, "settings", away_days=3)
    card = await world.click(
        world.manager, await card_of(world, club, "Table 1"), "Replace a player"
    )
    await world.click(world.manager, card, f"Give {replaced.name}'s seat to the computer")
    card = await club.run("status", mover)
    for words in (" · Day 1", f"**{mover.name}** (to move, asked <t:", f"{away.name} (away until"):
        assert words in card.text
    assert f"computer for {replaced.name}" in card.text
    assert (MANAGE in card.lists, "End the season" in card.buttons) == (False, False)


async def test_settling_shows_its_result_first_and_can_be_taken_back_in_the_next_round(world, club):
    await club.start(4, seats=2)
    owl, (slow, done) = world.manager, await club.threads()
    at_fault, other = await world.seated(slow)
    card = await world.click(owl, await card_of(world, club, "Table 1"), "Settle")
    assert "The round goes on" in card.text
    await club.concede(done)
    before = await world.dump()
    card = await world.choose(owl, card, "Who forfeits", at_fault.name)
    assert f"{other.name} 1.00 · {at_fault.name} 0.00 (forfeit)" in card.text
    assert ("closes the round" in card.text, await world.dump()) == (True, before)
    sure = (owl, card, card.buttons["Settle it"])
    await world.send_clicks(sure, sure)
    assert ((await club.season()).round, (await points(club))[other.name]) == (2, 1)

    await world.restart()
    await world.click(owl, await card_of(world, club, "Table 1", "Round 1"), "Take it back")
    assert ((await world.table(slow)).status, (await points(club))[other.name]) == ("playing", 0)
    assert "Table 1 of round 1" in (await club.run("status")).text
    for thread in await club.threads():
        assert (await club.season()).is_live
        if thread.id != slow.id:
            await club.concede(thread)
    assert (await club.season()).is_live, "it waits for the game that was reopened"
    await club.concede(slow)
    assert sum((await points(club)).values()) == 4
    assert len(club.said("🏆")) == 1


async def test_the_last_settlement_leaves_an_hour_to_take_it_back(world, club):
    await club.start(2, rounds=1)
    answer = await club.run("settle", table=1, draw=True)
    await world.during(HOUR - 2 * MINUTE)
    await world.click(world.manager, answer, "Take it back")
    await world.during(HOUR)
    card = await world.click(world.manager, await card_of(world, club, "Table 1"), "Settle")
    assert "ends the season" in card.text
    await world.click(world.manager, card, "Settle it")
    await world.during(HOUR + MINUTE)
    assert len(club.said("🏆")) == 1
    assert "is over" in (await world.click(world.manager, answer, "Take it back")).text


async def test_a_result_that_has_changed_since_it_was_shown_is_not_settled(world, club):
    await club.start(2)
    card = await world.click(world.manager, await card_of(world, club, "Table 1"), "Settle")
    await world.move((await club.threads())[0])
    assert "nothing was settled" in (await world.click(world.manager, card, "Settle it")).text


async def test_a_correction_counts_and_everyone_can_see_it(world, club):
    await club.start(2, rounds=2)
    owl, (winner, loser) = world.manager, await club.concede((await club.threads())[0])
    card = await world.click(owl, await card_of(world, club, "Table 1", "Round 1"), "Correct")
    assert "Correct it" not in card.buttons
    card = await world.choose(owl, card, "Seat 2", f"{loser.name}: place 1")
    card = await world.choose(owl, card, "Seat 1", f"{winner.name}: place 2")
    save = card.buttons["Correct it"]
    assert "Manage Channels" in (await world.send_clicks((loser, card, save)))[0].text
    await world.send_clicks(*[(owl, card, save)] * 2)
    assert await points(club) == {loser.name: 1, winner.name: 0}
    [post] = club.said("corrected")
    assert post.pings == ids([winner, loser])
    assert "corrected 1 result" in (await club.run("standings", winner)).text

    await club.concede((await club.threads())[0])
    assert "is over" in (await world.send_clicks((owl, await club.run("status"), save)))[0].text


async def test_a_season_is_started_and_ended_by_taps(world, club):
    await club.open(4, seats=2, rounds=3, format="league")
    await world.click(world.manager, await club.run("status"), "Start it")
    winner, _ = await club.concede((await club.threads())[0])
    await world.tap(world.manager, await club.run("status"), "End the season", "End it now")
    assert f"{winner.name} is the champion" in club.said("ended early")[0].text
    assert [(await world.table(each)).season_id for each in await club.threads()] == [None] * 5
