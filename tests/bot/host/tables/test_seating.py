"""Leaving a game, and replacing a player."""

from bot.host.clocks.pace import DAY, HOUR
from bot.host.tables import seating


async def test_a_leaver_hands_the_seat_to_the_computer_and_can_take_it_back(world):
    first, second = await world.start_game()
    await world.slash(first, "game note", text="go for skulls")
    await world.slash(first, "game leave", computer="easy")
    notice = world.posts()[2]
    assert "Easy computer takes over" in notice.text
    assert [seat.user_id for seat in (await world.table()).awaited] == [second.id]
    assert "computer has your seat" in await world.said(first, "play", steps="keep A B")
    assert "computer has your seat" in await world.said(first, "list")
    assert "only computers" in await world.said(second, "leave")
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

    def hand(panel):
        return [
            (option["label"], option["description"])
            for option in panel.lists["Choose a pair"]["options"]
        ]

    assert "already has a seat" in await world.said(first, "leave", substitute=second)
    assert "not both" in await world.said(
        first, "leave", substitute=world.stranger, computer="easy"
    )
    await world.slash(first, "game leave", substitute=world.stranger)
    assert world.posts()[-1].pings == {world.stranger.id}

    panel = await world.slash(world.stranger, "game turn")
    assert hand(panel) == hand(old)
    assert "skulls" not in panel.text
    assert "Choose a pair" not in (await world.choose(first, old, "Choose a pair", "A and B")).lists


async def test_an_overdue_player_is_replaced_after_a_days_warning(world):
    first, second = await world.start_game()
    await world.move()
    assert "not holding the game up" in await world.said(second, "replace", player=first.mention)
    assert "not overdue" in await world.said(first, "replace", player=second.name)
    assert "which seat" in await world.said(first, "replace", player="nobody")
    await world.during(25 * HOUR)
    assert "Only its players" in await world.said(world.stranger, "replace", player="blue")
    await world.slash(first, "game replace", player="blue")
    assert world.posts()[-1].pings == {second.id}
    await world.during(12 * HOUR)
    assert "warned already" in await world.said(first, "replace", player="blue", computer="easy")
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
    assert await world.said(first, "end") == "The game is ended."


async def test_a_manager_replaces_at_once_and_a_player_may_fill_a_computers_seat(world):
    first, _ = await world.start_game()
    await world.slash(world.manager, "game replace", player="blue")
    assert await world.seated() == [first, None]
    await world.slash(first, "game replace", player="Normal computer", substitute=world.stranger)
    assert await world.seated() == [first, world.stranger]


async def test_someone_replaced_hears_of_it_and_can_ask_for_the_seat_back(world):
    first, second = await world.under_way()
    await world.said(world.manager, "replace", player=first.name, substitute=world.stranger)
    notice = world.posts()[-1]
    assert (notice.pings, "Owl arranged it" in notice.text) == ({first.id, world.stranger.id}, True)
    assert "no seat here" in (await world.click(second, notice, "Ask for my seat back")).text
    await world.send_clicks(*[(first, notice, notice.buttons["Ask for my seat back"])] * 2)
    [request] = [post for post in world.posts() if "asks to have" in post.text]
    assert request.pings == {world.stranger.id}
    assert "Only Heron" in (await world.click(first, request, "Hand it back")).text
    await world.click(world.stranger, request, "Keep it")
    assert world.posts()[-1].pings == {first.id}
    assert "settled" in (await world.click(world.stranger, request, "Keep it")).text

    await world.during(DAY + 1)
    await world.click(first, await world.slash(first, "game turn"), "Ask for my seat back")
    await world.click(world.stranger, world.posts()[-1], "Hand it back")
    assert (await world.seated(), world.posts()[-1].pings) == ([first, second], {first.id})


async def test_they_hear_when_it_changes_hands_again_and_take_it_from_a_computer(world):
    first, second = await world.under_way()
    await world.said(second, "leave", substitute=world.stranger)
    await world.said(world.stranger, "leave")
    assert world.posts()[-1].pings == {second.id}
    await world.click(second, world.posts()[-1], "Ask for my seat back")
    assert await world.seated() == [first, second]
    assert world.posts()[-1].pings == {second.id, world.stranger.id}


async def test_an_invitation_uses_up_no_table_until_it_is_accepted(world, monkeypatch):
    monkeypatch.setattr(seating, "MOST_TABLES", 1)
    inviter, guest, *_ = world.people
    await world.slash(inviter, "tiwanaku new", thread=True, invite=guest.mention)
    assert "table is open" in (await world.slash(guest, "tzolkin new")).text
    [lobby] = world.posts(world.channel.threads[0])
    assert "is the most" in (await world.click(guest, lobby, "Join")).text
