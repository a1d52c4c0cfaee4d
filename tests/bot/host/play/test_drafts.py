"""What the host does with a step that reveals something in mid-turn, which Tzolk'in never has."""

import time
from random import Random
from types import SimpleNamespace

import pytest

from bot.games import GAMES
from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.host.tables import lobby
from bot.store.database import Store
from bot.store.queries import tables
from engine.game import Effect
from engine.tzolkin import rules
from tests.harness import hosting


def effect(state, seat, step):
    return Effect(reveals=True) if step == "place Y" else rules.effect(state, seat, step)


@pytest.fixture
async def host(tmp_path):
    variant = GAMES["tzolkin"]._replace(rules=SimpleNamespace(**vars(rules) | {"effect": effect}))
    host = Host(Store(tmp_path / "games.sqlite3"), {"tzolkin": variant}, time.time)
    await host.store.open()
    yield host
    await host.store.close()


async def test_a_revealing_step_ends_what_is_typed_and_cannot_be_undone(host):
    host.rng = Random(4)
    await lobby.open_table(
        host, lobby.TableRequest("tzolkin", 2, "daily"), Person(1, "Jaguar"), 5, 6
    )
    table = await tables.latest_in(host.store, 6)
    await lobby.join(host, table.id, Person(2, "Quetzal"))
    mover, other = (Person(seat.user_id, seat.name) for seat in (await host.table(table.id)).seats)
    for person in (mover, other):
        await hosting.play(host, table.id, person, "keep A B")

    with pytest.raises(Refusal, match="nothing may be typed after"):
        await hosting.play(host, table.id, mover, "place Y, place T")
    for steps in ("place Y", "place S"):
        await hosting.play(host, table.id, mover, steps)
    await hosting.undo(host, table.id, mover, everything=True)
    with pytest.raises(Refusal, match="nothing to undo"):
        await hosting.undo(host, table.id, mover)
    assert [click.steps for click in (await host.table(table.id)).seats[0].draft] == [("place Y",)]
