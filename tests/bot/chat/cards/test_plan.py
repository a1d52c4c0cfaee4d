"""The rulebook's example game: after 4 turns seat 0 places first, with 3 corn or more for all."""

import pytest

from bot.host.play import plans
from engine.tzolkin.model.components import BUILDINGS


async def plan(world, member, steps=None, **options):
    return await world.slash(member, "game plan", **({"steps": steps} if steps else {}), **options)


async def test_a_waiting_player_plans_with_the_usual_buttons_and_changes_nothing(world, play_to):
    _, waiter, *_ = await play_to(4)
    posts, before = len(world.posts()), await world.table()
    card = await world.click(waiter, await world.slash(waiter, "game turn"), "Plan ahead")
    assert (card.is_private, card.pictures) == (True, ["plan_gears"])
    assert "Plan · Day 1" in card.text
    for label in ("Yaxchilan 0 · free", "End planned turn", "Yaxchilan 1 · +2 wood"):
        assert not [
            custom_id
            for custom_id in card.buttons.values()
            if custom_id.startswith(("step:", "page:"))
        ]
        card = await world.click(waiter, card, label)
    assert "Plan · Day 2" in card.text
    assert "3 wood" in card.text

    await world.restart()
    card = await world.click(waiter, await plan(world, waiter), "Undo")
    assert "1 wood" in card.text
    card = await world.click(waiter, card, "Undo")
    assert "Plan · Day 1" in card.text
    assert "Undo" not in (await world.click(waiter, card, "Start over")).buttons
    assert (len(world.posts()), await world.table()) == (posts, before)


async def test_a_plan_runs_through_food_days_to_the_end_of_the_game(world, play_to):
    _, waiter, *_ = await play_to(4)
    card = await plan(world, waiter, ", ".join(["place Y, end, pick Y1, end"] * 4))
    assert "Plan · Day 9" in card.text
    assert f"Food Day!\n{waiter.name} paid 4 corn, 1 worker unfed" in card.text
    assert card.text.count("paid") == 1

    card = await plan(
        world, waiter, ", ".join(["place Y, end, pick Y1, end"] * 9 + ["place Y, end"])
    )
    assert "no more turns to plan" in card.text
    assert card.pictures == ["plan_standings"]
    assert "would be over" in (await plan(world, waiter, "place P")).text
    assert "Plan · Day 27" in (await world.click(waiter, card, "Undo")).text


async def test_gaps_stay_empty_and_a_new_age_shows_no_building(real_pictures, world, play_to):
    _, waiter, *_ = await play_to(4)

    async def on_offer(steps):
        card = await world.choose(
            waiter, await plan(world, waiter, steps), "View…", "Buildings and"
        )
        return card.stored.attachments[0]["description"].count(")")

    first = await on_offer("place T, end, place Y, end")
    card = await plan(world, waiter, "pick T2")
    tile = next(
        label
        for label in card.buttons
        if label.split(" · ")[0] in [b.name for b in BUILDINGS.values()]
    )
    await world.click(waiter, card, tile)
    assert await on_offer("end") == first - 1
    rest = ["pick Y2, end", *["place Y, end, pick Y1, end"] * 5]
    assert await on_offer(", ".join(rest)) == first - 6


async def test_the_two_day_question_is_final_in_the_game_but_not_in_a_plan(world, play_to):
    mover, *others = await play_to(4)
    card = await plan(world, mover, "place S, end")
    assert "How far do the gears turn?" in card.text
    assert "Queue and play now" in card.buttons
    assert "final" not in card.text

    await world.said(mover, "play", steps="place S, end")
    for member in others:
        await world.said(member, "play", steps="place P, end")
    assert "How far do the gears turn? This is final." in await world.said(mover, "turn")


