import io
import itertools
import subprocess
import sys
from collections import Counter

import pytest
from PIL import Image

from engine.tzolkin import rules
from engine.tzolkin.expansion.prophecies import PROPHECIES
from engine.tzolkin.expansion.tribes import TRIBES
from engine.tzolkin.model.components import SPACES, WEALTH
from engine.tzolkin.model.state import DUMMY, Player, View
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from renderer import fonts, ornament, palette
from renderer.canvas import Canvas
from renderer.marks import PLAN, under
from renderer.tzolkin import pictures
from tests.harness import games
from tests.harness.layout import LONG_NAMES, PARTS, Mark, check_layout, crowded, extreme, overlaps
from tests.harness.positions import expanded, position, typed


def late_view(players=4):
    state, turns = games.after_turns(games.BY_PLAYERS[players], 90)
    return rules.view(state, None), games.NAMES[:players], turns[-4:]


def test_an_overlap_is_noticed():
    first, covering = Mark("first", 0, 0, 9, 9), Mark("covering", -5, 5, 4, 20)
    beside, under = Mark("beside", 8, 0, 20, 9), Mark("under", 5, 8, 9, 20)
    assert overlaps([under, covering, first, beside]) == [(first, covering)]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("players", rules.SEATS)
def test_nothing_overlaps_or_is_clipped_at_the_extremes(marks, part, players):
    check_layout(marks, part, rules.view(extreme(players), 0), LONG_NAMES[:players])


@pytest.mark.parametrize("prophecy", PROPHECIES)
def test_nor_with_five_players_and_every_module(marks, prophecy):
    """Each prophecy is tried with other tribes, so that every tribe is drawn too."""
    crowd = crowded(prophecy)
    for part in PARTS:
        check_layout(marks, part, View(crowd, 0), LONG_NAMES)
    for part in ("board", "gears", "temples", "buildings", "farm_three"):
        check_layout(marks, part, View(crowd), LONG_NAMES)


@pytest.mark.parametrize("prophecy", ["teacher_shortage", "wrathful_gods", "hunger"])
def test_every_building_fits_its_card_under_a_prophecy(marks, prophecy):
    state = expanded(tribe="yaluk", prophecy=prophecy)
    for tile in state.position.edition.buildings:
        check_layout(marks, tile, rules.view(state, 0), LONG_NAMES[:2])


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(
    ("players", "turns"),
    [(2, 1), (2, 30), (3, 60), (4, 75), (4, 999), (5, 1), (5, 64), (5, 110), (5, 999)],
)
def test_nothing_overlaps_in_recorded_games(marks, part, players, turns):
    state, recent = games.after_turns(games.BY_PLAYERS[players], turns)
    viewer = 2 if part == "wealth" and players == 5 else None
    check_layout(marks, part, rules.view(state, viewer), LONG_NAMES[:players], recent[-4:])


def test_the_pictures_give_a_readers_true_prices_under_a_prophecy(marks):
    def written(part, **fate):
        marks.clear()
        state = expanded(buildings=("farm_one",), **fate)
        pictures.paint(part, rules.view(state, 0), games.NAMES[:2])
        return Counter(mark.words.strip() for mark in marks)

    dry = written("gears", prophecy="drought")
    assert (dry["9"], dry["8"]) == (written("gears")["9"] - 1, written("gears")["8"] + 1)
    assert written("gears", tribe="yumkaax")["0 / 2 / 5 / 9 / 13"] == 1
    assert written("gears", prophecy="desecration")["_omen"] == 2  # Yaxchilan 4, and its line.
    dearer = written("buildings", prophecy="crowded_cities")
    assert (dearer["+1"], dearer["4"] - written("buildings")["4"]) == (1, 1)
    assert written("temples", prophecy="teacher_shortage")["−4"] == 1
    assert written("temples", tribe="itzamna")["free"] == 1


def words_on(marks, part, state, seat):
    marks.clear()
    pictures.paint(part, rules.view(state, seat), games.NAMES[:2])
    return " ".join(mark.words.strip() for mark in marks)


