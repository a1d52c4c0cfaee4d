"""Discord's limits, and making text short enough for them."""

import re
from collections.abc import Iterator

CONTENT = 2000
LAYOUT_TEXT = 4000
ALT_TEXT = 1024
BUTTON_LABEL = 80
CONTROL_ID = 100
OPTION_TEXT = 100
PLACEHOLDER = 150
DESCRIPTION = 100
FORM_LABEL = 45
FORM_HINT = 100
BUTTONS_IN_ROW = 5
COMPONENTS = 40
CHOICES = 25
THREAD_NAME = 100
FILE_BYTES = 10 * 2**20


def clipped(text: str, limit: int) -> str:
    """Shorten text to the limit, between words unless the last word is very long."""
    if len(text) <= limit:
        return text
    whole_words = re.sub(r"\s\S{0,30}\Z", "", text[:limit])
    return whole_words[: limit - 1].rstrip("\\ ") + "…"


def pages(text: str, limit: int = CONTENT) -> Iterator[str]:
    """Yield the text in pieces that fit the limit, broken between lines where possible."""
    while len(text) > limit:
        cut = text.rfind("\n", 1, limit)
        cut = cut if cut > 0 else limit
        yield text[:cut]
        text = text[cut:].lstrip("\n")
    yield text
