"""`tzolkin restore`: listing the backups, and saying what restoring one will do."""

import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.store.disk import backups, files, restoring
from bot.store.disk.formats import UnusableDatabase
from bot.store.disk.restoring import Contents, Outlook

_MOST_LINKS = 20


def _when(moment: float | None) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M}" if moment else "none"


def list_backups(database: Path) -> None:
    folder, sound, unusable = files.backups_folder(database), list[tuple[Contents, str]](), []
    for path in backups.restorable(database):
        try:
            sound.append((restoring.contents_of(path, database), path.name))
        except (OSError, UnusableDatabase) as error:
            unusable.append(f"{path.name} cannot be restored: {error}.")
    if not (sound or unusable):
        click.echo(
            f"There are no backups in {folder}. Check TZOLKIN_DATABASE, or name a copy from "
            "elsewhere: tzolkin restore FILE"
        )
        return
    click.echo(f"The backups in {folder}, with times in UTC:\n")
    click.echo(f"{'Taken':16}  {'Tables':>7}  {'Latest move':16}  Name")
    for contents, name in sorted(sound, key=lambda row: row[0].taken_at):
        taken, moved = _when(contents.taken_at), _when(contents.latest_move)
        click.echo(f"{taken:16}  {contents.tables:7,}  {moved:16}  {name}")
    for line in unusable:
        click.echo(line)
    click.echo("\nTo restore one, stop the bot and run: tzolkin restore NAME")


def restore(database: Path, backup: Path) -> None:
    """Restore a file, or the backup of that name."""
    among_backups = files.backups_folder(database) / backup
    if not backup.exists() and among_backups.exists():
        backup = among_backups
    kept = restoring.restore(database, backup, time.time(), _confirm)
    click.echo(f"Restored {database}. Start the bot.")
    if kept:
        click.echo(f"What it replaced is kept for {backups.LONGEST_KEPT.days} days as {kept}")


def _confirm(outlook: Outlook) -> None:
    backup = outlook.backup
    click.echo(
        f"The copy is sound. It was taken on {_when(backup.taken_at)} UTC, and holds "
        f"{_tables(backup.tables)}."
    )
    told = f"{_tables(outlook.going_back, 'open table')} will be told of going back to then."
    if outlook.is_compared:
        click.echo(f"{told} The others have not changed since.")
    else:
        click.echo(
            f"{told} No later database can be read, so any game may have ended and shown its "
            "hidden setup since, and none that is under way stays rated."
        )
    if outlook.vanished:
        click.echo(
            f"The copy lacks {_tables(len(outlook.vanished), 'open table')}. "
            "The bot cannot tell those players, so please do:"
        )
        for guild_id, channel_id in outlook.vanished[:_MOST_LINKS]:
            click.echo(f"  https://discord.com/channels/{guild_id}/{channel_id}")
        if more := len(outlook.vanished[_MOST_LINKS:]):
            click.echo(f"  and {more} more")
    if sys.stdin is not None and sys.stdin.isatty():
        click.confirm("Restore it?", abort=True)


def _tables(count: int, noun: str = "table") -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
