"""The rulebook's example game: after 4 turns seat 0 places first, and after 10 it may pick up."""

from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from bot.host.jobs.painter import Painter
from bot.store.models import DraftEntry
from bot.store.queries import history, tables
from engine.tzolkin.model.components import WEALTH
from renderer.tzolkin import pictures


async def open_panel(world, member):
    return await world.click(member, world.posts()[-1], "Take my turn")


async def test_wealth_is_chosen_privately_by_what_it_gives_with_the_board_in_view(world, play_to):
    first, second, *_ = await play_to(0)
    panel, other = await open_panel(world, first), await open_panel(world, second)
    assert (panel.is_private, panel.pictures) == (True, ["board", "wealth"])
    assert "A: 6 corn, 2 stone" in panel.text
    assert "A: 6 corn, 2 stone" not in other.text

    other = await world.choose(second, other, "Choose a pair", "A and B")
    panel = await world.choose(first, panel, "Choose a pair", "A and C")
    assert not [tile for tile in WEALTH if tile in str(panel.stored)]
    assert (
        "You kept 9 corn, 2 stone, 1 gold" in (await world.click(first, panel, "Keep A and C")).text
    )
    assert "saved" in (await world.click(second, other, "Keep A and B")).text

    public = [*world.posts(), await world.slash(second, "game log")]
    assert not [post.text for post in public if "corn" in post.text]
    assert b"keep" not in await (await world.slash(second, "game export")).file()


async def test_two_workers_are_placed_in_four_clicks_from_the_ping(world, play_to):
    seated = await play_to(9)
    panel = await open_panel(world, seated[3])
    for label in ("Uxmal 0 · free", "Chichen Itza 0 · −1 corn", "End turn"):
        panel = await world.click(seated[3], panel, label)
    call, story = world.posts()[-1].text.split("\n", 1)
    assert call.startswith(f"{seated[0].mention}, your turn · Food Day in 6 days")
    assert (
        story
        == f"**Day 2 · {seated[3].name} placed 2 workers**\nUxmal 0: free\nChichen Itza 0: −1 corn"
    )


async def test_a_draft_is_private_and_can_be_undone_click_by_click(real_pictures, world, play_to):
    mover, other, *_ = await play_to(4)
    posts, board = len(world.posts()), await (await world.slash(other, "game board")).file()
    await world.slash(mover, "tzolkin place", gears="P P")
    panel = await world.slash(mover, "tzolkin place", gears="Y")
    assert len(world.posts()) == posts
    assert await (await world.slash(other, "game board")).file() == board
    assert "Palenque" not in (await world.slash(other, "game turn")).text

    panel = await world.click(mover, panel, "Undo")
    assert "Palenque 1: −2 corn" in panel.text
    assert "Yaxchilan 0:" not in panel.text
    panel = await world.click(
        mover, await world.slash(mover, "tzolkin place", gears="T"), "Start over"
    )
    assert not {"Undo", "End turn"} & set(panel.buttons)
    assert "nothing to undo" in (await world.slash(mover, "game undo")).text


async def test_the_picture_follows_the_question_and_shows_the_draft(real_pictures, world, play_to):
    mover, *_ = await play_to(10)
    panel = await open_panel(world, mover)
    assert panel.pictures == ["gears"]
    before = await panel.file()
    panel = await world.choose(mover, panel, "View…", "Explain this")
    assert "Take workers back one at a time" in panel.text
    assert await panel.file() == before

    panel = await world.click(mover, panel, "Yaxchilan 1 · +1 wood")
    assert await panel.file() != before
    panel = await world.click(mover, panel, "Tikal 1 · buy an advance")
    assert panel.pictures == ["temples"]
    assert (await world.choose(mover, panel, "View…", "Players")).pictures == ["players"]


async def test_pickup_asks_the_questions_between_its_workers(world, play_to):
    mover, *_ = await play_to(10)
    panel = await world.slash(mover, "tzolkin pickup", workers="T1, Y1")
    assert "Advance which technology?" in panel.text
    await world.restart()
    panel = await world.click(mover, panel, "Theology 1 · −1 block")
    panel = await world.click(mover, panel, "−1 stone")
    assert "Tikal 1: −1 stone → Theology 1\n- Yaxchilan 1: +1 wood" in panel.text
    assert "How do you pay" in (await world.slash(mover, "game undo")).text


