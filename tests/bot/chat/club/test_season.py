"""A season from sign-up to champion."""

import csv
import io
from collections import defaultdict
from fractions import Fraction
from itertools import combinations

import pytest
from PIL import Image

from bot.host.clocks.pace import DAY, HOUR, MINUTE
from bot.host.club import opening, seasons
from tests.harness.simulated.world import ids, pinged


async def sheet_of(club):
    data = await (await club.run("standings", csv=True)).file()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def points_of(club):
    return {row["player"]: float(row["points"]) for row in await sheet_of(club)}


async def test_eleven_people_play_three_rounds(world, club):
    sheet = await club.open(11, rounds=3)
    await world.click(world.stranger, sheet, "Sign up")
    await world.click(world.stranger, sheet, "Withdraw")
    assert "Signed up: 11" in sheet.text
    await world.restart()
    await club.run("start")
    assert "Withdraw" not in sheet.buttons

    field, met, points, shares = list(world.people), [], defaultdict(Fraction), defaultdict(list)
    for number, sizes in enumerate([[3, 4, 4], [3, 3, 4], [3, 3, 4]], 1):
        threads = await club.threads()
        assert ("Sign up" in sheet.buttons) == (number < 3)
        assert [thread.name for thread in threads] == [
            f"Spring · round {number}, table {n}" for n in (1, 2, 3)
        ]
        seated = [await world.seated(thread) for thread in threads]
        assert sorted(map(len, seated)) == sizes
        assert sorted(member.id for table in seated for member in table) == sorted(ids(field))
        assert [pinged(world.posts(thread)) for thread in threads] == list(map(ids, seated))
        pairs = [frozenset(two) for table in seated for two in combinations(ids(table), 2)]
        if number == 2:
            # The three who had the small table now get the large one, and six come from two tables.
            assert len(set(pairs) & set(met)) == 3 + 2
            world.env.backend.delete_channel(threads[1].id)
            await world.settle()
            threads = await club.threads()
            assert threads[1].name == "Spring · round 2, table 2"
            assert pinged(world.posts(threads[1])) == ids(seated[1])
        met += pairs
        if number == 1:
            assert "will not be paired again" in (await club.run("drop", field.pop(4))).text
        for thread in threads:
            assert (await club.season()).round == number
            placed = await club.play_out(thread)
            table = await world.table(thread)
            winners = await world.host.store.rows(
                "SELECT user_id FROM results WHERE won AND table_id = ?", table.id
            )
            ranks = {member.name: ((member.id,) in winners, score) for member, score in placed}
            for name, rank in ranks.items():
                beaten = sum(
                    (rank > other) + Fraction(rank == other, 2) for other in ranks.values()
                )
                points[name] += (beaten - Fraction(1, 2)) / (len(ranks) - 1)
                shares[name].append(rank[1] / placed[0][1])
            await world.env.advance_time(MINUTE)
            await world.restart()

    order = sorted(points, key=lambda name: (-points[name], -sum(shares[name]) / len(shares[name])))
    rows = await sheet_of(club)
    assert [row["player"] for row in rows] == order
    assert [float(row["points"]) for row in rows] == [
        round(float(points[name]), 4) for name in order
    ]
    assert [row["games"] for row in rows if row["out"] == "1"] == ["1"]
    *_, second, third, final = posts = club.said("Spring")[-4:]
    assert [post.pictures for post in posts] == [[], ["season"], ["season"], ["season"]]
    assert ("after round 1" in second.text, "after round 2" in third.text) == (True, True)
    assert f"**{order[0]} is the champion" in final.text
    assert (pinged([second, third]), final.pings) == (set(), ids([*field, world.manager]))
    assert Image.open(io.BytesIO(await final.file())).width == 1000
    assert (len(world.channel.threads), await club.threads()) == (9, [])


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("tzolkin", {"seats": 5}, "quick"),
        ("tzolkin", {"handicap": True}, "handicap"),
        ("tikal", {"auction": True}, "auction"),
        ("tiwanaku", {"size": "long", "seats": 2}, "long"),
    ],
)
async def test_every_game_takes_its_variants(world, club, game, options, shown):
    await club.start(7, game=game, **options)
    found = [await world.table(thread) for thread in await club.threads()]
    assert sum(len(table.people) for table in found) == 7
    assert {(table.game, shown in table.options, table.has_suggest) for table in found} == {
        (game, True, False)
    }


