"""Carrying out what is printed on a building or a wealth tile."""

from typing import assert_never

from engine.tzolkin import technology, temples
from engine.tzolkin.components import MAX_WORKERS
from engine.tzolkin.events import GainedWorker
from engine.tzolkin.pieces import Goods
from engine.tzolkin.play import Play
from engine.tzolkin.questions import ChooseAction, ChooseBuilding, ChooseTemple, ChooseTrack, Trade
from engine.tzolkin.tiles import (
    Climb,
    ExtraWorker,
    Farm,
    FreeAdvance,
    GrantAnyAction,
    GrantBuild,
    GrantMarket,
    Points,
    TileEffect,
)


def resolve(play: Play, effect: TileEffect) -> None:
    """Every tile lists its choices last, so asking them afterwards keeps the printed order."""
    match effect:
        case Goods():
            play.gain(effect)
        case Points(vp):
            play.score(vp, "buildings")
        case Climb(temple, steps):
            for _ in range(steps):
                if temple is None:
                    play.ask(ChooseTemple())
                else:
                    temples.climb(play, temple)
        case FreeAdvance(track, advances):
            for _ in range(advances):
                if track is None:
                    play.ask(ChooseTrack(free=True))
                else:
                    technology.advance(play, track)
        case Farm():
            pass  # Counted on each Food Day.
        case ExtraWorker():
            gain_worker(play)
        case GrantBuild():
            play.ask(ChooseBuilding(optional=True))
        case GrantMarket():
            play.ask(Trade())
        case GrantAnyAction():
            play.ask(ChooseAction(optional=True))
        case _:
            assert_never(effect)


def gain_worker(play: Play) -> None:
    if play.player.workers < MAX_WORKERS:
        play.change_player(workers=play.player.workers + 1)
        play.tell(GainedWorker(play.seat))