@pytest.mark.parametrize(
    ("part", "tribe", "own", "usual"),
    [
        ("board", "yumkaax", "0 _corn 0 _corn 2 _corn 5 _corn 9", "0 _corn 1 _corn 3 _corn 6"),
        ("board", "balam", "for using any lower action", "per space, to use a lower action"),
        ("board", "bacab", "beg with 0–3 corn", "beg with 0–2 corn"),
        ("board", "yaluk", "eats 3 corn, or costs 5 VP", "eats 2 corn, or costs 3 VP"),
        ("board", "itzamna", "Level 1 free", "Level 1 −1"),
        ("board", "cit_bolon_tum", "Palenque 3 _corn", "Palenque 5 _corn"),
        ("gears", "cit_bolon_tum", "place for 3", "place for 5"),
        ("gears", "yumkaax", "0 / 2 / 5 / 9 / 13", "1 / 3 / 6 / 10 / 15"),
        ("temples", "itzamna", "Any bonus", "Level 1 −1"),
        ("buildings", "yaluk", "eats 2 corn less", "eats nothing"),
        ("farm_one", "yaluk", "eats 2 corn less", "eats nothing"),
    ],
)
@pytest.mark.parametrize("mover", [0, 1])
def test_a_picture_follows_its_readers_tribe_and_says_so(marks, part, tribe, own, usual, mover):
    crowd = {f"P{number}": DUMMY for number in range(5)}
    state = expanded(tribe=tribe, buildings=("farm_one",), workers=crowd, seat=mover)
    leader, other = (words_on(marks, part, state, seat) for seat in (0, 1))
    assert (own in leader, usual in leader) == (True, False)
    assert (own in other, usual in other) == (False, True)
    assert "for Jaguar" in leader


@pytest.mark.parametrize(
    ("part", "tribe"),
    [
        *(("board", tribe) for tribe in TRIBES),
        *(("gears", tribe) for tribe in ("balam", "cit_bolon_tum", "huracan", "yumkaax")),
        ("temples", "itzamna"),
        ("buildings", "yaluk"),
    ],
)
def test_a_picture_for_the_whole_table_says_where_a_tribe_differs(marks, part, tribe):
    state = expanded(tribe=tribe, seat=1)
    assert tribes.gift(state.position.players[0].fate).brief in words_on(marks, part, state, None)


def test_the_gears_show_the_last_space_only_to_the_tribe_that_reaches_it(marks):
    def teeth(state, seat):
        return words_on(marks, "gears", state, seat).count("7 8")

    state = expanded(tribe="cit_bolon_tum", workers={"P8": 0, "T8": DUMMY})
    assert (teeth(state, 0), teeth(state, 1)) == (5, 1)  # Chichen Itza has a space 8 for all.
    seen = words_on(marks, "gears", state, 1)
    assert (seen.count("on 8"), seen.count("in 2 days")) == (1, 1)


@pytest.mark.parametrize(
    ("part", "prophecy", "words"),
    [
        ("board", "hunger", "each worker eats 3 corn"),
        ("board", "gold_shortage", "buy 5"),
        ("gears", "gold_shortage", "buy 5"),
        ("board", "high_floodwaters", "with the prophecy’s price"),
        ("buildings", "teacher_shortage", "Agriculture for a toll"),
        ("upcoming", "crowded_cities", "+1 _any_block"),
    ],
)
def test_a_picture_follows_the_prophecy(marks, part, prophecy, words):
    under, without = (
        words_on(marks, part, expanded(prophecy=name, buildings=("civic_agriculture",)), 0)
        for name in (prophecy, "")
    )
    assert (words in under, words in without) == (True, False)


def test_only_the_reader_sees_the_tribes_dealt(marks):
    state, _ = games.after_turns(games.BY_PLAYERS[5], 1)
    names = {tribes.NAMES[tribe] for tribe in rules.view(state, 0).tribes}
    for viewer, part in itertools.product((0, 1, None), PARTS):
        marks.clear()
        alt = pictures.draw(part, rules.view(state, viewer), games.NAMES).alt
        shown = {name for name in names if name in alt or any(name in mark.words for mark in marks)}
        assert shown == (names if viewer == 0 and part in ("tribes", "wealth") else set())


def test_the_longest_kind_of_turn_fits_its_corner(marks):
    workers = dict.fromkeys(["P5", "Y5", "T3", "T4", "U5", "C9"], 0)
    player = Player(wood=9, stone=9, gold=9, skulls=1, workers=6, tech=(3, 3, 2, 2))
    row = ("tomb_three_temples", "shrine_two_techs", *[None] * 4)
    walk = typed(
        position(player, workers=workers, buildings=row),
        "beg chaac, pick P5, burn green, pick Y5, pick T3, tech extr, pay wood, take gold gold, "
        "tech arch, pay w s g, pick T4, build priest plain, build obs, pay s g, tech theo agri, "
        "climb chaac, pick U5, do U3, pick C9, take gold, climb green, pay gold",
    )
    check_layout(marks, "board", rules.view(walk.state, 0), LONG_NAMES[:2], [walk.events])


