"""Every result names the same people, and only a fair game changes a rating."""

import csv
import io
import json
import re

import pytest

from bot.games import GAMES
from bot.host.clocks.pace import DAY, HOUR
from bot.store.statements import Statement
from tests.bot.chat.club.conftest import Club


async def sheet(world, **reading):
    member = world.manager
    answer = await world.click(member, await world.slash(member, "tables finished"), "All as CSV")
    return list(csv.DictReader(io.StringIO((await answer.file()).decode("utf-8-sig")), **reading))


async def exports_setup(world, member, channel=None):
    return "setup" in json.loads(await (await world.slash(member, "game export", channel)).file())


def rated(world, channel=None):
    return set(re.findall(r"(\w+) \d+ → ", world.posts(channel)[-1].text))


@pytest.mark.parametrize("game", GAMES)
async def test_every_result_credits_whoever_played_the_seat(world, game):
    starter, rival = await world.start_game(game=game)
    await world.moves(6)
    await world.said(starter, "leave", substitute=world.stranger)
    await world.said(rival, "leave", concede=True)

    assert rated(world) == {starter.name, rival.name}
    assert f"{starter.name} **1016** · won 1 of 1" in await world.said(rival, "stats")
    for words in (world.posts()[-2].text, await world.said(rival, "turn")):
        assert f"so {starter.name} wins" in words
    assert f"**{starter.name} " in (await world.slash(rival, "tables finished")).text
    assert [(row["player"], row["place"]) for row in await sheet(world)] == [
        (starter.name, "1"),
        (rival.name, "2"),
    ]


async def test_the_final_scores_name_whoever_is_credited(world, skip_to):
    leaver, _ = await skip_to(-2, "game-4368")
    await world.said(leaver, "leave", substitute=world.stranger)
    while (await world.table()).status == "playing":
        await world.move()
    assert f"\n{leaver.name}: **" in world.posts()[-2].text
    assert f"\n{world.stranger.name}: **" not in world.posts()[-2].text


async def test_lists_name_whoever_conceded_and_not_the_computer(world):
    first, second, third = await world.under_way(3)
    await world.one_turn_each()
    for member in (first, second):
        await world.said(member, "leave", concede=True)
    listed = (await world.slash(world.stranger, "tables finished")).text
    assert re.search(
        rf"{third.name}.*{second.name} \S+ \(conceded\) · {first.name} \S+ \(conc", listed
    )
    assert [(row["player"], row["computer"], row["place"]) for row in await sheet(world)] == [
        (first.name, "", "3"),
        (second.name, "", "2"),
        (third.name, "", "1"),
    ]


async def test_a_seat_that_nobody_played_most_of_is_nobodys(world):
    first, second = await world.start_game(game="tikal")
    await world.moves(2)
    await world.said(first, "leave", substitute=world.stranger)
    await world.moves(2)
    await world.said(second, "leave", concede=True)
    assert (await sheet(world))[0]["player"] == f"{first.name} and {world.stranger.name}"
    assert "Fewer than two people played most" in world.posts()[-1].text


@pytest.mark.parametrize(
    ("game", "turns"), [("tzolkin", 0), ("tzolkin", 3), ("tikal", 1), ("tiwanaku", 1)]
)
async def test_a_game_that_ends_before_everyone_has_played_changes_no_rating(world, game, turns):
    first, second = await world.start_game(game=game)
    await world.moves(turns)
    await world.said(second, "leave", concede=True)
    assert "before everyone had played a turn" in world.posts()[-1].text
    assert "Nobody has finished" in await world.said(first, "stats")
    assert {row["rated"] for row in await sheet(world)} == {"0"}
    await world.click(first, world.posts()[-1], "Rematch")
    assert (await world.table()).rated


async def test_a_season_counts_the_forfeit_of_a_game_in_which_nobody_moved(world):
    await (club := Club(world)).start(2, rounds=1, game="tzolkin")
    [thread] = await club.threads()
    winner, _ = await club.concede(thread)
    assert (rated(world, thread), f"{winner.name} is the champion" in club.said("🏆")[0].text) == (
        set(),
        True,
    )


async def test_a_game_played_out_rates_the_others_when_one_never_moved(world):
    gone, *others = await world.start_game(3, game="tiwanaku")
    await world.said(gone, "leave", concede=True)
    await Club(world).play_out(world.channel)
    assert rated(world) == {member.name for member in others}
    assert f"{gone.name} played no turn" in world.posts()[-1].text


