"""No position breaks a limit of Discord's, cuts a label short or hides a legal step."""

from functools import cache
from unittest.mock import patch

import discord
import pytest
from msgspec.structs import replace
from simcord.components import validate_components, walk_components

from bot.chat.cards import plan as plan_card
from bot.chat.cards import turn_panel
from bot.chat.commands.playing import suggestions
from bot.chat.ui import controls, limits, phrasing
from bot.chat.ui.controls import Upload, unstamped
from bot.client import create_bot
from bot.games import GAMES
from bot.host.escaping import escaped
from bot.host.people.notes import LONGEST_NOTE
from bot.host.play.retracing import Retraced
from bot.host.play.views import Sight
from bot.store.models import MOTIONS, DraftEntry, Plan, PlannedStep, PlannedTurn, Seat, Table, Vote
from engine.typed import Walk, Walker, phrases
from engine.tzolkin import rules
from engine.tzolkin.model.components import MONUMENTS
from engine.tzolkin.model.events import Paid, Placed
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording import english
from engine.wording import BUTTON_WIDTH, Choice, StandingAnswer, Story
from tests.harness import games
from tests.harness.positions import expanded, position, rich

NAME = "_*" * 16
NOTE = "*" * LONGEST_NOTE
MISSED = [Story("A turn", ["x" * 100] * 5)] * 6
VOTES = tuple(
    Vote("f" * 6, motion, 0, frozenset([9]), target=2**62, asker_id=1)
    for motion in MOTIONS
    if motion != "resume"
)
LONG_TURN = [Placed(0, None), Paid(0, Goods(1, 2, 3, 4, 5))] * 30
EMOJIS = {icon: f"<:tzolkin_{icon}:{2**62}>" for icon in GAMES["tzolkin"].pictures.ICONS}
PICTURE = Upload("board.png", b"", "alt")


def check_panels(moves, name="tzolkin", every=1, is_crowded=False):
    rules, wording, *_ = GAMES[name]
    drafted = []
    for number, (state, seat, step, _, events) in enumerate(moves):
        draft = drafted
        drafted = [] if rules.effect(state, seat, step).ends_turn else [*draft, *events]
        if number % every:
            continue
        count, view = len(state.position.players), rules.view(state, seat)
        clicks = (DraftEntry(("step",)),) if draft else ()
        seats = tuple(
            Seat(n, n + 1, NAME, revision=99_999, draft=clicks, note=NOTE) for n in range(count)
        )
        table = Table(
            9_999_999_999,
            name,
            1,
            1,
            1,
            count,
            "daily",
            {},
            "playing",
            1,
            0,
            seats=seats,
            votes=VOTES,
        )
        sight = Sight(GAMES[name], table, view, [], (seat,), None, seats[seat], draft)

        taps, pages, seen = set(), [""], set()
        while pages:
            seen.add(page := pages.pop())
            menu = wording.menu(view, page)
            card = turn_panel.turn_card(
                sight, seats[seat], menu, page, "", [PICTURE] * len(menu.pictures), EMOJIS
            )
            payload = turn_panel.with_recap(card, MISSED).view().to_components()
            if is_crowded:
                check_crowded(sight, menu, page)
            if sight.can_plan:
                check_plan(sight, state, menu, page)
            validate_components(payload, flags=discord.MessageFlags(components_v2=True).value)
            check_topic(wording, menu.topic)
            for control in walk_components(payload):
                verb, *details = control.get("custom_id", "").split(":", 3)
                options = control.get("options", [])
                texts = [control.get("content"), control.get("label")]
                texts += [option.get(key) for option in options for key in ("label", "description")]
                assert not [text for text in texts if text and text.endswith("…")]
                subjects = [unstamped(option["value"]) for option in options] or details[2:]
                assert len(control.get("placeholder", "")) <= BUTTON_WIDTH
                assert name != "tzolkin" or len(control.get("label", "")) <= BUTTON_WIDTH
                if verb == "step":
                    taps.update(subjects)
                elif verb == "page":
                    pages += set(subjects) - seen - set(pages)
        first_steps = {phrases(tap)[0] for tap in taps}
        offered = {wording.interpret(view, step)[0] for step in first_steps}
        assert offered == set(rules.question(state, seat).steps)
        walker = Walker(rules, wording, seat)
        for tap in taps:  # Any further steps are legal too.
            walker.follow(Walk(state), phrases(tap))


