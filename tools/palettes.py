"""`python -m tools.palettes`: fit the palette of the picture on each game's turn panel.

Run it after changing its colours or icons. `tests/renderer/test_mosaic.py` says when it is due.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from bot.games import GAMES
from renderer.mosaic import PALETTE
from renderer.palette import SEATS
from renderer.picture import palette_of

ROOT = Path(__file__).parents[1]
PARTS = {"tzolkin": "gears", "tikal": "map", "tiwanaku": "board"}
OPTIONS = {"tzolkin": "expansion", "tikal": "auction", "tiwanaku": "long"}
DEALS, SCENES = 8, 40


def scenes(game: str, seed: str) -> Iterator[tuple[Any, list[str], list[Any]]]:
    """Yield a scene for each turn of a game that `normal` plays.

    The game is picked at random to be the largest kind or a plain one.
    """
    (rules, _, _, computer), rng, recent = GAMES[game], Random(seed), list[Any]()
    players, options = rng.choice([(4, {}), (rules.SEATS[-1], {OPTIONS[game]: "on"})])
    state = rules.start(players, rules.shuffle(players, options, rng))
    while waiting := rules.waiting(state):
        view, events = rules.view(state, waiting[0]), list[Any]()
        yield view, [seat.name for seat in SEATS[:players]], recent[-4:]
        for step in computer.choose(view, "normal", rng):
            state, happened = rules.apply(state, waiting[0], step)
            events += happened
        recent.append(events)


def painter(game: str) -> Callable[..., Image.Image]:
    """Return a function that paints in true colour from a part, a view, names and recent turns."""
    paint: Callable[..., Image.Image] = import_module(f"renderer.{game}.pictures").paint
    return (lambda _, *scene: paint(*scene)) if game == "tiwanaku" else paint


def stacked(images: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (images[0].width, sum(part.height for part in images)))
    for index, image in enumerate(images):
        whole.paste(image, (0, sum(above.height for above in images[:index])))
    return whole


def main() -> None:
    for game, part in PARTS.items():
        seen = [scene for deal in range(DEALS) for scene in scenes(game, f"palettes {deal}")]
        chosen = Random(0).sample(seen, SCENES)
        palette = palette_of(stacked([painter(game)(part, *scene) for scene in chosen]))
        (ROOT / "renderer" / game / PALETTE).write_text(palette.colours.hex("\n", 3) + "\n")


if __name__ == "__main__":
    main()
