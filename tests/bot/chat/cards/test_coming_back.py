async def test_the_panel_opens_with_what_was_missed_and_the_note(world, play_to):
    first, *others = await play_to(8)
    await world.slash(first, "game note", text="**farm** @everyone https://example.com")
    panel = await world.click(first, world.posts()[-1], "Take my turn")
    recap = panel.text.partition("your turn")[0]
    assert recap.startswith("Since you last moved")
    assert [f"· {member.name} " in recap for member in (first, *others)] == [
        False,
        True,
        True,
        True,
    ]
    assert r"\*\*farm\*\* \@everyone https\:\/\/" in panel.text
    for member in (others[0], world.stranger):
        assert "farm" not in (await world.slash(member, "game turn")).text.partition("note")[2]

    assert "farm" in (await world.slash(first, "game note")).text
    await world.slash(first, "game note", erase=True)
    assert "Your note" not in (await world.slash(first, "game turn")).text


async def test_the_list_puts_my_turn_first_in_any_channel_and_in_a_direct_message(world):
    person = world.people[0]
    assert "no games" in (await world.slash(person, "game list")).text
    lounge, later = (world.guild.create_text_channel(name) for name in ("lounge", "later"))
    await world.slash(person, "tzolkin new")
    await world.start_game(channel=later)
    listed = (await world.slash(person, "game list", lounge)).text
    in_order = ["**your turn**", f"/{later.id}", "waiting for players", f"/{world.channel.id}"]
    assert sorted(in_order, key=listed.index) == in_order
    assert world.answer_to(await person.user.slash("game list")).text == listed
    assert "Time zone" in world.answer_to(await person.user.slash("game settings")).text
