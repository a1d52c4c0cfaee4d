"""Leagues, finals, dates and latecomers."""

import json
from collections import Counter
from datetime import UTC, datetime

import discord
import pytest

from bot.host.clocks.pace import DAY, HOUR, MINUTE
from bot.host.club import standings
from bot.store.statements import Statement
from tests.harness.simulated.world import ids, pinged


@pytest.fixture
def open_to_all(world):
    everyone = {"permissions": discord.Permissions(view_channel=True).value}
    world.env.backend.edit_role(world.guild.id, world.guild.id, everyone)


async def best_wins(world, thread):
    """End a game so that its people are ranked as `world.people` lists them."""
    for member in sorted(await world.seated(thread), key=world.people.index)[:0:-1]:
        await world.said(member, "leave", thread, concede=True)


async def play_all(world, club):
    for thread in await club.threads():
        await best_wins(world, thread)
    await world.during(MINUTE + 1)


def champion(club):
    [title] = [line for line in club.said("🏆")[0].text.splitlines() if "🏆" in line]
    return title


async def test_a_league_opens_every_game_at_once(world, club):
    await club.start(4, seats=2, rounds=3, format="league")
    seated = [frozenset(ids(await world.seated(thread))) for thread in await club.threads()]
    assert len(set(seated)) == len(seated) == 6
    assert "list is closed" in (await club.sign_up(world.stranger)).text
    await play_all(world, club)
    assert f"{world.people[0].name} is the champion" in champion(club)
    sheet = (await (await club.run("standings", csv=True)).file()).decode("utf-8-sig")
    assert sheet.splitlines()[0].endswith('"game 1","game 2","game 3"')
    assert sheet.splitlines()[1].endswith("1.0,1.0,1.0")


async def test_a_number_at_a_time_is_never_passed_and_a_leaver_gives_walkovers(world, club):
    await club.start(5, seats=2, rounds=4, format="league", at_a_time=2)
    await club.run("drop", world.people[4])
    while threads := await club.threads():
        games = Counter([member.id for each in threads for member in await world.seated(each)])
        assert max(games.values()) <= 2
        await best_wins(world, threads[0])
        await world.during(MINUTE + 1)
    assert len(world.channel.threads) == 8
    assert [row.points for row in standings.of(await club.season())] == [4, 3, 2, 1, 0]


async def test_a_latecomer_finds_it_in_every_list_and_is_seated_from_the_next_round(
    world, club, open_to_all
):
    await world.slash(world.manager, "tables board")
    board = world.posts()[-1]
    await club.start(4, seats=2, rounds=3)
    await world.during(2 * MINUTE)
    late = world.stranger
    lists = [await world.slash(late, command) for command in ("tables open", "game help")]
    for shown, label in ((board, "Sign up: Spring"), *((each, "Sign up") for each in lists)):
        assert "**Spring**" in shown.text
        terms = await world.click(late, shown, label)
        assert "bank of" in terms.text
    assert "from round 2" in (await world.click(late, terms, "Sign up")).text
    await play_all(world, club)
    assert late in [member for each in await club.threads() for member in await world.seated(each)]

    await world.click(world.manager, await club.run("status"), "Close sign-up")
    await world.during(2 * MINUTE)
    assert "list is closed" in (await club.sign_up(world.manager)).text
    assert "Sign up" not in "".join(
        [*board.buttons, *(await world.slash(late, "game help")).buttons]
    )


async def test_a_hidden_season_is_in_no_list_of_those_who_cannot_see_it(world, club):
    hidden = world.hidden_from(world.stranger)
    await club.run("new", channel=hidden, game="tikal", name="Secret", rounds=1)
    for command in ("tables open", "game help"):
        assert "Secret" not in (await world.slash(world.stranger, command)).text
        assert "Secret" in (await world.slash(world.people[0], command)).text


@pytest.mark.parametrize("how", ["withdrew", "removed", "erased"])
async def test_a_leader_who_is_out_keeps_their_line_but_not_the_title(world, club, how):
    await club.start(4, seats=2, rounds=3, format="league")
    leader, second = world.people[:2]
    threads = await club.threads()
    last = [each for each in threads if leader not in await world.seated(each)][-1]
    for thread in (each for each in threads if each != last):
        await best_wins(world, thread)
    if how == "erased":
        await world.erase(leader)
    else:
        await club.run("drop", leader if how == "withdrew" else None, player=leader)
    await best_wins(world, last)
    assert f"{second.name} is the champion" in champion(club)
    assert "**3.00** · 100.0% · out" in (await club.run("standings")).text


async def test_the_final_decides_and_the_next_moves_up_for_one_who_drops_out(world, club):
    await club.start(4, seats=2, rounds=3, format="league", final=True)
    first, second, third, _ = world.people[:4]
    await play_all(world, club)
    assert pinged(club.said("The final of")) == {first.id, second.id}
    await club.run("drop", second)
    assert club.said("The final of")[-1].pings == {third.id}
    await world.restart()
    assert not await club.threads()
    await world.during(DAY)
    [final] = await club.threads()
    assert (final.name, ids(await world.seated(final))) == ("Spring · final", {first.id, third.id})
    await world.said(first, "leave", final, concede=True)
    assert f"{third.name} is the champion, by the final" in champion(club)

    await world.erase(third)
    assert "🏆 Former player" in (await club.run("standings")).text


