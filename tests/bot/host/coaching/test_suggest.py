"""Suggest: where it is offered, what it loads, and who hears of it."""

import pytest

from bot.host.jobs.workers import WorkerFailed
from bot.store.queries import results


async def unrated(world):
    first, second = await world.start_game(rated=False)
    for _ in range(2):
        await world.move()
    return first, second


async def test_a_suggestion_loads_as_a_draft_and_the_channel_hears_of_it(world):
    first, second = await unrated(world)
    assert "Anyone may press **Suggest**" in next(
        post.text for post in world.posts() if "begins" in post.text
    )
    panel = await world.slash(first, "tzolkin place", gears="C")
    card = await world.click(first, panel, "Suggest")
    assert (card.is_private, card.text.count("Expect ")) == (True, 1)
    assert card.text.count("worse than 1") + card.text.count("too close to 1") == 2
    assert (card.text.count("Unlike 2:"), card.text.count("Unlike 1:")) == (1, 2)

    await world.restart()
    advice = (await world.table()).seats[0].call.advice[1]
    load = (first, card, card.buttons["Load 2"])
    await world.send_clicks(load, load)
    table = await world.table()
    assert [step for entry in table.seats[0].draft for step in entry.steps] == [*advice.steps[:-1]]
    assert table.turn == 2

    await world.click(first, await world.slash(first, "game turn"), "End turn")
    assert "(used Suggest)" in world.posts()[-1].text
    await world.move()
    assert "Suggest" not in world.posts()[-1].text
    log = await world.click(second, await world.slash(second, "game log"), "First")
    assert (await world.click(second, log, "Later")).text.count("(used Suggest)") == 1


async def test_it_thinks_once_for_a_turn_and_a_pause_does_not_hide_its_use(world, monkeypatch):
    first, _ = await unrated(world)
    call, asked = world.host.workers.call, []

    def counted(*job, people):
        asked.append(job)
        return call(*job, people=people)

    monkeypatch.setattr(world.host.workers, "call", counted)
    panel = await world.slash(first, "game turn")
    press = (first, panel, panel.buttons["Suggest"])
    await world.send_clicks(press, press)
    assert len(asked) == 1
    for command in ("pause", "resume"):
        await world.said(world.manager, command)
    await world.move()
    assert "(used Suggest)" in world.posts()[-1].text


async def test_it_helps_with_the_secret_choice_which_it_calls_final(world):
    first, _ = await world.start_game(rated=False)
    card = await world.click(first, await world.slash(first, "game turn"), "Suggest")
    assert "You start with" in card.text
    assert "saved" in (await world.click(first, card, "Play 1, which is final")).text
    assert [seat.number for seat in (await world.table()).awaited] == [1]


async def test_a_rated_table_of_people_never_gets_it(world):
    first, second = await world.under_way()
    await world.said(second, "leave")  # One person is left, but it did not start so.
    panel, table = await world.slash(first, "game turn"), await world.table()
    assert "Suggest" not in panel.buttons
    forged = (f"suggest:{table.id}", f"load:{table.id}:{table.seats[0].revision}:0")
    for control, words in zip(forged, ("only for a game that", "not for this turn"), strict=True):
        assert words in (await world.send_clicks((first, panel, control)))[0].text
    assert await world.table() == table


@pytest.mark.parametrize("game", ["tikal", "tiwanaku"])
async def test_the_other_games_can_be_unrated_and_have_no_suggest(world, game):
    await world.slash(world.people[0], f"{game} new", seats=2, rated=False)
    assert "unrated" in world.posts()[-1].text
    await world.click(world.people[1], world.posts()[-1], "Join")
    mover = await world.to_move()
    assert "Suggest" not in (await world.slash(mover, "game turn")).buttons
    await world.move()
    await world.said(mover, "leave", concede=True)
    assert "unrated" in world.posts()[-1].text
    assert not await results.of_table(world.host.store, (await world.table()).id)
    await world.click(mover, world.posts()[-1], "Rematch")
    assert not (await world.table()).rated


async def test_unrated_is_kept_when_a_busy_channel_offers_a_thread(world):
    await world.start_game()
    offer = await world.slash(world.stranger, "tzolkin new", rated=False, tribes=True)
    await world.click(world.stranger, offer, "Open mine in a thread")
    table = await world.table(world.channel.threads[0])
    assert (table.rated, table.options) == (False, {"tribes": "on"})


async def test_one_person_gets_it_and_its_use_cannot_win_rating_from_a_later_guest(world):
    await world.start_with_computers("easy")
    me, guest = world.people[:2]
    await world.move()
    await world.click(me, await world.slash(me, "game turn"), "Suggest")
    await world.move()
    await world.said(me, "replace", player="Easy computer", substitute=guest)
    await world.one_turn_each()
    await world.said(guest, "leave", concede=True)
    found = await results.of_table(world.host.store, (await world.table()).id)
    assert [result.rating_change for result in found] == [None, None]


async def test_only_the_mover_is_advised_and_a_failed_worker_loses_nothing(
    world, monkeypatch, logged_errors
):
    first, second = await unrated(world)
    panel = await world.slash(first, "tzolkin place", gears="P")

    async def fail(*_, people):
        raise WorkerFailed("its worker crashed")

    monkeypatch.setattr(world.host.workers, "call", fail)
    for member, words in ((second, "not your turn"), (world.stranger, "no seat")):
        other = await world.slash(member, "game turn")
        assert words in (await world.send_clicks((member, other, panel.buttons["Suggest"])))[0].text
    answer = await world.click(first, panel, "Suggest")
    assert ("Try again" in answer.text, "Palenque 0: free" in answer.text) == (True, True)
    assert len(logged_errors.take()) == 1
    await world.click(first, answer, "End turn")
    assert "Suggest" not in world.posts()[-1].text