async def test_on_ones_own_turn_it_goes_on_from_the_draft_and_leaves_it_alone(world, play_to):
    mover, *_ = await play_to(4)
    panel = await world.slash(mover, "tzolkin place", gears="Y")
    card = await plan(world, mover)
    assert "Yaxchilan 0: free" in card.text
    assert "Undo" not in card.buttons
    card = await plan(world, mover, "place T, end, pick Y1, end")
    assert "Plan · Day 3" in card.text

    panel = await world.click(mover, panel, "Uxmal 0 · −1 corn")
    assert "Tikal 0:" not in panel.text
    assert "in another way" in (await plan(world, mover)).text
    await world.click(mover, panel, "Undo")
    await world.click(mover, await plan(world, mover), "Queue and play now")
    assert "Yaxchilan 0: free\nTikal 0: −1 corn" in world.posts()[-1].text
    assert "queued" not in world.posts()[-1].text
    assert "1 turn queued" in await world.said(mover, "turn")


async def test_it_is_cut_where_it_no_longer_holds(world, play_to):
    mover, waiter, *_ = await play_to(4)
    old = await plan(world, waiter, "place Y, place T, end, pick Y1")
    await world.slash(mover, "game play", steps="place T, end")
    before = await world.dump(but="last_commands")
    card = await world.click(waiter, old, "End planned turn")
    assert await world.dump(but="last_commands") == before
    assert "out of date" in card.text
    assert "You planned “Tikal 0: −1 corn”, but it comes out as “Tikal 1: −2 corn”." in card.text
    assert "**Day 1, so far**\nYaxchilan 0: free\n-#" in card.text
    assert "no longer holds" not in (await world.click(waiter, card, "Uxmal 0 · −1 corn")).text


async def test_a_turn_played_by_hand_uses_up_that_turn_of_the_plan(world, play_to):
    mover, *_ = await play_to(4)
    await plan(world, mover, "place Y, end, pick Y1, end")
    await world.slash(mover, "game play", steps="place Y T, end")
    card = await plan(world, mover)
    assert ("Plan · Day 3" in card.text, "Day 1" in card.text) == (True, False)


async def test_a_double_click_plans_once(world, play_to):
    _, waiter, *_ = await play_to(4)
    card = await plan(world, waiter)
    await world.send_clicks(*[(waiter, card, card.buttons["Tikal 0 · free"])] * 3)
    [turn] = (await world.table()).seats[1].plan.turns
    assert [planned.step for planned in turn.steps] == ["place T"]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            "place Y, end, pick Y3",
            "before it were played. You have no worker on Yaxchilan 3. Yours are on",
        ),
        ("place Y, end, place Xibalba", "the gear `xibalba`"),
        (",", "at least one step"),
        (
            "place U, end, place Y, end, pick U2, " + "sell wood, buy wood, " * 3 + "done",
            "at most 9",
        ),
    ],
)
async def test_bad_steps_change_nothing(world, play_to, monkeypatch, steps, words):
    monkeypatch.setattr(plans, "MOST_STEPS", 9)
    _, waiter, *_ = await play_to(4)
    before = await world.dump()
    assert words in (await plan(world, waiter, steps, queue=True)).text
    assert await world.dump() == before


async def test_suggestions_run_on_into_later_turns(world, play_to):
    _, waiter, *_ = await play_to(4)
    found = await waiter.autocomplete(world.channel, "game plan", "steps", "place Y, end, pick")
    assert found[0] == {
        "name": "place Y, end, pick Y1 Y1 (+2 wood)",
        "value": "place Y, end, pick Y1 Y1",
    }
    assert not await world.stranger.autocomplete(world.channel, "game plan", "steps", "")


async def test_those_who_cannot_plan_are_told_why(world, play_to):
    first, *_ = await play_to(0)
    assert "once the setup is over" in (await plan(world, first)).text
    assert "Plan ahead" not in (await world.slash(first, "game turn")).buttons
    assert "no seat" in (await plan(world, world.stranger)).text
    await world.said(world.manager, "end")
    assert "is over" in (await plan(world, first)).text
    await world.slash(first, "tikal new", seats=2)
    await world.click(world.stranger, world.posts()[-1], "Join")
    assert "Tikal has no plans" in (await plan(world, first)).text
    assert "Plan ahead" not in (await world.slash(first, "game turn")).buttons
