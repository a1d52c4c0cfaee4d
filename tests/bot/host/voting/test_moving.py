"""Moving a game to another channel."""


async def test_a_healthy_game_moves_by_vote_and_its_old_buttons_follow(world):
    first, second = await world.start_game()
    start, elsewhere = world.posts()[-1], world.guild.create_text_channel("elsewhere")
    assert "here already" in await world.said(first, "move")
    assert "Say which game" in await world.said(first, "move", elsewhere, game="12345")
    [choice] = await first.autocomplete(elsewhere, "game move", "game", "games")
    await world.slash(first, "game move", elsewhere, game=choice["value"])
    assert not world.posts(elsewhere)
    await world.click(second, world.posts()[-1], "Move")
    assert world.posts(elsewhere)[0].pings == {first.id, second.id}
    assert "Choose a pair" in (await world.click(first, start, "Take my turn")).lists
    assert elsewhere.mention in (await world.click(world.stranger, start, "Board")).text
    assert "table is open" in (await world.slash(first, "tzolkin new")).text
    assert "already has a table" in await world.said(first, "move")


async def test_a_game_never_moves_to_another_server(world):
    first, _ = await world.start_game()
    other = world.add_guild()
    channel, visitor = (
        other.create_text_channel("games"),
        other.add_member(first.user, roles=[other.roles["Player"]]),
    )
    table_id = str((await world.table()).id)
    assert "no game in this server" in await world.said(visitor, "move", channel, game=table_id)
