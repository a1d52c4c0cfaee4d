"""The past is told under the names of those who played it."""

import json
import re


async def record_in(world, channel=None):
    return json.loads(await (await world.slash(world.stranger, "game export", channel)).file())


async def test_the_log_past_boards_and_the_export_name_who_played(real_pictures, world, play_to):
    first, *_ = await play_to(10)
    then = await (await world.slash(first, "game board", round=0)).file()
    await world.said(first, "leave", substitute=world.stranger)
    await world.move()

    log = await world.slash(first, "game log")
    assert f"**Heron took over from {first.name}.**\n**Day 2 · Heron" in log.text
    log = await world.click(first, log, "Earlier")
    assert (f"Day 1 · {first.name}" in log.text, "Heron" in log.text) == (True, False)
    assert await (await world.slash(first, "game board", round=0)).file() == then
    assert "Heron" in (await world.slash(first, "game board")).stored.attachments[0]["description"]
    record = await record_in(world)
    played = sum(seat == 0 for seat, _ in record["turns"][:10])
    assert record["handovers"] == [
        {"seat": 0, "turns": played, "from": first.name, "to": "Heron", "conceded": False}
    ]

    await world.click(first, await world.slash(first, "game forget-me"), "Erase me")
    log = await world.click(
        world.stranger, await world.slash(world.stranger, "game log"), "Earlier"
    )
    assert "Day 1 · Former player" in log.text
    assert first.name not in str(await world.dump())


async def test_a_rating_that_goes_to_someone_who_left_is_explained(world, skip_to):
    first, _ = await skip_to(-4, "game-4368")
    await world.said(first, "leave", substitute=world.stranger)
    while (await world.table()).status == "playing":
        await world.move()
    assert re.search(f"{first.name} 1000 → .* They left, but", world.posts()[-1].text)
    assert first.name in await world.said(world.stranger, "stats")


async def test_a_new_lobby_does_not_hide_the_last_game(world):
    first, _ = await world.under_way()
    await world.said(world.manager, "end")
    await world.slash(first, "tikal new")
    assert (await record_in(world))["game"] == "tzolkin"
    assert "starts with" in await world.said(first, "log")
    assert (await world.slash(first, "game board", part="temples")).pictures == ["temples"]
    assert "Join" in (await world.slash(first, "game turn")).buttons


async def test_a_game_that_moved_in_is_the_channels_last(world):
    other = world.guild.create_text_channel("other")
    await world.start_game()
    older = (await world.table()).id
    await world.start_game(channel=other, game="tikal")
    await world.said(world.manager, "end", other)
    await world.said(world.manager, "move", other, game=str(older))
    await world.said(world.manager, "end", other)
    assert (await record_in(world, other))["game"] == "tzolkin"


async def test_two_quick_taps_on_one_card(real_pictures, world):
    first, _ = await world.start_game()
    card = await world.slash(first, "game board")
    view = card.lists["View…"]["custom_id"]
    await world.send_clicks((first, card, view, "players"), (first, card, view, "board"))
    assert await card.file()


async def test_joiners_stay_in_names_and_marks_that_turn_text_go(world):
    name = "علی\u200cرضا 👩\u200d🚀"  # noqa: RUF001 - it is Persian.
    world.people[0] = world.add_member(f"{name}\u202e")
    await world.start_game()
    assert (name in world.posts()[-1].text, "\u202e" in world.posts()[-1].text) == (True, False)


async def test_a_note_given_with_erase_changes_nothing(world):
    first, _ = await world.start_game()
    await world.said(first, "note", text="old")
    assert "not both" in await world.said(first, "note", text="new", erase=True)
    assert await world.said(first, "note") == "Your note: old"
