"""FiraGO, with the system's Noto Sans CJK for Japanese and for names that it cannot spell."""

import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, features

from engine.language import ENGLISH, LANGUAGES, current, speaking

Face: TypeAlias = Literal["regular", "bold", "shaped", "cjk", "cjk regular"]

OVERSAMPLE = 3

_CJK_FILES = ("NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc")
_JAPANESE = re.compile("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")
_WRITTEN_WITH_MARKS = range(0x0900, 0x0F00)
"""Devanagari to Lao: their vowels are marks, which names lose here."""
_NON_JOINER = "\u200c"
"""Persian spells with it."""
_NO_SUCH_LETTER = "\uffff"


@cache
def _fira(face: Face) -> bytes:
    data: bytes = pymupdf_fonts.myfont("figo" if face == "regular" else "figbo")
    return data


@cache
def cjk_path(face: Face = "cjk") -> str | None:
    for name in _CJK_FILES[1:] + _CJK_FILES if face == "cjk regular" else _CJK_FILES:
        try:
            return str(ImageFont.truetype(name).path)  # Pillow searches the system's font folders.
        except OSError:
            continue
    return None


@contextmanager
def drawable_language() -> Iterator[None]:
    """Draw in English if the language needs a font that this machine lacks."""
    lacks_font = _JAPANESE.search(LANGUAGES[current()]) and not cjk_path()
    with speaking(ENGLISH if lacks_font else current()):
        yield


def face_for(text: str, face: Face) -> Face:
    """Return the face, or the Japanese one of the same weight if the text needs it."""
    if not text.isascii() and face in ("regular", "bold") and _JAPANESE.search(text):
        return "cjk" if face == "bold" else "cjk regular"
    return face


@lru_cache(maxsize=12)  # Each holds its own copy of the font file.
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """Load a font larger than asked for, since hinting spaces small letters unevenly."""
    source = cjk_path(face) if face.startswith("cjk") else None
    layout = ImageFont.Layout.RAQM if face == "shaped" else ImageFont.Layout.BASIC
    return ImageFont.truetype(
        source or io.BytesIO(_fira(face)), size * OVERSAMPLE, layout_engine=layout
    )


@lru_cache(maxsize=8192)
def text_width(text: str, face: Face, size: int) -> float:
    return _font(face, size).getlength(text) / OVERSAMPLE


class Lettering(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    """`left` and `top` are measured from the start of the baseline."""


def _lettering(text: str, face: Face, size: int) -> Lettering:
    font = _font(face, size)
    left, top, right, bottom = (int(edge // OVERSAMPLE) for edge in font.getbbox(text, anchor="ls"))
    mask = Image.new("L", ((right - left + 1) * OVERSAMPLE, (bottom - top + 1) * OVERSAMPLE))
    ImageDraw.Draw(mask).text((-left * OVERSAMPLE, -top * OVERSAMPLE), text, 255, font, anchor="ls")
    return Lettering(mask.reduce(OVERSAMPLE), left, top)


lettering = lru_cache(maxsize=3072)(_lettering)
"""It has room for the pictures' own words in every language."""
name_lettering = lru_cache(maxsize=64)(_lettering)
"""Players' names never stop coming, and would push those words out."""


@lru_cache(maxsize=4096)
def has_letter(face: Face, letter: str) -> bool:
    """Tell whether the face has a letter, by comparing it with the box drawn for a missing one."""
    drawn, box = (lettering(text, face, 24).mask for text in (letter, _NO_SUCH_LETTER))
    return letter == " " or drawn != box


class Name(NamedTuple):
    text: str
    face: Face = "bold"

    @property
    def initial(self) -> "Name":
        letter = next((letter for letter in self.text if letter.isalnum()), self.text[0])
        return Name(letter.upper()[0], self.face)


def legible(name: str, fallback: str) -> Name:
    """Strip emoji and stacked accents from a name, and pick a face that has all of its letters.

    Return the fallback if no face will do.
    """
    right_to_left = any(
        unicodedata.bidirectional(letter) in ("R", "AL") for letter in name if letter.isalnum()
    )
    plain = "".join(
        letter
        for letter in unicodedata.normalize("NFKC", name)
        if letter.isalnum()
        or (letter == _NON_JOINER and right_to_left)
        or (unicodedata.category(letter)[0] in "PSZ" and has_letter("bold", letter))
    )
    text = " ".join(plain.split())
    faces: list[Face] = ["bold", "cjk"] if cjk_path() else ["bold"]
    if any(letter in _WRITTEN_WITH_MARKS for letter in map(ord, text)):
        faces = []
    elif right_to_left:
        faces = ["shaped"] if features.check("raqm") else []
    for face in faces:
        letters = text.replace(_NON_JOINER, "")
        if letters and all(has_letter(face, letter) for letter in letters):
            return Name(text, face)
    return Name(fallback)
