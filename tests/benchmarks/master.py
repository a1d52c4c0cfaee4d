"""How strong Tzolk'in's `master` is: against 0.2.0's, against itself, and with each technology."""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean, stdev
from types import SimpleNamespace
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from bot.command_line import arena
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record
from engine.rows import put
from engine.tzolkin import rules
from engine.tzolkin.computer import players
from engine.tzolkin.model.components import AGRICULTURE, TRACKS

RELEASE, SEED, OLD = "a47747a", 2027, "old"
_ROOT = Path(__file__).parents[2]
_OLD_PLAYER = """
import json, sys
from random import Random
from bot.games import GAMES

rules, _, _, computer = GAMES["tzolkin"]
for line in sys.stdin:
    state, version, seat, level, seed = json.loads(line)
    view = rules.view(rules.load_state(state.encode(), version), seat)
    print(json.dumps(computer.choose(view, level, Random(seed))), flush=True)
"""


@contextmanager
def checkout(commit):
    with tempfile.TemporaryDirectory() as folder:
        packed = subprocess.check_output(["git", "archive", commit], cwd=_ROOT)
        subprocess.run(["tar", "-x"], input=packed, cwd=folder, check=True)
        yield folder


@cache
def _old_process(folder):
    """Start the other checkout's player. It exits with this process, when its input closes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", _OLD_PLAYER], cwd=folder, text=True, **pipes)


def against_old(folder, number, variants, level="master", old_level="master"):
    """Play one seat of today's level against three of the other checkout's. Return its lead."""

    def choose(view, seated, rng):
        if seated != OLD:
            return players.choose(view, seated, rng)
        old, state = _old_process(folder), msgspec.json.encode(rules.imagine(view, rng)).decode()
        asked = [state, rules.SNAPSHOT_VERSION, view.seat, old_level, rng.getrandbits(32)]
        print(json.dumps(asked), file=old.stdin, flush=True)
        return json.loads(old.stdout.readline())

    contest = arena.Contest("tzolkin", [level, OLD, OLD, OLD], SEED, variants)
    both = SimpleNamespace(choose=choose, tallies=players.tallies)
    with patch.dict(GAMES, tzolkin=GAMES["tzolkin"]._replace(computer=both)):
        scores = json.loads(arena.play(contest, number)[1])["scores"]
    own = scores.pop(contest.seated(number).index(level))
    return own - mean(scores)


def against_itself(number):
    """Return a game's mean score, and the share of its seats that reach level 2 in Agriculture."""
    _, text = arena.play(arena.Contest("tzolkin", ["master"] * 4, SEED), number)
    *_, last = record.replay(rules, record.read(text, {"tzolkin": rules}))
    farmers = [player.tech[AGRICULTURE] >= 2 for player in last.state.position.players]
    return mean(score.total for score in rules.result(last.state).scores), mean(farmers)


def forced_opening(number, level="master"):
    """Start each seat at level 2 of another technology. Return the scores, by track."""
    rng = Random(f"{SEED}:{number}")
    state = rules.start(len(TRACKS), rules.shuffle(len(TRACKS), {}, rng))
    tracks = [(seat + number) % len(TRACKS) for seat in range(len(TRACKS))]
    gifted = tuple(
        replace(player, tech=put(player.tech, track, 2))
        for player, track in zip(state.position.players, tracks, strict=True)
    )
    state = replace(state, position=replace(state.position, players=gifted))
    while waiting := rules.waiting(state):
        for step in players.choose(rules.view(state, waiting[0]), level, rng):
            state, _ = rules.apply(state, waiting[0], step)
    return [rules.result(state).scores[tracks.index(track)].total for track in TRACKS]


def summed_up(name, samples):
    error = stdev(samples) / len(samples) ** 0.5
    return {name: round(mean(samples), 2), f"{name}_error": round(error, 2)}


def measure():
    with checkout(RELEASE) as folder, on_every_core() as submit:

        def play(function, games):
            return [job.result() for job in [submit(*function(number)) for number in range(games)]]

        base = play(lambda number: (against_old, folder, number, []), 100)
        expansion = play(lambda number: (against_old, folder, number, ["expansion"]), 60)
        scores, farmers = zip(*play(lambda number: (against_itself, number), 30), strict=True)
        openings = zip(*play(lambda number: (forced_opening, number), 24), strict=True)
    figures = summed_up("lead", base) | summed_up("expansion_lead", expansion)
    figures |= summed_up("mean_score", scores) | summed_up("agriculture_share", farmers)
    for track, opened in zip(TRACKS, openings, strict=True):
        figures |= summed_up(f"opening_{track.word}", opened)
    return figures
