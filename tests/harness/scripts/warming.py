"""What the fork server loads once, so that each process forked from it need not."""

import gc
from random import Random

import bot.client
import bot.command_line.main  # noqa: F401
import tests.harness.scripts.launch  # noqa: F401
from bot.chat import emojis
from bot.games import GAMES
from engine.language import LANGUAGES, call_in, tr

for language in LANGUAGES:
    call_in(language, tr, "corn")

for rules, _, pictures, _ in GAMES.values():
    for icon in pictures.ICONS.values():
        emojis._drawn(icon)
    state = rules.start(2, rules.shuffle(2, {}, Random(0)))
    pictures.draw("board", rules.view(state, 0), ["Name"] * 2)

# If a forked process collected these objects, it would have to copy every page of them.
gc.freeze()
gc.unfreeze = lambda: None
