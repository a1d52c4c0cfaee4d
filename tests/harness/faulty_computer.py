"""A computer whose levels go wrong, each in its own way."""

import os
import sys
import threading

from engine.tzolkin.computer import players

LEVELS = dict.fromkeys(("easy", "crash", "hang", "cheat", "dither"), "")
COACH = None


def choose(view, level, rng):
    if level == "crash":
        os._exit(1)
    if level == "hang":
        print("thinking", file=sys.stderr, flush=True)
        threading.Event().wait()
    return {"cheat": ["end"], "dither": []}.get(level, players.choose(view, "easy", rng))
