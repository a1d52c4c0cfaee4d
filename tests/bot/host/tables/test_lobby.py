from random import Random

import pytest

from tests.harness.simulated.world import World


async def open_lobby(world: World, **options):
    answer = await world.slash(world.people[0], "tzolkin new", **options)
    assert answer.is_private
    return world.posts()[-1]


async def test_a_lobby_shows_who_is_in_and_the_pace(world):
    creator, guest = world.people[:2]
    lobby = await open_lobby(world, pace="fast")
    assert "8 hours a turn" in lobby.text
    assert "5 weeks" in lobby.text
    await world.click(guest, lobby, "Join")
    assert [creator.name in lobby.text, guest.name in lobby.text] == [True, True]
    assert "already have a seat" in (await world.click(guest, lobby, "Join")).text
    await world.click(guest, lobby, "Leave")
    assert guest.name not in lobby.text
    assert len(world.posts()) == 1


async def test_only_the_creator_starts_and_not_alone(world):
    creator, guest = world.people[:2]
    lobby = await open_lobby(world)
    assert "at least 2" in (await world.click(creator, lobby, "Start")).text
    await world.click(guest, lobby, "Join")
    assert "Only" in (await world.click(guest, lobby, "Start")).text
    await world.restart()
    await world.click(creator, lobby, "Start")
    start = world.posts()[-1]
    assert (start.pings, start.pictures) == ({creator.id, guest.id}, ["board"])
    assert not lobby.buttons


async def test_seats_are_drawn_by_lot(world):
    world.host.rng = Random(1)
    firsts = set()
    for number in range(6):
        seated = await world.start_game(2, world.guild.create_text_channel(f"table-{number}"))
        firsts.add(seated[0].id)
    assert len(firsts) == 2


async def test_two_people_racing_for_the_last_seat_start_one_game(world):
    lobby = await open_lobby(world, seats=2)
    answers = await world.send_clicks(
        *((member, lobby, lobby.buttons["Join"]) for member in world.people[1:3])
    )
    assert sorted("has started" in answer.text for answer in answers) == [False, True]
    assert len((await world.table()).seats) == len(world.posts()) == 2


async def test_an_invitation_pings_and_holds_a_seat(world):
    guest = world.people[1]
    lobby = await open_lobby(world, seats=2, invite=f"{guest.mention} {guest.mention}")
    assert lobby.pings == {guest.id}
    assert "held" in (await world.click(world.stranger, lobby, "Join")).text
    await world.click(guest, lobby, "Join")
    assert (await world.table()).status == "playing"


@pytest.mark.parametrize(
    ("invite", "reason"),
    [
        (lambda world: "my friend", "type @"),
        (lambda world: "<@12345>", "not in this server"),
        (lambda world: f"<@{world.env.bot.user.id}>", "is a bot"),
        (lambda world: " ".join(member.mention for member in world.people), "do not fit"),
    ],
)
async def test_a_bad_invitation_opens_nothing(world, invite, reason):
    answer = await world.slash(world.people[0], "tzolkin new", seats=3, invite=invite(world))
    assert reason in answer.text
    assert await world.table() is None


async def test_the_creator_clears_a_seat(world):
    creator, guest = world.people[:2]
    lobby = await open_lobby(world, invite=guest.mention)
    assert "Only" in (await world.choose(guest, lobby, "Clear a seat…", guest.name)).text
    await world.choose(creator, lobby, "Clear a seat…", guest.name)
    assert (await world.table()).names == [creator.name]


async def test_the_table_passes_on_when_its_creator_leaves_and_closes_when_empty(world):
    creator, guest = world.people[:2]
    lobby = await open_lobby(world)
    await world.click(guest, lobby, "Join")
    await world.click(creator, lobby, "Leave")
    assert (await world.table()).creator_id == guest.id
    await world.click(guest, lobby, "Leave")
    assert "closed" in lobby.text
    assert "Join" in (await open_lobby(world)).buttons


async def test_a_deleted_lobby_is_still_reachable_and_comes_back(world):
    world.delete(await open_lobby(world))
    copy = await world.slash(world.people[1], "game turn")
    assert world.people[1].name in (await world.click(world.people[1], copy, "Join")).text
    assert world.people[1].name in world.posts()[-1].text


async def test_a_busy_channel_offers_a_thread(world):
    await open_lobby(world)
    asker, guest = world.people[1:3]
    offer = await world.slash(asker, "tzolkin new", seats=2, pace="live", invite=guest.mention)
    await world.click(asker, offer, "Open mine in a thread")
    [thread] = world.channel.threads
    [lobby] = world.posts(thread)
    assert (lobby.pings, (await world.table(thread)).pace) == ({guest.id}, "live")


async def test_the_offer_of_a_thread_is_taken_once_however_often_it_is_clicked(world):
    await open_lobby(world)
    asker = world.people[1]
    offer = await world.slash(asker, "tzolkin new")
    answers = await world.send_clicks(*[(asker, offer, offer.buttons["Open mine in a thread"])] * 2)
    await world.restart()
    answers.append(await world.click(asker, offer, "Open mine in a thread"))
    [thread] = world.channel.threads
    assert all(answer.is_private and thread.mention in answer.text for answer in answers)


async def test_a_game_is_played_in_its_thread(world):
    await world.slash(world.people[0], "tzolkin new", seats=2, thread=True)
    [thread] = world.channel.threads
    assert world.env.backend.get_channel(thread.id).thread_metadata.auto_archive_duration == 10080
    await world.click(world.people[1], world.posts(thread)[0], "Join")
    for member in await world.seated(thread):
        await world.slash(member, "game play", thread, steps="keep A B")
    assert "your turn" in world.posts(thread)[-1].text
    assert "no game in this channel" in (await world.slash(world.people[0], "game turn")).text
    assert (
        "cannot open a thread"
        in (await world.slash(world.stranger, "tzolkin new", thread, thread=True)).text
    )


async def test_missing_permissions_are_named(world):
    world.allow_bot(attach_files=False, create_public_threads=False)
    answer = await world.slash(world.people[0], "tzolkin new", thread=True)
    assert "Create Public Threads, Attach Files" in answer.text
    assert not world.channel.threads


async def test_games_in_other_channels_and_servers_are_apart(world):
    here = await world.start_game()
    guild = world.add_guild()
    abroad, locals_ = (
        guild.create_text_channel("games"),
        [world.add_member(n, guild=guild) for n in "XY"],
    )
    await world.slash(locals_[0], "tzolkin new", abroad, seats=2)
    await world.click(locals_[1], world.posts(abroad)[0], "Join")
    await world.slash(here[0], "game play", steps="keep A B")
    assert [(await world.table(channel)).turn for channel in (world.channel, abroad)] == [1, 0]

    foreign = f"board:{(await world.table()).id}"
    [answer] = await world.send_clicks((locals_[0], world.posts(abroad)[-1], foreign))
    assert (answer.is_private, answer.pictures) == (True, [])
