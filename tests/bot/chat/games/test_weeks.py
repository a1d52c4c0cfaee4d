"""One four-player game across weeks, with all that happens to such games."""

import io
import json
import re
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from click.testing import CliRunner
from PIL import Image

from bot.chat.ui.limits import FILE_BYTES
from bot.command_line.main import main
from bot.host.clocks.pace import DAY, HOUR

ZONES = ["America/Los_Angeles", "Europe/Berlin", "Asia/Tokyo", "Europe/Berlin"]
REWIND_AT, VANISH_AT, ARCHIVE_AT = 23, 40, 70


def is_night(zone, moment):
    return not 8 <= datetime.fromtimestamp(moment, ZoneInfo(zone)).hour < 23


def is_reminder(post):
    return "Snooze" in post.buttons


def is_news(post):
    return "what you missed" in post.text


class Story:
    """Plays the game and checks each message as it comes."""

    def __init__(self, world, thread, zones):
        self.world, self.thread, self.zones = world, thread, zones
        self.rng, self.restarts, self.start = Random(1), 0, world.host.now()
        self.woken = 0

    async def wait(self, seconds):
        """Let time pass with a restart each day, and check that only the awaited are reminded."""
        world, awaited = self.world, {seat.user_id for seat in (await self.table()).awaited}
        posts = await world.during(seconds, self.thread)
        while world.host.now() - self.start > (self.restarts + 1) * DAY:
            self.restarts += 1
            await world.restart()
        assert all(post.pings <= awaited for post in posts if is_reminder(post))
        assert len({(post.sent_at, *post.pings) for post in posts}) == len(posts)
        return posts

    async def table(self):
        return await self.world.table(self.thread)

    async def turn(self):
        world, mover = self.world, await self.world.to_move(self.thread)
        call, posts = world.posts(self.thread)[-1], []
        posts += await self.wait(self.rng.uniform(0.5, 3) * HOUR)
        while is_night(self.zones[mover.id], world.host.now()):
            posts += await self.wait(HOUR)
        assert all(is_reminder(post) or is_news(post) for post in posts)
        posts = list(filter(is_reminder, posts))
        if call.is_silent and call.pings == {mover.id}:
            [morning] = posts
            local = datetime.fromtimestamp(morning.sent_at, ZoneInfo(self.zones[mover.id]))
            assert (f"{local:%H:%M}", morning.pings, morning.is_silent) == (
                "08:00",
                {mover.id},
                False,
            )
            self.woken += 1

        before = len(world.posts(self.thread))
        await world.move(self.thread)
        table, post = await self.table(), world.posts(self.thread)[before]
        if table.status == "playing":
            assert len(world.posts(self.thread)) == before + 1
            expected = {table.awaited[0].user_id} if table.turn >= 4 else set()
            expected |= {world.manager.id} if "Food Day!" in post.text else set()
            asleep = {
                user_id
                for user_id in expected
                if is_night(self.zones.get(user_id, "UTC"), post.sent_at)
            }
            asleep -= {world.manager.id}
            assert post.pings == (expected - asleep or expected)
            assert post.is_silent == (bool(expected) and expected == asleep)

    async def rewind(self):
        world, table = self.world, await self.table()
        seated = await world.seated(self.thread)
        asker = await world.move(self.thread)
        await world.move(self.thread)
        await world.slash(asker, "game rewind", self.thread)
        vote = world.posts(self.thread)[-1]
        assert vote.pings <= {member.id for member in seated if member is not asker}
        for member in seated:
            await world.click(member, vote, "Rewind")
        assert (await self.table()).turn == table.turn
        notice, everyone = world.posts(self.thread)[-1], {member.id for member in seated}
        assert notice.pings == (everyone - self.asleep(everyone) or everyone)

    def asleep(self, user_ids):
        return {
            user_id for user_id in user_ids if is_night(self.zones[user_id], self.world.host.now())
        }

    async def vanish(self):
        world, gone = self.world, await self.world.to_move(self.thread)
        asker = next(member for member in await world.seated(self.thread) if member is not gone)
        reminders = [post for _ in range(3) for post in await self.wait(DAY)]
        assert 3 <= len(reminders) <= 4
        await world.slash(
            asker, "game replace", self.thread, player=gone.name, substitute=world.stranger
        )
        assert world.posts(self.thread)[-1].pings == {gone.id}
        while await world.to_move(self.thread) is gone:
            await self.wait(HOUR)
        [notice] = [post for post in world.posts(self.thread) if "takes over" in post.text]
        assert notice.pings <= {gone.id, world.stranger.id}
        return gone, notice.sent_at


