"""The monkey, among people whose language marks and lengthens every message."""

from unittest.mock import patch

from bot.chat.cards import lobby
from tests.harness.simulated import pseudo
from tests.monkey import deeds, running

TYPED = (
    *running.NAMES,
    *deeds.ODD_TEXT,
    "Heron",
    "Owl",
    "secret of",
    "#games",
    "#room",
    "#another",
)


async def english_met(tmp_path, seed, steps):
    with pseudo.english_sent(*TYPED) as found:
        await running.run(tmp_path, seed, steps, pseudo.LOCALE)
    return found


async def test_it_meets_no_english_and_breaks_no_limit(tmp_path):
    assert await english_met(tmp_path, seed=3, steps=300) == {}


async def test_planted_english_is_noticed(tmp_path):
    with patch.object(lobby, "PACE_NAMES", dict.fromkeys(lobby.PACES, "slowly")):
        assert "slowly" in await english_met(tmp_path, seed=3, steps=40)
