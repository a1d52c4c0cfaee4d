"""Everything is reached by taps from `/game help`."""

import pytest

from bot.games import GAMES
from bot.host.clocks.pace import DAY
from bot.store.queries import people


async def home(world, member, channel=None):
    return await world.slash(member, "game help", channel)


async def new_table(world, member, channel=None):
    return await world.click(member, await home(world, member, channel), "New table")


def chosen(card, title):
    return [option["label"] for option in card.lists[title]["options"] if option.get("default")]


async def test_home_is_short_and_counts_the_games_that_wait(world):
    first, second = await world.under_way()
    card = await home(world, first)
    assert len(card.text) < 900
    assert card.text.splitlines()[0] == "**1 game is waiting for you.**"
    assert {"Learn", "New table", "My games", "Find a table", "Settings"} <= card.buttons.keys()
    assert "Palenque 0 · free" in (await world.click(first, card, "Play")).buttons
    idle = await home(world, second)
    assert (idle.text.splitlines()[0], "Play" in idle.buttons) == (
        "**No game is waiting for you.**",
        False,
    )


@pytest.mark.parametrize("is_direct", [False, True])
async def test_every_card_off_home_leads_back(world, is_direct):
    member = world.stranger
    card = await home(world, member, member.user.dm_channel if is_direct else None)
    assert ("Find a table" in card.buttons) != is_direct
    for label in list(card.buttons):
        card = await world.tap(member, card, label, "Home")
        assert card.text.startswith("**No game is waiting")


async def test_writing_to_the_bot_brings_home_and_a_servers_talk_does_not(world):
    first, _ = await world.under_way()
    await first.send_dm("hello?")
    [card] = world.direct_messages(first)[1:]
    assert card.text.startswith("**1 game is waiting for you.**")
    assert "Palenque 0 · free" in (await world.click(first, card, "Play")).buttons
    assert not world.env.bot.intents.message_content
    posts = len(world.posts())
    await first.send(world.channel, "hello?")
    assert len(world.posts()) == posts + 1


async def test_the_list_of_commands_has_every_one(world):
    card = await world.click(world.stranger, await home(world, world.stranger), "All commands")
    listed = card.text
    for label in [label for label in card.buttons if label.startswith("/")]:
        listed += (await world.click(world.stranger, card, label)).text
    for group in world.env.bot.tree.get_commands():
        for command in group.commands:
            assert f"`/{command.qualified_name}` {command.description}" in listed


async def test_game_turn_with_no_game_offers_those_that_wait(world):
    first, _ = await world.under_way()
    card = await world.slash(first, "game turn", world.guild.create_text_channel("lounge"))
    assert "1 game is waiting for you" in card.text
    assert "Palenque 0 · free" in (await world.click(first, card, "Play")).buttons


async def test_a_game_against_computers_takes_four_taps_and_then_two(world):
    me = world.people[0]
    card = await new_table(world, me)
    card = await world.choose(me, card, "Computers", "Only you and 3 easy")
    panel = await world.click(me, card, "Start the game")
    assert "Choose a pair" in panel.lists
    assert [seat.computer for seat in (await world.table()).seats].count("easy") == 3

    await world.restart()
    panel = await world.click(me, await new_table(world, me), "Start the game")
    [thread] = world.channel.threads
    assert thread.mention in panel.text
    assert [seat.computer for seat in (await world.table(thread)).seats].count("easy") == 3


async def test_every_choice_reaches_the_table(world):
    me = world.people[0]
    card = await world.click(me, await new_table(world, me), "Tiwanaku")
    card = await world.choose(me, card, "Seats", "3 seats")
    card = await world.choose(me, card, "Pace", "Fast")
    card = await world.choose(me, card, "Computers", "Friends and 1 normal")
    card = await world.pick(me, card, "No variants", "long", "top-6")
    card = await world.pick(me, card, "No variants", "long", "top-4", "top-6")
    assert chosen(card, "No variants") == ["On the long board", "With tracks of 4 steps"]
    card = await world.tap(me, card, "Make it unrated", "Open the table")
    table = await world.table()
    assert (table.game, table.size, table.pace, table.rated) == ("tiwanaku", 3, "fast", False)
    assert (set(table.options), [seat.computer for seat in table.seats]) == (
        {"long", "top-4"},
        [None, "normal"],
    )
    assert ("Start" in card.buttons, "Join" in world.posts()[-1].buttons) == (True, True)


