import re
import subprocess
import sys

from PIL import Image

from tests.promises.offer import ROOT

PAGE = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def test_the_example_plays_a_game_and_draws_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    playing, translating = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    names = {}
    exec(playing, names)
    scores = re.findall(r"[\d.]+", capsys.readouterr().out)
    assert [float(score) > 50 for score in scores] == [True, True]
    assert Image.open(tmp_path / "board.png").width == 1600
    exec(translating, names)
    assert "Mais" in capsys.readouterr().out


def test_the_rules_alone_import_neither_discord_nor_pillow():
    code = (
        "import sys, engine.tzolkin.rules, engine.tikal.rules, engine.tiwanaku.rules;"
        "sys.exit('discord' in sys.modules or 'PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