def test_every_tile_fits_its_card(marks):
    for tile in (*TILE_NAMES, *WEALTH):
        for state in (position(seats=4), extreme(2)):
            check_layout(
                marks, tile, rules.view(state, 0), games.NAMES[: len(state.position.players)]
            )


def test_a_players_technology_changes_the_rewards_drawn(marks):
    state = position(Player(tech=(3, 0, 0, 0)))
    farmer, other = Counter(), Counter()
    for viewer, written in enumerate((farmer, other)):
        marks.clear()
        pictures.paint("gears", rules.view(state, viewer), games.NAMES[:2])
        written.update(mark.words for mark in marks)
    assert ((farmer - other)["12"], (other - farmer)["9"], other["12"]) == (1, 1, 0)


def test_moving_any_worker_changes_the_board_and_the_gears():
    for part in ("board", "gears"):
        views = (rules.view(position(workers={space: 1}), None) for space in SPACES)
        drawn = {hash(pictures.paint(part, view, games.NAMES[:2]).tobytes()) for view in views}
        assert len(drawn) == len(SPACES)


@pytest.mark.parametrize(
    ("part", "players"),
    [(part, n) for n in (4, 5) for part in (*pictures.parts(late_view(n)[0]), "wealth")],
)
def test_a_picture_is_small_has_alt_text_and_keeps_its_flat_colours(part, players):
    picture, painted = (make(part, *late_view(players)) for make in (pictures.draw, pictures.paint))
    assert len(picture.png) < (600_000 if part == "board" else 250_000)
    nameless = {
        "buildings": "On offer",
        "icons": "A key",
        "upcoming": "Royal Tomb" if players == 4 else "Age 2",
        "quick": "Quick spaces",
    }
    assert nameless.get(part, "Jaguar") in picture.alt

    encoded = {rgb: n for n, rgb in Image.open(io.BytesIO(picture.png)).convert("RGB").getcolors()}
    flats = [(n, rgb) for n, rgb in painted.getcolors(1 << 18) if rgb in palette.PINNED and n > 500]
    assert flats
    assert not [rgb for n, rgb in flats if encoded.get(rgb, 0) < n]


def test_the_same_position_gives_the_same_bytes_in_another_process():
    code = (
        "import sys; from tests.renderer.test_pictures import late_view, pictures;"
        "sys.stdout.buffer.write(pictures.draw('board', *late_view()).png)"
    )
    root = games.FOLDER.parents[2]
    cold = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, cwd=root)
    pictures.draw("board", rules.view(extreme(3), 0), LONG_NAMES[:3])
    assert pictures.draw("board", *late_view()).png == cold.stdout


def test_players_with_one_initial_differ_in_shape():
    silhouettes = set()
    for seat in range(5):
        canvas = Canvas(Image.new("RGBA", (60, 60)))
        canvas.icon(ornament.token(seat, fonts.Name("A")), (30, 30), 48)
        silhouettes.add(canvas.image.getchannel("A").tobytes())
    assert len(silhouettes) == 5


@pytest.mark.parametrize("part", ["board", "gears", "buildings"])
def test_a_picture_with_someones_discounts_says_whose(marks, part):
    state = position(Player(), Player(tech=(3, 0, 3, 0)), buildings=("farm_all",))
    named = []
    for viewer in (0, 1):
        marks.clear()
        pictures.paint(part, rules.view(state, viewer), games.NAMES[:2])
        named.append([mark.words for mark in marks].count("Quetzal"))
    assert named[1] == named[0] + 1


@pytest.mark.parametrize("part", ["gears", "buildings", "standings"])
def test_a_plans_picture_is_marked_and_hides_nothing(part):
    picture = pictures.draw(part, *late_view())
    marked = under(PLAN, picture)
    plain, framed = (
        Image.open(io.BytesIO(drawn.png)).convert("RGB") for drawn in (picture, marked)
    )
    assert (framed.getpixel((2, 2)), framed.height > plain.height) == (palette.TECHNOLOGY, True)
    assert marked.alt.startswith("A plan")
    edge = [plain.getpixel((x, y)) for x in (7, plain.width - 8) for y in range(plain.height)]
    assert set(edge) == {palette.BACKGROUND}
