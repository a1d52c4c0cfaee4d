from tests.bot.chat.conftest import bots, deal, play_to, simcord_bot, skip_to, world  # noqa: F401
