"""`/tzolkin learn`."""

import re


def lesson(card):
    return next(iter(re.findall(r"🎓 \*\*(.+?)\*\*", card.text)), None)


async def begun(world, member=None):
    answer = await world.slash(member or world.people[0], "tzolkin learn")
    thread = world.channel.threads[-1]
    assert thread.mention in answer.text
    return thread


async def test_a_learner_who_only_taps_meets_every_idea_and_can_play_on(world):
    me, thread, met = world.people[0], await begun(world), []
    while "Well played" not in met:
        card = await world.click(me, world.posts(thread)[-1], "Take my turn")
        if "Choose a pair" in card.lists:
            card = await world.choose(me, card, "Choose a pair", "A and B")
        while "saved" not in card.text:
            met.append(lesson(card))
            steps = [
                label for label, custom_id in card.buttons.items() if custom_id.startswith("step:")
            ]
            card = await world.click(me, card, steps[-1] if "End turn" in steps else steps[0])
    ideas = [lesson for lesson in dict.fromkeys(met) if lesson]
    assert ideas[:4] == ["Welcome", "Placing", "Corn", "Waiting"]
    later = {"Picking up", "Technology", "Building", "Temples", "Feeding", "The Food Day"}
    assert later | {"The start space", "No worker to place"} <= set(ideas[4:-1])
    card = await world.slash(me, "game turn", thread)
    assert (lesson(card), "Suggest" in card.buttons) == (None, True)
    await world.move(thread)


async def test_every_panel_through_the_first_food_day_offers_a_move_that_one_tap_makes(world):
    me, thread = world.people[0], await begun(world)
    card = await world.slash(me, "game turn", thread)
    while lesson(card) != "Well played":
        assert re.search(r"💡 \*\*.+\*\* .+\.", card.text)
        card = await world.click(me, card, "Do that" if "Do that" in card.buttons else "End turn")
        assert "⚠️ `" not in card.text
        if "saved" in card.text:
            card = await world.slash(me, "game turn", thread)
    assert "💡" not in card.text
    assert "Suggest" not in "".join(post.text for post in world.posts(thread))


async def test_a_lesson_stays_through_a_look_around_and_a_restart(world):
    me, thread = world.people[0], await begun(world)
    await world.move(thread)
    card = await world.slash(me, "game turn", thread)
    card = await world.choose(me, card, "View…", "Temples")
    await world.restart()
    assert lesson(card) == lesson(await world.slash(me, "game turn", thread)) == "Placing"
    assert lesson(await world.slash(me, "tzolkin place", thread, gears="T")) == "Corn"
    assert lesson(await world.slash(world.stranger, "game turn", thread)) is None


async def test_it_leaves_the_channel_free_and_deals_everyone_the_same(world):
    threads = [await begun(world, member) for member in world.people[:2]]
    assert await world.table() is None
    assert [thread.name for thread in threads] == [
        "Jaguar learns Tzolk'in",
        "Quetzal learns Tzolk'in",
    ]
    one, two = [
        await world.slash(member, "game turn", at)
        for member, at in zip(world.people, threads, strict=False)
    ]
    assert one.text.replace(str(threads[0].id), str(threads[1].id)) == two.text
    table = await world.table(threads[0])
    assert (table.rated, [seat.computer for seat in table.seats]) == (False, [None, "easy"])
    await world.start_game()
    await begun(world, world.stranger)


async def test_asking_again_leads_back_to_it_until_it_is_ended(world):
    me, thread = world.people[0], await begun(world)
    assert f"is in {thread.mention}" in (await world.slash(me, "tzolkin learn")).text
    await world.said(me, "end", thread)
    assert "is ready" in (await world.slash(me, "tzolkin learn", thread)).text
    assert len(world.channel.threads) == 1


async def test_without_the_right_to_open_threads_it_says_what_else_to_do(world):
    world.allow_bot(create_public_threads=False)
    answer = await world.slash(world.people[0], "tzolkin learn")
    assert "Create Public Threads" in answer.text
    assert "make a thread yourself" in answer.text
    assert await world.table() is None
