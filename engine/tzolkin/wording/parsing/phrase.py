"""One typed phrase, taken apart into a verb and its words."""

import re

from engine.game import InvalidStep
from engine.language import Translated, mark, tr
from engine.matching.vocabulary import Vocabulary
from engine.tzolkin.answers import answers
from engine.tzolkin.expansion import quick
from engine.tzolkin.model.components import GEARS, TEETH_BY_NAME
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import View
from engine.tzolkin.steps import parse

MAX_COUNT = 99

_GEAR_NAMES = {gear.letter: [gear.title] for gear in GEARS}
_TITLES = Translated({letter: title for letter, [title] in _GEAR_NAMES.items()})
_GEARS = Vocabulary(mark("gear"), _GEAR_NAMES, _TITLES)
_PLACE_NAMES = {**_GEAR_NAMES, "S": ["Start", "start space"]}
_PLACES = Vocabulary(mark("gear"), _PLACE_NAMES, _TITLES)
_PLACES_WITH_QUICK = Vocabulary(
    mark("gear"), {**_PLACE_NAMES, "Q": ["Quick", "quick space"]}, _TITLES
)
_TWO_WORD_NAMES = re.compile(r"\b(chichen|start|pick|quick)[\s_-]+(?=i|sp|up\b)")


class Phrase:
    def __init__(self, view: View, text: str, folded: str, verbs: Vocabulary) -> None:
        self.view = view
        self.text = text
        self.places = _PLACES_WITH_QUICK if view.position.quick_tile else _PLACES
        joined = _TWO_WORD_NAMES.sub(r"\1", folded)
        words = re.findall(r"[0-9]+|[^\W_0-9]+", joined) or [""]
        self.words = [word for word in words if word not in ("and", "then", "with")] or words
        self.verb = self._unsaid_verb(verbs) or verbs.read(self.words.pop(0), text, self._likely())

    def _likely(self) -> list[str]:
        """Return the verbs that answer the open question, to settle an ambiguous abbreviation.

        Only the expansion needs this, because its verbs share first letters with others.
        """
        position = self.view.position
        if not (position.expansion and position.pending):
            return []
        return list(dict.fromkeys(parse(step).verb for step in answers(position)))

    def _unsaid_verb(self, verbs: Vocabulary) -> str | None:
        """Return the verb implied by a phrase that starts with a gear, or None if there is none.

        `P Y` places, as `Tikal 0` does. `Tikal 3` picks up, if the player has a worker there.
        """
        position, (first, *rest), places = self.view.position, self.words, self.places
        if position.pending or position.choosing or not places.matches(first):
            return None
        if places.matches(first) == ["Q"] and quick.is_owed(position):
            return None
        if rest and rest[0].isdecimal():
            space = TEETH_BY_NAME.get(places.matches(first)[0] + rest[0])
            return "pick" if space in position.workers_of(position.seat) else "place"
        is_short_verb = verbs.matches(first) and any(
            not places.matches(word) and word != "skip" for word in rest
        )
        return None if is_short_verb else "place"

    def invalid(self, reason: str) -> InvalidStep:
        return InvalidStep(self.text, reason)

    def one(self, vocabulary: Vocabulary) -> str:
        return vocabulary.read(" ".join(self.words), self.text)

    def each(self, vocabulary: Vocabulary) -> list[str]:
        """Read every word, repeating any that follows a count, as in `2 wood gold`."""
        found, count = [], None
        for word in self.words or [""]:
            if not word.isdecimal():
                found += [vocabulary.read(word, self.text)] * (count or 1)
                count = None
            elif count or len(word) > len(str(MAX_COUNT)) or not (count := int(word)):
                raise self.invalid(
                    tr(
                        "Give one count, from 1 to {max_count}, before each word.",
                        max_count=MAX_COUNT,
                    )
                )
        if count:
            raise self.invalid(tr("Put the count first, as in `sell 3 gold`."))
        return found

    def space(self, words: list[str]) -> Space:
        if len(words) != 2 or not words[1].isdecimal():
            raise self.invalid(
                tr("Name a space by its gear and number, as in `Y3` or `Palenque 4`.")
            )
        space = TEETH_BY_NAME.get(_GEARS.read(words[0], self.text) + words[1])
        players = self.view.position.players
        if not space or all(
            space.number > player.customs.last_space(space.gear) for player in players
        ):
            raise self.invalid(tr("That gear has no such space."))
        return space
