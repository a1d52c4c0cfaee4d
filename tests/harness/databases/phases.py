"""Writing a database of the current format, with a game in every phase.

Run `python -m tests.harness.databases.phases` once for each new format. Never run it over an older
one, since those stand for what users have.
"""

import asyncio
import gzip
import tempfile
from pathlib import Path
from random import Random

from bot.games import GAMES
from bot.host.alarms import uptime
from bot.host.clocks.pace import DAY
from bot.host.host import Host
from bot.host.people import notes, settings, watching
from bot.host.person import Person
from bot.host.play import drafts, plans, snapshots, standing_answers
from bot.host.tables import lobby, parking, seating
from bot.host.voting import votes
from bot.store.database import Store
from bot.store.disk import copying
from bot.store.disk.formats import migrations
from bot.store.models import Occupant
from bot.store.queries import tables
from bot.store.statements import Statement
from tests.harness import hosting
from tests.harness.planning import next_turns

FOLDER = Path(__file__).parents[2] / "fixtures" / "databases"
ONE, TWO, WATCHER = Person(101, "Jaguar"), Person(102, "Quetzal"), Person(103, "Heron")
PHASES = (
    *("warned", "lobby", "wealth", "draft", "standing", "days", "computer"),
    *("vote", "paused", "parked", "last round", "finished", "ended"),
)
CHANNELS = {phase: 1001 + number for number, phase in enumerate(PHASES)}


async def opened(host, phase, turns=0):
    """Open a table in the phase's channel and play it on. Return its id and its people by seat."""
    plan = lobby.TableRequest("tzolkin", 2, "daily", invited=[TWO])
    await lobby.open_table(host, plan, ONE, 1, CHANNELS[phase])
    table = await tables.latest_in(host.store, CHANNELS[phase])
    if phase != "lobby":
        await lobby.join(host, table.id, TWO)
    rules, _, _, computer = GAMES["tzolkin"]
    while (table := await host.table(table.id)).turn < turns and table.awaited:
        seat = table.awaited[0]
        view = rules.view(await snapshots.present(host, table), seat.number)
        await drafts.submit(host, table.id, seat, computer.choose(view, "easy", host.rng))
    return table.id, *(Person(seat.user_id, seat.name) for seat in table.seats)


async def fill(host, clock):
    table, first, _ = await opened(host, "warned", 1)
    clock[0] += 2 * DAY
    await seating.ask(host, table, first, 1, Occupant(computer="easy"))
    await opened(host, "lobby")
    await opened(host, "wealth", 1)

    table, first, second = await opened(host, "draft", 2)
    for person, steps in ((first, "place P P, end"), (second, "place Y, end"), (first, "pick P3")):
        await hosting.play(host, table, person, steps)
    await notes.write_note(host, table, first, "Wood next")
    table, first, _ = await opened(host, "standing", 2)
    await hosting.play(host, table, first, "place S, end")
    await standing_answers.prefer(host, table, first, "2")
    table, first, second = await opened(host, "days", 2)
    for person, steps in ((first, "place S, end"), (second, "place Y, end")):
        await hosting.play(host, table, person, steps)

    table, first, _ = await opened(host, "computer", 2)
    await seating.leave(host, table, first, Occupant(computer="normal"))
    table, *people = await opened(host, "vote", 9)
    await votes.ask(host, table, ONE, "pause")
    for person in people:
        async with host.locked(table) as locked:
            if locked.seat_of(person.id).call is None:
                steps = next_turns(
                    GAMES["tzolkin"],
                    await snapshots.present(host, locked),
                    people.index(person),
                    "easy",
                    host.rng,
                )
                await plans.add(host, locked, person, steps, queue=True)
    manager = WATCHER._replace(is_manager=True)
    await votes.ask(host, (await opened(host, "paused", 20))[0], manager, "pause")
    await parking.park(host, (await opened(host, "parked", 3))[0], CHANNELS["parked"])
    await watching.toggle_watch(host, (await opened(host, "last round", 55))[0], WATCHER)
    await opened(host, "finished", 999)
    await votes.ask(host, (await opened(host, "ended", 12))[0], manager, "end")

    night = {"zone": "Europe/Berlin", "quiet_from": 23 * 60, "quiet_until": 8 * 60}
    await settings.change_settings(host, TWO.id, night)
    posted = "DELETE FROM outbox WHERE table_id NOT IN (SELECT id FROM tables WHERE parked NOTNULL)"
    await host.store.transaction(Statement(posted))
    await uptime.beat(host)


async def main(folder, target):
    clock = [1_767_225_600.0]
    host = Host(Store(folder / "games.db"), GAMES, lambda: clock[0], Random(1))
    await host.store.open()
    try:
        await fill(host, clock)
        await copying.copy(host.store.path, folder / "copy.db")
    finally:
        await host.store.close()
    with target.open("xb") as file:
        file.write(gzip.compress((folder / "copy.db").read_bytes(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), FOLDER / f"version-{len(migrations())}.db.gz"))
