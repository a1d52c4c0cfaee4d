"""Corn for those who begin a turn with too little."""

from engine.play import Answers
from engine.tzolkin.gears import temples
from engine.tzolkin.model.events import Begged, ToppedUp
from engine.tzolkin.model.pieces import Goods, Temple
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.state import Player


def pleas(player: Player) -> Answers:
    """Return the ways that the player may beg, which is allowed only before moving a worker."""
    if player.corn >= player.customs.beggar_corn():
        return {}
    return {f"beg {temple.word}": (_beg, temple) for temple in temples.can_anger(player)}


def _beg(play: Play, temple: Temple) -> None:
    play.tell(Begged(play.seat))
    play.gain(Goods(corn=play.player.customs.beggar_corn() - play.player.corn))
    temples.anger(play, temple)


def top_up(play: Play) -> None:
    """Raise the player's corn to their tribe's minimum as their turn begins."""
    player = play.player
    if (short := player.customs.least_corn() - player.corn) > 0:
        play.hand_over(play.seat, Goods(corn=short))
        play.tell(ToppedUp(play.seat, short))
