"""A season gets past people who fall silent or drop out, with no act of its organiser's."""

import pytest

from bot.host.clocks.pace import DAY, HOUR, MINUTE, PACES
from tests.harness.simulated.world import pinged

PACE = PACES["daily"]
EMPTY_AFTER = PACE.turn + PACE.bank


async def one_table(world, club, **options):
    """Start a table of three, and return its thread and whoever is to move."""
    await club.start(3, **options)
    [thread] = await club.threads()
    return thread, await world.to_move(thread)


def warnings(world, thread):
    return [post for post in world.posts(thread) if "Your time bank is empty" in post.text]


async def bank_of(world, member, thread):
    text = await world.said(member, "turn", thread)
    return next(line for line in text.splitlines() if "time bank" in line)


async def test_the_sheet_states_the_rule_and_the_length(world, club):
    text = (await club.open(0, game="tzolkin", rounds=4, final=True)).text
    for words in (
        "bank of **4 days**",
        "10 days of absence",
        "about 26 weeks",
        "A tie for a place",
    ):
        assert words in text
    league = await club.open(
        0, game="tzolkin", rounds=4, name="B", format="league", time_bank=False
    )
    assert ("bank" in league.text, "about 5 weeks" in league.text) == (False, True)


async def test_late_turns_drain_the_bank_and_punctual_ones_do_not(world, club):
    thread, slow = await one_table(world, club)
    assert "has 4 days left" in await bank_of(world, slow, thread)
    await world.during(PACE.turn + 2 * DAY)
    assert "has 2 days left" in await bank_of(world, slow, thread)
    await world.move(thread)
    while await world.to_move(thread) is not slow:
        await world.move(thread)
    await world.restart()
    await world.during(PACE.turn - HOUR)
    assert "has 2 days left" in await bank_of(world, slow, thread)
    await world.during(2 * DAY)
    assert not warnings(world, thread)
    await world.during(2 * HOUR)
    assert pinged(warnings(world, thread)) == {slow.id}


async def test_whoever_empties_it_loses_the_seat_and_is_asked_before_the_next_round(world, club):
    thread, silent = await one_table(world, club, rounds=3)
    await world.during(EMPTY_AFTER + PACE.warning - MINUTE)
    assert silent in await world.seated(thread)
    await world.during(2 * MINUTE)
    assert (await world.table(thread)).seat_owned_by(silent.id).computer
    [question] = club.said("Are you still playing?")
    assert question.pings == {silent.id}

    await club.play_out(thread)
    [second] = await club.threads()
    assert silent not in await world.seated(second)
    assert "not signed up" not in (await world.click(silent, question, "Seat me again")).text
    await club.concede(second)
    assert silent in await world.seated((await club.threads())[0])


async def test_taking_the_seat_back_is_answer_enough_but_refills_nothing(world, club):
    thread, silent = await one_table(world, club)
    await world.during(EMPTY_AFTER + PACE.warning + MINUTE)
    await world.click(silent, await world.slash(silent, "game turn", thread), "Take my seat back")
    assert not any(entrant.out for entrant in (await club.season()).entrants)
    assert "is empty" in await bank_of(world, silent, thread)


async def test_quiet_hours_are_free_and_absence_is_free_up_to_its_limit(world, club):
    thread, traveller = await one_table(world, club)
    await world.said(traveller, "settings", away_days=6)
    await world.during(5 * DAY)
    await world.said(traveller, "settings", away_days=30, timezone="UTC", quiet_hours="20-8")
    assert "away for 5 days at no cost" in await bank_of(world, traveller, thread)
    await world.during(5 * DAY + 2 * EMPTY_AFTER - DAY)
    assert not warnings(world, thread)
    await world.during(2 * DAY)
    assert len(warnings(world, thread)) == 1
    await world.during(2 * DAY)
    assert traveller not in await world.seated(thread)


async def test_a_pause_costs_nothing_and_ends_by_itself(world, club):
    thread, mover = await one_table(world, club)
    await world.during(2 * PACE.turn)
    await world.said(world.manager, "pause", thread)
    posts = await world.during(7 * DAY + MINUTE, thread)
    assert (await world.table(thread)).status == "playing"
    assert "allows a pause of 7 days" in posts[-1].text
    assert "has 3 days left" in await bank_of(world, mover, thread)


async def test_a_season_of_silent_people_ends(world, club):
    await club.start(4, seats=2, rounds=3)
    await world.during(20 * DAY)
    assert len(club.said("**Spring** is over")) == 1


async def test_with_no_bank_nobody_loses_a_seat(world, club):
    thread, mover = await one_table(world, club, time_bank=False)
    await world.during(30 * DAY)
    assert await world.to_move(thread) is mover
    assert "time bank" not in await world.said(mover, "turn", thread)


@pytest.mark.parametrize("by_organiser", [False, True])
async def test_dropping_out_offers_to_hand_the_seats_on(world, club, by_organiser):
    await club.start(3, rounds=2, format="league")
    leaver, other = world.people[:2]
    asker = world.manager if by_organiser else leaver
    offer = await club.run("drop", asker, player=leaver)
    hand_on = offer.buttons["Give the seats to the computer"]
    assert "Manage Channels" in (await world.send_clicks((other, offer, hand_on)))[0].text
    answers = await world.send_clicks(*[(asker, offer, hand_on)] * 2)
    assert sorted("taken over 2 seats" in answer.text for answer in answers) == [False, True]
    for thread in await club.threads():
        assert leaver not in await world.seated(thread)


async def test_a_round_does_not_wait_for_a_table_whose_players_are_all_out(world, club):
    await club.start(4, seats=2, time_bank=False)
    deserted, done = await club.threads()
    for member in await world.seated(deserted):
        await club.run("drop", player=member)
    await club.concede(done)
    table = await world.table(deserted)
    assert ((await club.season()).round, table.status, table.season_id) == (2, "playing", None)
    assert pinged(club.said("outside the season")) == set(table.people)


async def test_a_slow_table_is_reported_by_name_while_the_organiser_is_away(world, club):
    await world.said(world.manager, "settings", away_days=30)
    _, mover = await one_table(world, club, time_bank=False)
    await world.during(4 * DAY)
    [report] = club.said("hold the round up")
    assert (f"**{mover.name}** (to move" in report.text, report.pings) == (True, set())
    await world.during(30 * DAY)
    assert [post.pings for post in club.said("hold the round up")] == [set(), {world.manager.id}]


@pytest.mark.parametrize("loss", ["deleted", "shut"])
async def test_if_the_channel_is_lost_the_organiser_gets_one_direct_message(world, club, loss):
    await one_table(world, club, time_bank=False)
    if loss == "deleted":
        world.env.backend.delete_channel(world.channel.id)
    else:
        await world.hide_channel_from_bot()
    await world.during(5 * DAY)
    await world.restart()
    told = [post.text for post in world.direct_messages(world.manager)]
    assert 1 <= len(told) == len(set(told)) <= 2
    assert all("**Spring**" in text and "/season move" in text for text in told)
