"""The `tzolkin` command."""

import asyncio
import contextlib
import importlib.util
import io
import json
import os
import signal
import sys
import time
from collections.abc import Coroutine
from itertools import combinations
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click
from click.core import ParameterSource

from bot import config
from bot.command_line import arena as arenas
from bot.command_line import portal, running
from bot.command_line import restore as restores
from bot.command_line import status as statuses
from bot.command_line.doctor import Finding, examine
from bot.command_line.replay import Replay
from bot.command_line.review import Reviewer
from bot.games import GAMES
from bot.store.disk import copying, files, formats
from bot.store.disk.formats import UnusableDatabase
from bot.store.disk.restoring import NotRestored
from engine.language import ENGLISH, LANGUAGES
from engine.record import BadRecord
from renderer.picture import UnknownPart

T = TypeVar("T")

_MOST_SEATS = max(game.rules.SEATS[-1] for game in GAMES.values())
_VARIANT = click.option(
    "--variant", "variants", multiple=True, metavar="NAME", help="Such as expansion or auction."
)
_GAME = click.option(
    "--game", type=click.Choice(list(GAMES)), default=next(iter(GAMES)), show_default=True
)


def _fail(message: str, status: int) -> NoReturn:
    click.echo(message, err=True)
    sys.exit(status)


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        _fail(f"Cannot write {path}: {error.strerror}.", 1)


def _require_apart(record: Path, *outputs: Path | None) -> None:
    """Exit if any two of the paths are the same file, by any spelling or link."""
    for one, other in combinations([record, *filter(None, outputs)], 2):
        is_same = os.path.realpath(one) == os.path.realpath(other)
        with contextlib.suppress(OSError):
            is_same = is_same or one.samefile(other)
        if is_same:
            what = "the record itself" if one is record else "the picture too"
            _fail(f"Will not write {other}, since that is {what}. Name another file.", 1)


class _Path(click.Path):
    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if config.has_control_character(str(value)):
            self.fail(
                f"{str(value)!r} holds a control character. Check its backslashes.", param, ctx
            )
        return super().convert(value, param, ctx)


