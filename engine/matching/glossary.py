"""Reading a phrase that is typed in the reader's own words, by putting English in their place."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from engine.game import AmbiguousStep, InvalidStep, StepError
from engine.language import ENGLISH, cached_by_language, current, trc
from engine.matching.vocabulary import fold, without_elisions

JAPANESE = "\u3005\u3041-\u30fa\u30fc-\u30ff\u4e00-\u9fff"
"""The letters that are written with no spaces between words, as ranges for a pattern."""

Reader: TypeAlias = Callable[[Any, str], list[str]]
Words: TypeAlias = Callable[[], Mapping[str, str]]
"""Maps English words to their translations. A translation may list several, with commas between."""


def _fillers() -> str:
    return trc("typed words that mean nothing in a step", "and, then, with, the, to, from, on, at")


def _without_lone_fillers(phrase: str) -> str:
    """Drop fillers of one letter, like the "y" in "Palenque y Tikal" but not in "colocar y p"."""
    fillers = _fillers().split(", ")
    lone_letter = r"(?<!\S)[^\W\d](?= +(?:[^\W\d]\w|[A-Z]))"
    return re.sub(lone_letter, lambda letter: "" if letter[0] in fillers else letter[0], phrase)


def _plain(text: str) -> str:
    text = _without_lone_fillers(without_elisions(text))
    undotted = text.replace("・", "")  # The dot in a Japanese name is optional.
    return " ".join(re.findall(r"[^\W_]+", fold(undotted)))


class Glossary:
    """The words of one game's steps."""

    def __init__(self, verbs: Words, nouns: Words) -> None:
        self._verbs, self._nouns = verbs, nouns

    def read(self, reader: Reader, view: Any, phrase: str) -> list[str]:
        """Read a phrase as English, which means the same to everybody, or else as a translation."""
        try:
            return reader(view, phrase)
        except (InvalidStep, AmbiguousStep):
            if current() == ENGLISH:
                raise
        try:
            return reader(view, self._in_english(phrase))
        except StepError as error:
            raise type(error)(phrase, error.reason) from None

    def _in_english(self, phrase: str) -> str:
        pattern, english = self._index()
        plain = _plain(phrase)
        text = " ".join(pattern.sub(lambda word: f" {english[word[0]]} ", plain).split())
        # German and Japanese put the verb last.
        before, _, last = text.rpartition(" ")
        verbs = self._verbs()
        return f"{last} {before}" if last in verbs and text.split()[0] not in verbs else text

    @cached_by_language(32)
    def _index(self) -> tuple[re.Pattern[str], dict[str, str]]:
        """Return a pattern that finds the language's words, longest first, and their English."""
        english = {
            _plain(spelling): word
            for word, spellings in {"": _fillers(), **self._nouns(), **self._verbs()}.items()
            for spelling in re.split("[,、]", spellings)
            if not re.fullmatch("[a-z]?", _plain(spelling))  # A letter names a tile, row or gear.
        }
        longest_first = sorted(english, key=len, reverse=True)
        japanese = [word for word in longest_first if re.search(f"[{JAPANESE}]", word)]
        spaced = "|".join(word for word in longest_first if word not in japanese)
        # The edges are written once, since each such class takes a while to compile.
        letter = f"[^\\W\\d{JAPANESE}]"
        whole_words = [f"(?<!{letter})(?:{spaced})(?!{letter})"] if spaced else []
        return re.compile("|".join(japanese + whole_words)), english
