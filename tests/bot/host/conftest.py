from tests.bot.chat.conftest import bots, deal, play_to, simcord_bot, world  # noqa: F401
