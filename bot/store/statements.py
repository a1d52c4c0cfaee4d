"""One SQL statement with its values, and the error raised when statements cannot be saved."""

from typing import Any, NamedTuple


class Statement(NamedTuple):
    sql: str
    values: tuple[Any, ...] = ()


class NotSaved(Exception):
    """A transaction failed, say on a full disk or a locked file. Nothing of it was kept."""
