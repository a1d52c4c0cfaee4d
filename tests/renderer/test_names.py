import pytest

from renderer import fonts
from renderer.fonts import Name, legible


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Ørsted", "Zoë Ørsted"),
        ("Αλέξης Щука", "Αλέξης Щука"),
        ("🌽 Maize 🌽", "Maize"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),  # noqa: RUF001
        ("Z\u0351\u0352\u0353ed\n\u202e", "Zed"),
        ("🌽🌽", "Pink"),
        ("ᚠᚢᚦ", "Pink"),
        ("สมชาย", "Pink"),
        ("", "Pink"),
    ],
)
def test_a_name_is_drawn_without_boxes(name, drawn):
    assert legible(name, "Pink") == Name(drawn)


def test_cjk_names_fall_back_to_the_seats_colour_without_noto(monkeypatch):
    monkeypatch.setattr(fonts, "cjk_path", lambda: None)
    assert legible("玉米", "Blue") == Name("Blue")


@pytest.mark.skipif(fonts.cjk_path() is None, reason="Noto Sans CJK is not installed")
@pytest.mark.parametrize("name", ["玉米", "とうもろこし", "옥수수 2"])
def test_cjk_names_use_an_installed_noto(name):
    assert legible(name, "Blue") == Name(name, "cjk")