async def test_a_queued_worker_that_cannot_act_is_reported_and_the_answer_kept(world, play_to):
    mover, *_ = await play_to(10)
    await world.slash(mover, "tzolkin pickup", workers="T1, Y1 Y5")
    panel = await world.slash(mover, "game play", steps="tech theo, pay stone")
    assert "left out" in panel.text
    assert "Theology 1" in panel.text


@pytest.mark.parametrize(
    ("steps", "named"),
    [
        ("place Y, place X", "`place X`"),
        (
            "place P P P",
            "`place P P P`: Suppose that the steps before it were played. You have no worker in "
            "hand",
        ),
        ("place Y, end, place Y", "`end`"),
        (" , ", "at least one step"),
    ],
)
async def test_one_bad_typed_step_is_named_and_leaves_the_draft_as_it_was(
    world, play_to, steps, named
):
    mover, *_ = await play_to(4)
    await world.slash(mover, "tzolkin place", gears="T")
    before = await world.dump()
    answer = await world.slash(mover, "game play", steps=steps)
    assert named in answer.text
    assert "Tikal 0: free" in answer.text
    assert await world.dump() == before


async def test_a_double_click_applies_once(world, play_to):
    mover, *_ = await play_to(4)
    panel = await open_panel(world, mover)
    await world.send_clicks(*[(mover, panel, panel.buttons["Tikal 0 · free"])] * 5)
    assert (await world.table()).seats[0].draft == (DraftEntry(("place T",)),)
    assert panel.is_private
    assert "Tikal 0: free" in panel.text

    posts = len(world.posts())
    await world.send_clicks(*[(mover, panel, panel.buttons["End turn"])] * 2)
    assert ((await world.table()).turn, len(world.posts())) == (5, posts + 1)


async def test_a_stale_button_changes_nothing_and_shows_the_present(world, play_to):
    mover, *_ = await play_to(4)
    stale = await open_panel(world, mover)
    await world.slash(mover, "tzolkin place", gears="P")
    await world.slash(mover, "game undo")
    before = await world.dump(but="last_commands")
    answer = await world.click(mover, stale, "Tikal 0 · free")
    assert answer.is_private
    assert "out of date" in answer.text
    assert await world.dump(but="last_commands") == before
    assert "Tikal 0: free" in (await world.click(mover, answer, "Tikal 0 · free")).text


async def test_a_strangers_click_changes_nothing(world, play_to):
    mover, *_ = await play_to(4)
    panel = await open_panel(world, mover)
    before, shown = await world.dump(), panel.text
    [answer] = await world.send_clicks((world.stranger, panel, panel.buttons["Tikal 0 · free"]))
    assert answer.stored.visible_to(world.stranger.id)
    assert not answer.stored.visible_to(mover.id)
    assert "no seat" in answer.text
    assert f"Waiting for {mover.name}" in (await open_panel(world, world.stranger)).text
    assert (await world.dump(), panel.text) == (before, shown)


async def test_a_move_out_of_turn_changes_nothing(world, play_to):
    mover, other, *_ = await play_to(4)
    before, table = await world.dump(), await world.table()
    typed = await world.slash(other, "tzolkin place", gears="P")
    [clicked] = await world.send_clicks(
        (other, typed, f"step:{table.id}:{table.seats[1].revision}:place P")
    )
    for answer in (clicked, await world.slash(other, "game play", steps="place P, end")):
        assert answer.is_private
        assert "not your turn" in answer.text
        assert f"Waiting for {mover.name}" in answer.text
        assert "5 corn · 1 wood · 1 stone" in answer.words
    assert await world.dump() == before


@pytest.mark.parametrize(
    "forged",
    [
        "",
        "nonsense",
        "step:x",
        "step:1:0:end",
        "step:{}:x:end",
        "clear:{}",
        "thread:a:b",
        "log:" + "9" * 40,
    ],
)
async def test_a_made_up_control_is_answered_and_does_nothing(world, play_to, forged):
    mover, *_ = await play_to(0)
    before = await world.dump()
    [answer] = await world.send_clicks(
        (mover, world.posts()[-1], forged.format((await world.table()).id))
    )
    assert answer.is_private
    assert await world.dump() == before


async def test_an_old_button_opens_the_present(world, play_to):
    seated = await play_to(10)
    await world.restart()
    assert (
        "Day 2 · your turn" in (await world.click(seated[0], world.posts()[1], "Take my turn")).text
    )


