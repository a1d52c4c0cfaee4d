"""The words that a reader of another language may type for those of a step."""

from engine.language import tr, trc
from engine.matching.glossary import Glossary
from engine.tzolkin.model.components import GEARS, PYRAMIDS, TRACKS
from engine.tzolkin.model.pieces import BLOCKS, GOODS_NAMES
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import TEMPLE_COLOURS, TILE_NAMES, amount_text, days_text


def _verbs() -> dict[str, str]:
    return {
        "place": trc("typed", "place"),
        "pick": trc("typed", "pick up"),
        "beg": trc("typed", "beg"),
        "harvest": trc("typed", "harvest"),
        "burn": trc("typed", "burn"),
        "tech": trc("typed", "technology"),
        "build": trc("typed", "build"),
        "pay": trc("typed", "pay"),
        "climb": trc("typed", "climb"),
        "buy": trc("typed", "buy"),
        "sell": trc("typed", "sell"),
        "take": trc("typed", "take"),
        "do": trc("typed", "do"),
        "done": trc("typed", "done"),
        "end": trc("typed", "end, end turn, pass"),
        "keep": trc("typed", "keep"),
        "advance": trc("typed", "turn the calendar"),
        "quick": trc("typed", "quick action"),
        "accept": trc("typed", "accept"),
        "decline": trc("typed", "decline, forgo"),
    }


def _nouns() -> dict[str, str]:
    return {
        **{named.word: named.title for named in (*GEARS, *PYRAMIDS, *TRACKS)},
        **{pyramid.colour: TEMPLE_COLOURS[pyramid.colour] for pyramid in PYRAMIDS.values()},
        **GOODS_NAMES,
        **{f"{block}s": amount_text(block, 2).replace("2", "") for block in BLOCKS},
        "1 day": days_text(1),
        "2 days": days_text(2),
        **TILE_NAMES,
        **tribes.NAMES,
        "start": tr("Start space"),
        "quick space": tr("Quick space"),
        "as": trc("typed", "as"),
        "none": trc("typed", "none, nothing"),
        "over": trc("typed", "over"),
        "skip": trc("typed", "skip"),
    }


GLOSSARY = Glossary(_verbs, _nouns)
