from unittest.mock import AsyncMock

import discord

from bot.games import GAMES


async def uploaded(world):
    with world.env._bot_scope():
        return await world.env.bot.fetch_application_emojis()


async def test_icons_are_uploaded_once_and_stand_beside_the_words(world, play_to):
    mover, *_ = await play_to(4)
    first = await uploaded(world)
    await world.restart()
    await world.gateway("disconnect")
    await world.gateway("connect")
    assert await uploaded(world) == first
    assert len(first) == len(GAMES["tzolkin"].pictures.ICONS)

    panel = await world.slash(mover, "game turn")
    assert panel.emojis["Tikal 0 · free"] == "tzolkin_tikal"
    assert "<:tzolkin_corn:" in panel.text


async def test_words_do_alone_if_they_cannot_be_had(world, play_to, monkeypatch):
    mover, *_ = await play_to(4)
    with monkeypatch.context() as patch:
        patch.setattr(
            discord.Client, "fetch_application_emojis", AsyncMock(side_effect=ConnectionResetError)
        )
        await world.restart()
    panel = await world.slash(mover, "game turn")
    assert (panel.emojis, panel.text, "Tikal 0 · free" in panel.buttons) == ({}, panel.words, True)


async def test_one_that_the_host_deletes_costs_nobody_their_panel(world, play_to):
    mover, *_ = await play_to(4)
    with world.env._bot_scope():
        await (await uploaded(world))[2].delete()
    for _ in range(2):
        panel = await world.slash(mover, "game turn")
        assert (panel.emojis, panel.text, panel.pictures) == ({}, panel.words, ["gears"])
    await world.restart()
    assert (await world.slash(mover, "game turn")).emojis["Tikal 0 · free"] == "tzolkin_tikal"
