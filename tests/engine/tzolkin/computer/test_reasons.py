"""Every reason for a turn is true of it, and is not true of the turn that it is set against."""

import re
from collections import Counter
from random import Random

from engine import review
from engine.coach import Advice
from engine.tzolkin import rules
from engine.tzolkin.coach import coaching
from engine.tzolkin.computer.search import QUICK
from engine.tzolkin.computer.weighing import Scales
from engine.tzolkin.model.components import TEMPLES, TRACKS
from engine.tzolkin.model.events import TookPile
from engine.tzolkin.model.state import Player
from engine.tzolkin.rounds import food_day
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from tests.harness import games
from tests.harness.positions import mover, position

TEMPLE = {temple.title: temple for temple in TEMPLES}
TRACK = {track.title: track for track in TRACKS}


class After:
    """What the rules make of a turn, just before it ends."""

    def __init__(self, view, steps):
        state = rules.imagine(view, Random(1))
        for step in steps[:-1]:
            state, _ = rules.apply(state, view.seat, step)
        _, ending = rules.apply(state, view.seat, steps[-1])
        self.position, self.player, self.seat = state.position, state.position.player, view.seat
        self.pile = sum(event.corn for event in ending if isinstance(event, TookPile))
        self.riders = [space.title for space in self.position.workers_of(view.seat)]
        self.tiles = Counter(TILE_NAMES[tile] for tile in self.player.built)
        self.worth = dict(rules.scoring.final_score(self.position, self.player).parts)
        eater = food_day.at_next_feeding(self.position, view.seat)
        self.fed = eater.workers - food_day.unfed(eater)

    def has(self, kind):
        amount = getattr(self.player, "skulls" if kind.startswith("skull") else kind)
        return amount + self.pile if kind == "corn" else amount

    def leads(self, temple):
        steps = sorted(player.temples[TEMPLE[temple]] for player in self.position.players)
        return self.player.temples[TEMPLE[temple]] == steps[-1] > steps[-2]


def higher(own, other, steps, temple, lead):
    gap = own.player.temples[TEMPLE[temple]] - other.player.temples[TEMPLE[temple]]
    return gap == int(steps) and bool(lead) == (own.leads(temple) and not other.leads(temple))


def starts(own, other, corn):
    is_taken = own.position.start_space == own.seat != other.position.start_space
    return is_taken and own.pile == int(corn or 0)


def rides(own, other, space):
    return space in own.riders and space not in other.riders


CLAIMS = {
    r"It builds (.+), worth (\d+) VP as things stand": lambda own, other, tile, vp: (
        own.worth[tile] == int(vp) and tile not in other.worth
    ),
    r"It builds ([^,]+)": lambda own, other, tile: own.tiles[tile] > other.tiles[tile],
    r"It scores (\d+) more VP at once": lambda own, other, vp: (
        own.player.vp - other.player.vp == int(vp)
    ),
    r"It gives you (\d) more workers?": lambda own, other, count: (
        own.player.workers - other.player.workers == int(count)
    ),
    r"It gives you (\w+) (\d) \(.+\)": lambda own, other, track, level: (
        own.player.tech[TRACK[track]] == int(level) > other.player.tech[TRACK[track]]
    ),
    r"It leaves you (\d+) steps? higher in (\w+)'s temple(, and in the lead there)?": higher,
    r"It takes the start space(?:, with the (\d+) corn on the calendar)?": starts,
    r"It feeds (\d) more workers? today": lambda own, other, count: (
        own.position.days_to_food == 0 and own.fed - other.fed == int(count)
    ),
    r"It leaves you (\d+) more (corn|wood|stone|gold|skulls?)": lambda own, other, count, kind: (
        own.has(kind) - other.has(kind) == int(count)
    ),
    r"It leaves you (\d) more workers? in hand": lambda own, other, count: (
        own.position.in_hand(own.seat) - other.position.in_hand(own.seat) == int(count)
    ),
    r"It has a worker riding on (.+)": rides,
}
"""Where a worker arrives is checked in `test_coach`, since only a suggestion says that."""


def check(view, steps, other_steps):
    """Check each reason for one turn over another, and return the claims that were made."""
    own, other, made = After(view, steps), After(view, other_steps), []
    for reason in coaching.contrast(view, Advice(steps, 0), Advice(other_steps, 0)).advantages:
        [claim] = [claim for claim in CLAIMS if re.fullmatch(rf"{claim}\.", reason)]
        assert CLAIMS[claim](own, other, *re.fullmatch(rf"{claim}\.", reason).groups()), reason
        made.append(claim)
    return made


def test_every_reason_is_a_fact_of_the_two_positions():
    made = set()
    for name in ("game-6725", "expansion-2453"):
        for moment in review.moments(rules, games.recorded(name))[0]:
            scales = Scales(moment.view, Random(0), beam=QUICK)
            for other in scales.likeliest(alike=1, margin=9)[:2] if scales.is_a_turn else ():
                made.update(check(moment.view, moment.steps, other.steps))
                made.update(check(moment.view, other.steps, moment.steps))
                assert not check(moment.view, other.steps, other.steps)
    assert made == set(CLAIMS)


def test_the_corn_pile_and_a_monuments_worth_are_named_and_come_first():
    builder = Player(corn=12, wood=3, gold=2, workers=6)
    fields = {"day": 20, "round": 20, "food_days": 2, "monuments": ("workers",), "pile": 7}
    view = mover(position(builder, workers={"Y3": 0, "T4": 0}, **fields))
    build = Advice(("pick Y3 Y3", "pick T4 T4", "monument workers", "end"), 0)
    start = Advice(("place S", "end"), 0)
    assert "worth 18 VP" in coaching.reasons(view, build)[-1]
    assert "worth 18 VP" in coaching.contrast(view, build, start).advantages[0]
    assert "takes the 7 corn" in coaching.reasons(view, start)[-1]
    assert "with the 7 corn" in coaching.contrast(view, start, build).advantages[0]


def test_two_turns_differ_only_in_what_one_does_and_the_other_does_not():
    view = mover(position(Player(corn=9)))
    one, other = Advice(("place P", "place Y", "end"), 0), Advice(("place T", "place P", "end"), 0)
    found = coaching.contrast(view, one, other)
    assert (found.own, found.others) == (["Yaxchilan 0: −1 corn"], ["Tikal 0: free"])
