"""From a typed phrase to canonical steps."""

import re

from engine.game import AmbiguousStep, InvalidStep
from engine.language import Translated, mark, tr, trc
from engine.matching.glossary import Glossary
from engine.matching.vocabulary import Vocabulary, fold
from engine.phrasing import either
from engine.tikal import actions, laying
from engine.tikal.components import ACTION_POINTS, DIRECTIONS, HEXES, TILES, TREASURES
from engine.tikal.state import Position, View
from engine.tikal.wording.terms import COMPASS, TREASURE_NAMES, figure
from engine.wording import COLOURS

_EXAMPLES = {
    "lay": "lay C2 NW",
    "deploy": "deploy A1",
    "move": "move A1 B2",
    "raise": "raise A2",
    "lift": "lift C2",
    "camp": "camp B2",
    "guard": "guard A2",
    "swap": "swap jar mask blue",
    "end": "end",
    "bid": "bid 2",
    "pass": "pass",
    "take": "take 1",
}
_HEXES_NAMED = {"move": 2, "lay": 1, "deploy": 1, "raise": 1, "lift": 1, "camp": 1, "guard": 1}
_VERBS = Vocabulary(mark("step"), {verb: [] for verb in _EXAMPLES})
_DIRECTIONS = Vocabulary(
    mark("direction"), {direction: [direction, word] for direction, word in COMPASS.items()}
)
_TREASURES = Vocabulary(mark("treasure"), {treasure: [] for treasure in TREASURES}, TREASURE_NAMES)
_COLOUR_NAMES = Translated({colour.lower(): colour for colour in COLOURS})
_COLOURS = Vocabulary(mark("colour"), {colour: [] for colour in _COLOUR_NAMES})
_HEX = re.compile(r"\b([a-h]) ?([1-5])\b")
_FILLER = {
    "to",
    "from",
    "on",
    "at",
    "for",
    "with",
    "a",
    "the",
    "turn",
    "worker",
    "workers",
    "facing",
}


def _own_verbs() -> dict[str, str]:
    return {
        "lay": trc("typed", "lay"),
        "deploy": trc("typed", "deploy"),
        "move": trc("typed", "move"),
        "raise": trc("typed", "raise"),
        "lift": trc("typed", "lift"),
        "camp": trc("typed", "build a camp"),
        "guard": trc("typed", "guard"),
        "swap": trc("typed", "swap"),
        "end": trc("typed", "end, end turn"),
        "bid": trc("typed", "bid"),
        "pass": trc("typed", "pass"),
        "take": trc("typed", "take"),
    }


def _own_nouns() -> dict[str, str]:
    return {"leader": figure(True), "worker": figure(False), **TREASURE_NAMES, **_COLOUR_NAMES}


_GLOSSARY = Glossary(_own_verbs, _own_nouns)


def interpret(view: View, phrase: str) -> list[str]:
    return _GLOSSARY.read(_read, view, phrase)


def _read(view: View, phrase: str) -> list[str]:
    first, _, rest = fold(phrase).strip().partition(" ")
    verb, position = _VERBS.read(first, phrase), view.position
    hexes = [(row + number).upper() for row, number in _HEX.findall(rest)]
    words = [token for token in re.findall(r"[\w-]+", _HEX.sub(" ", rest)) if token not in _FILLER]
    misread = InvalidStep(phrase, tr("Type it like `{example}`.", example=_EXAMPLES[verb]))
    if verb == "deploy" and not hexes:
        hexes = [HEXES[0]]
    if len(hexes) != _HEXES_NAMED.get(verb, 0):
        raise misread
    if verb == "lay":
        return [_lay(position, hexes[0], "".join(words), phrase)]
    if verb == "swap" and len(words) in (2, 3):
        return [_swap(position, words, phrase)]

    step = " ".join([verb, *hexes])
    match words:
        case [] if verb not in ("swap", "bid", "take"):
            return [f"{step} leader" if _only_leader(position, verb, hexes) else step]
        case [word] if verb in ("deploy", "move", "guard") and "leader".startswith(word):
            return [f"{step} leader"]
        case [word] if re.fullmatch(r"x?[0-9]{1,4}", word):
            number = int(word.removeprefix("x"))
            if verb in ("bid", "take"):
                return [f"{verb} {number}"]
            if verb in ("deploy", "move", "raise") and 0 < number <= ACTION_POINTS:
                return [step] * number
    raise misread


def _only_leader(position: Position, verb: str, hexes: list[str]) -> bool:
    start = position.hexes[HEXES.index(hexes[0])] if verb in ("move", "guard") else None
    return start is not None and actions.figures_on(start, position.seat) == [True]


def _lay(position: Position, name: str, direction: str, phrase: str) -> str:
    """Return the step that lays the tile on the named hex.

    If two facings look the same, the step uses the first of them.
    """
    if position.phase != "lay":
        return f"lay {name}"
    tile, place = TILES[position.tile or ""], HEXES.index(name)
    if direction:
        stones = laying.turned(tile, DIRECTIONS.index(_DIRECTIONS.read(direction, phrase)))
        facings = [next(facing for facing in range(6) if laying.turned(tile, facing) == stones)]
    else:
        is_open = place in laying.vacancies(position)
        facings = (is_open and laying.facings(position, tile, place)) or [0]
    if len(facings) > 1:
        ways = either([DIRECTIONS[facing] for facing in facings])
        raise AmbiguousStep(phrase, tr("Say which way its fullest edge faces: {ways}.", ways=ways))
    return laying.step(tile, place, facings[0])


def _swap(position: Position, words: list[str], phrase: str) -> str:
    given, taken = (_TREASURES.read(word, phrase) for word in words[:2])
    rivals = position.clockwise(position.seat)[1:]
    holders = [COLOURS[seat].lower() for seat in rivals if taken in actions.singles(position, seat)]
    if words[2:]:
        holders = [_COLOURS.read(words[2], phrase, holders)]
    if len(holders) > 1:
        raise AmbiguousStep(
            phrase,
            tr(
                "Say whose {treasure}: {holders}.",
                treasure=TREASURE_NAMES[taken],
                holders=either(holders),
            ),
        )
    return " ".join(["swap", given, taken, *holders])
