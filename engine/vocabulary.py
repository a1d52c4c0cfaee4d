"""Recognising the words that people type, and putting a few together."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from engine.game import AmbiguousStep, InvalidStep

_MOST_LISTED = 20
_UNREAL = {"have": "have", "are": "be"}


def fold(text: str) -> str:
    """Convert text to lower case, without accents, apostrophes or invisible marks."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    # Avoid a loop over every letter, since lists fold a thousand labels at each keystroke.
    others = set(re.findall(r"[^\0-\x7f]", letters))
    for mark in (*"'’`", *(char for char in others if unicodedata.category(char) in ("Mn", "Cf"))):
        letters = letters.replace(mark, "")
    return letters


def squash(text: str) -> str:
    """Keep only the folded letters and digits, so that spacing and punctuation do not matter."""
    return re.sub(r"[\W_]+", "", fold(text))


class Vocabulary:
    """The words of one kind, each reachable by any unambiguous prefix of any of its spellings."""

    def __init__(self, kind: str, spellings: Mapping[str, Collection[str]]) -> None:
        """Index each word by its spellings. The first spelling is the one that messages show."""
        self._kind = kind
        self._shown = {word: next(iter(forms), word) for word, forms in spellings.items()}
        self._words = {
            squash(form): word for word, forms in spellings.items() for form in (word, *forms)
        }

    def matches(self, typed: str) -> list[str]:
        key = squash(typed)
        if key in self._words:
            return [self._words[key]]
        found = (word for form, word in self._words.items() if key and form.startswith(key))
        return list(dict.fromkeys(found))

    def read(self, typed: str, phrase: str, likely: Collection[str] = ()) -> str:
        """Return the word meant, preferring the `likely` ones, or raise a `StepError`."""
        found = self.matches(typed)
        found = [word for word in found if word in likely] or found
        if len(found) == 1:
            return found[0]
        if found:
            raise AmbiguousStep(phrase, f"That could be {self._list(found)}. Type more of it.")
        problem = f"I do not know the {self._kind} {quoted(typed)}"
        problem = problem if typed else f"Say which {self._kind}"
        raise InvalidStep(phrase, f"{problem}. Try {self._list(likely or self._shown)}.")

    def _list(self, words: Collection[str]) -> str:
        shown = [self._shown[word] for word in words]
        return either(shown if len(shown) <= _MOST_LISTED else [*shown[:_MOST_LISTED], "another"])


def quoted(typed: str) -> str:
    """Quote a person's words as code, so that they cannot act as markup."""
    return f"`{typed.replace('`', '')[:80]}`"


def supposing(reason: str) -> str:
    """Reword a reason for a position never reached: "you have" becomes "you would have"."""
    return re.sub(
        r"\b([Yy]ours?|[Yy]ou) (have|are)\b",
        lambda match: f"{match[1]} would {_UNREAL[match[2]]}",
        reason,
    )


def either(choices: Collection[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def together(things: Collection[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
