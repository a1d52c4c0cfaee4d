"""Stepping through a game on the board's card."""

import pytest

from bot.games import GAMES
from bot.host.play import views
from engine import record
from engine.tzolkin import rules
from tests.harness import games


@pytest.mark.parametrize("game", GAMES)
async def test_a_spectator_steps_back_and_forth_on_one_private_card(world, game):
    await world.start_game(game=game)
    await world.moves(5)
    who, posts = world.stranger, len(world.posts())
    card = await world.slash(who, "game board")
    now, message, told = card.text, card.stored.id, []
    log = [await views.events(world.host, await world.table(), turn, turn) for turn in range(1, 6)]
    while "Previous" in card.buttons:
        told.insert(0, card.text)
        card = await world.click(who, card, "Previous")
    names = (await world.table()).names
    for text, [events] in zip(told, log, strict=True):
        assert GAMES[game].wording.narrate(events, names).headline in text
    assert "after turn 0 of 5" in card.text
    assert (await world.click(who, card, "Next")).text == told[0]
    card = await world.choose(who, card, "Jump to…", "Now")
    assert (card.text, card.stored.id, card.is_private) == (now, message, True)
    assert ("What if" in card.buttons, len(world.posts())) == (game == "tzolkin", posts)
    await world.moves(1)
    assert (await world.click(who, card, "Next")).text != now


async def test_every_turn_of_an_archived_game_is_the_one_that_was_played(world, skip_to):
    await skip_to(999, "game-548")
    table, game = await world.table(), games.recorded("game-548")
    states = [step.state for step in record.replay(rules, game) if step.ends_turn]
    for turn, state in enumerate(states, 1):
        assert (await views.past(world.host, table, turn, None)).view.position == state.position
    days = list(dict.fromkeys(f"Day {state.position.date}" for state in states[1:-1]))
    card = await world.slash(world.stranger, "game board")
    lists = [menu for title, menu in card.lists.items() if title.startswith("Jump")]
    labels = [option["label"] for menu in lists for option in menu["options"]]
    assert labels == ["Setup", *days, "The end"]
    assert len(days) < 27, "the game must have a two-day turn"
    log = await world.slash(world.stranger, "game log")
    assert log.text.startswith(f"### {days[-1]}")


async def test_the_log_the_ending_and_the_archive_lead_to_it_after_a_rematch(world, skip_to):
    first, second = await skip_to(-1, "game-4368")
    await world.move()
    finale, log = world.posts()[-1], await world.slash(first, "game log")
    await world.click(first, finale, "Rematch")
    await world.click(second, world.posts()[-1], "Join")
    turns = len(games.recorded("game-4368").turns)
    for shown in (finale, log, await world.slash(first, "tables finished")):
        assert f" of {turns})" in (await world.click(first, shown, "Step through")).text


async def test_a_secret_choice_shows_to_others_only_when_the_game_is_over_for_good(world):
    first, second = await world.under_way()

    async def hand_seen_by(member):
        return (await views.past(world.host, await world.table(), 1, member.id)).view.kept

    kept = await hand_seen_by(first)
    assert kept
    assert not await hand_seen_by(second)
    await world.said(world.manager, "end")
    assert not await hand_seen_by(world.stranger), "it can still be reopened"
    await world.during(30 * 24 * 3600)
    assert await hand_seen_by(world.stranger) == kept
