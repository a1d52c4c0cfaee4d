"""Advancing on the four technology tracks."""

from functools import cache

from engine.play import Answers
from engine.rows import put
from engine.tzolkin.model.components import (
    ARCHITECTURE_BONUS_VP,
    EXTRACTION_BONUS_BLOCKS,
    THEOLOGY_BONUS_SKULLS,
    TOP_LEVEL,
    TRACKS,
)
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.events import Advanced, Lowered
from engine.tzolkin.model.payments import any_blocks, payments
from engine.tzolkin.model.pieces import BLOCKS, Goods, Track
from engine.tzolkin.model.play import DONE, Play
from engine.tzolkin.model.questions import (
    AdvanceDue,
    ChooseBonus,
    ChooseTemple,
    ChooseTrack,
    LowerTrack,
    PayForAdvance,
    TakeBlock,
    Toll,
)
from engine.tzolkin.model.state import Player, Position


def price(player: Player, track: Track) -> int:
    return player.customs.advance_price(player.tech[track])


def has(player: Player, track: Track, level: int) -> bool:
    """Return whether the player has reached this level of a track and its effect works."""
    return player.tech[track] >= level and player.customs.level_works(level)


def affordable(player: Player) -> list[Track]:
    blocks = player.blocks
    return [track for track, due in _prices(player.customs, player.tech) if due <= blocks]


@cache
def _prices(customs: Customs, levels: tuple[int, ...]) -> list[tuple[Track, int]]:
    return [(track, customs.advance_price(levels[track])) for track in TRACKS]


def advance(play: Play, track: Track) -> None:
    level = play.player.tech[track]
    if level < TOP_LEVEL:
        play.change_player(tech=put(play.player.tech, track, level + 1))
        play.tell(Advanced(play.seat, track, level + 1))
    elif play.player.customs.may_choose_bonus():
        play.ask(ChooseBonus())
    else:
        _take_bonus(play, track)


def advance_freely(play: Play, track: Track) -> None:
    if play.player.customs.toll_on_free_advance():
        play.ask(Toll(track=track))
    else:
        advance(play, track)


def choose_bonus(position: Position, question: ChooseBonus) -> Answers:
    return {f"bonus {track.word}": (_take_bonus, track) for track in TRACKS}


def _take_bonus(play: Play, track: Track) -> None:
    play.tell(Advanced(play.seat, track, TOP_LEVEL, bonus=True))
    match track:
        case Track.AGRICULTURE:
            play.ask(ChooseTemple())
        case Track.EXTRACTION:
            play.ask(*[TakeBlock()] * EXTRACTION_BONUS_BLOCKS)
        case Track.ARCHITECTURE:
            play.score(ARCHITECTURE_BONUS_VP, "technology")
        case Track.THEOLOGY:
            play.gain(Goods(skulls=THEOLOGY_BONUS_SKULLS))


def choose_track(position: Position, question: ChooseTrack) -> Answers:
    if question.free:
        return {f"tech {track.word}": (advance_freely, track) for track in TRACKS}
    answers: Answers = {
        f"tech {track.word}": (Play.ask, PayForAdvance(track))
        for track in affordable(position.player)
    }
    return answers | DONE if question.optional else answers


def pay_for_advance(position: Position, question: PayForAdvance) -> Answers:
    prices = any_blocks(price(position.player, question.track))
    return payments(position.player, prices, _buy_advance, question.track)


def _buy_advance(play: Play, blocks: Goods, track: Track) -> None:
    play.pay(blocks)
    advance(play, track)


def take_block(position: Position, question: TakeBlock) -> Answers:
    return {f"take {block}": (Play.gain, Goods.of(block)) for block in BLOCKS}


def lower_track(position: Position, question: LowerTrack) -> Answers:
    return {
        f"lower {track.word}": (_exchange, track) for track in TRACKS if position.player.tech[track]
    }


def _exchange(play: Play, lowered: Track) -> None:
    level = play.player.tech[lowered] - 1
    play.change_player(tech=put(play.player.tech, lowered, level))
    play.tell(Lowered(play.seat, lowered, level))
    for track in TRACKS:
        if track != lowered:
            play.then(advance_due, AdvanceDue(track))


def advance_due(play: Play, due: AdvanceDue) -> None:
    advance_freely(play, due.track)
