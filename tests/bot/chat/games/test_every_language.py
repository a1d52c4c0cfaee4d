"""Whole games, and Discord's limits, in every language."""

import pytest

from bot.games import GAMES
from engine.language import speaking, tr
from tests.harness.games import NAMES
from tests.harness.simulated import pseudo, touring
from tools.catalogs import TRANSLATED


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATED)
async def test_a_whole_game(world, language, game):
    world.set_locale(language, *world.people)
    await touring.start(world, game)
    async for answer in touring.play_out(world):
        assert not touring.cut_short(answer)
    assert (await world.table()).status == "finished"
    assert not [line for post in world.posts() for line in touring.cut_short(post)]
    with speaking(language):
        assert tr("Rematch") in world.posts()[-1].buttons
        assert tr("**Ratings**") in world.posts()[-1].text
    assert "has the standings" not in world.posts()[-1].text


@pytest.mark.parametrize("game", GAMES)
async def test_no_card_of_a_whole_game_has_english_in_it(world, game):
    member = world.people[0]
    world.set_locale(pseudo.LOCALE, *world.people)
    with pseudo.english_sent(*NAMES) as found:
        await touring.start(world, game)
        for until in (9, 10_000):
            assert [answer async for answer in touring.play_out(world, until=until)]
            panel = await world.slash(member, "game turn")
            cards = [card async for card in touring.explore(world, member, panel, set())]
            assert len(cards) > 15
    assert found == {}


def described(command):
    """Yield a command's parts, each as its name, its English and its translations."""
    yield command["name"], command["description"], command["description_localizations"]
    for choice in command.get("choices", ()):
        yield str(choice["value"]), choice["name"], choice["name_localizations"]
    for option in command.get("options", ()):
        yield from described(option)


def longest_total(command):
    return sum(
        len(name) + max(map(len, [english, *others.values()]))
        for name, english, others in described(command)
    )


async def test_commands_are_described_in_every_language_and_fit(world):
    tree = world.env.bot.tree
    for command in (group.to_dict(tree) for group in tree.get_commands()):
        assert longest_total(command) <= 8000
        for name, _, translations in described(command):
            assert not [words for words in translations.values() if words.endswith("…")], name
    registered = {command.name: command for command in await tree.fetch_commands()}
    assert set(registered["game"].to_dict()["description_localizations"]) == set(TRANSLATED)


async def test_commands_have_no_english_and_fit_in_a_longer_language(world):
    tree, titles = world.env.bot.tree, [game.wording.TITLE for game in GAMES.values()]
    with pseudo.offered():
        commands = [group.to_dict(tree) for group in tree.get_commands()]
    for command in commands:
        assert longest_total(command) <= 8000
        for name, english, translations in described(command):
            words = translations.get(pseudo.LOCALE, english)
            assert len(words) <= 100
            is_a_language = name in ("en", *TRANSLATED)
            assert is_a_language or not pseudo.english_in(words, titles), english
