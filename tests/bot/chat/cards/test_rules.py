"""How to play, from wherever a newcomer is."""

import pytest

from bot.games import GAMES
from bot.host.jobs import painter


@pytest.mark.parametrize("game", GAMES)
async def test_the_start_message_and_both_panels_lead_to_the_rules(world, game):
    await world.start_game(game=game)
    start, mover = world.posts()[-1], await world.to_move()
    panel = await world.slash(mover, "game turn")
    await world.move()
    waiting = await world.slash(mover, "game turn")
    assert "Refresh" in waiting.buttons
    for member, shown in ((world.stranger, start), (mover, panel), (mover, waiting)):
        card = await world.click(member, shown, "How to play")
        assert (card.is_private, card.text.splitlines()[0]) == (True, "### Introduction")
        assert "points" in card.text
    assert "### Strategy" in (await world.choose(mover, card, "Rules…", "Strategy")).text


async def test_reading_the_rules_in_the_middle_of_a_turn_loses_nothing(world, play_to):
    mover, *_ = await play_to(4)
    card = await world.click(
        mover, await world.slash(mover, "tzolkin place", gears="P"), "How to play"
    )
    await world.restart()
    card = await world.choose(mover, card, "Gears, temples and tiles…", "Age 2 buildings")
    assert "Royal Tomb: 1 wood, 2 gold → 8 VP" in card.text
    assert "Palenque 0: free" in (await world.click(mover, card, "Go to the game")).text


async def test_every_listed_topic_opens_with_no_game(world):
    for game in GAMES:
        card = await world.slash(world.stranger, f"{game} rules")
        assert list(card.buttons) == ["Home"]
        for title, menu in card.lists.items():
            for option in menu["options"]:
                card = await world.choose(world.stranger, card, title, option["label"])
                assert card.text.startswith(f"### {option['label']}\n")


async def test_the_rules_can_be_read_when_no_more_pictures_are_drawn(world, monkeypatch):
    monkeypatch.setattr(painter, "PICTURES_A_MINUTE", 1)
    cards = [await world.slash(world.stranger, "tikal rules") for _ in range(2)]
    assert [(card.pictures, "Introduction" in card.text) for card in cards] == [
        (["icons"], True),
        ([], True),
    ]


async def test_a_forged_rules_control_is_refused(world):
    await world.start_game()
    table, stranger = await world.table(), world.stranger
    shown = await world.slash(stranger, "game help", stranger.user.dm_channel)
    forged = ("rules", "rules:chess", "rules:tikal:x", f"rules:tzolkin:{table.id}")
    for answer in await world.send_clicks(*((stranger, shown, control) for control in forged)):
        assert "do not know that control" in answer.text
