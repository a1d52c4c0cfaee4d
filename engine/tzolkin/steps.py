"""A step's text, taken apart. Steps are stored and sent as text, and read only through `parse`."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.components import SPACES, TEETH_BY_NAME
from engine.tzolkin.model.pieces import BLOCKS, Block, Goods, Space, Temple, Track

_TEMPLES = {temple.word: temple for temple in Temple}
_TRACKS = {track.word: track for track in Track}


class Step(Struct, frozen=True):
    """One step. Its verb decides which of the other fields are set."""

    verb: str
    letter: str = ""
    """Where a worker is placed: a gear's letter, S for the start space or Q for a quick space."""
    skips: bool = False
    worker: Space | None = None
    """The space from which a worker is picked up."""
    action: Space | None = None
    """The action that is done. It is None for a worker that is taken back unused."""
    goes_up: bool = False
    temple: Temple | None = None
    track: Track | None = None
    blocks: tuple[Block, ...] = ()
    """The blocks that are paid, taken, bought or sold."""
    crop: str = ""
    tile: str = ""
    """The building or monument that is built."""
    is_plain: bool = False
    over: str = ""
    """The building that is given up for it."""
    tribe: str = ""
    wealth: tuple[str, ...] = ()
    days: int = 0

    @property
    def goods(self) -> Goods:
        return Goods.of(*self.blocks)


@lru_cache(maxsize=4096)
def parse(text: str) -> Step:
    """Take a canonical step apart. Words that do not fit its verb are left out."""
    verb, *words = text.split() or [""]
    match verb, words:
        case "keep", [tribe, *wealth] if tribe in TRIBES:
            return Step(verb, tribe=tribe, wealth=tuple(wealth))
        case "keep", wealth:
            return Step(verb, wealth=tuple(wealth))
        case "place", [letter, *how]:
            return Step(verb, letter=letter, skips="skip" in how)
        case "pick", [worker, action, *how]:
            return Step(
                verb,
                worker=TEETH_BY_NAME.get(worker),
                action=SPACES.get(action),
                goes_up="up" in how,
            )
        case "do", [action]:
            return Step(verb, action=SPACES.get(action))
        case "beg" | "burn" | "climb" | "anger", [temple]:
            return Step(verb, temple=_TEMPLES.get(temple))
        case "tech" | "bonus" | "lower", [track]:
            return Step(verb, track=_TRACKS.get(track))
        case "pay" | "take" | "buy" | "sell", _:
            return Step(verb, blocks=tuple(word for word in words if word in BLOCKS))
        case "harvest", [crop]:
            return Step(verb, crop=crop)
        case "build" | "monument", [tile, *how]:
            over = how[-1] if "over" in how else ""
            return Step(verb, tile=tile, is_plain="plain" in how, over=over)
        case "advance", ["1" | "2" as days]:
            return Step(verb, days=int(days))
    return Step(verb)


def with_verb(steps: Iterable[str], *verbs: str) -> list[str]:
    """Return the steps that have one of these verbs."""
    return [step for step in steps if parse(step).verb in verbs]
