"""Reading one typed phrase, such as `pick Chichén Itzá 7` or `pay 2 wood 1 gold`."""

import re
from collections.abc import Callable

from engine.game import AmbiguousStep, IllegalStep, InvalidStep
from engine.tzolkin import picking
from engine.tzolkin.components import (
    CONSTRUCTIONS,
    GEARS,
    MONUMENTS,
    PYRAMIDS,
    SPACES,
    TRACKS,
    WEALTH_KEPT,
)
from engine.tzolkin.payments import pay_step
from engine.tzolkin.pieces import BLOCKS, Goods, Space
from engine.tzolkin.refusals import no_worker
from engine.tzolkin.setup import keep_step
from engine.tzolkin.state import View
from engine.tzolkin.wording.terms import HAND_LETTERS
from engine.vocabulary import Vocabulary, either, fold, squash

MAX_COUNT = 99

_GEAR_NAMES = {gear.letter: [gear.title] for gear in GEARS}
_GEARS = Vocabulary("gear", _GEAR_NAMES)
_PLACES = Vocabulary("gear", {**_GEAR_NAMES, "S": ["Start", "start space"]})
_TEMPLES = Vocabulary("temple", {t.word: [t.title, it.colour] for t, it in PYRAMIDS.items()})
_TRACKS = Vocabulary("technology", {track.word: [track.title] for track in TRACKS})
_BLOCKS = Vocabulary("block", {block: [block, f"{block}s"] for block in BLOCKS})
_CROPS = Vocabulary("harvest", {"corn": [], "wood": []})
_DAYS = Vocabulary("number of days", {"1": ["1 day", "one day"], "2": ["2 days", "two days"]})
_TILES = Vocabulary("tile", {tile.id: [tile.name] for tile in CONSTRUCTIONS.values()})

_TWO_WORD_NAMES = re.compile(r"\b(chichen|start|pick)[\s_-]+(?=i|sp|up\b)")


class _Phrase:
    """A verb and the words after it."""

    def __init__(self, view: View, text: str) -> None:
        self.view = view
        self.text = text
        joined = _TWO_WORD_NAMES.sub(r"\1", fold(text))
        verb, *self.words = re.findall(r"[0-9]+|[^\W_0-9]+", joined) or [""]
        self.verb = _VERBS.read(verb, text)

    def invalid(self, reason: str) -> InvalidStep:
        return InvalidStep(self.text, reason)

    def one(self, vocabulary: Vocabulary) -> str:
        return vocabulary.read(" ".join(self.words), self.text)

    def each(self, vocabulary: Vocabulary) -> list[str]:
        """Words that may each follow a count: `2 wood gold`."""
        found, count = [], None
        for word in self.words or [""]:
            if not word.isdecimal():
                found += [vocabulary.read(word, self.text)] * (count or 1)
                count = None
            elif count or len(word) > len(str(MAX_COUNT)) or not (count := int(word)):
                raise self.invalid(f"Give one count, from 1 to {MAX_COUNT}, before each word.")
        if count:
            raise self.invalid("Put the count first, as in `sell 3 gold`.")
        return found

    def space(self, words: list[str]) -> Space:
        if len(words) != 2 or not words[1].isdecimal():
            raise self.invalid("Name a space by its gear and number, as in `Y3` or `Palenque 4`.")
        name = _GEARS.read(words[0], self.text) + words[1]
        if name not in SPACES:
            raise self.invalid("That gear has no such space.")
        return SPACES[name]


def interpret(view: View, phrase: str) -> list[str]:
    typed = _Phrase(view, phrase)
    return _READERS[typed.verb](typed)


def _bare(phrase: _Phrase) -> list[str]:
    if phrase.words not in ([], ["turn"]):
        raise phrase.invalid(f"`{phrase.verb}` stands alone. Separate steps with commas.")
    return [phrase.verb]


