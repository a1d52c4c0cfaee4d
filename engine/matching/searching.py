"""Finding entries from what a person types: a name, a question, or either with a slip in it."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

import snowballstemmer
from babel import Locale

from engine.language import current, trc
from engine.matching.glossary import JAPANESE
from engine.matching.vocabulary import fold, without_elisions

_LIKENESS = 0.78
_MOST_WORDS, _MOST_CHARACTERS = 12, 40
"""The limits on a query, since each unknown word is compared with every name."""
_WORD = re.compile(rf"\d+|[{JAPANESE}]|[^\W\d_{JAPANESE}]+")
"""Japanese has no spaces, so each character is a word, and a name is found as a run of them."""


def _words(text: str) -> list[str]:
    return _WORD.findall(fold(without_elisions(text)))


@lru_cache(maxsize=4096)
def _stem(language: str, word: str) -> str:
    """Strip a word's ending, so that "place" matches "placing"."""
    name = Locale(language.partition("-")[0]).english_name or ""
    if name.lower() not in snowballstemmer.algorithms():
        return word
    return str(snowballstemmer.stemmer(name.lower()).stemWord(word))


def _stems(words: Sequence[str]) -> str:
    return "".join(_stem(current(), word) for word in words)


def _spaced(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "


def _nearest(typed: str, known: Collection[str]) -> list[str]:
    """List the known words that `typed` may be a misspelling of.

    Swaps of two letters come first: they are the commonest slip, and difflib undervalues them.
    """
    swaps = (
        typed[:index] + typed[index + 1] + typed[index] + typed[index + 2 :]
        for index in range(len(typed) - 1)
    )
    # Compare only similar lengths, or difflib would match "dice" to "advice".
    as_long = [word for word in known if abs(len(word) - len(typed)) <= 1 + len(typed) // 8]
    return [
        *(swap for swap in swaps if swap in known),
        *get_close_matches(typed, as_long, 3, _LIKENESS),
    ]


class Index:
    """A search index of entries (title, other names, text), identified by their list index."""

    def __init__(self, entries: Sequence[tuple[str, Sequence[str], str]]) -> None:
        titles = [(_words(title), index) for index, (title, _, _) in enumerate(entries)]
        others = [
            (_words(name), index) for index, (_, names, _) in enumerate(entries) for name in names
        ]
        self._names: dict[str, int] = {}
        self._stemmed: dict[str, int] = {}
        for words, number in titles + others:
            self._names.setdefault("".join(words), number)
            self._stemmed.setdefault(_stems(words), number)
        self._titles = ["".join(words) for words, _ in titles]
        self._texts = [_spaced(_words(text)) for _, _, text in entries]
        self._name_words = {word for words, _ in titles + others for word in words}
        self._spelt_right = self._name_words.union(*map(str.split, self._texts))

    def find(self, query: str) -> list[int]:
        """Return the indexes of the matching entries, best first, or all for an empty query."""
        is_japanese = re.search(f"[{JAPANESE}]", query)
        words = _words(query)[: _MOST_CHARACTERS if is_japanese else _MOST_WORDS]
        if not words:
            return list(range(len(self._titles)))
        found = list(self._named(words))
        if not found and not self._spelt_right.issuperset(words):
            mended = [self._mended(word) for word in words]
            found += self._called(mended)
            found += [self._names[name] for name in _nearest("".join(words), self._names)]
            words = mended
        return list(dict.fromkeys([*found, *self._named_within(words), *self._mentioning(words)]))

    def _called(self, words: Sequence[str]) -> list[int]:
        found = self._names.get("".join(words)), self._stemmed.get(_stems(words))
        return [number for number in found if number is not None]

    def _named(self, words: Sequence[str]) -> Iterator[int]:
        typed = "".join(words)
        yield from self._called(words)
        yield from (number for name, number in self._names.items() if name.startswith(typed))
        yield from (number for number, title in enumerate(self._titles) if typed in title)

    def _named_within(self, words: Sequence[str]) -> Iterator[int]:
        """Yield the entries whose names appear within the words, longest name first.

        Among names of one length the rarer is first: in "sell wood", "sell" says more.
        """
        # Some are spelt like a topic: the Spanish for "what happens" has the word for "pass".
        asking = _words(trc("words that only make a question", "how, what, when, where, who, why"))
        for length in range(len(words) - 1, 0, -1):
            runs = [words[start : start + length] for start in range(len(words) - length + 1)]
            names = [run for run in runs if self._called(run) and not set(run) <= set(asking)]
            for name in sorted(names, key=self._times_mentioned):
                yield from self._called(name)

    def _times_mentioned(self, words: Sequence[str]) -> int:
        return len(self._mentioning([*words[:-1], _stem(current(), words[-1])]))

    def _mentioning(self, words: Sequence[str]) -> list[int]:
        """List the entries whose text has the words, shortest (so most relevant) text first."""
        found = [
            number for number, text in enumerate(self._texts) if _spaced(words).rstrip() in text
        ]
        return sorted(found, key=lambda number: len(self._texts[number]))

    def _mended(self, word: str) -> str:
        if word in self._spelt_right:
            return word
        near = _nearest(word, self._name_words) or _nearest(word, self._spelt_right)
        return near[0] if near else word
