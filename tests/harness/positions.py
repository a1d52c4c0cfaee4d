"""Tiny built positions, and playing on from them."""

from random import Random

from msgspec.structs import replace

from engine.typed import Walk, Walker, phrases
from engine.tzolkin import rules
from engine.tzolkin.expansion.components import MODULES
from engine.tzolkin.expansion.state import Modules
from engine.tzolkin.model.components import GEARS, TEETH_BY_NAME, WHEELS
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import Fields, Player, Position, View
from engine.tzolkin.wording import english


def position(*players, workers=None, seats=2, **fields):
    """Build a state in round 1 on an empty board. `workers` maps spaces such as "P3" to seats."""
    players = (*players, *[Player()] * (seats - len(players)))
    count, standing = (
        len(players),
        {TEETH_BY_NAME[name]: seat for name, seat in (workers or {}).items()},
    )
    gears = tuple(
        tuple(standing.get(Space(gear, tooth)) for tooth in range(WHEELS[gear].teeth))
        for gear in GEARS
    )
    defaults = {
        "jungle": (Fields(count, 0), *[Fields(count, count)] * 3),
        "buildings": (),
        "monuments": (),
        "round": 1,
    }
    built = Position(players=players, gears=gears, **{**defaults, **fields})
    return rules.imagine(View(built), Random(0))


def expanded(*players, tribe="", prophecy="", quick="", seats=2, **fields):
    """Build a state on day 9 with every module.

    The first seat has the tribe, and the prophecy is in force.
    """
    first, *others = (*players, *[Player()] * (seats - len(players)))
    players = [player.under(prophecy=prophecy) for player in (first.under(tribe=tribe), *others)]
    later = [name for name in ("drought", "hunger", "forest_fires") if name != prophecy]
    foretold = (prophecy, *later[:2]) if prophecy else ()
    modules = Modules(MODULES, foretold, (quick,) * 7 if quick else ())
    return position(*players, **{"day": 9, "food_days": 1, "expansion": modules} | fields)


def play(state, steps):
    """Apply comma-separated canonical steps, each for whoever is to move."""
    for step in steps.split(", "):
        state, _ = rules.apply(state, state.position.seat, step)
    return state


def typed(state, text, queue=False, seat=None):
    walker = Walker(rules, english, state.position.seat if seat is None else seat)
    return walker.follow(Walk(state), phrases(text), queue)


def legal(state):
    return set(rules.question(state, state.position.seat).steps)


def mover(state):
    return rules.view(state, state.position.seat)


def last_to_move(*players, **fields):
    """Build a state in which the round's last player has moved, so `end` closes the round."""
    state = position(*players, **fields)
    seat = (state.position.first - 1) % len(state.position.players)
    return replace(state, position=replace(state.position, seat=seat, placed=1))


def rich(state):
    """Give everyone plenty of goods, so that random play builds, researches and climbs."""
    goods = {"corn": 60, "wood": 14, "stone": 14, "gold": 14, "skulls": 2}
    players = tuple(replace(player, **goods) for player in state.position.players)
    bank = state.position.bank_skulls - 2 * len(players)
    return replace(state, position=replace(state.position, players=players, bank_skulls=bank))