async def test_a_game_across_weeks(real_workers, world, tmp_path):
    await world.env.advance_time(60 * DAY)  # So that America and Europe both change their clocks.
    people, watcher = [*world.people[:4], world.stranger], world.manager
    zones = {member.id: zone for member, zone in zip(people, [*ZONES, ZONES[0]], strict=True)}
    for member in people:
        await world.slash(member, "game settings", timezone=zones[member.id], quiet_hours="23-8")
    world.host.rng = Random(2)
    await world.slash(people[0], "tzolkin new", thread=True)
    [thread] = world.channel.threads
    for member in people[1:4]:
        await world.click(member, world.posts(thread)[0], "Join")
    await world.slash(watcher, "game watch", thread)

    story, moves = Story(world, thread, zones), 0
    while (await story.table()).status == "playing":
        moves += 1
        if moves == REWIND_AT:
            await story.rewind()
        elif moves == VANISH_AT:
            gone, replaced_at = await story.vanish()
        elif moves == ARCHIVE_AT:
            await world.change_thread(thread, archived=True)
            [reminder, *_] = await story.wait(DAY + 10 * HOUR)
            assert is_reminder(reminder)
            assert not world.env.backend.get_channel(thread.id).thread_metadata.archived
        await story.turn()

    posts = world.posts(thread)
    assert (story.restarts > 21, story.woken > 10) == (True, True)
    assert not [post for post in world.posts() if post.buttons or post.pings]
    for post in posts:
        loud = set() if post.is_silent else post.pings - {watcher.id}
        assert not [user_id for user_id in loud if is_night(zones[user_id], post.sent_at)]
    told = [
        post
        for post in posts
        if gone.id in post.pings and post.sent_at >= replaced_at and not post.is_silent
    ]
    assert len(told) == 1
    assert ["Food Day!" in post.text for post in posts if watcher.id in post.pings] == [True] * 4
    await check_the_end(world, thread, gone, tmp_path)


async def check_the_end(world, thread, gone, folder):
    *_, last, finale = world.posts(thread)
    seated = await world.seated(thread)
    record = json.loads(await finale.file(".json"))
    assert (last.pictures, "temples" in last.text, finale.pings) == (["board"], True, set())
    assert Image.open(io.BytesIO(await finale.file(".png"))).width == 1000

    gif = await finale.file(".gif")
    assert len(gif) < FILE_BYTES / 2
    (folder / "game.json").write_text(json.dumps(record))
    CliRunner().invoke(
        main, ["replay", str(folder / "game.json"), "--movie", str(folder / "a.gif")]
    )
    assert (folder / "a.gif").read_bytes() == gif

    ratings = {a: int(b) for a, b in re.findall(r"(\w+) 1000 → \*\*(\d+)", finale.text)}
    ranking = sorted(seated, key=lambda member: -record["scores"][seated.index(member)])
    for member, score in zip(seated, record["scores"], strict=True):
        beaten = sum((score > other) - (score < other) for other in record["scores"])
        assert ratings[member.name] == round(1000 + 16 * beaten / 3)
    stats = (await world.slash(gone, "game stats")).text
    assert f"`1.` {ranking[0].name} **1016** · won 1 of 1" in stats
    assert re.search(r"a turn in \d+ (hours|minutes)", stats)
    assert "has not finished" in (await world.slash(gone, "game stats", player=gone)).text
    other = world.add_guild()
    visitor, channel = world.add_member("Visitor", guild=other), other.create_text_channel("games")
    assert "Nobody has" in (await world.slash(visitor, "game stats", channel)).text

    assert "Only its players" in (await world.click(gone, finale, "Rematch")).text
    await world.click(seated[0], finale, "Rematch")
    assert [seat.held for seat in (await world.table(thread)).seats] == [False, True, True, True]
    assert "You have a seat" in (await world.click(seated[1], finale, "Rematch")).text
    assert "already have a seat" in (await world.click(seated[1], finale, "Rematch")).text
    assert [seat.held for seat in (await world.table(thread)).seats] == [False, False, True, True]
