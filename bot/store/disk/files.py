"""The files that belong to a database: where they are, and who may open them."""

import logging
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.disk.formats import UnusableDatabase

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
SQLITE_SUFFIXES = ("-wal", "-shm", "-journal")
_ROOT = 0

log = logging.getLogger(__name__)


def beside(database: Path, suffix: str) -> Path:
    """Return the path of a side file. SQLite follows links, so this does too."""
    return Path(f"{database.resolve()}{suffix}")


def backups_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


def nearest_existing(path: Path) -> Path:
    return next(place for place in (path, *path.absolute().parents) if place.exists())


def all_of(database: Path) -> list[Path]:
    """List the database, its side files, and its backups folder with all that is in it."""
    folder = backups_folder(database)
    side_files = [beside(database, suffix) for suffix in ("", *SQLITE_SUFFIXES, ".lock")]
    paths = [*side_files, folder, *folder.rglob("*")]
    return [path for path in paths if path.exists() and not path.is_symlink()]


def make_private(database: Path) -> None:
    """Close the database's files to other users, since they hold every game's secrets."""
    for path in all_of(database):
        try:
            if path.is_file() and path.stat().st_mode & 0o077:
                path.chmod(PRIVATE_FILE)
        except OSError as error:
            log.warning("Could not make %s private: %s", path, error.strerror)


def service_user(database: Path) -> tuple[int, int] | None:
    """Find the user and group that the bot runs as from who owns its files, or None for root."""
    for path in (database, backups_folder(database), nearest_existing(database.parent)):
        if path.exists() and (found := path.stat()).st_uid != _ROOT:
            return found.st_uid, found.st_gid
    return None


def owned_by_root(database: Path) -> list[Path]:
    """List the files that root has left in the way of a bot that runs as another user."""
    if service_user(database) is None:
        return []
    needed = [beside(database, suffix) for suffix in ("", *SQLITE_SUFFIXES, ".lock")]
    needed.append(backups_folder(database))
    return [path for path in needed if path.exists() and path.stat().st_uid == _ROOT]


def give_to_service(database: Path, *paths: Path) -> None:
    """When root has made these files, hand them to the user that the bot runs as."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == _ROOT
    if is_root and (owner := service_user(database)):
        for path in paths:
            if path.lstat().st_uid == _ROOT:
                os.chown(path, *owner, follow_symlinks=False)


def make_folder(database: Path, folder: Path) -> None:
    """Make a private folder for the database's files, with any parents that it lacks."""
    if not folder.is_dir():
        make_folder(database, folder.parent)
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        give_to_service(database, folder)


@contextmanager
def locked(database: Path) -> Iterator[None]:
    """Keep every other process off the database. The system frees the lock however this ends."""
    if database.is_dir():
        raise UnusableDatabase("it is a folder")
    path = beside(database, ".lock")
    make_folder(database, path.parent)
    lock = FileLock(path, timeout=0, mode=PRIVATE_FILE, is_singleton=True)
    try:
        lock.acquire()
    except Timeout:
        raise UnusableDatabase("another bot is running on it, so stop that one first") from None
    try:
        give_to_service(database, path)
        yield
    finally:
        lock.release()


def is_in_use(database: Path) -> bool:
    """Say whether another process has locked the database, without making any file."""
    if not beside(database, ".lock").exists():
        return False
    try:
        with locked(database):
            return False
    except UnusableDatabase:
        return True


@contextmanager
def scratch_folder(database: Path) -> Iterator[Path]:
    """Lend a private folder on the database's own disk, which the host keeps encrypted."""
    place = nearest_existing(database.resolve().parent)
    with tempfile.TemporaryDirectory(prefix=f"{database.name}-scratch-", dir=place) as name:
        give_to_service(database, Path(name))
        yield Path(name)


def drop_scratch_folders(database: Path) -> None:
    """Remove the scratch folders that a killed process left. Call it with the database locked."""
    for path in database.resolve().parent.iterdir():
        if path.name.startswith(f"{database.name}-scratch-"):
            shutil.rmtree(path, ignore_errors=True)


def rename_durably(source: Path, target: Path) -> None:
    """Put a finished file in place, so that even a power cut leaves the old one or the new."""
    with source.open("r+b") as file:
        os.fsync(file)
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
