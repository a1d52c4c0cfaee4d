"""Carrying out what is printed on a building or a wealth tile."""

from typing import assert_never

from engine.tzolkin.gears import chichen_itza, technology, temples
from engine.tzolkin.model.components import MAX_WORKERS
from engine.tzolkin.model.events import GainedWorker
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import (
    ChooseAction,
    ChooseBuilding,
    ChooseMonument,
    ChooseTemple,
    ChooseTrack,
    LowerTrack,
    Trade,
)
from engine.tzolkin.model.tiles import (
    Climb,
    ExchangeLevels,
    ExtraWorker,
    Farm,
    FreeAdvance,
    GrantAnyAction,
    GrantBuild,
    GrantMarket,
    GrantMonument,
    Income,
    OfferSkull,
    Points,
    TileEffect,
)


def resolve(play: Play, effect: TileEffect) -> None:
    """Carry out one effect of a tile.

    Every tile lists its choices last, so asking them afterwards keeps the printed order.
    """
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
                    technology.advance_freely(play, track)
        case Farm() | Income():
            pass  # Counted on each Food Day.
        case ExtraWorker():
            gain_worker(play)
        case GrantBuild():
            play.ask(ChooseBuilding(optional=True))
        case GrantMarket():
            play.ask(Trade())
        case GrantAnyAction():
            play.ask(ChooseAction(optional=True))
        case GrantMonument():
            play.ask(ChooseMonument())
        case ExchangeLevels():
            if any(play.player.tech):
                play.ask(LowerTrack())
        case OfferSkull(vp):
            play.score(vp, "buildings")
            play.ask(ChooseTemple())
            chichen_itza.after_offering(play)
        case _:
            assert_never(effect)


def gain_worker(play: Play) -> None:
    if play.player.workers < MAX_WORKERS:
        play.change_player(workers=play.player.workers + 1)
        play.tell(GainedWorker(play.seat))
