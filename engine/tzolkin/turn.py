"""A turn: beg, then place or pick up, then end."""

from engine.play import Answers
from engine.tzolkin import buildings, calendar, picking, placing, temples
from engine.tzolkin.components import BEGGAR_CORN
from engine.tzolkin.events import Begged, Ended, TookPile
from engine.tzolkin.pieces import Goods, Temple
from engine.tzolkin.play import Play
from engine.tzolkin.state import Position


def moves(position: Position) -> Answers:
    answers = placing.placements(position) | picking.pickups(position)
    if position.placed or position.picked:
        answers["end"] = (_end,)
    elif position.player.corn < BEGGAR_CORN:
        for temple in temples.can_anger(position.player):
            answers[f"beg {temple.word}"] = (_beg, temple)
    return answers


def _beg(play: Play, temple: Temple) -> None:
    play.tell(Begged(play.seat))
    play.gain(Goods(corn=BEGGAR_CORN - play.player.corn))
    temples.anger(play, temple)


def next_seat(position: Position) -> int:
    return (position.seat + 1) % len(position.players)


def _end(play: Play) -> None:
    play.tell(Ended(play.seat, play.position.day))
    buildings.refill(play)
    if play.position.start_space == play.seat:
        play.tell(TookPile(play.seat, play.position.pile))
        play.hand_over(play.seat, Goods(corn=play.position.pile))
        play.change(pile=0)
    play.change(seat=next_seat(play.position), placed=0, picked=0, lost_climbs=())
    if play.seat == play.position.first:
        calendar.end_round(play)
