"""Changing immutable rows."""

from typing import TypeVar

T = TypeVar("T")


def put(row: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(row)
    changed[index] = value
    return tuple(changed)
