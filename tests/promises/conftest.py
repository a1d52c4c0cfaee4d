from tests.bot.chat.conftest import bots, simcord_bot, world  # noqa: F401
