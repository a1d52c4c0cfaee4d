"""What keeps an erased person erased when an older copy of the database is restored.

A tombstone is only a name: the SHA-256 of a user id, and a random part that tells one erasure from
another. The backups folder has an empty file for each, and a database lists those that it has
carried out. So a copy from before an erasure is known by the name that it lacks.
"""

import hashlib
import re
import secrets
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from bot.store.disk import files

FOLDER = "erased"
FACT_PREFIX = "erased "
CARRIED_OUT = (
    f"SELECT substr(name, {len(FACT_PREFIX) + 1}) FROM facts WHERE name GLOB '{FACT_PREFIX}*'"
)
_NAME = re.compile(r"[0-9a-f]{64}-[0-9a-f]{8}")


def digest(user_id: int) -> str:
    return hashlib.sha256(str(user_id).encode()).hexdigest()


def digest_in(name: str) -> str:
    return name.partition("-")[0]


def new(user_id: int) -> str:
    return f"{digest(user_id)}-{secrets.token_hex(4)}"


def in_folder(backups_folder: Path) -> set[str]:
    paths = (backups_folder / FOLDER).glob("*")
    return {path.name for path in paths if _NAME.fullmatch(path.name)}


def on_disk(database: Path) -> set[str]:
    return in_folder(files.backups_folder(database))


def in_database(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute(CARRIED_OUT)}


def write(database: Path, names: Iterable[str]) -> None:
    """Write a file in the backups folder for each of these tombstones that it lacks."""
    folder = files.backups_folder(database) / FOLDER
    if missing := set(filter(_NAME.fullmatch, names)) - on_disk(database):
        files.make_folder(database, folder)
        for name in missing:
            (folder / name).touch(files.PRIVATE_FILE)
        files.sync_folder(folder)
