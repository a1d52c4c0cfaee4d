"""Reading one typed phrase, such as `pick Chichén Itzá 7` or `pay 2 wood 1 gold`."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations, product

from engine.game import IllegalStep, StepError
from engine.language import Translated, mark, tr
from engine.matching.vocabulary import Vocabulary, fold, squash
from engine.tzolkin.expansion import quick
from engine.tzolkin.expansion.components import QUICK_GOODS
from engine.tzolkin.gears.buildings import renovations
from engine.tzolkin.model.components import (
    CONSTRUCTIONS,
    MONUMENTS,
    PYRAMIDS,
    TRACKS,
)
from engine.tzolkin.model.payments import pay_step
from engine.tzolkin.model.pieces import BLOCKS, GOODS_NAMES, Goods, Space
from engine.tzolkin.model.state import View
from engine.tzolkin.refusals import how_to_keep
from engine.tzolkin.setup import keep_step, wealth_kept
from engine.tzolkin.steps import parse, with_verb
from engine.tzolkin.turns import picking
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS, TILE_NAMES, days_text
from engine.tzolkin.wording.parsing import typed_moves
from engine.tzolkin.wording.parsing.own_words import GLOSSARY
from engine.tzolkin.wording.parsing.phrase import Phrase
from engine.wording import Choice

_TEMPLES = Vocabulary(
    mark("temple"),
    {temple.word: [temple.title, pyramid.colour] for temple, pyramid in PYRAMIDS.items()},
    Translated({temple.word: temple.title for temple in PYRAMIDS}),
)
_TRACKS = Vocabulary(
    mark("technology"),
    {track.word: [track.title] for track in TRACKS},
    Translated({track.word: track.title for track in TRACKS}),
)
_BLOCKS = Vocabulary(mark("block"), {block: [block, f"{block}s"] for block in BLOCKS}, GOODS_NAMES)
_CROPS = Vocabulary(mark("harvest"), {"corn": [], "wood": []}, GOODS_NAMES)
_DAYS = Vocabulary(
    mark("number of days"),
    {"1": ["1 day", "one day"], "2": ["2 days", "two days"]},
    Translated({"1": partial(days_text, 1), "2": partial(days_text, 2)}),
)
_TILES = Vocabulary(mark("tile"), {tile: [TILE_NAMES[tile]] for tile in CONSTRUCTIONS}, TILE_NAMES)
_ALL_TILES = Vocabulary(
    mark("tile"), {tile: [name] for tile, name in TILE_NAMES.items()}, TILE_NAMES
)
_TRAILING_END = re.compile(r"(?<=\w)\s+(?:(?:and|then)\s+)*end(?:\s+turn)?\W*$")
_LEAST_OF_A_TRIBE = 3
"""The fewest letters that can name a tribe. Fewer could be the letters of wealth tiles."""


def interpret(view: View, phrase: str) -> list[str]:
    return GLOSSARY.read(_read, view, phrase)


def _read(view: View, phrase: str) -> list[str]:
    before_end = _TRAILING_END.sub("", fold(phrase))
    typed = Phrase(view, phrase, before_end, _ALL_VERBS if view.position.expansion else _VERBS)
    steps = (_READERS | _EXPANSION_READERS)[typed.verb](typed)
    if before_end != fold(phrase):
        steps.append("end")
    owes_quick = "place Q" in steps or (quick.is_owed(view.position) and "quick" not in steps)
    if steps[-1] == "end" and owes_quick and view.position.quick_tile in QUICK_GOODS:
        steps.insert(-1, "quick")  # It asks nothing, so it goes without saying.
    return steps


def _bare(phrase: Phrase) -> list[str]:
    if phrase.words not in ([], ["turn"]):
        raise phrase.invalid(
            tr("`{verb}` stands alone. Separate steps with commas.", verb=phrase.verb)
        )
    return [phrase.verb]


def _one_of(vocabulary: Vocabulary) -> Callable[[Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {phrase.one(vocabulary)}"]


def _each_of(vocabulary: Vocabulary) -> Callable[[Phrase], list[str]]:
    return lambda phrase: [f"{phrase.verb} {word}" for word in phrase.each(vocabulary)]


def _keep(phrase: Phrase) -> list[str]:
    view = phrase.view
    if not view.hand:
        raise IllegalStep(phrase.text, tr("Wealth tiles are kept only at the start of the game."))
    for tribe, typed in _with_tribes(phrase) if view.tribes else [("", "".join(phrase.words))]:
        for tiles in permutations(view.hand, wealth_kept(tribe)):
            spellings = [
                (HAND_LETTERS[view.hand.index(tile)].lower(), squash(tile)) for tile in tiles
            ]
            if typed in map("".join, product(*spellings)):
                return [keep_step(tiles, tribe)]
    raise phrase.invalid(how_to_keep(view))


def _with_tribes(phrase: Phrase) -> list[tuple[str, str]]:
    """Return each way to read a tribe off either end of the phrase, with the letters left over."""
    words, dealt = phrase.words, Vocabulary("tribe", {tribe: [] for tribe in phrase.view.tribes})
    cuts = [("".join(words[:index]), "".join(words[index:])) for index in range(1, len(words))]
    return [
        (found[0], rest)
        for name, rest in (*cuts, *(cut[::-1] for cut in cuts))
        if len(name) >= _LEAST_OF_A_TRIBE and len(found := dealt.matches(name)) == 1
    ]


def both_workers(view: View, typed: Sequence[str]) -> Choice | None:
    """Offer to pick up two workers if what was typed could have meant that, or return None.

    `pick T4 T3` steps down. With a worker on T3 too, the player may have meant both.
    """
    try:
        steps = {step: phrase for phrase in filter(None, typed) for step in interpret(view, phrase)}
    except StepError:
        return None
    position, picks = view.position, with_verb(steps, "pick")
    left = set(position.workers_of(position.seat)) - {parse(step).worker for step in picks}
    meant, doubts = [], []
    for step in picks:
        worker, action = parse(step).worker, parse(step).action
        assert worker is not None
        is_unclear = " as " not in fold(steps[step]) and not parse(step).goes_up
        if action in left and is_unclear and worker in picking.fees(position.player, worker):
            left.remove(action)
            meant += [f"pick {worker}", f"pick {action}"]
            doubts.append(_doubt(worker, action))
        else:
            meant.append(f"pick {worker}" if action == worker else step)
    return Choice(tr("Take both"), ",".join(meant), detail=doubts[0]) if doubts else None


def _doubt(worker: Space, action: Space) -> str:
    typed, other = f"`{worker} {action}`", action.title
    if action.gear == worker.gear:
        return tr(
            "{typed} is one worker stepping down, but you have another on {space}.",
            typed=typed,
            space=other,
        )
    return tr(
        "{typed} is one worker on the paired gear, but you have another on {space}.",
        typed=typed,
        space=other,
    )


def _do(phrase: Phrase) -> list[str]:
    return [f"do {phrase.space(phrase.words)}"]


def _pay(phrase: Phrase) -> list[str]:
    if len(phrase.words) == 1 and "nothing".startswith(phrase.words[0]):
        return [pay_step(Goods())]
    typed = phrase.each(_BLOCKS)
    return [pay_step(Goods(**{block: typed.count(block) for block in BLOCKS}))]


def _build(phrase: Phrase) -> list[str]:
    position = phrase.view.position
    tiles = _ALL_TILES if "buildings" in position.modules.names else _TILES
    new, over, old = " ".join(phrase.words).partition(" over ")
    row = [] if phrase.verb == "monument" else [tile for tile in position.buildings if tile]
    on_offer = dict.fromkeys([*row, *position.monuments])
    tile = tiles.read(new.removesuffix(" plain"), phrase.text, on_offer)
    if over:
        renovatable = [tile for tile in renovations(position.player) if tile]
        over += tiles.read(old, phrase.text, dict.fromkeys(renovatable or position.player.built))
    if tile in MONUMENTS:
        return [f"monument {tile}{over}"]
    plain = " plain" if new.endswith(" plain") else ""
    return [f"build {tile}{plain}{over}"]


_READERS: dict[str, Callable[[Phrase], list[str]]] = {
    "place": typed_moves.place,
    "pick": typed_moves.pick,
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
_EXPANSION_READERS: dict[str, Callable[[Phrase], list[str]]] = {
    "quick": _bare,
    "accept": _bare,
    "decline": _bare,
    "anger": _one_of(_TEMPLES),
    "bonus": _one_of(_TRACKS),
    "lower": _one_of(_TRACKS),
}
_SPELLINGS = {verb: [verb] for verb in _READERS} | {
    "pick": ["pick", "pickup"],
    "tech": ["tech", "technology"],
}
_VERBS = Vocabulary(mark("step"), _SPELLINGS)
_ALL_VERBS = Vocabulary(
    mark("step"),
    _SPELLINGS | {verb: [verb] for verb in _EXPANSION_READERS} | {"end": ["end", "pass"]},
)
