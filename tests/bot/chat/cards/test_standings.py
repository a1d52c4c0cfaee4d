import re
from unittest.mock import patch

import pytest

from bot.games import GAMES
from engine.tzolkin import rules
from engine.wording import points
from renderer import chart
from renderer.tzolkin import pictures
from tests.harness import games


@pytest.mark.parametrize("name", GAMES)
async def test_every_game_has_them_as_a_picture_and_in_words(world, name):
    seated = await world.start_game(game=name)
    card = await world.slash(world.stranger, "game board", part="standings")
    assert (card.is_private, card.pictures) == (True, ["standings"])
    assert all(f"{member.name}: " in card.text for member in seated)
    panel = await world.slash(seated[0], "game turn")
    panel = await world.choose(seated[0], panel, "View…", "Standings")
    assert (panel.pictures, "As things stand" in panel.text) == (["standings"], True)


async def test_each_rounds_message_has_them_and_tells_of_each_new_leader_once(world, play_to):
    seated, leaders, changes = await play_to(40, "game-8605"), None, 0
    for post in world.posts()[2:]:
        assert ("As things stand" in post.text) == (post.pictures == ["board"])
        if line := re.search(r"As things stand: ([^.\n]*)", post.text):
            scores = [entry.split() for entry in line[1].split(" · ")]
            now = {name for name, score in scores if score == scores[0][1]}
            is_new = leaders not in (None, now)
            assert (" the lead.**" in post.text) == is_new
            leaders, changes = now, changes + is_new
            last = dict(scores)
    assert changes
    turn = max(
        n for n in range(4, 41) if "CalendarTurned" in str(games.after_turns("game-8605", n)[1][-1])
    )
    true = rules.standings(rules.view(games.after_turns("game-8605", turn)[0], None))
    assert last == {
        member.name: points(score.total) for member, score in zip(seated, true, strict=True)
    }


async def test_the_chart_draws_the_same_figures(world, skip_to):
    record, seated = games.recorded("game-4368"), await skip_to(-1, "game-4368")
    with patch.object(chart, "draw", wraps=chart.draw) as draw:
        await world.slash(seated[record.turns[-1].seat], "game play", steps=record.turns[-1].steps)
    opening, _ = games.after_turns("game-4368", 2)
    assert draw.call_args.args[0][0] == [
        score.total for score in rules.standings(rules.view(opening, None))
    ]


async def test_a_private_picture_has_its_readers_prices_and_a_shared_one_not(
    real_pictures, world, play_to
):
    _, waiter = await play_to(2, "game-4368")
    view = rules.view(games.after_turns("game-4368", 2)[0], 1)
    names = (await world.table()).names
    own = pictures.draw("buildings", view, names).png
    assert await (await world.slash(waiter, "game board", part="buildings")).file() == own
    card = await world.click(waiter, world.posts()[-1], "Board")
    assert await (await world.choose(waiter, card, "View…", "Buildings and")).file() == own
    assert (
        await (await world.slash(waiter, "game board", part="buildings", share=True)).file() != own
    )


async def test_the_buildings_to_come_are_listed_by_age(world, play_to):
    await play_to(4)
    card = await world.slash(world.stranger, "game board", part="upcoming")
    assert re.search(r"(?s)in Age 1:.*in Age 2:.*3 × Great Farm", card.text)
