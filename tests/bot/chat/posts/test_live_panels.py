"""Whoever is still here when their turn comes back gets their panel unasked."""

from bot.host.clocks.pace import MINUTE


async def after_my_turn(world, channel=None):
    """Start a game, and have the first player move by taps, in the table's channel or another."""
    first, second = await world.under_way()
    card = await world.slash(first, "game list", channel and channel(first))
    await world.tap(first, card, "Play", "Palenque 0 · free", "End turn")
    return first, second


async def test_the_panel_follows_the_ping_at_the_bottom_of_the_channel(world):
    first, second = await after_my_turn(world)
    await world.env.advance_time(9 * MINUTE)
    await world.move()
    panel = world.latest_for(first)
    assert (panel.is_private, world.posts()[-1].pings) == (True, {first.id})
    assert f"{second.name} placed" in panel.text
    assert not world.latest_for(world.stranger).is_private
    await world.click(first, panel, next(label for label in panel.buttons if "Uxmal" in label))
    assert "Undo" in panel.buttons


async def test_someone_who_has_gone_is_only_pinged(world):
    first, _ = await after_my_turn(world)
    await world.env.advance_time(11 * MINUTE)
    await world.move()
    assert world.latest_for(first).pings == {first.id}


async def test_someone_who_has_turned_to_another_game_is_left_to_it(world):
    first, _ = await after_my_turn(world)
    await world.slash(first, "tikal new", world.guild.create_text_channel("lounge"))
    await world.move()
    assert world.latest_for(first).pings == {first.id}


async def test_a_refused_panel_costs_nothing(world):
    first, _ = await after_my_turn(world)
    world.env.inject_error("POST", "/webhooks/*", status=401, code=50027)
    await world.move()
    assert world.latest_for(first).pings == {first.id}
    assert "Plan ahead" in (await world.click(first, world.posts()[-1], "Take my turn")).buttons


async def test_it_comes_to_a_direct_message_unless_its_reader_was_removed(world):
    first, _ = await after_my_turn(world, lambda member: member.user.dm_channel)
    await world.move()
    panel = world.latest_for(first, first.user.dm_channel)
    assert "your turn" in panel.text
    await world.tap(first, panel, next(label for label in panel.buttons if "Uxmal" in label))
    await world.click(first, panel, "End turn")
    world.guild.remove_member(first)
    await world.move()
    assert world.latest_for(first, first.user.dm_channel).stored.id == panel.stored.id


async def test_it_does_not_come_between_someone_and_their_next_game(world):
    await world.start_game(channel=world.guild.create_text_channel("lounge"))
    first, _ = await world.under_way()
    chat, table = first.user.dm_channel, await world.table()
    [card] = await world.send_clicks(
        (first, await world.slash(first, "game list", chat), f"turn:{table.id}")
    )
    await world.tap(first, card, "Palenque 0 · free", "End turn")
    await world.move()
    assert "Next game" in world.latest_for(first, chat).buttons
