"""Checking the set-up, for whoever runs the bot."""

import asyncio
import os
from collections.abc import AsyncIterator
from random import Random
from typing import Literal, NamedTuple

from PIL import features

from bot import config
from bot.games import GAMES
from bot.host.jobs.workers import WorkerFailed, Workers
from bot.host.people import time_zones
from bot.store import checking
from bot.store.disk import backups, files
from bot.store.disk.formats import UnusableDatabase
from renderer import fonts


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    text: str


async def examine() -> AsyncIterator[Finding]:
    """Check the set-up, without connecting to Discord or changing any game."""
    try:
        for warning in config.load().warnings:
            yield Finding("note", f"Settings: {warning}")
        yield Finding("ok", "Settings: a token is set; `doctor --connect` tries it on Discord")
    except config.BadSettings as error:
        yield Finding("FAIL", f"Settings: {error}")
    try:
        yield await _database()
    except (config.BadSettings, OSError, UnusableDatabase) as error:
        yield Finding("FAIL", f"Database: {error}")
    async for finding in _games():
        yield finding
    if not fonts.cjk_path():
        yield Finding(
            "note",
            "Fonts: Japanese pictures, and Chinese, Japanese and Korean names, need Noto Sans CJK "
            "(the package fonts-noto-cjk). Until then, Japanese tables get English pictures",
        )
    if not features.check("raqm"):
        yield Finding("note", "Fonts: Hebrew and Arabic names need FriBiDi")
    zones = len(time_zones.zones())
    yield Finding("ok" if zones > 1 else "FAIL", f"Time zones: {zones} known")


async def _database() -> Finding:
    path = config.database()
    place = files.nearest_existing(path)
    if not os.access(place, os.W_OK) or (place != path and not place.is_dir()):
        raise UnusableDatabase(f"Cannot write to {place}. Check TZOLKIN_DATABASE.")
    if place != path:
        await asyncio.to_thread(checking.require_may_be_made, path)
        return Finding("ok", f"Database: {path} will be made at the first start")
    if not os.access(path.resolve().parent, os.W_OK):
        raise UnusableDatabase(f"Cannot write to {path.resolve().parent}, where its log goes.")
    report = await checking.report(path)
    copies = backups.dailies(path)
    backup = f"the latest backup is {copies[-1].name}" if copies else "no daily backup yet"
    return Finding("ok", f"Database: {path} is sound, with {report}; {backup}")


async def _games() -> AsyncIterator[Finding]:
    workers = Workers()
    for rules, wording, pictures, computer in GAMES.values():
        seats = rules.SEATS[0]
        state = rules.start(seats, rules.shuffle(seats, {}, Random(0)))
        view = rules.view(state, rules.waiting(state)[0])
        try:
            pictures.draw("board", view, ["Name"] * seats)
            await workers.call(computer.choose, view, next(iter(computer.LEVELS)), Random(0))
            yield Finding("ok", f"{wording.TITLE}: its fonts draw and its computers think")
        except (OSError, WorkerFailed) as error:
            yield Finding("FAIL", f"{wording.TITLE}: {error}. Install the bot again.")
    workers.close()
