"""From a typed phrase to a canonical step."""

import re

from engine.game import InvalidStep
from engine.language import mark, tr, trc
from engine.matching.glossary import Glossary
from engine.matching.vocabulary import Vocabulary, fold
from engine.tiwanaku.components import CROPS
from engine.tiwanaku.state import View

_FORMS = {
    "enter": (1, range(1), "enter A3"),
    "move": (2, range(1), "move A3 B3"),
    "recall": (1, range(1), "recall B3"),
    "guess": (1, range(1, 2), "guess B3 4"),
    "offer": (0, range(1, len(CROPS) + 1), "offer 1 2 5"),
    "end": (0, range(1), "end"),
    "pass": (0, range(1), "pass"),
}
"""How many cells and crops each verb takes, and an example."""
_VERBS = Vocabulary(
    mark("step"), {verb: [verb] for verb in _FORMS} | {"guess": ["guess", "divine"]}
)
CROP_NAMES = Vocabulary(
    mark("crop"), {str(value): [str(value), name, *name.split()] for value, name in CROPS.items()}
)
_CELL = re.compile(r"\b([a-z])([0-9])\b")
_FILLER = {"to", "from", "on", "at", "is", "and", "turn", "pawn", "sweet"}


def _own_verbs() -> dict[str, str]:
    return {
        "enter": trc("typed", "bring in"),
        "move": trc("typed", "move"),
        "recall": trc("typed", "take back"),
        "guess": trc("typed", "guess, divine"),
        "offer": trc("typed", "offer"),
        "end": trc("typed", "end, end turn"),
        "pass": trc("typed", "pass"),
    }


def _own_nouns() -> dict[str, str]:
    return {"all": trc("typed", "all"), **{str(value): name for value, name in CROPS.items()}}


GLOSSARY = Glossary(_own_verbs, _own_nouns)


def interpret(view: View, phrase: str) -> list[str]:
    return GLOSSARY.read(_read, view, phrase)


def _read(view: View, phrase: str) -> list[str]:
    first, _, rest = fold(phrase).strip().partition(" ")
    verb, cells = (
        _VERBS.read(first, phrase),
        [(column + row).upper() for column, row in _CELL.findall(rest)],
    )
    words = [
        word for word in re.findall(r"[^\W\d]+|\d", _CELL.sub(" ", rest)) if word not in _FILLER
    ]
    if verb == "offer" and words in ([], ["all"]):
        words = list(map(str, view.position.player.tokens))
    cells_named, crops_named, example = _FORMS[verb]
    if len(cells) != cells_named or len(words) not in crops_named:
        raise InvalidStep(phrase, tr("Type it like `{example}`.", example=example))
    return [" ".join([verb, *cells, *sorted(CROP_NAMES.read(word, phrase) for word in words)])]
