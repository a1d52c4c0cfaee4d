"""Advancing on the four technology tracks."""

from engine.play import Answers
from engine.rows import put
from engine.tzolkin.components import (
    ADVANCE_BLOCKS,
    ARCHITECTURE_BONUS_VP,
    EXTRACTION_BONUS_BLOCKS,
    THEOLOGY_BONUS_SKULLS,
    TOP_LEVEL,
    TRACKS,
)
from engine.tzolkin.events import Advanced
from engine.tzolkin.payments import any_blocks, payments
from engine.tzolkin.pieces import BLOCKS, Goods, Track
from engine.tzolkin.play import DONE, Play
from engine.tzolkin.questions import ChooseTemple, ChooseTrack, PayForAdvance, TakeBlock
from engine.tzolkin.state import Player, Position


def price(player: Player, track: Track) -> int:
    return ADVANCE_BLOCKS[player.tech[track]]


def affordable(player: Player) -> list[Track]:
    return [track for track in TRACKS if price(player, track) <= player.blocks]


def advance(play: Play, track: Track) -> None:
    level = play.player.tech[track]
    if level == TOP_LEVEL:
        play.tell(Advanced(play.seat, track, level, bonus=True))
        _take_bonus(play, track)
    else:
        play.change_player(tech=put(play.player.tech, track, level + 1))
        play.tell(Advanced(play.seat, track, level + 1))


def _take_bonus(play: Play, track: Track) -> None:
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
        return {f"tech {track.word}": (advance, track) for track in TRACKS}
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
