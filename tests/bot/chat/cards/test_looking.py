import json

import pytest

from engine.tzolkin.model.components import WEALTH
from renderer.tzolkin.pictures import PARTS
from tests.harness import games

pytestmark = pytest.mark.usefixtures("real_pictures")


async def test_anyone_can_see_each_part_of_the_board_privately(world, play_to):
    await play_to(10)
    expansions = ("tribes", "prophecies", "quick")
    for part in expansions:
        assert "no such part" in (await world.slash(world.stranger, "game board", part=part)).text
    for part in (part for part in PARTS if part not in expansions):
        answer = await world.slash(world.stranger, "game board", part=part)
        assert (answer.is_private, answer.pictures) == (True, [part])
        assert answer.stored.attachments[0]["description"]
    words = await world.choose(world.stranger, answer, "View…", "In words")
    assert "Monuments on offer" in words.text
    assert "no such part" in (await world.slash(world.stranger, "game board", part="wealth")).text
    assert await world.stranger.autocomplete(world.channel, "game board", "part", "te") == [
        {"name": "Temples and technology", "value": "temples"},
        {"name": "In words", "value": "text"},
    ]


async def test_the_board_in_words_is_split_to_fit(world, play_to):
    await play_to(4)
    result = await world.stranger.slash(world.channel, "game board", part="text")
    text = "\n".join(message.content for message in (result.response, *result.followups))
    assert all(part in text for part in ("Start player", "Palenque 5 fields", "High Stair"))


async def test_the_board_can_be_shared_or_seen_after_a_past_round(world, play_to):
    await play_to(13)
    posted = await next(post for post in world.posts() if "turn to day 2" in post.text).file()
    assert await (await world.slash(world.stranger, "game board", round=1)).file() == posted
    assert "not over yet" in (await world.slash(world.stranger, "game board", round=3)).text
    shared = await world.slash(world.stranger, "game board", part="temples", share=True)
    assert (shared.is_private, shared.pictures) == (False, ["temples"])


async def test_the_log_is_paged_by_round(world, play_to):
    seated = await play_to(13)
    log = await world.slash(world.stranger, "game log")
    assert "Tikal 1: −1 wood → Agriculture 1" in log.text
    assert "Later" not in log.buttons
    log = await world.click(world.stranger, log, "Earlier")
    assert f"{seated[3].name} is now the start player" in log.text
    assert "starts with" in (await world.click(world.stranger, log, "First")).text


async def test_a_running_games_export_is_partial_and_holds_no_secret(world, play_to):
    seated = await play_to(6)
    await world.slash(seated[2], "tzolkin place", gears="C")
    data = await (await world.slash(seated[2], "game export")).file()
    turns = [list(turn) for turn in games.recorded("rulebook-example").turns[:6]]
    names = [member.name for member in seated]
    assert json.loads(data) == {
        "format": 1,
        "game": "tzolkin",
        "players": 4,
        "names": names,
        "partial": True,
        "turns": turns,
    }
    assert sum(tile.encode() in data for tile in WEALTH) == 8


async def test_keeps_are_exported_in_seat_order(world):
    for member in reversed(await world.start_game(3)):
        await world.slash(member, "game play", steps="keep A B")
    record = json.loads(await (await world.slash(world.stranger, "game export")).file())
    assert [seat for seat, _ in record["turns"]] == [0, 1, 2]


async def test_the_forecast_is_your_own_or_a_named_players_and_hides_drafts(world, play_to):
    seated = await play_to(4)
    await world.slash(seated[0], "tzolkin place", gears="Y")
    assert (
        "Day 3 · Y2 · 1 corn, 1 stone"
        in (await world.slash(seated[0], "tzolkin forecast", days=2)).text
    )
    for options in ({}, {"player": seated[0]}):
        text = (await world.slash(world.stranger, "tzolkin forecast", **options)).text
        assert f"Forecast for {seated[0].name}\n**No workers on the gears**" in text
    assert (
        "no seat" in (await world.slash(seated[0], "tzolkin forecast", player=world.stranger)).text
    )


async def test_the_rules_and_help_need_no_game(world):
    assert "A sound first move" in (await world.slash(world.stranger, "tzolkin rules")).text
    tile = await world.slash(world.stranger, "tzolkin rules", topic="granary")
    assert "Costs 4 wood" in tile.text
    assert tile.pictures == ["farm_all"]
    assert (
        "nothing on that" in (await world.slash(world.stranger, "tzolkin rules", topic="zzz")).text
    )
    assert len(await world.stranger.autocomplete(world.channel, "tzolkin rules", "topic", "")) == 25
    assert "New table" in (await world.slash(world.stranger, "game help")).buttons


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("game play", {"steps": "end"}),
        ("game undo", {}),
        ("game board", {}),
        ("game log", {}),
        ("game export", {}),
        ("tzolkin place", {"gears": "P"}),
        ("tzolkin pickup", {"workers": "P1"}),
        ("tzolkin beg", {"temple": "chaac"}),
        ("tzolkin forecast", {}),
    ],
)
async def test_a_command_says_when_there_is_no_game_yet(world, command, options):
    assert "`/tzolkin new`" in (await world.slash(world.people[0], command, **options)).text
    await world.slash(world.people[0], "tzolkin new")
    assert "not started yet" in (await world.slash(world.people[0], command, **options)).text


async def test_a_name_stays_text(world):
    world.people[0] = world.add_member("@everyone [a](x.gg) **b**")
    await world.start_game()
    assert r"\@everyone \[a\]\(x\.gg\) \*\*b\*\*" in world.posts()[-1].text
    assert not world.posts()[-1].stored.mention_everyone