async def test_choices_that_another_game_or_size_lacks_are_mended(world):
    me = world.people[0]
    card = await world.choose(me, await new_table(world, me), "Computers", "Only you and 3 master")
    card = await world.choose(me, card, "Seats", "5 seats")
    assert chosen(card, "Computers") + chosen(card, "No variants") == [
        "Only you and 4 master computers",
        "With quick actions",
    ]
    card = await world.click(me, card, "Tiwanaku")
    assert chosen(card, "Computers") + chosen(card, "No variants") == [
        "Only you and 3 normal computers"
    ]


async def test_the_fullest_card_of_every_game_fits(world):
    me = world.people[0]
    card = await new_table(world, me)
    for game in GAMES.values():
        card = await world.click(me, card, game.wording.TITLE)
        card = await world.pick(me, card, "Seats", str(game.rules.SEATS[-1]))
        card = await world.choose(me, card, "Pace", "Relaxed")
        every = [option["value"] for option in card.lists["No variants"]["options"]]
        card = await world.pick(me, card, "No variants", *every[1:] or every)
        assert chosen(card, "No variants")


async def test_a_double_tap_opens_one_table_and_a_forged_one_none(world):
    me = world.people[0]
    card = await new_table(world, me)
    forged = ["new:open:chess:4:daily:~:", "new:open:tikal:4:daily:~::9easy", "new:seats:tikal"]
    for answer in await world.send_clicks(*((me, card, control) for control in forged)):
        assert "do not know that control" in answer.text
    await world.send_clicks(*[(me, card, card.buttons["Open the table"])] * 2)
    assert len(await world.host.store.rows("SELECT id FROM tables")) == 1


async def test_a_busy_channels_offer_keeps_the_height_of_the_tracks(world):
    await world.start_game()
    offer = await world.slash(world.stranger, "tiwanaku new", track_top=4)
    await world.click(world.stranger, offer, "Open mine in a thread")
    assert (await world.table(world.channel.threads[0])).options == {"top-4": "on"}


async def test_the_last_choice_is_erased_with_its_owner(world):
    me = world.people[0]
    await world.click(me, await new_table(world, me), "Open the table")
    await world.tap(me, await home(world, me), "Settings", "My data", "Erase me")
    assert not await world.host.store.rows("SELECT * FROM last_tables")


async def test_quiet_hours_are_offered_once_at_the_first_slow_game(world):
    me = world.people[0]
    offered = []
    for pace in ("Live", "Daily", "Daily"):
        card = await world.choose(me, await new_table(world, me), "Pace", pace)
        offered.append("Set quiet hours" in (await world.click(me, card, "Open the table")).buttons)
    assert offered == [False, True, False]


async def test_settings_are_taps_and_a_form(world):
    me = world.people[0]
    card = await world.click(me, await home(world, me, me.user.dm_channel), "Settings")
    refused = await world.fill_in(me, card, "Type them in", zone="Lisbon", quiet="late")
    assert ("Type quiet hours like" in refused.text, "`Lisbon`" in refused.text) == (True, True)
    assert await people.settings_of(world.host.store, me.id) == people.Settings()

    card = await world.fill_in(me, card, "Type them in", zone="Lisbon", quiet="22:30-7")
    assert ("Lisbon" in card.text, "22:30-07:00" in card.text) == (True, True)
    card = await world.choose(me, card, "I am away for…", "3 days")
    kept = await people.settings_of(world.host.store, me.id)
    assert kept.away_until == pytest.approx(world.host.now() + 3 * DAY, abs=5)
    assert "I am back" not in (await world.click(me, card, "I am back")).buttons
