"""Settings, from the environment or a `.env` file in the working folder."""

import io
import json
import logging
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import platformdirs
from dotenv import dotenv_values
from dotenv.parser import parse_stream

TOKEN_HELP = """\
To get a token:
  1. Open https://discord.com/developers/applications and create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env in this folder.
To try the bot with no token: uv run --extra demo tzolkin demo"""

_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class BadSettings(Exception):
    """Says what to change."""


class Config(NamedTuple):
    token: str
    database: Path
    log_level: int


def load() -> Config:
    """The environment wins over the file, and an empty value counts as not set."""
    values = _values()
    level = values.get("TZOLKIN_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise BadSettings(f"TZOLKIN_LOG_LEVEL is {level!r}. Use one of {', '.join(_LOG_LEVELS)}.")
    return Config(_token(values), database(), logging.getLevelNamesMapping()[level])


def docs_url() -> str:
    """Where players can read the docs folder, or nothing."""
    url = _values().get("TZOLKIN_DOCS_URL", "").rstrip("/")
    if url and not re.fullmatch(r"https?://[^\s<>]{1,200}", url):
        raise BadSettings(
            f"TZOLKIN_DOCS_URL is {url!r}. Give the web address of the docs folder, starting "
            "with https://, in at most 200 characters and with no spaces."
        )
    return url


def alerts_owner() -> bool:
    said = _values().get("TZOLKIN_ALERT_OWNER", "false")
    try:
        return bool(click.BOOL(said))
    except click.BadParameter:
        raise BadSettings(f"TZOLKIN_ALERT_OWNER is {said!r}. Use true or false.") from None


def database() -> Path:
    """Alone, for commands that need no token."""
    default = platformdirs.user_data_path("tzolkin-bot", appauthor=False) / "tzolkin.sqlite3"
    written = _values().get("TZOLKIN_DATABASE", str(default))
    if has_control_character(written):
        raise BadSettings(
            f"TZOLKIN_DATABASE is {written!r}, which holds a control character. Between double "
            "quotes a backslash starts one, so write a Windows path with no quotes, or single ones."
        )
    try:
        path = Path(written).expanduser()
        with suppress(FileNotFoundError):
            path.stat()
    except (OSError, RuntimeError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise BadSettings(
            f"TZOLKIN_DATABASE is {written!r}, which is unusable: {reason}."
        ) from error
    return path


def has_control_character(path: str) -> bool:
    return bool(re.search(r"[\x00-\x1f\x7f]", path))


def _values() -> dict[str, str]:
    sources = (_env_file(Path(".env")), os.environ)
    return {k: v.strip() for source in sources for k, v in source.items() if v and v.strip()}


def _env_file(path: Path) -> dict[str, str | None]:
    try:
        data = path.read_bytes()
        # Windows editors and PowerShell save with a byte order mark, or as UTF-16.
        text = io.StringIO(data.decode(json.detect_encoding(data)), None).read()
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except (OSError, UnicodeError) as error:
        raise BadSettings(f"Cannot read {path.absolute()} as UTF-8 text: {error}.") from error
    for it in parse_stream(io.StringIO(text)):
        if it.error or (it.key and it.value is None):
            # Not the line itself, which may hold the token.
            blank_lines = re.match(r"\s*", it.original.string)
            number = it.original.line + (blank_lines[0].count("\n") if blank_lines else 0)
            name = re.search(r"DISCORD_TOKEN|TZOLKIN_[A-Z_]+", it.original.string)
            raise BadSettings(
                f"Cannot read line {number} of {path.absolute()}{f' ({name[0]})' if name else ''}. "
                "Write it as NAME=value, with any quotes closed, or start it with #."
            )
    return dotenv_values(stream=io.StringIO(text))


def _token(values: dict[str, str]) -> str:
    token = values.get("DISCORD_TOKEN", "").strip("\"'").removeprefix("Bot ").strip()
    if not token:
        raise BadSettings(f"DISCORD_TOKEN is not set.\n{TOKEN_HELP}")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise BadSettings(f"DISCORD_TOKEN holds spaces or odd characters.\n{TOKEN_HELP}")
    return token
