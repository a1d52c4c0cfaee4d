"""The backups folder: the copies that the bot takes, and how long each is kept."""

import asyncio
import re
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.store.disk import copying, files, formats, rollback, tombstones
from bot.store.disk.formats import UnusableDatabase

DAILY_KEPT = 7
LONGEST_KEPT = timedelta(days=30)
"""This is what docs/privacy.md promises to people who erase themselves."""
_DAY = timedelta(days=1)
_SPARE = 100_000_000
_NAME = re.compile(
    r"(?P<kind>daily|before-upgrade|replaced)-(?P<taken>\d{4}-\d\d-\d\d)"
    r"(?P<rest>.*?)(-erased-(?P<erased>\d{4}-\d\d-\d\d))?\.sqlite3(\.gz)?(-wal)?"
)


class Backup(NamedTuple):
    """A copy that the bot took. Any other file in the folder is the host's, and is left alone."""

    path: Path
    kind: str
    taken_on: date
    erased_on: date
    """It holds nobody who erased themselves before this day."""


def _day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def listed(database: Path) -> list[Backup]:
    """List the bot's own copies, oldest first. The first release's are not compressed."""
    found = []
    for path in sorted(files.backups_folder(database).glob("*")):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError):  # Not a date, so not one of ours.
                taken_on = date.fromisoformat(name["taken"])
                erased_on = date.fromisoformat(name["erased"] or name["taken"])
                found.append(Backup(path, name["kind"], taken_on, erased_on))
    return sorted(found, key=lambda backup: backup.taken_on)


def dailies(database: Path) -> list[Path]:
    return [backup.path for backup in listed(database) if backup.kind == "daily"]


def restorable(database: Path) -> list[Path]:
    """List every file in the folder that may be a copy, the host's own among them."""
    unfinished = (".partial", *files.SQLITE_SUFFIXES)
    paths = sorted(files.backups_folder(database).glob("*"))
    return [path for path in paths if path.is_file() and not path.name.endswith(unfinished)]


def require_none_lost(database: Path, connection: sqlite3.Connection | None) -> None:
    """Refuse a database that is missing or has no games while its backups have some."""
    is_made = connection is not None and formats.version_of(connection) > 0
    if (
        connection
        and is_made
        and (formats.has_tables(connection) or rollback.was_restored(connection))
    ):
        return
    if _hold_games(database):
        raise UnusableDatabase(
            f"it is {'empty' if connection else 'missing'}, but its backups hold games. Run "
            "`tzolkin restore` to bring them back. To start afresh instead, move the folder "
            f"{files.backups_folder(database)} away"
        )


def _hold_games(database: Path) -> bool:
    """Say whether any copy has a game in it. One that cannot be read may have."""
    for path in reversed(restorable(database)):
        try:
            with copying.unpacked(path, database) as plain, formats.connected(plain) as connection:
                if formats.has_tables(connection):
                    return True
        except UnusableDatabase:
            if _NAME.fullmatch(path.name):
                return True
    return False


def new_name(database: Path, kind: str, now: float, remark: str = "") -> Path:
    """Name a copy that is not a daily one."""
    moment = datetime.fromtimestamp(now, UTC)
    folder = files.backups_folder(database)
    while (path := folder / f"{kind}-{moment:%Y-%m-%d-%H%M%S-%f}{remark}.sqlite3.gz").exists():
        moment += timedelta(microseconds=1)
    return path


def name_once_erased(backup: Backup, now: float) -> Path:
    name = _NAME.fullmatch(backup.path.name)
    assert name is not None
    stem = f"{backup.kind}-{backup.taken_on}{name['rest']}"
    return backup.path.with_name(f"{stem}-erased-{_day_of(now)}.sqlite3.gz")


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


def lack_of_room(database: Path) -> str:
    """Return a warning if a backup may not fit. It is copied whole before it is compressed."""
    free, needed = shutil.disk_usage(database).free, 2 * database.stat().st_size + _SPARE
    if free >= needed:
        return ""
    return f"The disk is nearly full: {megabytes(free)} is free, and {megabytes(needed)} should be."


async def before_upgrade(database: Path, version: int, now: float) -> None:
    drop_unfinished(database)
    target = new_name(database, "before-upgrade", now, f"-version-{version}")
    await copying.copy(database, target, played_on_from=now)


async def daily(database: Path, now: float) -> None:
    """Take today's copy unless it exists, and delete the copies that have expired."""
    today = _day_of(now)
    target = files.backups_folder(database) / f"daily-{today}.sqlite3.gz"
    drop_unfinished(database)
    _correct_dates(database, today)
    try:
        if not target.exists():
            await copying.copy(database, target, gently=True, played_on_from=now)
            for backup in _superseded(listed(database), today):
                backup.path.unlink()
    except copying.BackupFailed:
        await asyncio.to_thread(_drop_overdue_but_last_good, database, now)
        raise
    for backup in overdue(database, now):
        backup.path.unlink()


def _correct_dates(database: Path, today: date) -> None:
    """Give today's date to a copy that a command named by a wrong clock, so that it lapses."""
    for backup in listed(database):
        if backup.kind == "replaced" and backup.taken_on > today + _DAY:
            name = backup.path.name.replace(str(backup.taken_on), str(today), 1)
            backup.path.rename(backup.path.with_name(name))


def _superseded(backups: list[Backup], today: date) -> list[Backup]:
    """Choose the copies that can go, now that today's has been checked."""
    dailies = [backup for backup in backups if backup.kind == "daily"]
    past = [backup for backup in dailies if backup.taken_on <= today]
    if len(past) < 2:
        return []
    # One wrong date must not make every other copy look old, so the one before has to agree.
    agreed_day = today if today - past[-2].taken_on == _DAY else past[-2].taken_on
    lapsed = {backup for backup in backups if agreed_day - backup.taken_on >= LONGEST_KEPT}
    lapsed |= {old for old in past[:-DAILY_KEPT] if agreed_day - old.taken_on >= DAILY_KEPT * _DAY}
    if len(past) >= DAILY_KEPT:
        lapsed |= {backup for backup in dailies if backup.taken_on > today}
    return sorted(lapsed)


def overdue(database: Path, now: float) -> list[Backup]:
    """List the copies that may have held an erased person for as long as is allowed."""
    if not tombstones.on_disk(database):
        return []
    today = _day_of(now)
    return [backup for backup in listed(database) if today - backup.erased_on >= LONGEST_KEPT]


def _drop_overdue_but_last_good(database: Path, now: float) -> None:
    if late := overdue(database, now):
        newest_first = reversed(listed(database))
        last_good = next((backup for backup in newest_first if _is_good(backup, database)), None)
        for backup in late:
            if backup != last_good:
                backup.path.unlink()


def _is_good(backup: Backup, database: Path) -> bool:
    try:
        with copying.unpacked(backup.path, database):
            return True
    except UnusableDatabase:
        return False
    except OSError:  # There is no room to look, and in doubt it is kept.
        return "-damaged" not in backup.path.name


def drop_unfinished(database: Path) -> None:
    """Remove the partial copies that a killed process left behind."""
    for kind in ("daily", "before-upgrade", "replaced"):
        for path in files.backups_folder(database).glob(f"{kind}-*.partial*"):
            path.unlink()
