"""The catalogs, and typing and looking things up in each language."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from bot.games import GAMES
from engine.game import StepError
from engine.language import speaking, tr
from engine.matching.vocabulary import fold
from engine.typed import split
from tests.engine.test_contract import moves
from tests.harness import games
from tools import catalogs
from tools.catalogs import TRANSLATED

FOLDER = Path(__file__).parents[1] / "fixtures" / "languages"
source = cache(catalogs.from_source)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalog_is_whole_and_current(language):
    assert list(catalogs.faults(catalogs.load(language), source())) == []


def test_each_kind_of_fault_in_a_catalog_is_noticed():
    catalog = catalogs.load("de")
    del catalog["Rematch"]
    catalog.add("Gone", "Weg")
    catalog["Snooze"].string = ""
    catalog["Home"].flags.add("fuzzy")
    catalog["Day {day}"].string = "Tag {tag}"
    catalog["Table {number}"].string = "Tisch {number"
    catalog["`/game export` has its record."].string = "`/spiel export` hat das Protokoll."
    catalog["-# **Settings** turns these messages off."].string = "-# **Optionen** hilft."
    found = sorted(catalogs.faults(catalog, source()))
    assert [fault.rpartition("' ")[2].partition(" **")[0] for fault in found] == [
        "should call Settings",
        "has other places than the English",
        "is no longer in the source",
        "is not translated",
        "is missing",
        "is not translated",
        "has a stray brace",
        "has other markup, code or line breaks than the English",
    ]


def test_speaking_nests_and_any_other_language_gets_english():
    with speaking("de"):
        with speaking("es-419"):
            assert tr("Day {day}", day=3) == "Día 3"
        with speaking("pl"):
            assert tr("Day {day}", day=3) == "Day 3"
        assert tr("Day {day}", day=3) == "Tag 3"
    assert tr("Day {day}", day=3) == "Day 3"


def samples(language, kind, game):
    with (FOLDER / f"{language}.toml").open("rb") as file:
        return tomllib.load(file)[kind][game]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATED)
def test_everyday_questions_find_their_rule_with_or_without_accents(language, game):
    wanted, explain = samples(language, "questions", game), GAMES[game].wording.explain
    with speaking(language):
        for spell in (str, fold):
            found = {asked: explain(spell(asked))[:1] for asked in wanted}
            titles = {asked: topics and topics[0].english_title for asked, topics in found.items()}
            assert titles == wanted
        for topic in explain(""):
            assert explain(topic.english_title)[0] == topic
            assert explain(topic.title)[0].title == topic.title


@cache
def views_by_step(game):
    """Map steps to a view in which each is legal."""
    rules, found = GAMES[game].rules, {}
    if game == "tzolkin":
        played = [
            move[:3] for name in games.BY_PLAYERS.values() for move in games.recorded_moves(name)
        ]
    else:
        played = moves(rules, 3, 1, {"auction": "on"} if game == "tikal" else {})
    for state, seat, _ in played:
        view = rules.view(state, seat)
        for step in rules.question(state, seat).steps:
            found.setdefault(step, view)
    return found


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATED)
def test_moves_are_typed_in_the_panels_words(language, game):
    wanted, views, found = samples(language, "typed", game), views_by_step(game), {}
    with speaking(language):
        for typed, step in wanted.items():
            try:
                [found[typed]] = GAMES[game].wording.interpret(views.get(step, views["end"]), typed)
            except StepError as error:
                found[typed] = error.reason
    assert found == wanted


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATED)
def test_canonical_steps_mean_the_same_in_every_language(language, game):
    with speaking(language):
        for step, view in list(views_by_step(game).items())[::7]:
            assert GAMES[game].wording.interpret(view, step) == [step]


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("colocar en Palenque y Tikal", ["place P", "place T"]),
        ("colocar en P y T", ["place P", "place T"]),
        ("colocar y p", ["place Y", "place P"]),
        ("colocar Y Palenque", ["place Y", "place P"]),
    ],
)
def test_a_word_of_one_letter_is_told_from_a_gears_letter(typed, steps):
    view = views_by_step("tzolkin")["place P"]
    with speaking("es-ES"):
        assert GAMES["tzolkin"].wording.interpret(view, typed) == steps


def test_full_width_letters_and_commas_are_read():
    typed = "\uff50\uff4c\uff41\uff43\uff45\u3000\uff30\u3001place Y\uff0cend"
    assert split(typed) == ["place P", "place Y", "end"]
