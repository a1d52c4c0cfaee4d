"""Nothing is made or lost in seeded random games."""

from collections import Counter

import pytest

from engine.tzolkin import rules
from engine.tzolkin.gears import buildings
from engine.tzolkin.model import events
from engine.tzolkin.model.components import DUMMIES, SKULLS, STACKS
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.state import DUMMY
from tests.harness.games import EXPANSION_DEALS, expansion_moves, random_moves
from tests.harness.positions import rich


@pytest.mark.parametrize("head_start", [None, rich])
@pytest.mark.parametrize("players", rules.SEATS)
def test_skulls_workers_and_tiles_are_conserved(players, head_start):
    for seed in range(12):
        check_conserved(random_moves(players, seed, head_start), players, STACKS[1] + STACKS[2])


@pytest.mark.parametrize("deal", EXPANSION_DEALS)
def test_they_are_conserved_with_every_tribe_and_prophecy(deal):
    new = ("farm_income", "tomb_income", "civic_income", "shrine_income")
    new += ("farm_corn", "tomb_monument", "civic_exchange", "shrine_skull")
    check_conserved(expansion_moves(deal, rich), 5, STACKS[1] + STACKS[2] + new)
    check_events(expansion_moves(deal, rich))


def check_conserved(moves, players, tiles):
    burnt, swept, monuments = 0, Counter(), None
    for before, _, _, state, happened in moves:
        board = state.position
        monuments = monuments or Counter(before.position.monuments)
        burnt += sum(isinstance(event, events.Harvested) and event.burnt for event in happened)
        built = Counter(tile for player in board.players for tile in player.built)
        if board.age != before.position.age:
            swept = Counter(before.position.buildings) + Counter(before.secrets.stacks[0])
            swept -= Counter(state.secrets.stacks[0])
            del swept[None]

        held = sum(player.skulls for player in board.players)
        held += sum(
            building.cost.skulls for player in board.players for building in buildings.owned(player)
        )
        assert held + board.bank_skulls + len(board.offered) == SKULLS
        assert board.bank_skulls >= 0
        assert sum(teeth.count(DUMMY) for teeth in board.gears) == (DUMMIES | {5: 0})[players]
        for seat, (was, player) in enumerate(
            zip(before.position.players, board.players, strict=True)
        ):
            assert 0 <= board.in_hand(seat) <= player.workers <= 6
            assert all(amount > 0 for _, amount in player.goods.items())
            hired = happened.count(events.GainedWorker(seat))
            if player.fate.tribe == "yaluk" and was.fate.tribe != "yaluk":
                hired += 2
            assert player.workers == was.workers + hired

        corn = sum(field.corn for field in board.jungle) + sum(
            player.corn_tiles for player in board.players
        )
        wood = sum(field.wood for field in board.jungle) + sum(
            player.wood_tiles for player in board.players
        )
        assert (corn, wood + burnt) == (4 * players, 3 * players)
        assert all(0 <= fields.wood <= fields.corn for fields in board.jungle)

        unbuilt = [*filter(None, board.buildings), *board.monuments, *sum(state.secrets.stacks, ())]
        gone = swept + Counter(board.modules.renovated)
        assert built + gone + Counter(unbuilt) == Counter(tiles) + monuments


@pytest.mark.parametrize("players", rules.SEATS)
def test_events_account_for_every_change_in_goods_and_points(players):
    check_events(random_moves(players, 1, rich))


def check_events(moves):
    for before, _, _, after, happened in moves:
        for seat, (was, now) in enumerate(
            zip(before.position.players, after.position.players, strict=True)
        ):
            goods, vp = was.goods, was.vp
            for event in (event for event in happened if getattr(event, "seat", None) == seat):
                vp += getattr(event, "vp", 0)
                moved = getattr(event, "goods", None) or Goods(corn=getattr(event, "corn", 0))
                goods += -moved if isinstance(event, events.Paid | events.Fed) else moved
            assert (goods, vp) == (now.goods, now.vp)