@cache
def check_topic(wording, topic):
    assert wording.explain(topic)[0].title.lower() == topic.lower()


def check_crowded(sight, menu, page):
    """Check a panel that also has a standing order, a move for a refused one, and Suggest."""
    wording = LongWording()
    wording.standing = lambda view: StandingAnswer("order", "Prompt", {"yes": "Yes", "no": "No"})
    sight = sight._replace(game=sight.game._replace(wording=wording))
    with patch.object(Table, "has_suggest", True):
        card = turn_panel.turn_card(
            sight, sight.seat, menu, page, "", [PICTURE], EMOJIS, Choice("Instead", "end")
        )
    payload = turn_panel.with_recap(card, MISSED).view().to_components()
    validate_components(payload, flags=discord.MessageFlags(components_v2=True).value)


class LongWording:
    """Tzolk'in's wording, which tells the long turn once and remembers it."""

    LONG_STORY = english.narrate(LONG_TURN, [escaped(NAME)] * 5)

    def narrate(self, events, names):
        return self.LONG_STORY if events is LONG_TURN else english.narrate(events, names)

    def __getattr__(self, name):
        return getattr(english, name)


def check_plan(sight, state, menu, page):
    """Check a plan's card with every line and button that it can have."""
    queued = PlannedTurn(0, "Move", (PlannedStep("end", ""),), is_whole=True, queued=True)
    whole = (queued, replace(queued, round=1, queued=False))
    plan = Retraced(
        whole, PlannedTurn(2, "Move"), Walk(state), ((), LONG_TURN, LONG_TURN), 0, "x" * 300
    )
    seat = replace(sight.seat, plan=Plan((queued, replace(queued, round=5))))
    sight = sight._replace(seat=seat, plan=plan, game=sight.game._replace(wording=LongWording()))
    view = plan_card.card(sight, menu, page, "x" * 1000, [PICTURE], EMOJIS).view()
    validate_components(view.to_components(), flags=discord.MessageFlags(components_v2=True).value)


def asked(moves):
    """Leave out the questions with a forced answer, since they are never shown."""
    return [move for move in moves if not rules.automatic(rules.view(move[0], move[1]), {})]


@pytest.mark.parametrize("name", games.RECORDED)
async def test_every_panel_of_a_recorded_game(name):
    check_panels(asked(games.recorded_moves(name)))


@pytest.mark.parametrize("head_start", [None, rich])
@pytest.mark.parametrize("players", rules.SEATS)
async def test_every_panel_of_a_random_game(players, head_start):
    check_panels(asked(games.random_moves(players, 11, head_start)))


@pytest.mark.parametrize("deal", games.EXPANSION_DEALS)
async def test_every_panel_with_every_tribe_and_prophecy(deal):
    check_panels(asked(games.expansion_moves(deal, rich)))


@pytest.mark.parametrize("deal", [None, *games.EXPANSION_DEALS])
def test_every_suggestion_fits_and_reads_back_as_its_step(deal):
    moves = games.random_moves(3, 2, rich) if deal is None else games.expansion_moves(deal, rich)
    for state, seat, *_ in asked(moves):
        walker = Walker(rules, english, seat)
        legal = rules.question(state, seat).steps
        choices = suggestions(walker.completions(Walk(state), ""))
        assert len(choices) == min(len(legal), limits.CHOICES)
        for choice, step in zip(choices, legal, strict=False):
            assert len(choice.name) <= limits.OPTION_TEXT
            assert walker.follow(Walk(state), phrases(choice.name)).steps[0] == step


@pytest.mark.parametrize("name", games.RECORDED)
def test_every_turns_story_leaves_room_for_the_ping(name):
    _, turns = games.after_turns(name, 999)
    for events in turns:
        story = phrasing.told(english.narrate(events, [escaped(NAME)] * 5))
        assert len(story) < limits.CONTENT - 300