@click.group()
@click.version_option(package_name="tzolkin-bot")
def main() -> None:
    """Host Tzolk'in: The Mayan Calendar in Discord channels."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has − and ½.


@main.command()
@click.option(
    "--stay-up",
    is_flag=True,
    help="For Docker's restart policy: if the bot cannot start, wait instead of exiting.",
)
def run(stay_up: bool) -> None:
    """Host games.

    Reads DISCORD_TOKEN, TZOLKIN_DATABASE, TZOLKIN_LOG_LEVEL, TZOLKIN_DOCS_URL and
    TZOLKIN_ALERT_OWNER from the environment, or from a file named .env in the working folder.
    """
    if failure := _until_stopped(running.run(stay_up)):
        _fail(*failure)


def _until_stopped(work: Coroutine[Any, Any, T]) -> T | None:
    """Run the work until it ends, or Ctrl+C or SIGTERM cancels it so that it can clean up."""

    async def supervised() -> T:
        task = asyncio.ensure_future(work)
        with contextlib.suppress(NotImplementedError):  # Windows has no SIGTERM handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        return await task

    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        return asyncio.run(supervised())
    return None


@main.command()
@click.option(
    "--connect", is_flag=True, help="Also log in, and check the application's settings on Discord."
)
def doctor(connect: bool = False) -> None:
    """Check the settings, the database and the fonts. It changes nothing."""

    async def collect() -> list[Finding]:
        found = [finding async for finding in examine()]
        with contextlib.suppress(config.BadSettings):  # That is one of the findings already.
            found += [finding async for finding in portal.examine(config.load())] if connect else []
        return found

    findings = asyncio.run(collect())
    for finding in findings:
        click.echo(f"{finding.verdict:5}{finding.text}")
    sys.exit(int(any(finding.verdict == "FAIL" for finding in findings)))


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def status(as_json: bool) -> None:
    """Show the games, the backlog, the last backup and the disk.

    Exits with 1 if the bot is not connected to Discord, or its posts are stuck.
    """
    try:
        database = config.database()
        if not database.exists():
            _fail(
                f"There is no database at {database}. Start the bot, or check TZOLKIN_DATABASE.", 1
            )
        found, now = statuses.of(database, time.time())
    except (config.BadSettings, UnusableDatabase) as error:
        _fail(str(error), 1)
    click.echo(json.dumps(found._asdict()) if as_json else statuses.in_words(found, database, now))
    sys.exit(int(bool(found.faults)))


@main.command()
@click.argument("file", type=_Path())
def backup(file: Path) -> None:
    """Copy the database to a new FILE, compressed if it ends in .gz. The bot may keep running."""
    try:
        database = config.database()
        formats.require_safe_to_open(database)
        played_on_from = time.time() if files.is_in_use(database) else None
        copying.copy_and_wait(database, file, played_on_from)
    except UnusableDatabase as error:
        _fail(f"Cannot copy {database}: {error}.", 1)
    except (config.BadSettings, copying.BackupFailed, OSError) as error:
        _fail(str(error), 1)
    click.echo(f"Copied the database to {file}")


@main.command()
@click.argument("backup", type=_Path(readable=False), required=False)
def restore(backup: Path | None) -> None:
    """List the backups, or put BACKUP in the database's place. Stop the bot first.

    BACKUP is a name from the list, or the path of any copy, plain or gzipped. The database that it
    replaces is kept among the backups. Exits with 2, having changed nothing, if it cannot be used.
    """
    try:
        if backup is None:
            restores.list_backups(config.database())
        else:
            restores.restore(config.database(), backup)
    except (config.BadSettings, NotRestored, OSError) as error:
        _fail(str(error), 2)


@main.command()
@_GAME
@click.option("--players", type=click.IntRange(1, _MOST_SEATS), default=3, show_default=True)
@click.option(
    "--people",
    type=click.IntRange(1, _MOST_SEATS),
    default=1,
    show_default=True,
    help="How many of the seats you play. Computers take the rest.",
)
@click.option("--port", type=click.IntRange(1, 65535), help="Default: any free port.")
@_VARIANT
@click.option("--learn", is_flag=True, help="Play the guided game, which teaches the rules.")
@click.option(
    "--direct", is_flag=True, help="Play from a direct message, with a second table waiting."
)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default=ENGLISH,
    help="The language to play in.",
)
def demo(
    game: str,
    players: int,
    people: int,
    port: int | None,
    variants: tuple[str, ...],
    learn: bool = False,
    direct: bool = False,
    language: str = ENGLISH,
) -> None:
    """Try the real bot in your browser, with no token and no Discord."""
    if not all(importlib.util.find_spec(name) for name in ("simcord", "markdown_it")):
        _fail("The demo needs its extra. Run: uv run --extra demo tzolkin demo", 2)
    from bot.command_line.demo import serve

    if learn and not GAMES[game].computer.COACH:
        _fail(f"{GAMES[game].wording.TITLE} has no guided game. Leave out --learn or --game.", 2)
    source = click.get_current_context().get_parameter_source
    if learn and any(
        source(option) != ParameterSource.DEFAULT for option in ("players", "people", "variants")
    ):
        _fail("The guided game has its own table. Leave out --players, --people and --variant.", 2)
    if direct and people > 1:
        _fail("A direct message is one person's. Leave out --people or --direct.", 2)
    players, most = max(players, people), GAMES[game].rules.SEATS[-1]
    if players > most:
        _fail(f"That game seats {most} at most. Lower --players and --people.", 2)
    if players < (fewest := GAMES[game].rules.SEATS[0]):
        _fail(f"That game needs {fewest} players at least. Raise --players.", 2)
    try:
        arenas.check_variants(game, variants)
    except arenas.BadContest as error:
        _fail(str(error), 2)

    try:
        _until_stopped(serve(game, players, people, port, variants, learn, direct, language))
    except OSError as error:
        _fail(f"Could not serve the demo: {error}", 1)


@main.command()
@click.argument("record", type=_Path(readable=False))
@click.option("--trace", is_flag=True, help="Print a JSON object for each step instead.")
@click.option("--picture", type=_Path(), metavar="OUT.png", help="Draw it too.")
@click.option(
    "--part",
    metavar="NAME",
    help="What --picture draws: board (default), or another part such as standings or icons.",
)
@click.option("--movie", type=_Path(), metavar="OUT.gif", help="Animate it too.")
def replay(
    record: Path, trace: bool, picture: Path | None, part: str | None, movie: Path | None
) -> None:
    """Replay a game record, and print its position or its final scores."""
    if part and not picture:
        raise click.UsageError("--part says what to draw, so it needs --picture OUT.png.")
    _require_apart(record, picture, movie)
    try:
        game = Replay(record, print_trace=trace)
    except BadRecord as error:
        _fail(" ".join(f"Cannot replay {record}: {error}".split()), 1)
    if picture:
        try:
            _write(picture, game.picture(part or "board"))
        except UnknownPart as error:
            _fail(f"Cannot draw {part!r}: {error}.", 1)
    if movie:
        _write(movie, game.movie())
    if not trace:
        click.echo(game.in_words(part or "board") or game.summary())
    if game.disagrees:
        click.echo("Warning: the scores written in the record differ from these.", err=True)


@main.command()
@click.argument("record", type=_Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the review as one JSON object.")
def review(record: Path, as_json: bool) -> None:
    """Judge every turn of a game record, and name each player's clear mistakes."""
    try:
        reviewer = Reviewer(record)
    except BadRecord as error:
        _fail(" ".join(f"Cannot review {record}: {error}".split()), 1)
    found = reviewer.review()
    click.echo(json.dumps(reviewer.figures(found)) if as_json else reviewer.in_words(found))


@main.command()
@_GAME
@click.option(
    "--seats",
    required=True,
    metavar="LEVEL,LEVEL...",
    help="A level for each seat: easy, casual, normal, strong, master or random.",
)
@_VARIANT
@click.option("--games", type=click.IntRange(min=1), default=20, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--records",
    type=_Path(file_okay=False),
    metavar="FOLDER",
    help="Keep each game's record there. A stopped run resumes from them.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def arena(
    game: str,
    seats: str,
    variants: tuple[str, ...],
    games: int,
    seed: int,
    records: Path | None,
    as_json: bool,
) -> None:
    """Play computer levels off against each other, with the seats rotated."""
    try:
        contest = arenas.Contest.of(game, seats, seed, variants)
        played = arenas.run(contest, games, records)
        with click.progressbar(played, games, "Playing", show_pos=True, file=sys.stderr) as bar:
            figures = arenas.figures(contest, list(bar))
    except arenas.BadContest as error:
        _fail(str(error), 2)
    except OSError as error:
        _fail(f"Cannot keep records in {records}: {error.strerror}.", 1)
    click.echo(json.dumps(figures) if as_json else arenas.table(figures))
