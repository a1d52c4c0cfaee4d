from tests.bot.chat.conftest import bots, simcord_bot, world  # noqa: F401
from tests.bot.process.conftest import launcher, wire  # noqa: F401
