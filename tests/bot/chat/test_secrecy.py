"""Two games that differ only in what a player may not know send that player the same bytes."""

import hashlib
import json
import re
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.games import GAMES
from bot.host.clocks.pace import DAY
from bot.host.jobs.painter import Painter
from bot.host.play import drafts, retracing, views
from engine.tzolkin import rules as tzolkin
from tests.engine.test_contract import moves
from tests.harness.planning import next_turns
from tests.harness.simulated.world import Shown

pytestmark = pytest.mark.usefixtures("real_pictures")

PLAYERS = 3
_VARYING = re.compile(r"\b([0-9a-f]{20}|\d{10,})\b")
"""Nonces, ids and times."""
_DRAWN = {}
"""The painters share it, so a twin's picture is drawn only if something given for it differs."""


async def look_everywhere(world, member):
    """Use every way of looking, and yield each answer before a later click can edit it."""
    game = (await world.table()).game
    for command in ("log", "export", "list"):
        yield await world.slash(member, f"game {command}")
    for part in (*GAMES[game].pictures.PARTS, "text"):
        yield await world.slash(member, "game board", part=part)
    yield await world.slash(member, f"{game} rules")
    yield await world.slash(member, "tzolkin forecast")
    yield await world.slash(member, "game play", steps="nonsense")
    yield await member.autocomplete(world.channel, "game play", "steps", "")
    yield (panel := await world.slash(member, "game turn"))
    controls = [(custom_id,) for custom_id in panel.buttons.values()]
    controls += [
        (menu["custom_id"], option["value"])
        for menu in panel.lists.values()
        for option in menu["options"]
    ]
    for control in controls:
        if not control[0].startswith("step:"):
            yield (await world.send_clicks((member, panel, *control)))[0]
    async for answer in plan_everywhere(world, member):
        yield answer


async def plan_everywhere(world, member):
    """Plan into the second age, whose buildings are all face down, and yield each answer."""
    table = await world.table()
    sight = await views.planned(world.host, table, member.id)
    if sight and sight.plan.turn:
        copy, seat = sight.plan.walk.state, sight.seat.number
        steps = next_turns(sight.game, copy, seat, "easy", Random(0), rounds=14)
        yield await world.slash(member, "game plan", steps=steps)
    yield await member.autocomplete(world.channel, "game plan", "steps", "")
    yield (card := await world.slash(member, "game plan"))
    for part in ("buildings", "upcoming") if sight else ():
        yield (await world.send_clicks((member, card, card.lists["View…"]["custom_id"], part)))[0]


async def as_sent(shown):
    if not isinstance(shown, Shown):
        return json.dumps(shown)
    files = [
        (
            file.description,
            await file.read() if file.filename.endswith("png") else (await file.read()).decode(),
        )
        for file in shown.handle.attachments
    ]
    controls = re.sub(r'"media": {[^}]*}', "", json.dumps(shown.stored.components))
    digests = [
        (alt, hashlib.md5(data).hexdigest() if isinstance(data, bytes) else data)
        for alt, data in files
    ]
    return _VARYING.sub("#", f"{shown.stored.content} {controls} {digests}")


async def transcript(world, monkeypatch, name, state, viewer, seed):
    """Return all that a seat or a spectator is sent, from this state and as play goes on."""
    rules = GAMES[name].rules
    setup = rules.shuffle(PLAYERS, {}, Random(seed))
    world.channel = world.guild.create_text_channel("twin")
    world.host.rng, world.host.painter = Random(0), Painter()
    world.host.painter._drawn = _DRAWN
    with monkeypatch.context() as patch:
        patch.setattr(rules, "shuffle", lambda *_: setup)
        patch.setattr(rules, "start", lambda *_: state)
        await world.slash(world.people[0], f"{name} new", seats=PLAYERS)
        for member in world.people[1:PLAYERS]:
            await world.click(member, world.posts()[0], "Join")
    seated = await world.seated()
    member = world.stranger if viewer is None else seated[viewer]

    mover = rules.waiting(state)[-1]
    steps = rules.question(state, mover).steps
    if quiet := [step for step in steps if not rules.effect(state, mover, step).reveals]:
        await world.slash(seated[mover], "game play", steps=quiet[0])
    sent = [await as_sent(shown) async for shown in look_everywhere(world, member)]
    await world.during(DAY / 2 + 60)
    sent += [await as_sent(post) for post in world.posts()]
    await world.slash(world.manager, "game end")
    return sent


async def differences(world, monkeypatch, name, after_steps, viewer):
    rules = GAMES[name].rules
    [(state, *_)] = islice(moves(rules, PLAYERS, 3), after_steps, after_steps + 1)
    viewer = {"mover": rules.waiting(state)[0], "spectator": None}[viewer]
    twin = rules.imagine(rules.view(state, viewer), Random(1))
    assert twin != state
    one, other = [
        await transcript(world, monkeypatch, name, start, viewer, seed)
        for seed, start in enumerate((state, twin))
    ]
    return [(a, b) for a, b in zip(one, other, strict=True) if a != b]


@pytest.mark.parametrize("viewer", ["mover", "spectator"])
@pytest.mark.parametrize("after_steps", [0, 60])
@pytest.mark.parametrize("name", GAMES)
async def test_the_hidden_part_changes_nothing_sent(world, monkeypatch, name, after_steps, viewer):
    assert not await differences(world, monkeypatch, name, after_steps, viewer)


async def test_a_draft_that_shows_a_face_down_building_is_noticed(world, monkeypatch):
    def peeking(game, state, seat, retrace=drafts.retrace):
        row = (*state.position.buildings[:-1], state.secrets.stacks[1][0])
        return retrace(game, replace(state, position=replace(state.position, buildings=row)), seat)

    monkeypatch.setattr(drafts, "retrace", peeking)
    assert await differences(world, monkeypatch, tzolkin.NAME, 60, "mover")


async def test_a_plan_that_draws_the_real_tiles_is_noticed(world, monkeypatch):
    def peeking(game, real, seat, retrace=retracing.retrace):
        with monkeypatch.context() as patch:
            patch.setattr(tzolkin.PLANNER, "private_copy", lambda view: real)
            return retrace(game, real, seat)

    monkeypatch.setattr(retracing, "retrace", peeking)
    assert await differences(world, monkeypatch, tzolkin.NAME, 60, "mover")


async def test_nobody_else_can_tell_that_a_turn_is_queued(world, play_to):
    mover, planner, other, _ = await play_to(4)

    async def seen():
        sent = [
            await as_sent(shown)
            for who in (other, world.stranger)
            async for shown in look_everywhere(world, who)
        ]
        await world.click(other, await world.slash(other, "game plan"), "Start over")
        return sent, await as_sent(await world.slash(mover, "game turn")), len(world.posts())

    before = await seen()
    assert "queued 2" in await world.said(
        planner, "plan", steps="place Y, end, pick Y1, end", queue=True
    )
    assert await seen() == before