async def test_a_level_final_is_not_said_to_have_decided_the_title(world, club):
    await club.start(2, seats=2, rounds=1, final=True)
    await play_all(world, club)
    await world.during(DAY + MINUTE)
    await club.run("settle", table=1, draw=True)
    await world.during(HOUR + MINUTE)
    assert f"{world.people[0].name} is the champion, on the tie-break" in champion(club)


async def test_it_starts_on_time_and_counts_what_stands_after_its_last_day(world, club):
    await world.said(world.manager, "settings", timezone="Asia/Tokyo")
    dates = {"starts": "2026-01-03 09:00", "last_day": "2026-01-05"}
    sheet = await club.open(4, seats=2, rounds=3, format="league", at_a_time=1, **dates)
    start = datetime(2026, 1, 3, tzinfo=UTC).timestamp()
    assert f"<t:{start:.0f}:f>" in sheet.text
    await world.restart()
    await world.during(start - world.host.now() - 2 * MINUTE)
    assert not await club.threads()
    await world.during(4 * MINUTE)
    assert len(await club.threads()) == 2
    await world.during(2 * DAY + 14 * HOUR)
    assert (await club.season()).is_live
    await world.during(2 * HOUR)
    assert len(club.said("its last day has passed")) == 1
    assert [len(row.games) for row in standings.of(await club.season())] == [1] * 4
    assert len(await club.threads()) == 2, "the games go on outside the season"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"starts": "next week"}, "like `2026-01-15 18:00`"),
        ({"starts": "2026-03-01 18.5"}, "like `2026-01-15 18:00`"),
        ({"starts": "2026-03-01 18:00-20:00"}, "like `2026-01-15 18:00`"),
        ({"last_day": "9999-12-31"}, "like `2026-01-15`"),
        ({"starts": "2025-01-01"}, "next 2 years"),
        ({"starts": "2026-03-01", "last_day": "2026-02-01"}, "before the start"),
        ({"at_a_time": 2}, "format:league"),
    ],
)
async def test_terms_that_make_no_sense_are_refused(world, club, options, words):
    assert words in (await club.run("new", game="tikal", name="A", rounds=2, **options)).text
    assert not world.posts()


@pytest.mark.parametrize("typed", [" 09:30", " 9:30", " 09.30", " 09,30", "  9h30", "T09:30"])
async def test_a_start_time_keeps_its_minutes_however_they_are_written(club, typed):
    await club.run("new", game="tikal", name="A", rounds=2, starts=f"2026-03-01{typed}")
    assert (await club.season()).starts_at == datetime(2026, 3, 1, 9, 30, tzinfo=UTC).timestamp()


async def test_a_season_stored_by_the_last_release_carries_on_with_its_own_terms(world, club):
    people = world.people[:3]
    record = {
        "id": 7,
        "guild_id": world.guild.id,
        "channel_id": world.channel.id,
        "organiser_id": world.manager.id,
        "game": "tiwanaku",
        "name": "Old",
        "rounds": 2,
        "pace": "daily",
        "seats": 4,
        "options": {},
        "status": "playing",
        "round": 1,
        "entrants": [{"user_id": member.id, "name": member.name} for member in people],
        "pairings": [{"round": 1, "number": 1, "entrants": [2, 0, 1]}],
        "sheet": {"nonce": "0a", "attempted_at": None, "message_id": None, "is_current": True},
        "owed": [{"kind": "round", "round": 1, "number": 0, "people": [], "nonce": "0b"}],
        "stuck": "",
    }
    values = (7, world.guild.id, True, json.dumps(record))
    await world.host.store.transaction(Statement("INSERT INTO seasons VALUES (?, ?, ?, ?)", values))
    await world.restart()
    assert "list is closed" in (await club.sign_up(world.stranger)).text
    await world.during(20 * DAY)
    assert await world.seated((await club.threads())[0]) == [people[2], *people[:2]]
    for _ in range(2):
        await play_all(world, club)
    assert f"{people[0].name} is the champion" in champion(club)


async def test_a_players_record_has_their_chart_rivals_and_titles(
    world, club, open_to_all, real_pictures
):
    await club.start(3, rounds=2, game="tikal")
    best, second, third = world.people[:3]
    for _ in range(2):
        await world.one_turn_each((await club.threads())[0])
        await play_all(world, club)
    record = await world.slash(third, "game stats", player=second)
    assert f"{best.name}: ahead 0, behind 2" in record.text
    assert f"{third.name}: ahead 2, behind 0" in record.text
    assert ("Titles" in record.text, record.pictures) == (False, ["ratings"])
    record = await world.slash(third, "game stats", player=best, share=True)
    rating = record.text.split("**")[1]
    assert "### Titles: 1\n🏆 Spring" in record.text
    assert record.handle.attachments[0].description.endswith(f"now Tikal {rating}.")