@pytest.mark.parametrize("how", ["rewind", "leave and come back"])
async def test_advice_is_marked_for_good(world, how):
    await world.start_with_computers("easy")
    await world.said(world.people[0], "replace", player="Easy computer", substitute=world.people[1])
    await world.moves(4)
    member = await world.to_move()
    await world.click(member, await world.slash(member, "game turn"), "Suggest")
    if how == "rewind":
        await world.said(member, "play", steps="place P, end")
        assert "rewound" in await world.said(member, "rewind")
    else:
        await world.said(member, "leave", substitute=world.stranger)
        await world.said(world.stranger, "leave", substitute=member)
    await world.moves(1)
    assert "(used Suggest)" in world.posts()[-1].text
    await world.moves(2)
    assert "(used Suggest)" not in world.posts()[-1].text
    await world.said(member, "leave", concede=True)
    assert "Suggest was used" in world.posts()[-1].text
    assert {row["rated"] for row in await sheet(world)} == {"0"}


async def test_a_spectator_who_exported_the_stack_is_not_rated_in_the_reopened_game(world):
    leaver, rival = await world.start_game(game="tikal")
    await world.said(world.manager, "end")
    assert await exports_setup(world, world.stranger)
    await world.click(world.manager, world.posts()[-1], "Reopen")
    await world.said(leaver, "leave", substitute=world.stranger)
    await world.moves(4)
    await world.said(rival, "leave", concede=True)
    assert (rated(world), "unrated" in world.posts()[-1].text) == (set(), True)


async def test_a_seasons_game_keeps_its_setup_back_while_it_can_be_reopened(world):
    await (club := Club(world)).start(4, seats=2, rounds=1, game="tikal")
    thread, _ = await club.threads()
    reader, rival = await world.seated(thread)
    for member in (reader, rival):
        await world.said(member, "end", thread)
    assert not await exports_setup(world, reader, thread)
    await world.click(reader, world.posts(thread)[-1], "Reopen")
    assert (await world.table(thread)).rated
    for number in (1, 2):
        await club.run("settle", table=number)
    assert not await exports_setup(world, reader, thread)
    await world.during(2 * 3600)
    assert await exports_setup(world, reader, thread)


async def test_a_season_counts_a_game_whose_secrets_became_known_as_a_draw(world):
    await (club := Club(world)).start(2, rounds=1, game="tikal")
    [thread] = await club.threads()
    await world.moves(2, thread)
    await world.host.store.transaction(
        Statement("UPDATE tables SET rated = 0, why_unrated = 'exposed'")
    )
    await club.concede(thread)
    assert "Its season counts it as a draw" in world.posts(thread)[-1].text
    assert "share the title" in club.said("🏆")[0].text


async def test_a_rewind_past_a_reveal_says_that_it_costs_the_rating_and_does(world):
    first, second = await world.start_game(game="tikal")
    await world.moves(3)
    await world.said(first, "rewind")
    assert "would no longer be rated" in world.posts()[-1].text
    assert "would no longer be rated" in await world.said(second, "turn")
    await world.click(second, world.posts()[-1], "Rewind")
    assert "It is no longer rated" in world.posts()[-1].text
    await world.said(second, "leave", concede=True)
    assert not rated(world)


async def test_a_seasons_game_is_not_rewound_past_a_reveal(world):
    await (club := Club(world)).start(2, rounds=1, game="tikal")
    [thread] = await club.threads()
    assert "counts for a season" in await world.said(await world.move(thread), "rewind", thread)


async def test_nobody_sees_two_hands_of_a_secret_choice(world):
    first, second, _ = await world.start_game(3)
    await world.said(first, "leave", substitute=world.stranger)
    assert "secret choice" in await world.said(second, "leave", substitute=first)
    await world.moves(3)
    assert "You have left" in await world.said(second, "leave", substitute=first)


@pytest.mark.parametrize("game", GAMES)
async def test_whoever_was_silent_can_reopen_the_game_whatever_was_exported(world, game):
    asker, silent = await world.start_game(game=game)
    await world.said(asker, "end")
    await world.during(49 * HOUR)
    assert not await exports_setup(world, asker)
    assert (
        "Only its players" in (await world.click(world.stranger, world.posts()[-1], "Reopen")).text
    )
    await world.click(silent, await world.slash(silent, "game turn"), "Reopen")
    table = await world.table()
    assert (table.status, table.rated) == ("playing", True)
    await world.said(asker, "end")
    await world.during(10 * DAY)
    assert await exports_setup(world, asker)


@pytest.mark.parametrize("name", ["Cup;=1+1;", "a; @SUM(1)", 'b;"=1";-2', "c;\t+1"])
async def test_no_name_is_a_formula_where_semicolons_part_the_cells(world, name):
    world.people[0] = world.add_member(name)
    first, _ = await world.start_game(game="tiwanaku", name=name)
    await world.said(first, "leave", concede=True)
    rows = await sheet(world, delimiter=";", fieldnames=[], restkey="cells")
    cells = [cell for row in rows for cell in row["cells"]]
    assert len(cells) > len(rows)
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(("=", "+", "-", "@"))]
