from unittest.mock import patch

import pytest

from bot.chat.posts import announcement
from bot.host.alarms import delivery
from bot.host.play import credit
from bot.host.voting import rewinding, votes
from bot.store.models import Table
from bot.store.queries import history
from tests.monkey.running import quick_world, run
from tests.monkey.watch import Watch


@pytest.mark.parametrize("seed", range(2))
async def test_every_running_game_has_told_someone(tmp_path, seed):
    used, turns, _ = await run(tmp_path, seed, steps=300)
    assert (len(used) > 35, turns > 10) == (True, True)


@pytest.mark.parametrize(
    ("fault", "seed"),
    [
        (patch.object(announcement, "called", lambda table, row: []), 5),
        (patch.object(delivery, "_owing", lambda table, *_: table), 5),
    ],
    ids=["nobody is called", "sleepers are forgotten"],
)
async def test_a_planted_silence_is_noticed(tmp_path, fault, seed):
    """Each seed is one under which its fault shows early."""
    with fault, pytest.raises(AssertionError, match="was never told"):
        await run(tmp_path, seed, steps=300)


async def substitution(world):
    first, second = await world.start_game(game="tikal")
    yield await world.moves(6)
    await world.said(first, "leave", substitute=world.stranger)
    await world.moves(1)
    yield await world.said(second, "leave", concede=True)


async def early_concession(world):
    first, _ = await world.start_game(game="tikal")
    yield await world.said(first, "leave", concede=True)


async def export_and_reopening(world):
    first, _ = await world.start_game(game="tikal")
    await world.moves(2)
    await world.said(world.manager, "end")
    yield await world.said(world.stranger, "export")
    await world.click(world.manager, world.posts()[-1], "Reopen")
    yield await world.said(first, "leave", concede=True)


async def desertion(world):
    asker, *others = await world.start_game(3, game="tikal")
    yield await world.said(asker, "end")
    for member in others:
        yield await world.said(member, "leave")


async def rewind_behind_a_back(world):
    stayer, away = await world.under_way()
    await world.moves(2)
    await world.said(away, "leave")
    yield await world.said(stayer, "rewind")


async def whoever_sits_there(host, table, unsaved=()):
    return [credit.Credit(seat.number, seat.occupant) for seat in table.seats]


async def everyone(store, table_id):
    return {user_id for (user_id,) in await store.rows("SELECT user_id FROM seats")}


def without_absentees(*fields, rewind=rewinding.Rewind):
    return rewind(*fields)._replace(absentees=())


@pytest.mark.parametrize(
    ("story", "fault", "breach"),
    [
        (substitution, patch.object(credit, "of", whoever_sits_there), "a seat that others played"),
        (early_concession, patch.object(history, "people_who_played", everyone), "with no turn"),
        (export_and_reopening, patch.object(Table, "exposed", lambda table: table), "was exported"),
        (
            desertion,
            patch.object(votes, "needed", lambda table, _: len(table.people) // 2 + 1),
            "people left",
        ),
        (rewind_behind_a_back, patch.object(rewinding, "Rewind", without_absentees), "consent"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
async def test_a_planted_unfairness_is_noticed(tmp_path, story, fault, breach, logged_errors):
    async def watch_it(name):
        async with quick_world(tmp_path / name) as (world, errors):
            watch = Watch(world)
            with watch.fairness.watching_motions():
                async for _ in story(world):
                    await watch.check()
                    assert not errors.unexpected, "\n".join(errors.unexpected)

    await watch_it("as built")
    with fault, pytest.raises(AssertionError, match=breach):
        await watch_it("planted")
    logged_errors.take()
