from tests.bot.chat.conftest import blank_panels, bots, deal, play_to, simcord_bot, skip_to, world  # noqa: F401
