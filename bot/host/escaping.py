"""Keeping what people typed as plain text in a message."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~`|<>#\-+\[\]()@:./]")
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Invisible characters that are kept: Persian, Indic scripts, joined emoji and flags need them."""


def visible(name: str) -> str:
    """Remove control characters, and marks that would reverse the direction of nearby text."""
    if name.isprintable():
        return name
    return "".join(
        letter
        for letter in name
        if unicodedata.category(letter) not in ("Cc", "Cf") or _JOINERS.match(letter)
    )


def escaped(name: str) -> str:
    """Escape a name so that Discord shows it as plain text.

    discord.py's own escaping lets links and mentions through.
    """
    return _MARKUP.sub(lambda mark: "\\" + mark[0], visible(name))