async def test_running_one_needs_manage_channels(world, club):
    member, other = world.people[:2]
    new = {"game": "tikal", "name": "Mine", "rounds": 1}
    assert "Manage Channels" in (await club.run("new", member, **new)).text
    await club.start(3)
    confirm, before = await club.run("end"), await world.dump()
    for command, options in (
        ("start", {}),
        ("end", {}),
        ("move", {}),
        ("settle", {"table": 1}),
        ("drop", {"player": other}),
    ):
        assert "Manage Channels" in (await club.run(command, member, **options)).text
    forged = await world.send_clicks(
        *((member, confirm, custom_id) for custom_id in confirm.buttons.values())
    )
    assert all("Manage Channels" in answer.text for answer in forged)
    assert await world.dump() == before


async def test_pressing_twice_does_it_once(world, club):
    sheet, member = await club.open(2, rounds=1), world.stranger
    answers = await world.send_clicks(*[(member, sheet, sheet.buttons["Sign up"])] * 2)
    assert sorted("already" in answer.text for answer in answers) == [False, True]
    stale = sheet.buttons
    await club.run("start")
    assert "started already" in (await club.run("start")).text
    late, leaving = await world.send_clicks(
        (world.manager, sheet, stale["Sign up"]), (member, sheet, stale["Withdraw"])
    )
    assert ("list is closed" in late.text, "/season drop" in leaving.text) == (True, True)
    assert [len((await world.table(thread)).seats) for thread in world.channel.threads] == [3]


async def test_limits_are_refused_in_words(world, club, monkeypatch):
    monkeypatch.setattr(seasons, "MOST_PEOPLE", 2)
    monkeypatch.setattr(seasons, "MOST_SEASONS", 1)
    sheet = await club.open(1)
    assert "at least two" in (await club.run("start")).text
    await world.click(world.stranger, sheet, "Sign up")
    assert "is the most" in (await world.click(world.manager, sheet, "Sign up")).text
    for options, words in (
        ({"name": "SPRING"}, "another name"),
        ({"name": "\u202e"}, "no letters"),
        ({"name": "Fall"}, "is the most"),
        ({"name": "Fall", "seats": 5}, "2 to 4 players"),
        ({"name": "Fall", "handicap": True}, "has no `handicap`"),
    ):
        assert words in (await club.run("new", game="tikal", rounds=1, **options)).text


async def test_a_season_is_named_only_among_several_and_a_hidden_one_is_not_offered(world, club):
    member, other = world.people[0], world.guild.create_text_channel("other")
    await club.open(2)
    hidden = world.hidden_from(member)
    await club.run("new", channel=hidden, game="tikal", name="Secret", rounds=1)
    assert "Spring" in (await club.run("status", member, other)).text
    assert "no such season" in (await club.run("status", member, season="Secret")).text
    offered = await member.autocomplete(other, "season status", "season", "")
    assert [choice["name"] for choice in offered] == ["Spring"]
    assert "several seasons" in (await club.run("status", channel=other)).text
    assert "Secret" in (await club.run("status", channel=hidden)).text
    assert "Secret" in (await club.run("status", channel=other, season="secret")).text


async def test_threads_open_a_few_a_minute_across_a_restart(world, club):
    await club.start(2 * opening.THREADS_A_MINUTE + 2, seats=2)
    await world.restart()
    assert len(world.channel.threads) == opening.THREADS_A_MINUTE
    assert (
        "yet to open"
        in (await club.run("status", world.people[0])).text
        + (await world.click(world.manager, await club.run("status"), "Next page")).text
    )
    await world.env.advance_time(MINUTE + 1)
    assert len(await club.threads()) == len(world.channel.threads) == opening.THREADS_A_MINUTE + 1


