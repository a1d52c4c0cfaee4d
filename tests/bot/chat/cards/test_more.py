"""All that can be done at a table is within three taps of its panel or its board."""

import json

from bot.host.clocks.pace import DAY
from bot.store.queries import people


async def more(world, member, command="game turn"):
    return await world.click(member, await world.slash(member, command), "More")


async def test_a_spectator_reads_watches_and_exports_from_the_board(world):
    await world.under_way()
    await world.moves(1)
    table, heron = await world.table(), world.stranger
    card = await more(world, heron, "game board")
    assert not card.buttons.keys() & {"Note", "Pause", "Rewind", "Leave", "Concede", "End the game"}
    assert "### Forecast for" in (await world.click(heron, card, "Forecast")).text
    assert json.loads(await (await world.click(heron, card, "Export")).file())["partial"]

    watch = card.buttons["Watch"]
    for _ in range(2):
        await world.restart()
        await world.send_clicks((heron, card, watch))
    assert await people.watchers(world.host.store, table.id) == [heron.id]
    await world.click(heron, card, "Stop watching")
    assert not await people.watchers(world.host.store, table.id)
    assert "placed" in (await world.click(heron, card, "Log")).text
    card = await world.tap(heron, card, "Back to the game", "More", "Standings")
    assert "As things stand" in card.text


async def test_a_note_is_written_changed_and_erased_in_a_form(world):
    first, _ = await world.under_way()
    panel = await world.fill_in(first, await more(world, first), "Note", text="Feed *them*\nfirst")
    assert "Your note: Feed \\*them\\* first" in panel.text
    card = await world.click(first, panel, "More")
    [answer] = await world.send_clicks((first, card, f"noted:{(await world.table()).id}"))
    assert "do not know that control" in answer.text
    assert "Your note:" not in (await world.fill_in(first, card, "Note", text="")).text


async def test_a_note_that_cannot_be_kept_is_given_back(world):
    first, _ = await world.under_way()
    card = await more(world, first)
    await world.said(world.manager, "end")
    assert (
        "not kept: my long plan"
        in (await world.fill_in(first, card, "Note", text="my long plan")).text
    )


async def test_what_cannot_be_taken_back_asks_once(world):
    first, second, _ = await world.under_way(3)
    await world.moves(1)
    before, card = await world.dump(), await more(world, first)
    for label in ("Concede", "End the game", "Leave", "Rewind", "Move it"):
        card = await world.click(first, card, label)
        assert "?" in card.text
        card = await world.click(first, card, "Back")
    assert await world.dump() == before

    assert "conceded" in (await world.tap(first, card, "Concede", "Yes, concede")).text
    await world.tap(second, await more(world, second), "End the game", "Yes, end it")
    assert (await world.table()).vote_on("end")


async def test_a_rewind_says_what_goes_and_an_old_yes_rewinds_no_further(world):
    first, _ = await world.under_way()
    await world.moves(3)
    card = await world.click(first, await more(world, first), "Rewind")
    assert ("It happens at once" in card.text, f"{first.name} p" in card.text) == (True, True)
    sure = card.buttons["Yes, rewind"]
    await world.click(first, card, "Yes, rewind")
    assert (await world.table()).turn == 4
    await world.restart()
    [answer] = await world.send_clicks((first, card, sure))
    assert ("nothing was rewound" in answer.text, (await world.table()).votes) == (True, ())


async def test_a_seat_goes_to_the_computer_or_to_a_substitute(world):
    first, second, _ = await world.under_way(3)
    panel = await world.tap(first, await more(world, first), "Leave", "Leave it to the computer")
    assert "Take my seat back" in panel.buttons

    card = await world.click(second, await more(world, second), "Leave")
    card = await world.pick(second, card, "Or choose a substitute…", world.stranger)
    assert (await world.table()).seat_of(second.id)
    await world.click(second, card, "Yes, hand it on")
    assert (await world.table()).seats[1].user_id == world.stranger.id


async def test_an_overdue_player_is_warned_by_taps_and_a_manager_acts_once(world):
    first, second = await world.under_way()
    assert "Replace a player" not in (await more(world, second)).buttons
    await world.env.advance_time(DAY + 60)
    label = f"Give {first.name}'s seat to the computer"
    answer = await world.tap(second, await more(world, second), "Replace a player", label)
    assert "They are warned" in answer.text

    card = await world.click(world.manager, await more(world, world.manager), "Replace a player")
    control = card.buttons[label]
    for _ in range(2):
        await world.restart()
        await world.send_clicks((world.manager, card, control))
    assert len((await world.table()).handovers) == 1


async def test_a_game_moves_to_a_chosen_channel_and_out_of_a_deleted_one(world):
    first, second = await world.under_way()
    lounge = world.guild.create_text_channel("lounge")
    card = await world.click(first, await more(world, first), "Move it")
    await world.pick(first, card, "Choose a channel or thread…", lounge)
    await world.click(second, world.posts()[-1], "Move")
    assert await world.table(lounge)

    world.env.backend.delete_channel(lounge.id)
    await world.settle()
    await world.click(first, await world.slash(first, "game list"), "Move here")
    assert (await world.table()).parked is None


async def test_an_export_that_would_cost_the_rating_asks_first(world):
    first, _ = await world.under_way()
    await world.said(world.manager, "end")
    card = await world.click(first, await more(world, first), "Export")
    assert (await world.table()).ending.exported_by == "nobody"
    assert "setup" in json.loads(await (await world.click(first, card, "Yes, export")).file())
