"""Leaving decides no vote, and nobody loses anything without a word."""

import pytest

from bot.host.clocks.pace import DAY, HOUR
from tests.bot.chat.club.conftest import Club


@pytest.mark.parametrize("how", ["leave", "concede", "forget-me"])
@pytest.mark.parametrize("leavers", [1, 2])
async def test_a_vote_does_not_pass_because_people_left(world, how, leavers):
    asker, *others = await world.under_way(4 if how == "concede" else 3)
    await world.said(asker, "end")
    vote = world.posts()[-1]
    for member in others[:leavers]:
        if how == "forget-me":
            await world.erase(member)
        else:
            await world.said(member, "leave", concede=how == "concede")
    await world.during(5 * DAY)
    assert ((await world.table()).status, "The vote failed" in vote.text) == ("playing", True)


async def test_an_objection_does_not_leave_with_its_owner(world):
    asker, objector, _ = await world.under_way(3)
    await world.said(asker, "end")
    await world.click(objector, world.posts()[-1], "Keep playing")
    await world.said(objector, "leave", substitute=world.stranger)
    await world.during(5 * DAY)
    assert (await world.table()).status == "playing"


async def test_those_who_stay_can_still_carry_it(world):
    asker, leaver, third = await world.under_way(3)
    await world.said(asker, "end")
    await world.said(leaver, "leave")
    await world.said(third, "end")
    assert "open again" in (await world.click(leaver, world.posts()[-1], "Reopen")).text


async def test_silence_does_not_end_a_seasons_game(world):
    await (club := Club(world)).start(2, rounds=1)
    [thread] = await club.threads()
    await world.said(world.people[0], "end", thread)
    assert "only if 2 agree" in world.posts(thread)[-1].text
    await world.during(3 * DAY)
    assert (await world.table(thread)).status == "playing"


@pytest.mark.parametrize("answer", ["Rewind", "Keep playing", "silence", "forget-me"])
async def test_a_rewind_asks_someone_whose_seat_the_computer_keeps(world, answer):
    stayer, away = await world.under_way()
    await world.moves(2)
    await world.said(away, "leave")
    assert "have been asked" in await world.said(stayer, "rewind")
    vote = world.posts()[-1]
    assert vote.pings == {away.id}
    if answer == "silence":
        assert away.id in (await world.during(37 * HOUR))[-1].pings
        await world.during(2 * DAY)
    elif answer == "forget-me":
        await world.erase(away)
        assert str(away.id) not in str(await world.dump())
    else:
        await world.click(away, vote, answer)
    table = await world.table()
    assert (table.turn, table.votes) == (2 if answer == "Rewind" else 4, ())


async def test_a_rewind_names_the_computer_whose_turn_it_was(world):
    stayer, away = await world.under_way()
    await world.said(away, "leave")
    await world.move()
    await world.said(away, "replace", player=away.mention)
    assert "rewound" in await world.said(away, "rewind")
    post = world.posts()[-1].text
    assert "before Normal computer's last turn" in post
    assert "Normal computer placed" in post
    assert (f"{away.name} placed" in post, f"{stayer.name} placed" in post) == (False, False)


async def test_a_late_post_names_who_took_the_seat_then(world):
    first, _ = await world.under_way()
    await world.permit_bot(send_messages=False)
    await world.said(first, "leave", substitute=world.stranger)
    await world.said(world.stranger, "leave")
    await world.said(world.manager, "replace", player="Pink", substitute=world.people[2])
    await world.permit_bot(send_messages=True)
    assert [
        post
        for post in world.posts()
        if f"{world.stranger.mention} takes over from {first.name}" in post.text
    ]


async def test_forget_me_by_someone_who_had_left_and_returned_does_not_ping_them(world):
    first, _ = await world.under_way()
    await world.said(first, "leave")
    await world.said(first, "replace", player=first.mention)
    before = len(world.posts())
    await world.erase(first)
    posts = world.posts()[before:]
    assert "Former player" in posts[0].text
    assert not [post for post in posts if first.id in post.pings or "was your seat" in post.text]


@pytest.mark.parametrize("concede", [False, True])
async def test_leaving_says_what_it_dropped(world, concede):
    first, second, third, _ = await world.under_way(4)
    await world.said(first, "play", steps="place P")
    await world.said(second, "plan", steps="place Y, end", queue=True)
    assert "dropped your queue." in await world.said(second, "leave", concede=concede)
    assert "dropped" not in await world.said(third, "leave")
    assert "dropped your unfinished turn." in await world.said(first, "leave", concede=concede)


async def test_a_closed_votes_buttons_leave_every_post(world):
    first, second = await world.under_way()
    await world.said(second, "settings", away_days=1)
    await world.said(first, "pause")
    await world.during(DAY + 37 * HOUR)
    with_ballots = [post for post in world.posts() if "Keep playing" in post.buttons]
    assert len(with_ballots) == 3
    await world.click(second, with_ballots[-1], "Keep playing")
    assert [list(post.buttons) for post in with_ballots] == [[], ["Open the game"], []]


async def test_a_vote_whose_asker_is_erased_is_not_put_in_another_name(world):
    asker, seconder, third, _ = await world.under_way(4)
    await world.said(asker, "end")
    await world.click(seconder, world.posts()[-1], "End the game")
    await world.erase(asker)
    panel = await world.slash(third, "game turn")
    assert "End this game early?" in panel.text
    assert "asks" not in panel.text
