"""The real process answering for one server that has very many tables."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from bot.host.tables.seating import MOST_TABLES
from tests.harness.databases.copying import copy_games, remove_games
from tests.harness.databases.stock import FIRST_ID, play_originals
from tests.harness.loopback import payloads
from tests.harness.loopback.payloads import OWNER_ID
from tests.harness.loopback.process import Launcher
from tests.harness.loopback.wire import AUTOCOMPLETE, Wire

OPEN, FINISHED, PEOPLE, REPEATS = 1_000, 10_000, 200, 21
REGULAR = 999


async def fill(path):
    await play_originals(path, [20, 999])
    with closing(sqlite3.connect(path)) as database:
        live, over = (
            table_id for (table_id,) in database.execute("SELECT id FROM tables ORDER BY id")
        )
        person = f"1000 + (7 * n + 31 * user_id) % {PEOPLE}"
        changed = dict.fromkeys(("id", "table_id", "channel_id"), f"{FIRST_ID} + n") | {
            "user_id": person,
            "seats.name": f"'Player ' || ({person})",
            "results.name": f"'Player ' || ({person})",
        }
        copy_games(database, [live], range(OPEN), changed)
        copy_games(database, [over], range(OPEN, OPEN + FINISHED), changed)
        remove_games(database, [live, over])
        with database:
            sql = "UPDATE seats SET user_id = ? WHERE number = table_id % 4 AND table_id < ?"
            database.execute(sql, (REGULAR, FIRST_ID + MOST_TABLES))


async def run(folder):
    async with Wire() as wire, Launcher(wire, folder) as launcher:
        await fill(launcher.database)
        wire.guild_of = dict.fromkeys(range(FIRST_ID, FIRST_ID + OPEN), 1)
        wire.guild_of[REGULAR << 32] = None
        await launcher.start(READY_AT_ONCE="1", UNPACED="1")

        def typing(text):
            data = payloads.command("game admin", {"end": text}, focused="end")
            return lambda: wire.interact(AUTOCOMPLETE, OWNER_ID, FIRST_ID, data)

        asks = {
            "admin_ms": lambda: wire.slash(OWNER_ID, FIRST_ID, "game admin"),
            "autocomplete_ms": typing(""),
            "autocomplete_no_match_ms": typing("nobody"),
            "my_games_ms": lambda: wire.slash(REGULAR, FIRST_ID, "game list"),
            "my_games_in_a_dm_ms": lambda: wire.slash(REGULAR, REGULAR << 32, "game list"),
            "stats_ms": lambda: wire.slash(1000, FIRST_ID, "game stats"),
        }
        figures, texts = {}, {}
        for name, ask in asks.items():
            asked = [await (await ask()).answered() for _ in range(REPEATS)]
            figures[name] = round(
                1000
                * median(interaction.answered_at - interaction.sent_at for interaction in asked),
                1,
            )
            texts[name] = asked[0].text
        assert "won" in texts["stats_ms"]
        assert all("your turn" in texts[name] for name in asks if name.startswith("my_games"))
        assert " ERROR " not in launcher.log
        return figures


def measure():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder)))