async def test_whoever_has_left_the_server_is_not_paired(world, club):
    await club.start(5, seats=2)
    for thread in (threads := await club.threads())[:-1]:
        await club.concede(thread)
    seated = await world.seated(threads[-1])
    gone = next(member for member in world.people[:5] if member not in seated)
    world.guild.remove_member(gone)
    await club.concede(threads[-1])
    paired = [member for thread in await club.threads() for member in await world.seated(thread)]
    assert ids(paired) == ids(world.people[:5]) - {gone.id}
    assert gone.name in club.said("are not seated")[0].text


async def test_it_ends_when_too_few_are_left(world, club):
    await club.start(2, rounds=5)
    [thread] = await club.threads()
    await club.run("drop", (await world.seated(thread))[1])
    winner, _ = await club.concede(thread)
    assert f"**{winner.name} is the champion" in club.said("too few people")[0].text


async def test_someone_whom_the_organiser_takes_out_is_told_when_awake(world, club):
    await club.start(3)
    member = world.people[0]
    await world.said(member, "settings", timezone="UTC", quiet_hours="22-6")
    await club.run("drop", player=member)
    assert not club.said("taken you out")
    await world.env.advance_time(7 * HOUR)
    assert pinged(club.said("taken you out")) == {member.id}
    assert "Manage Channels" in (await club.run("drop", member, undo=True)).text
    assert "back in" in (await club.run("drop", player=member, undo=True)).text
    await club.concede((await club.threads())[0])
    assert member in await world.seated((await club.threads())[0])


async def test_a_sleeper_hears_of_the_end_on_waking(world, club):
    await club.start(2, rounds=1)
    sleeper, other = world.people[:2]
    await world.said(sleeper, "settings", timezone="UTC", quiet_hours="22-6")
    await club.concede((await club.threads())[0])
    assert pinged(club.said("champion")) == {other.id, world.manager.id}
    await world.restart()
    [post] = await world.during(DAY)
    assert (pinged([post]), "is the champion" in post.text) == ({sleeper.id}, True)


@pytest.mark.parametrize(("started", "words"), [(False, "No round was"), (True, "ended early")])
async def test_a_sleeper_hears_the_same_ending_as_the_channel(world, club, started, words):
    await club.open(2)
    if started:
        await club.run("start")
        await club.concede((await club.threads())[0])
    sleeper = world.people[0]
    await world.said(sleeper, "settings", timezone="UTC", quiet_hours="22-6")
    await world.click(world.manager, await club.run("end"), "End it now")
    await world.during(DAY)
    assert [sleeper.id in post.pings for post in club.said(words)] == [False, True]


@pytest.mark.parametrize("how", ["concedes", "leaves", "is replaced"])
async def test_a_seat_that_is_given_up_early_scores_nothing(world, club, how):
    await club.start(3, rounds=1)
    [thread] = await club.threads()
    leaver = (await world.seated(thread))[0]
    if how == "is replaced":
        await world.said(
            world.manager, "replace", thread, player=leaver.name, substitute=world.stranger
        )
    else:
        await world.said(leaver, "leave", thread, concede=how == "concedes")
    await club.play_out(thread)
    points = await points_of(club)
    assert (points.pop(leaver.name), sum(points.values()), len(points)) == (0, 1.5, 2)


async def test_a_seat_counts_for_whoever_played_most_of_it(world, club):
    await club.start(2, rounds=1)
    [thread] = await club.threads()
    for _ in range(4):
        await world.env.advance_time(61)
        await world.try_move(thread)
    await world.said(await world.to_move(thread), "leave", thread, substitute=world.stranger)
    await club.run("settle", table=1, draw=True)
    assert list((await points_of(club)).values()) == [0.5, 0.5]


