"""Settings, from the environment or a `.env` file in the working folder."""

import io
import json
import logging
import os
import re
from contextlib import suppress
from difflib import get_close_matches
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

_NAMES = (
    "DISCORD_TOKEN",
    "TZOLKIN_DATABASE",
    "TZOLKIN_LOG_LEVEL",
    "TZOLKIN_DOCS_URL",
    "TZOLKIN_ALERT_OWNER",
)
_NEARLY_THE_SAME = 0.9
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class BadSettings(Exception):
    """A setting is missing or wrong. The message says what to change."""


class Config(NamedTuple):
    token: str
    database: Path
    log_level: int
    docs_url: str
    """Where players can read the docs folder, or nothing."""
    alerts_owner: bool
    warnings: list[str]
    """One for each name that looks like a setting of the bot's and is not."""


def load() -> Config:
    """Read the settings. The environment wins over `.env`, and an empty value counts as unset."""
    values = _values()
    level = values.get("TZOLKIN_LOG_LEVEL", "INFO").upper()
    if level not in _LOG_LEVELS:
        raise BadSettings(f"TZOLKIN_LOG_LEVEL is {level!r}. Use one of {', '.join(_LOG_LEVELS)}.")
    return Config(
        _token(values),
        _database(values),
        logging.getLevelNamesMapping()[level],
        _docs_url(values),
        _alerts_owner(values),
        [_not_a_setting(name, values[name]) for name in _unknown(values)],
    )


def _docs_url(values: dict[str, str]) -> str:
    url = values.get("TZOLKIN_DOCS_URL", "").rstrip("/")
    if url and not re.fullmatch(r"https?://[^\s<>]{1,200}", url):
        raise BadSettings(
            f"TZOLKIN_DOCS_URL is {url!r}. Give the web address of the docs folder, starting "
            "with https://, in at most 200 characters and with no spaces."
        )
    return url


def _alerts_owner(values: dict[str, str]) -> bool:
    said = values.get("TZOLKIN_ALERT_OWNER", "false")
    try:
        return bool(click.BOOL(said))
    except click.BadParameter:
        raise BadSettings(f"TZOLKIN_ALERT_OWNER is {said!r}. Use true or false.") from None


def database() -> Path:
    """Read only the database's path, for commands that need no token."""
    return _database(_values())


def _database(values: dict[str, str]) -> Path:
    default = platformdirs.user_data_path("tzolkin-bot", appauthor=False) / "tzolkin.sqlite3"
    _require_database_not_misspelt(values)
    written = values.get("TZOLKIN_DATABASE", str(default))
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


def _unknown(values: dict[str, str]) -> list[str]:
    return [
        name
        for name in values
        if name not in _NAMES
        and (
            name.upper().startswith("TZOLKIN_")
            or get_close_matches(name.upper(), _NAMES, cutoff=_NEARLY_THE_SAME)
        )
    ]


def _means_database(name: str, value: str) -> bool:
    return bool(
        get_close_matches(name.upper(), ["TZOLKIN_DATABASE"], cutoff=_NEARLY_THE_SAME)
        or re.search(r"_DB(_|$)|DATA|BASE|SQLITE", name.upper())
        or value.lower().endswith((".db", ".sqlite", ".sqlite3"))
    )


def _nearest(name: str, value: str) -> str:
    if _means_database(name, value):
        return "TZOLKIN_DATABASE"
    return get_close_matches(name.upper(), _NAMES, n=1, cutoff=0)[0]


def _not_a_setting(name: str, value: str) -> str:
    return f"{name} is not a setting. The nearest is {_nearest(name, value)}."


def _require_database_not_misspelt(values: dict[str, str]) -> None:
    """Refuse to fall back on the default file when another was plainly meant.

    Other unknown names only warn, since Kubernetes and others set some of their own.
    """
    for name in _unknown(values) if "TZOLKIN_DATABASE" not in values else ():
        if _means_database(name, values[name]):
            raise BadSettings(
                f"{_not_a_setting(name, values[name])} Correct or remove it, so that the "
                "games do not go to another file."
            )


def has_control_character(path: str) -> bool:
    return bool(re.search(r"[\x00-\x1f\x7f]", path))


def _values() -> dict[str, str]:
    sources = (_env_file(Path(".env")), os.environ)
    return {
        name: value.strip()
        for source in sources
        for name, value in source.items()
        if value and value.strip()
    }


def _env_file(path: Path) -> dict[str, str | None]:
    try:
        data = path.read_bytes()
        # Windows editors and PowerShell save with a byte order mark, or as UTF-16.
        text = io.StringIO(data.decode(json.detect_encoding(data)), None).read()
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except (OSError, UnicodeError) as error:
        raise BadSettings(f"Cannot read {path.absolute()} as UTF-8 text: {error}.") from error
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            # Report the line's number and not its text, which may hold the token.
            blank_lines = re.match(r"\s*", binding.original.string)
            number = binding.original.line + (blank_lines[0].count("\n") if blank_lines else 0)
            name = re.search(r"DISCORD_TOKEN|TZOLKIN_[A-Z_]+", binding.original.string)
            raise BadSettings(
                f"Cannot read line {number} of {path.absolute()}{f' ({name[0]})' if name else ''}. "
                "Write it as NAME=value, with any quotes closed, or start it with #."
            )
    return dotenv_values(stream=io.StringIO(text))


def _token(values: dict[str, str]) -> str:
    token = values.get("DISCORD_TOKEN", "").strip("\"'").removeprefix("Bot ").strip()
    if not token:
        typos = "".join(f" {_not_a_setting(name, values[name])}" for name in _unknown(values))
        raise BadSettings(f"DISCORD_TOKEN is not set.{typos}\n{TOKEN_HELP}")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise BadSettings(f"DISCORD_TOKEN holds spaces or odd characters.\n{TOKEN_HELP}")
    return token