async def test_suggestions_can_be_sent_as_they_are_shown(world, play_to):
    mover, other, *_ = await play_to(10)
    choices = await mover.autocomplete(world.channel, "tzolkin pickup", "workers", "Y1, t")
    assert choices[0] == {"name": "Y1, T1 T1 (+1 wood, buy an advance)", "value": "Y1, T1 T1"}
    panel = await world.slash(mover, "tzolkin pickup", workers=choices[0]["name"])
    assert "Advance which technology?" in panel.text

    choices = await mover.autocomplete(world.channel, "game play", "steps", "tech theo, ")
    assert [choice["value"].partition("#")[0] for choice in choices] == [
        "tech theo, pay wood",
        "tech theo, pay stone",
    ]
    for member, text in ((other, ""), (world.stranger, ""), (mover, "nonsense, ")):
        assert await member.autocomplete(world.channel, "game play", "steps", text) == []


async def test_a_draft_that_the_rules_no_longer_allow_is_cut_back_not_stranded(world, play_to):
    mover, *_ = await play_to(4)
    table = await world.table()
    seat = replace(table.seats[0], draft=(DraftEntry(("place T",)), DraftEntry(("place X",))))
    await world.host.store.transaction(tables.save_seat(table.id, seat))
    await world.click(mover, await open_panel(world, mover), "End turn")
    assert "placed 1 worker" in world.posts()[-1].text


async def test_play_goes_on_when_drawing_fails(
    real_pictures, world, play_to, monkeypatch, logged_errors
):
    seated = await play_to(3)
    world.host.painter = Painter()
    monkeypatch.setattr(pictures, "paint", lambda *_: 1 / 0)
    await world.slash(seated[3], "game play", steps="keep A B")
    assert (world.posts()[-1].pings, world.posts()[-1].pictures) == ({seated[0].id}, [])
    assert "Tikal 0 · free" in (await open_panel(world, seated[0])).buttons
    assert len(logged_errors.take()) == 3, "the post's, the live panel's and the opened one's"


async def test_a_click_loads_its_table_and_its_snapshot_once(world, play_to, monkeypatch):
    mover, *_ = await play_to(4)
    panel = await open_panel(world, mover)
    for part in (world.env.bot.courier, world.env.bot.alarm):  # They read for themselves.
        await part.close()
    spies = {tables: "load", history: "snapshot"}
    for module, name in spies.items():
        monkeypatch.setattr(module, name, AsyncMock(wraps=getattr(module, name)))
    labels = ("Tikal 0 · free", "Undo", "Uxmal 0 · free", "End turn", "Refresh")
    for clicks, label in enumerate(labels, 1):
        panel = await world.click(mover, panel, label)
        assert (tables.load.await_count, history.snapshot.await_count) == (clicks, clicks)


async def test_stepping_down_onto_ones_own_worker_offers_both(world, play_to):
    mover, other = await play_to(2, "game-4368")
    for member, steps in ((mover, "T T"), (other, "C")):
        await world.slash(member, "tzolkin place", gears=f"{steps} end")
    panel = await world.slash(mover, "tzolkin pickup", workers="T2 T1")
    assert "Tikal 2 as Tikal 1" in panel.text
    assert "you have another on Tikal 1" in panel.text
    await world.send_clicks(*[(mover, panel, panel.buttons["Take both"])] * 2)
    [entry] = (await world.table()).seats[0].draft
    assert (entry.steps[0], entry.queued) == ("pick T2 T2", ("pick T1 T1",))

    for workers in ("T2 as T1", "T2 T1, T1"):
        await world.slash(mover, "game undo")
        assert (
            "Take both" not in (await world.slash(mover, "tzolkin pickup", workers=workers)).buttons
        )


@pytest.mark.parametrize("game", ["tzolkin", "tikal", "tiwanaku"])
async def test_a_picture_that_has_not_changed_is_not_drawn_again(
    real_pictures, world, monkeypatch, game
):
    seated = await world.start_game(game=game)
    await world.moves(2)
    mover, drawn, paint = await world.to_move(), [], Painter.paint
    for member in seated:
        await world.slash(member, "game board")
    panel = await world.slash(mover, "game turn")
    monkeypatch.setattr(Painter, "paint", lambda *job: drawn.append(job) or paint(*job))

    await world.tap(mover, panel, "More", "Board", "Go to the game")
    await world.said(mover, "note", text="A note")
    assert (await world.slash(mover, "game turn")).pictures
    if game != "tzolkin":
        assert (await world.slash(world.stranger, "game board")).pictures
    assert not drawn
