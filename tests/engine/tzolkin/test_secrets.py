import msgspec
import pytest

from engine.game import seen_by
from engine.tzolkin import rules
from engine.tzolkin.wording import english
from tests.harness.games import NAMES, random_moves


@pytest.mark.parametrize("players", rules.SEATS)
def test_no_view_or_event_names_another_hand_or_a_face_down_tile(players):
    for seed in range(5):
        for _, _, _, state, events in random_moves(players, seed):
            board = state.position
            face_up = {
                *board.buildings,
                *(tile for player in board.players for tile in player.built),
            }
            stack = {tile for stack in state.secrets.stacks[board.age - 1 :] for tile in stack}
            for viewer in (*range(players), None):
                hands = [hand for seat, hand in enumerate(state.secrets.hands) if seat != viewer]
                shown = msgspec.json.encode(
                    [rules.view(state, viewer), seen_by(viewer, events)]
                ).decode()
                assert not [
                    tile for tile in (stack - face_up).union(*hands) if f'"{tile}"' in shown
                ]


def test_a_choice_of_wealth_looks_the_same_to_others_whatever_was_kept():
    state, seat, *_ = next(random_moves(3, 0))
    outcomes = [rules.apply(state, seat, step) for step in rules.question(state, seat).steps]
    for viewer in {0, 1, 2, None} - {seat}:
        assert len({rules.view(after, viewer) for after, _ in outcomes}) == 1
        assert (
            len({str(english.narrate(seen_by(viewer, told), NAMES)) for _, told in outcomes}) == 1
        )
