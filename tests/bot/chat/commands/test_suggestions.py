"""After a paste, a client sends a suggestion's label in place of its value."""

import pytest

from bot.chat.commands.playing import suggestions
from bot.games import GAMES
from engine.typed import Walk, Walker, phrases
from tests.engine.test_contract import moves

OPTIONS = [
    ("game play", "steps", ""),
    ("game plan", "steps", ""),
    ("game board", "part", ""),
    ("game settings", "timezone", "seattle"),
    ("game replace", "player", ""),
    ("game move", "game", ""),
    ("game admin", "end", ""),
    ("game admin", "disallow", ""),
    ("tzolkin place", "gears", ""),
    ("tzolkin pickup", "workers", ""),
    ("tzolkin beg", "temple", ""),
    *((f"{name} rules", "topic", "") for name in GAMES),
]


async def test_every_option_with_suggestions_is_tried_here(world):
    offered = {
        (f"{group.name} {command.name}", option.display_name)
        for group in world.env.bot.tree.get_commands()
        for command in group.commands
        for option in command.parameters
        if option.autocomplete
    }
    seasons = {option for option in offered if option[1] == "season"}  # They share one suggester.
    assert offered - seasons == {(command, option) for command, option, _ in OPTIONS}


@pytest.mark.parametrize(("command", "option", "typed"), OPTIONS)
async def test_a_label_does_what_its_value_does(world, play_to, command, option, typed):
    world.people[:4] = [world.add_member(f"{'Long name ' * 3}{n}") for n in range(4)]
    mover, *_ = await play_to(10)
    while not (await mover.autocomplete(world.channel, command, option, "") or "game" in command):
        await world.move()
        mover = await world.to_move()
    await world.said(world.manager, "admin", allow=world.channel)
    is_admins = command in ("game admin", "game move", "game replace")
    member, channel = world.manager if is_admins else mover, world.channel
    if command == "game move":
        await world.said(member, "admin", allow=(channel := world.guild.create_text_channel("new")))
    choice = (await member.autocomplete(channel, command, option, typed))[0]
    await world.env.advance_time(61)  # A label may show the time.

    before = await world.dump()
    answer = await world.slash(member, command, channel, **{option: choice["name"]})
    if choice["name"] == choice["value"] or option == "part":
        assert answer.pictures or choice["name"] in answer.text
    else:
        assert await world.dump() != before, answer.text


async def test_a_seasons_label_names_it_even_once_its_name_is_used_again(world):
    for game in ("tikal", "tiwanaku"):
        await world.slash(world.manager, "season new", game=game, name="Spring", rounds=1)
        await world.click(
            world.manager, await world.slash(world.manager, "season end"), "End it now"
        )
    offered = await world.manager.autocomplete(world.channel, "season status", "season", "")
    cards = [
        await world.slash(world.manager, "season status", season=choice["name"])
        for choice in offered
    ]
    assert ["Tikal" in card.text for card in cards] == [False, True]


async def test_tables_with_the_same_label_can_be_told_apart(world):
    rooms = [world.guild.create_text_channel("room") for _ in range(2)]
    for room in rooms:
        await world.slash(world.people[0], "tzolkin new", room)
    _, second = await world.manager.autocomplete(world.channel, "game admin", "end", "")
    await world.said(world.manager, "admin", end=second["name"])
    assert [await world.table(room) is None for room in rooms] == [False, True]


@pytest.mark.parametrize("name", GAMES)
def test_every_steps_label_reads_back_in_every_game(name):
    rules, wording, *_ = GAMES[name]
    for state, seat, _ in list(moves(rules, 3, 2, {"auction": "on"}))[::7]:
        walker = Walker(rules, wording, seat)
        for choice in suggestions(walker.completions(Walk(state), "")):
            assert phrases(choice.name) == phrases(choice.value)
