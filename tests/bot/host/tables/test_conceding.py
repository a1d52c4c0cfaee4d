"""The game counts, and whoever concedes is last."""

import re

import pytest

from bot.games import GAMES
from bot.host.play import views


@pytest.mark.parametrize("game", GAMES)
async def test_a_duel_ends_there(world, game):
    first, second = await world.start_game(game=game)
    for _ in range(9):
        await world.env.advance_time(61)
        await world.try_move()
    assert "leave out" in await world.said(first, "leave", concede=True, computer="easy")
    await world.said(first, "leave", concede=True)
    post, finale = world.posts()[-2:]
    assert (f"so {second.name} wins" in post.text, post.pings) == (True, {second.id})
    assert f"{second.name} 1000 → **1016**" in finale.text
    assert f"{first.name} 1000 → **984** (−16) · They conceded" in finale.text
    assert "won 1 of 1" in await world.said(first, "stats", player=second)
    assert "conceded" in await world.said(world.stranger, "turn")
    assert "over" in await world.said(second, "leave", concede=True)


async def test_with_more_players_the_computer_plays_on_and_the_leaver_is_last(world, skip_to):
    seated = await skip_to(-3, "game-8605")
    table = await world.table()
    scores = GAMES["tzolkin"].rules.scores((await views.public(world.host, table)).view)
    leader = seated[scores.index(max(scores))]
    await world.said(leader, "leave", concede=True)
    assert "Take my seat back" not in (await world.slash(leader, "game turn")).buttons
    assert "has conceded" in await world.said(
        world.manager, "replace", player="Normal computer", substitute=leader
    )
    while (await world.table()).status == "playing":
        await world.move()
    last, finale = world.posts()[-2:]
    assert "computer wins" not in last.text
    assert last.text.endswith("This seat was conceded, so it is last.")
    assert f"{leader.name} 1000 → **984**" in finale.text


async def test_the_second_concession_of_three_ends_it_and_the_first_is_last(world):
    first, second, third = await world.under_way(3)
    await world.one_turn_each()
    for member in (second, first):
        await world.said(member, "leave", concede=True)
    ratings = dict(re.findall(r"(\w+) 1000 → \*\*(\d+)", world.posts()[-1].text))
    assert ratings == {third.name: "1016", first.name: "1000", second.name: "984"}
