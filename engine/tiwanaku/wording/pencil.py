"""Pencil marks, as `engine.wording.Pencil` describes them: the crops that a cell may still grow."""

import re
from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from engine.game import InvalidStep
from engine.language import Translated, tr
from engine.matching.vocabulary import fold
from engine.tiwanaku.components import CROPS
from engine.tiwanaku.state import View
from engine.tiwanaku.wording.reading import CROP_NAMES, GLOSSARY
from engine.tiwanaku.wording.status import by_columns, cell_text
from engine.wording import Choice, Group


def _label(crop: int) -> str:
    return f"{crop} {CROPS[crop]}"


MARKS = Translated({str(crop): partial(_label, crop) for crop in CROPS})


def places(view: View) -> list[Group]:
    position = view.position
    names, marks = position.grid.names, dict(view.marks)
    cells = {
        cell: Choice(cell_text(position, cell), page=name, detail=" ".join(marks.get(name, "")))
        for cell, name in enumerate(names)
        if not position.crops[cell]
    }
    return by_columns(tr("Mark a cell"), position, cells)


def read(text: str) -> str:
    return "".join(GLOSSARY.read(_crops, None, text))


def _crops(view: None, text: str) -> list[str]:
    words = [
        word
        for word in re.findall(r"[^\W\d]+|\d", fold(text))
        if word not in ("or", "and", "sweet")
    ]
    if not words:
        raise InvalidStep(
            text, tr("Name the crops like `1 3 5`, or leave them out to erase the marks.")
        )
    return sorted({CROP_NAMES.read(word, text) for word in words})


def marked(view: View, marks: Mapping[str, str]) -> View:
    """Add the pencil marks to the view, except on cells whose crop has been revealed."""
    position = view.position
    cells = zip(position.grid.names, position.crops, strict=True)
    return replace(
        view,
        marks=tuple((name, marks[name]) for name, crop in cells if marks.get(name) and not crop),
    )
