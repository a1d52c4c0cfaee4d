"""Drawing and encoding the board, beside only encoding it in Pillow's plainest way."""

import io
import resource
import sys
from statistics import median
from time import perf_counter

from PIL import Image

from engine.tzolkin import rules
from renderer.tzolkin import pictures
from tests.harness import games

GAME, LATE_TURN, REPEATS = "game-6725", 100, 21


def scene(turn):
    state, turns = games.after_turns(GAME, turn)
    return rules.view(state, None), games.NAMES[:4], turns[-4:]


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def baseline(image):
    image.quantize(method=Image.Quantize.FASTOCTREE).save(io.BytesIO(), "PNG")


def measure():
    late = scene(LATE_TURN)
    cold = milliseconds(pictures.draw, "board", *late)
    finished = pictures.paint("board", *late)
    # In pairs, so that a busy moment on the machine slows both sides alike.
    pairs = [
        (milliseconds(pictures.draw, "board", *late), milliseconds(baseline, finished))
        for _ in range(REPEATS)
    ]
    ours, plain = (median(times) for times in zip(*pairs, strict=True))

    panels = [part for part in (*pictures.PARTS, "wealth") if part != "board"]
    panel_kb = max(len(pictures.draw(part, *late).png) for part in panels) / 1000
    panel_ms = median(milliseconds(pictures.draw, part, *late) for part in panels * 5)
    unseen = median(
        milliseconds(pictures.draw, "board", *scene(turn)) for turn in range(5, LATE_TURN)
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "ratio_to_encoding": round(ours / plain, 2),
        "board_kb": round(len(pictures.draw("board", *late).png) / 1000),
        "largest_panel_kb": round(panel_kb),
        "board_ms": round(ours),
        "baseline_ms": round(plain),
        "unseen_position_ms": round(unseen),
        "first_board_ms": round(cold),
        "panel_ms": round(panel_ms),
        "peak_rss_mb": round(peak / (2**20 if sys.platform == "darwin" else 2**10)),
    }
