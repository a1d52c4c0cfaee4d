"""Every game's rules can be found by the words that people use."""

from random import Random

import pytest

from bot.games import GAMES
from engine.matching.vocabulary import squash
from engine.tzolkin.model.components import BUILDINGS
from engine.wording import LIST_LENGTH

ASKED = {
    "tzolkin": {
        "Picking up": ("pick up", "Pickup", "picked up", "removing", "how do I take back a worker"),
        "Food Days": ("feeding", "starving", "How do I feed my workers?", "foodday", "feading"),
        "Scoring": ("score", "VP", "victory points", "how do I win", "why did I lose?"),
        "Blocks": ("gold", "resources", "glod"),
        "Gold Mine": ("gold mine", "gold mi"),
        "Extraction": ("Resource Extraction",),
        "Start space": ("starting player", "who goes first"),
        "Chichen Itza": ("Chichén Itzá", "chichen itsa", "what is the blue gear"),
        "Uxmal 3": ("u3", "what does Uxmal 3 do", "uxmall 3"),
        "Strategy": ("tips", "stratgy"),
        "Age 1 buildings": ("decks",),
        "Age 2 buildings": ("age II",),
        "Final scoring": ("what happens at the end of the game", "ties"),
    },
    "tikal": {
        "Temples": ("excavate", "excavating", "uncover", "digging"),
        "Majority": ("majority", "majorities", "majorty", "who is strongest"),
        "Treasures": ("recover", "amulet", "can I steal?"),
        "Scoring": ("score",),
        "Strategy": ("advice",),
    },
    "tiwanaku": {
        "Divining": ("divine", "devine", "guessing", "predictions"),
        "Exploring": ("explore", "meeples"),
        "Crops and terrains": ("quinoa",),
        "Scoring": ("points",),
        "Strategy": ("hints",),
    },
}


def found(game, query):
    return next((topic.title for topic in GAMES[game].wording.explain(query)), None)


@pytest.mark.parametrize("game", GAMES)
def test_everyday_words_and_questions_find_their_topic(game):
    wanted = {query: title for title, queries in ASKED[game].items() for query in queries}
    assert {query: found(game, query) for query in wanted} == wanted


@pytest.mark.parametrize("game", GAMES)
def test_no_title_or_alias_is_hidden_by_another(game):
    names = [
        (name, topic.title)
        for topic in GAMES[game].wording.explain("")
        for name in (topic.title, *filter(None, topic.aliases.split(",")))
    ]
    assert [(name, found(game, name)) for name, _ in names] == names


@pytest.mark.parametrize("game", GAMES)
def test_one_slip_in_a_title_is_nearly_always_forgiven(game):
    rng, tried = Random(0), []
    for topic in GAMES[game].wording.explain(""):
        if len(title := squash(topic.title)) > 5 and title.isalpha():
            at, letter = rng.randrange(1, len(title) - 1), rng.choice("aeioustn")
            head, tail = title[:at], title[at + 1 :]
            swapped = head + tail[0] + title[at] + tail[1:]
            slips = (head + tail, head + letter + tail, head + letter + title[at:], swapped)
            tried += [found(game, slip) == topic.title for slip in slips]
    assert sum(tried) > 0.97 * len(tried)


@pytest.mark.parametrize("game", GAMES)
def test_what_the_game_does_not_have_finds_nothing(game):
    assert {found(game, query) for query in ("zzz", "pizza", "spaceship", "dice", "x" * 200)} == {
        None
    }


@pytest.mark.parametrize("game", GAMES)
def test_each_chapter_fits_one_list(game):
    chapters = [topic.chapter for topic in GAMES[game].wording.explain("") if topic.chapter]
    assert max(map(chapters.count, chapters)) <= LIST_LENGTH


def test_each_building_is_listed_in_its_own_deck_alone():
    decks = {age: GAMES["tzolkin"].wording.explain(f"age {age}")[0].text for age in (1, 2)}
    for building in BUILDINGS.values():
        assert [age for age, text in decks.items() if f"- {building.name}" in text] == [
            building.age
        ]
    assert "- Small Farm ×3: 1 wood → 1 worker eats nothing" in decks[1]
