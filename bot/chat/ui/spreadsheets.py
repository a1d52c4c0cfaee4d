"""Rows as a CSV file, in which people's words stay text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from bot.chat.ui.controls import Upload
from bot.host.escaping import visible

_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d", re.I
)
"""How a formula, a number, a truth value or a date begins."""


def text(words: str) -> str:
    """Mark words as text with an apostrophe, wherever a spreadsheet could take them for more.

    Where the decimal mark is a comma, spreadsheets split a row at semicolons, even inside quotes.
    """
    first, *rest = visible(words).split(";")
    pieces = [f"'{first}" if _NOT_TEXT.match(first) else first]
    pieces += [f"'{piece}" if _NOT_TEXT.match(piece.lstrip()) else piece for piece in rest]
    return ";".join(pieces)


def file(name: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Upload:
    """Make a CSV upload. It has a byte order mark, without which Excel does not read UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerows([heads, *rows])
    return Upload(name, sheet.getvalue().encode("utf-8-sig"))