def test_the_commands_fit(tmp_path):
    def check(node):
        assert node["name"] == node["name"].lower()
        assert 1 <= len(node["name"]) <= 32
        assert 1 <= len(node["description"]) <= 100
        assert node["description"] != "…"
        assert len(node.get("options", [])) <= 25
        return len(node["name"] + node["description"]) + sum(map(check, node.get("options", [])))

    tree = create_bot(tmp_path / "unused").tree
    assert all(check(command.to_dict(tree)) < 8000 for command in tree.get_commands())


@pytest.mark.parametrize(
    "workers",
    ["P3 P4 P5 Y5 C9 U5", "P3 P4 P5 C6 C7 C8", "P6 Y7 T6 U7 C10 C9", "P3 P4 C9 T6 U6", "P3 U1"],
)
@pytest.mark.parametrize("corn", [2, 50])
async def test_the_fullest_panels_and_plans(workers, corn):
    player = Player(corn=corn, wood=9, stone=9, gold=9, skulls=3, workers=6, tech=(3, 3, 0, 1))
    state = position(player, workers=dict.fromkeys(workers.split(), 0), buildings=("farm_one",))
    after, events = rules.apply(state, 0, step := f"pick {workers.split()[-1]} none")
    check_panels([(state, 0, step, after, events), (after, 0, "end", after, [])], is_crowded=True)


@pytest.mark.parametrize("tribe", ["huracan", "ahau_chamahez", "xaman_ek", "balam"])
@pytest.mark.parametrize(
    "workers",
    ["P3 P4 P5 Y5 C9 U5", "P6 Y7 T6 U7 P7 T7", "P5 Y5 T5 U5 T4 U4", "P3 P4 T6 U6 Y6", "P3 U1"],
)
@pytest.mark.parametrize("corn", [2, 50])
async def test_the_fullest_panels_of_a_tribe(workers, corn, tribe):
    player = Player(corn=corn, wood=9, stone=9, gold=9, skulls=3, workers=6, tech=(3, 3, 0, 1))
    state = expanded(
        player,
        tribe=tribe,
        prophecy="gold_shortage",
        quick="tech",
        workers=dict.fromkeys(workers.split(), 0),
        buildings=("farm_one",),
    )
    after, events = rules.apply(state, 0, step := f"pick {workers.split()[-1]} none")
    check_panels([(state, 0, step, after, events), (after, 0, "end", after, [])], is_crowded=True)


@pytest.mark.parametrize("prophecy", ["crowded_cities", "angry_quetzalcoatl", "teacher_shortage"])
async def test_the_fullest_choice_of_buildings(prophecy):
    owned = ("farm_income", "tomb_income", "civic_income", "shrine_income")
    row = ("tomb_three_temples", "shrine_skull", "civic_exchange", "tomb_monument")
    row += ("shrine_theology_temples", "civic_tech_skull")
    state = expanded(
        Player(wood=9, stone=9, gold=9, skulls=3, tech=(3, 3, 3, 2), built=owned),
        prophecy=prophecy,
        workers={"T4": 0},
        buildings=row,
        monuments=tuple(MONUMENTS)[:7],
    )
    asking, events = rules.apply(state, 0, "pick T4 T4")
    check_panels([(state, 0, "pick T4 T4", asking, events), (asking, 0, "done", asking, [])])


def test_text_is_shortened_between_words():
    for limit in range(8, 28):
        short = limits.clipped("Palenque gives corn for the workers", limit)
        assert len(short) <= limit
        assert limit < 10 or "Palenque gives corn for the workers".startswith(short[:-1] + " ")
    assert limits.clipped("x" * 99, 10) == "x" * 9 + "…"


def test_a_line_after_a_list_is_no_part_of_it():
    shown = controls.text("Played:", "- one", "- two", "Better:", "- three", "-# A remark")
    assert shown.content == "Played:\n- one\n- two\n\nBetter:\n- three\n\n-# A remark"
