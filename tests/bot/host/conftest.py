from tests.bot.chat.conftest import (  # noqa: F401
    bots,
    deal,
    play_to,
    real_boards,
    real_pictures,
    real_workers,
    simcord_bot,
    skip_to,
    world,
)
