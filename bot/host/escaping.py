"""Keeping what people typed as plain text in a message."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~`|<>#\-+\[\]()@:./]")
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Persian and Indic spelling need them, and so do joined emoji and regional flags."""


def visible(name: str) -> str:
    """Without control characters, or marks that would turn the text around it."""
    return "".join(
        letter
        for letter in name
        if unicodedata.category(letter) not in ("Cc", "Cf") or _JOINERS.match(letter)
    )


def escaped(name: str) -> str:
    """Plain text whatever it holds. discord.py's own escaping lets links and mentions through."""
    return _MARKUP.sub(lambda mark: "\\" + mark[0], visible(name))
