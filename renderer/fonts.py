"""FiraGO, with a fallback for names that it cannot spell."""

import io
import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, features

Face: TypeAlias = Literal["regular", "bold", "shaped", "cjk"]

OVERSAMPLE = 3

_CJK_FILES = ("NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc")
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
def cjk_path() -> str | None:
    for name in _CJK_FILES:
        try:
            return str(ImageFont.truetype(name).path)  # Pillow searches the system's font folders.
        except OSError:
            continue
    return None


@lru_cache(maxsize=12)  # Each holds its own copy of the font file.
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    """Load a font larger than asked for, since hinting spaces small letters unevenly."""
    source = cjk_path() if face == "cjk" else None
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


@lru_cache(maxsize=1536)
def lettering(text: str, face: Face, size: int) -> Lettering:
    font = _font(face, size)
    left, top, right, bottom = (int(edge // OVERSAMPLE) for edge in font.getbbox(text, anchor="ls"))
    mask = Image.new("L", ((right - left + 1) * OVERSAMPLE, (bottom - top + 1) * OVERSAMPLE))
    ImageDraw.Draw(mask).text((-left * OVERSAMPLE, -top * OVERSAMPLE), text, 255, font, anchor="ls")
    return Lettering(mask.reduce(OVERSAMPLE), left, top)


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
