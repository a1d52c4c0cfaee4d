"""Nothing is made or lost in seeded random games."""

from collections import Counter

import pytest

from engine.tzolkin import events, rules
from engine.tzolkin.components import DUMMIES, SKULLS, STACKS
from engine.tzolkin.pieces import Goods
from engine.tzolkin.state import DUMMY
from tests.harness.games import random_moves
from tests.harness.positions import rich


@pytest.mark.parametrize("head_start", [None, rich])
@pytest.mark.parametrize("players", rules.SEATS)
def test_skulls_workers_and_tiles_are_conserved(players, head_start):
    for seed in range(12):
        burnt, swept, monuments = 0, Counter(), None
        for before, _, _, state, happened in random_moves(players, seed, head_start):
            board = state.position
            monuments = monuments or Counter(before.position.monuments)
            burnt += sum(isinstance(it, events.Harvested) and it.burnt for it in happened)
            built = Counter(tile for player in board.players for tile in player.built)
            if board.age != before.position.age:
                swept = Counter(before.position.buildings) + Counter(before.secrets.stacks[0])
                swept -= Counter(state.secrets.stacks[0])
                del swept[None]

            held = sum(player.skulls for player in board.players)
            assert held + board.bank_skulls + len(board.offered) == SKULLS
            assert board.bank_skulls >= 0
            assert sum(teeth.count(DUMMY) for teeth in board.gears) == DUMMIES[players]
            for seat, player in enumerate(board.players):
                assert 0 <= board.in_hand(seat) <= player.workers <= 6
                assert all(amount > 0 for _, amount in player.goods.items())
                hired = happened.count(events.GainedWorker(seat))
                assert player.workers == before.position.players[seat].workers + hired

            corn = sum(it.corn for it in board.jungle) + sum(it.corn_tiles for it in board.players)
            wood = sum(it.wood for it in board.jungle) + sum(it.wood_tiles for it in board.players)
            assert (corn, wood + burnt) == (4 * players, 3 * players)
            assert all(0 <= fields.wood <= fields.corn for fields in board.jungle)

            unbuilt = [
                *filter(None, board.buildings),
                *board.monuments,
                *sum(state.secrets.stacks, ()),
            ]
            assert built + swept + Counter(unbuilt) == Counter(STACKS[1] + STACKS[2]) + monuments


@pytest.mark.parametrize("players", rules.SEATS)
def test_events_account_for_every_change_in_goods_and_points(players):
    for before, _, _, after, happened in random_moves(players, 1, rich):
        for seat, (was, now) in enumerate(
            zip(before.position.players, after.position.players, strict=True)
        ):
            goods, vp = was.goods, was.vp
            for event in (it for it in happened if getattr(it, "seat", None) == seat):
                vp += getattr(event, "vp", 0)
                moved = getattr(event, "goods", None) or Goods(corn=getattr(event, "corn", 0))
                goods += -moved if isinstance(event, events.Paid | events.Fed) else moved
            assert (goods, vp) == (now.goods, now.vp)