@pytest.mark.parametrize("delay", ["paused", "idle", "locked"])
async def test_the_organiser_hears_once_of_a_table_that_holds_it_up_and_settles_it(
    world, club, delay
):
    await club.start(5, seats=3, pace="fast")
    slow, quick = await club.threads()
    await club.concede(quick)
    if delay == "paused":
        await world.said(world.manager, "pause", slow)
    elif delay == "locked":
        await world.change_thread(slow, locked=True)
    await world.env.advance_time(2 * DAY)
    await world.restart()
    [alert] = club.said("hold the round up")
    assert (alert.pings, str(slow.id) in alert.text) == ({world.manager.id}, True)
    assert "Tables still to end: 1 of 2" in (await club.run("status")).text

    assert "has finished" in (await club.run("settle", table=2)).text
    assert "no table 3" in (await club.run("settle", table=3)).text
    assert "not paired" in (await club.run("settle", table=1, forfeit=world.stranger)).text
    at_fault, *others = await world.seated(slow)
    await club.run("settle", table=1, draw=True, forfeit=at_fault)
    points = await points_of(club)
    assert [points[member.name] for member in (at_fault, *others)] == [0, 0.75, 0.75]
    assert (await club.season()).round == 2


async def test_a_game_can_be_reopened_only_until_the_next_round(world, club):
    await club.start(4, seats=2)
    one, other = await club.threads()
    await club.run("settle", table=1, draw=True)
    assert sum((await points_of(club)).values()) == 1
    await world.click(world.manager, world.posts(one)[-1], "Reopen")
    assert sum((await points_of(club)).values()) == 0
    await club.concede(other)
    await world.env.advance_time(1)
    assert (await club.season()).round == 1

    post = world.posts(one)[0]
    await world.said(world.manager, "end", one)
    assert (await club.season()).round == 2
    [refused] = await world.send_clicks(
        (world.manager, post, f"reopen:{(await world.table(one)).id}")
    )
    assert "no longer be reopened" in refused.text


async def test_ending_it_now_leaves_the_round_out_and_its_games_running(world, club):
    await club.start(4, seats=2, rounds=3)
    for thread in await club.threads():
        await club.concede(thread)
    before = await points_of(club)
    done, running = await club.threads()
    await club.concede(done)
    confirm = await club.run("end")
    await world.send_clicks(*[(world.manager, confirm, confirm.buttons["End it now"])] * 2)
    [post] = club.said("ended early")
    assert (post.pings, await points_of(club)) == (ids(world.people[:4]), before)
    await club.concede(running)
    assert (await points_of(club), await club.threads()) == (before, [])


async def test_it_can_end_after_this_round(world, club):
    await club.start(2, rounds=3)
    await world.click(world.manager, await club.run("end"), "End it after this round")
    await club.concede((await club.threads())[0])
    assert (len(club.said("is the champion")), await club.threads()) == (1, [])


async def test_forgetting_leaves_the_season_whole_and_nameless(world, club):
    await club.start(4, seats=2)
    first, second = await club.threads()
    winner, _ = await club.concede(first)
    for member in (winner, world.manager):
        await world.click(member, await world.slash(member, "game forget-me"), "Erase me")
    await club.concede(second)
    stored = str(await world.dump())
    assert not [
        trace for trace in (winner.id, winner.name, world.manager.id) if str(trace) in stored
    ]
    assert (await points_of(club))["Former player"] == 1
    assert len(await world.seated((await club.threads())[0])) == 3


async def test_names_stay_text(world, club):
    world.people[:2] = [world.add_member(name) for name in ("=1+1", "@everyone ||x||")]
    await club.start(2, rounds=1, name="[a](http://b.c) <@1>")
    await club.concede((await club.threads())[0])
    assert set(await points_of(club)) == {"'=1+1", "'@everyone ||x||"}
    shown = [*world.posts(), await club.run("standings"), await club.run("status")]
    words = " ".join(message.text for message in shown if message.is_the_bots)
    assert not [markup for markup in ("](", "||", "<@1>", " @everyone") if markup in words]
