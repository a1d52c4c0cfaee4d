"""A discord.py bot that only answers, as a yardstick: `bare.py PORT`."""

import os
import sys

import discord

from tests.harness.scripts.launch import redirect


class Bare(discord.AutoShardedClient):
    async def on_interaction(self, interaction):
        await interaction.response.defer(ephemeral=True, thinking=True)
        await interaction.edit_original_response(content="Done.")


if __name__ == "__main__":
    redirect(sys.argv[1])
    bot = Bare(intents=discord.Intents(guilds=True), max_messages=None)
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
