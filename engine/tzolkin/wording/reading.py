"""Reading one typed phrase, such as `pick Chichén Itzá 7` or `pay 2 wood 1 gold`."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from engine.game import AmbiguousStep, IllegalStep, InvalidStep, StepError
from engine.tzolkin import picking
from engine.tzolkin.components import (
    CONSTRUCTIONS,
    GEARS,
    MONUMENTS,
    PYRAMIDS,
    SPACES,
    TRACKS,
    WEALTH_KEPT,
    WHEELS,
)
from engine.tzolkin.payments import pay_step
from engine.tzolkin.pieces import BLOCKS, Goods, Space
from engine.tzolkin.refusals import no_worker
from engine.tzolkin.setup import keep_step
from engine.tzolkin.state import View
from engine.tzolkin.wording.terms import HAND_LETTERS
from engine.vocabulary import Vocabulary, either, fold, squash
from engine.wording import Choice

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
_TRAILING_END = re.compile(r"(?<=\w)\s+(?:(?:and|then)\s+)*end(?:\s+turn)?\W*$")


class _Phrase:
    """A verb and the words after it."""

    def __init__(self, view: View, text: str, folded: str) -> None:
        self.view = view
        self.text = text
        joined = _TWO_WORD_NAMES.sub(r"\1", folded)
        words = re.findall(r"[0-9]+|[^\W_0-9]+", joined) or [""]
        self.words = [word for word in words if word not in ("and", "then")] or words
        self.verb = self._unsaid_verb() or _VERBS.read(self.words.pop(0), text)

    def _unsaid_verb(self) -> str | None:
        """`P Y` places, as `Tikal 0` does. `Tikal 3` picks up, if the player has a worker there."""
        position, (first, *rest) = self.view.position, self.words
        if position.pending or position.choosing or not _PLACES.matches(first):
            return None
        if rest and rest[0].isdecimal():
            space = SPACES.get(_PLACES.matches(first)[0] + rest[0])
            return "pick" if space in position.workers_of(position.seat) else "place"
        is_short_verb = _VERBS.matches(first) and any(not _PLACES.matches(it) for it in rest)
        return None if is_short_verb else "place"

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
    before_end = _TRAILING_END.sub("", fold(phrase))
    typed = _Phrase(view, phrase, before_end)
    return _READERS[typed.verb](typed) + ["end"] * (before_end != fold(phrase))


def _bare(phrase: _Phrase) -> list[str]:
    if phrase.words not in ([], ["turn"]):
        raise phrase.invalid(f"`{phrase.verb}` stands alone. Separate steps with commas.")
    return [phrase.verb]


def _one_of(vocabulary: Vocabulary) -> Callable[[_Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {phrase.one(vocabulary)}"]


def _each_of(vocabulary: Vocabulary) -> Callable[[_Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {word}" for word in phrase.each(vocabulary)]


def _keep(phrase: _Phrase) -> list[str]:
    hand, typed = phrase.view.hand, "".join(phrase.words)
    names = dict(zip(HAND_LETTERS.lower(), hand, strict=False)) | {squash(t): t for t in hand}
    for first, tile in names.items():
        other = names.get(typed.removeprefix(first)) if typed.startswith(first) else None
        if other and other != tile:
            return [keep_step([tile, other])]
    if not hand:
        raise IllegalStep(phrase.text, "Wealth tiles are kept only at the start of the game.")
    raise phrase.invalid(f"Name {WEALTH_KEPT} of your tiles by their letters, as in `keep A C`.")


def _place(phrase: _Phrase) -> list[str]:
    words = [
        part
        for word in phrase.words
        for part in (word if not _PLACES.matches(word) and set(word) <= set("pytucs") else [word])
    ]
    places: list[str] = []
    for before, word in pairwise(["", *(words or [""])]):
        if not word.isdecimal():
            places.append(_PLACES.read(word, phrase.text))
        elif not before or before.isdecimal() or places[-1] == "S":
            raise phrase.invalid("Name the gear once for each worker, as in `P P Y`.")
        else:
            _require_landing(phrase, places, word)
    return [f"place {it}" for it in places]


def _require_landing(phrase: _Phrase, places: list[str], number: str) -> None:
    """A space may be named, if that is where the last of these workers would go."""
    gear = next(it for it in GEARS if it.letter == places[-1])
    teeth = phrase.view.position.gears[gear][: WHEELS[gear].last_space + 1]
    free = [n for n, owner in enumerate(teeth) if owner is None][places.count(places[-1]) - 1 :]
    if free and str(free[0]) != number:
        raise phrase.invalid(
            "A worker always goes on the lowest free space, and for this one that is "
            f"{Space(gear, free[0]).title}. Name only the gear, as in `P P Y`."
        )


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


def both_workers(view: View, typed: Sequence[str]) -> Choice | None:
    """`pick T4 T3` steps down. With a worker on T3 too, the player may have meant both."""
    try:
        steps = {step: phrase for phrase in filter(None, typed) for step in interpret(view, phrase)}
    except StepError:
        return None
    picks = [step.split()[1:] for step in steps if step.startswith("pick")]
    left = set(map(str, view.position.workers_of(view.position.seat))) - {it[0] for it in picks}
    meant, doubts = [], []
    for worker, action in picks:
        has_own = SPACES[worker] in picking.fees(view.position.player, SPACES[worker])
        if action in left and has_own and " as " not in fold(steps[f"pick {worker} {action}"]):
            left.remove(action)
            meant += [worker, action]
            doubts.append(
                f"`{worker} {action}` is one worker stepping down, "
                f"but you have another on {SPACES[action].title}."
            )
        else:
            meant.append(worker if action == worker else f"{worker} {action}")
    return (
        Choice("Take both", ",".join(f"pick {it}" for it in meant), detail=doubts[0])
        if doubts
        else None
    )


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
