"""`tzolkin status`: how a bot is doing, read from its database while it runs."""

import shutil
from pathlib import Path
from typing import NamedTuple

from bot.host.alarms import health
from bot.host.clocks.pace import spoken
from bot.store import checking
from bot.store.disk import backups, files
from bot.store.disk.backups import megabytes


class Status(NamedTuple):
    """How a bot is doing. Times are Unix seconds, and sizes are bytes."""

    faults: list[str]
    connected_at: float | None
    tables: dict[str, int]
    parked: int
    posts_owed: int
    computers_to_move: int
    backed_up_at: float | None
    database_size: int
    backups_size: int
    disk_free: int


def _size(paths: list[Path]) -> int:
    total = 0
    for path in paths:
        try:
            total += path.stat().st_size
        except FileNotFoundError:  # The bot has just removed it.
            continue
    return total


def of(database: Path, wall_time: float) -> tuple[Status, float]:
    """Read the status, and the time now by the bot's clock."""
    seen, faults = checking.figures(database), []
    now = wall_time - (seen.clock_error or 0)
    if seen.connected_at is None or now - seen.connected_at > health.LONGEST_DISCONNECTION:
        faults.append("The bot is stopped, cannot reach Discord, or cannot write to its database.")
    elif seen.moved_at is not None and seen.connected_at - seen.moved_at > health.LONGEST_STALL:
        faults.append(f"Posts are owed, and none has gone out for {spoken(now - seen.moved_at)}.")
    copies = backups.dailies(database)
    status = Status(
        faults,
        *(seen.connected_at, seen.tables, seen.parked, seen.posts_owed, seen.computers_to_move),
        backed_up_at=copies[-1].stat().st_mtime - (seen.clock_error or 0) if copies else None,
        database_size=_size([database, files.beside(database, "-wal")]),
        backups_size=_size(list(files.backups_folder(database).glob("*"))),
        disk_free=shutil.disk_usage(database).free,
    )
    return status, now


def in_words(report: Status, database: Path, now: float) -> str:
    def ago(moment: float | None) -> str:
        return "never" if moment is None else f"{spoken(max(0, now - moment))} ago"

    tables = ", ".join(f"{count} {status}" for status, count in report.tables.items()) or "none"
    lines = {
        "Health": f"FAIL. {' '.join(report.faults)} See its log." if report.faults else "ok",
        "Connected": ago(report.connected_at),
        "Tables": f"{tables}; {report.parked} parked",
        "Backlog": f"{report.posts_owed} posts owed, {report.computers_to_move} computers to move",
        "Backed up": ago(report.backed_up_at),
        "Disk": f"database {megabytes(report.database_size)}, "
        f"backups {megabytes(report.backups_size)}, free {megabytes(report.disk_free)}",
        "Warning": backups.lack_of_room(database),
    }
    return "\n".join(f"{name:11}{words}" for name, words in lines.items() if words)
