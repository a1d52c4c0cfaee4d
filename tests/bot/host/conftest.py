from tests.bot.chat.conftest import (  # noqa: F401
    blank_panels,
    bots,
    deal,
    play_to,
    quick,
    simcord_bot,
    skip_to,
    world,
)
