"""One SQL statement with its values, and the error raised when statements cannot be saved."""

from typing import Any, NamedTuple


class Statement(NamedTuple):
    sql: str
    values: tuple[Any, ...] = ()


class NotSaved(Exception):
    """The disk is full or the file is locked, say. Nothing of the transaction was kept."""