def _one_of(vocabulary: Vocabulary) -> Callable[[_Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {phrase.one(vocabulary)}"]


def _each_of(vocabulary: Vocabulary) -> Callable[[_Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {word}" for word in phrase.each(vocabulary)]


def _keep(phrase: _Phrase) -> list[str]:
    hand, typed = phrase.view.hand, "".join(word for word in phrase.words if word != "and")
    names = dict(zip(HAND_LETTERS.lower(), hand, strict=False)) | {squash(t): t for t in hand}
    for first, tile in names.items():
        other = names.get(typed.removeprefix(first)) if typed.startswith(first) else None
        if other and other != tile:
            return [keep_step([tile, other])]
    if not hand:
        raise IllegalStep(phrase.text, "Wealth tiles are kept only at the start of the game.")
    raise phrase.invalid(f"Name {WEALTH_KEPT} of your tiles by their letters, as in `keep A C`.")


def _place(phrase: _Phrase) -> list[str]:
    if any(word.isdecimal() for word in phrase.words):
        raise phrase.invalid(
            "Name only the gear, once for each worker, as in `P P Y`: "
            "a worker always goes on the lowest free space."
        )
    phrase.words = [
        part
        for word in phrase.words
        for part in (word if not _PLACES.matches(word) and set(word) <= set("pytucs") else [word])
    ]
    return _each_of(_PLACES)(phrase)


def _pick(phrase: _Phrase) -> list[str]:
    position = phrase.view.position
    space = phrase.space(phrase.words[:2])
    rest = [word for word in phrase.words[2:] if word != "as"]
    if not position.choosing and space not in position.workers_of(position.seat):
        raise IllegalStep(phrase.text, no_worker(position, space))
    if len(rest) == 1 and ("none".startswith(rest[0]) or rest[0] == "nothing"):
        return [f"pick {space} none"]
    if rest:
        action = phrase.space(rest if len(rest) > 1 else [space.gear.letter, *rest])
        if action.gear != space.gear:
            raise phrase.invalid(
                "A worker does an action of its own gear. Separate workers with commas."
            )
        return [f"pick {space} {action}"]
    reach = picking.fees(position.player, space)
    if not reach or space in reach:
        return [f"pick {space} {space if reach else 'none'}"]
    choices = either([f"`{space} {action}`" for action in (*reversed(list(reach)), "none")])
    raise AmbiguousStep(phrase.text, f"Say which action it does: {choices}.")


def _do(phrase: _Phrase) -> list[str]:
    return [f"do {phrase.space(phrase.words)}"]


def _pay(phrase: _Phrase) -> list[str]:
    if len(phrase.words) == 1 and "nothing".startswith(phrase.words[0]):
        return [pay_step(Goods())]
    typed = phrase.each(_BLOCKS)
    return [pay_step(Goods(**{block: typed.count(block) for block in BLOCKS}))]


def _build(phrase: _Phrase) -> list[str]:
    position, words = phrase.view.position, phrase.words
    plain = len(words) > 1 and words[-1] == "plain"
    row = [] if phrase.verb == "monument" else [tile for tile in position.buildings if tile]
    on_offer = dict.fromkeys([*row, *position.monuments])
    tile = _TILES.read(" ".join(words[:-1] if plain else words), phrase.text, on_offer)
    if tile in MONUMENTS:
        return [f"monument {tile}"]
    return [f"build {tile} plain" if plain else f"build {tile}"]


_READERS: dict[str, Callable[[_Phrase], list[str]]] = {
    "place": _place,
    "pick": _pick,
    "beg": _one_of(_TEMPLES),
    "harvest": _one_of(_CROPS),
    "burn": _one_of(_TEMPLES),
    "tech": _each_of(_TRACKS),
    "build": _build,
    "monument": _build,
    "pay": _pay,
    "climb": _each_of(_TEMPLES),
    "buy": _each_of(_BLOCKS),
    "sell": _each_of(_BLOCKS),
    "take": _each_of(_BLOCKS),
    "do": _do,
    "done": _bare,
    "end": _bare,
    "keep": _keep,
    "advance": _one_of(_DAYS),
}
_VERBS = Vocabulary(
    "step",
    {verb: [verb] for verb in _READERS}
    | {"pick": ["pick", "pickup"], "tech": ["tech", "technology"]},
)
