"""Putting translated words together as their language does."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from engine.language import ENGLISH, current, tr, trc


@cache
def _locale(language: str) -> Locale:
    # The project's English is British, which has no comma before "and".
    return Locale.parse("en-GB" if language == ENGLISH else language, sep="-")


def _joined(words: Iterable[str], style: Literal["standard", "or"]) -> str:
    return format_list(list(words), style, _locale(current()))


def either(choices: Iterable[str]) -> str:
    return _joined(choices, "or")


def together(things: Iterable[str]) -> str:
    return _joined(things, "standard")


def commas(things: Iterable[str]) -> str:
    """List things with no "and" before the last."""
    return trc("between the things in a list", ", ").join(things)


def labelled(label: object, text: str) -> str:
    """Put a colon between the two. French has a space before it, and Japanese a wider one."""
    return tr("{label}: {text}", label=label, text=text)


def decimal(number: float, digits: int = 0) -> str:
    """Write a number with this many digits after the language's own decimal mark."""
    return format_decimal(number, f"0.{'0' * digits}" if digits else "0", _locale(current()))


def capitalised(text: str) -> str:
    """Raise the first letter, and leave the rest, since German has capitals on its nouns."""
    return text[:1].upper() + text[1:]


def width(text: str) -> int:
    """Measure text in Latin letters. A Japanese character is as wide as two."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
