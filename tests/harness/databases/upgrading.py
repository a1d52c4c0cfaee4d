"""A large database of the first release."""

import gzip
import sqlite3
from contextlib import closing

from tests.harness.databases.copying import copy_games
from tests.harness.databases.phases import FOLDER


def first_release(path, games):
    """Write a first-release database with copies of the fixture's live and finished games added."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.decompress((FOLDER / "version-1.db.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as database:
        database.executescript("DELETE FROM outbox; UPDATE seats SET computer = NULL")
        database.executescript("UPDATE tables SET wake_at = NULL, parked = NULL")
        ids = [
            table_id for (table_id,) in database.execute("SELECT id FROM tables WHERE turn >= 12")
        ]
        new = dict.fromkeys(("id", "table_id", "channel_id"), "10000 + n")
        copy_games(database, ids, range(games), new)
