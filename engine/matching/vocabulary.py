"""Recognising the words that people type."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from engine.game import AmbiguousStep, InvalidStep
from engine.language import current, tr
from engine.phrasing import commas, either

_MOST_LISTED = 20
_VOICING = "\u3099\u309a"
"""The marks that tell バ from パ. Unlike an accent, nobody leaves them out."""
_ELISION = re.compile(r"\b(?:[cdjlmnst]|qu|un|cos|\w*ll)['’]", re.IGNORECASE)


def fold(text: str) -> str:
    """Convert text to lower case, without accents, apostrophes or invisible marks."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    # Avoid a loop over every letter, since lists fold a thousand labels at each keystroke.
    others = set(re.findall(f"[^\0-\x7f{_VOICING}]", letters))
    for sign in (*"'’`", *(char for char in others if unicodedata.category(char) in ("Mn", "Cf"))):
        letters = letters.replace(sign, "")
    return unicodedata.normalize("NFC", letters)


def without_elisions(text: str) -> str:
    """Drop the little words that French and Italian join to the next, as in "l'or"."""
    return _ELISION.sub("", text) if current() in ("fr", "it") else text


def squash(text: str) -> str:
    """Keep only the folded letters and digits, so that spacing and punctuation do not matter."""
    return re.sub(r"[\W_]+", "", fold(text))


class Vocabulary:
    """The words of one kind, each reachable by any unambiguous prefix of any of its spellings."""

    def __init__(
        self, kind: str, spellings: Mapping[str, Collection[str]], names: Mapping[str, str] = {}
    ) -> None:
        """Index each word by its English spellings. `kind` is a marked message.

        Messages show a word by its entry in `names`, or else by its first spelling.
        """
        self._kind, self._names = kind, names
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
        """Return the word meant, or raise a `StepError` about the whole `phrase` that it is in.

        The `likely` words are preferred, and are the ones that an error suggests.
        """
        found = self.matches(typed)
        found = [word for word in found if word in likely] or found
        if len(found) == 1:
            return found[0]
        if found:
            reason = tr("That could be {choices}. Type more of it.", choices=self._list(found))
            raise AmbiguousStep(phrase, reason)
        kind, choices = tr(self._kind), self._list(likely or self._shown)
        if typed:
            reason = tr(
                "I do not know the {kind} {typed}. Try {choices}.",
                kind=kind,
                typed=quoted(typed),
                choices=choices,
            )
        else:
            reason = tr("Say which {kind}. Try {choices}.", kind=kind, choices=choices)
        raise InvalidStep(phrase, reason)

    def _list(self, words: Collection[str]) -> str:
        return some_of([self._names.get(word, self._shown[word]) for word in words], _MOST_LISTED)


def some_of(choices: Sequence[str], most: int) -> str:
    """List the choices, or only the first few and that there are others."""
    if len(choices) <= most:
        return either(choices)
    return tr("{choices} or another", choices=commas(choices[:most]))


def quoted(typed: str) -> str:
    """Quote a person's words as code, so that they cannot act as markup."""
    return f"`{typed.replace('`', '')[:80]}`"


def supposing(reason: str) -> str:
    """Say that a step is refused in the position after earlier steps, which were not played."""
    remark = tr("Suppose that the steps before it were played.")
    return reason if reason.startswith(remark) else f"{remark} {reason}"
