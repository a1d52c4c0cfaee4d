"""Killing a real process while people play, and an audit of what came of it."""

import asyncio
import json
import re
from collections import Counter
from random import Random

from engine.tzolkin import rules
from engine.tzolkin.wording import english
from tests.harness.loopback.process import until


async def audit(launcher, parties):
    """Count the turns and each kind of fault, once everything owed has been posted."""
    await launcher.caught_up()
    faults = Counter(dict.fromkeys(("turns", "lost", "doubled", "unannounced", "diverged"), 0))
    for party in parties:
        played, headlines = {}, Counter()
        sql = "SELECT id FROM tables WHERE channel_id = ? AND started_at"
        for (table_id,) in launcher.rows(sql, party.channel):
            faults["diverged"] += not _replays(launcher, table_id, played, headlines)
            faults["doubled"] += _queued_unasked(launcher, table_id, party) if party.queued else 0
        faults["turns"] += headlines.total()
        faults["lost"] += sum(played.get(key) != party.meant[key] for key in party.acknowledged)
        faults["doubled"] += sum(steps != party.meant.get(key) for key, steps in played.items())

        posts = launcher.wire.messages[party.channel]
        found = (
            re.findall(r"^\*\*(.* (?:placed|picked|chose|turned) .*)\*\*$", post["content"], re.M)
            for post in posts
        )
        told = Counter(line.replace("\\", "") for lines in found for line in lines)
        faults["unannounced"] += (headlines - told).total()
        faults["doubled"] += (told - headlines).total()
    return dict(faults)


def _queued_unasked(launcher, table_id, party):
    """Count the turns that were played from a queue twice, or without being queued."""
    sql = "SELECT seat, steps, round FROM turns WHERE table_id = ? AND queued"
    played = launcher.rows(sql, table_id)
    asked = {
        turn
        for turn in played
        if any((table_id, turn[0]) == each[:2] and turn[1] in each[2] for each in party.queued)
    }
    return len(played) - len(asked)


def _replays(launcher, table_id, played, headlines):
    """Say whether the turns replay to every snapshot kept, and add to `played` and `headlines`."""

    def rows(what, rest=""):
        return launcher.rows(f"SELECT {what} WHERE table_id = ? {rest}", table_id)

    names = [name for (name,) in rows("name FROM seats", "ORDER BY number")]
    states = [rules.start(len(names), rules.load_setup(rows("setup FROM setups")[0][0].encode()))]
    for number, seat, user_id, steps, queued in rows(
        "number, seat, user_id, steps, queued FROM turns", "ORDER BY number"
    ):
        state, events = states[-1], []
        if user_id and not queued:
            played[table_id, -seat if state.position.choosing else number] = steps.split(", ")
        for step in steps.split(", "):
            state, happened = rules.apply(state, seat, step)
            events += happened
        states.append(state)
        headline = english.narrate(events, names).headline
        headlines[f"{headline} (queued)" if queued else headline] += 1
    kept = dict(rows("turn, unpacked(state) FROM snapshots"))
    for (archived,) in rows("unpacked(snapshots) FROM archives"):
        kept |= {row[0]: row[4] for row in json.loads(archived)}
    return max(kept) == len(states) - 1 and all(
        rules.load_state(stored.encode(), rules.SNAPSHOT_VERSION) == states[turn]
        for turn, stored in kept.items()
    )


async def _killed(launcher, players, rng):
    wire = launcher.wire
    games = [asyncio.create_task(player.play(again=True)) for player in players]
    # Wait for some answers first, so that even on a slow machine the kill comes in mid-play.
    enough = wire.answers + rng.randint(1, 12)
    await until(lambda: wire.answers >= enough)
    stopped, _ = await asyncio.wait(games, timeout=rng.uniform(0, 0.1))
    await launcher.kill()
    for game in games:
        game.cancel()
    await asyncio.wait(games)
    for game in stopped:
        game.result()
    wire.nonces.clear()  # As after a long outage, when only looking can prevent a second copy.


async def survive(launcher, kills, parties, league=None, play_out=True, **settings):
    """Kill the bot at random moments, and check each time that what it acknowledged was kept."""
    rng, lost = Random(0), 0
    leagues = [league] if league else []

    def everyone():
        return [*parties, *(league.parties if league else ())]

    def keepsakes():
        return [pair for keeper in (*everyone(), *leagues) for pair in keeper.keepsakes.items()]

    async def start(**settings):
        """Start the bot, and check again before anyone plays, since a start may drop things too."""
        await launcher.start(READY_AT_ONCE="1", **settings)
        for _, keepsake in keepsakes():
            keepsake.check()

    for _ in range(kills):
        await start(**settings)
        await _killed(launcher, [*parties, *leagues], rng)
        lost += sum(party.newly_lost() for party in everyone())
    owed = launcher.owed
    await start(UNPACED="1")
    under_fire = Counter()
    for name, keepsake in keepsakes():
        under_fire[f"{name}_under_fire"] += keepsake.acknowledged
    [(turns, queued)] = launcher.rows("SELECT count(*), total(queued) FROM turns")
    if play_out:
        await asyncio.gather(*(players.play() for players in (*parties, *leagues)))
        await until(lambda: not launcher.rows("SELECT 1 FROM seasons WHERE is_busy"))
    else:
        await asyncio.gather(*(party.turns(3) for party in parties))
    figures = Counter(await audit(launcher, everyone()))
    figures["lost"] = max(figures["lost"], lost)
    figures.update(league.faults() if league and play_out else {})
    for name, keepsake in keepsakes():
        figures[f"lost_{name}"] += keepsake.lost
        figures["lost"] += keepsake.lost
    [(games, finished)] = launcher.rows("SELECT count(*), sum(status = 'finished') FROM tables")
    return {
        "kills": kills,
        "turns_under_fire": turns,
        "queued_under_fire": int(queued),
        **under_fire,
        "owed_at_last_kill": owed,
        **figures,
        "games": games,
        "unfinished": games - finished,
        "seasons": len(league.seasons) if league else 0,
        "errors": launcher.log.count(" ERROR "),
    }
