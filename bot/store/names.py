"""The names that the bot makes up. They are stored in English, and translated when shown."""

from collections.abc import Mapping

from engine.language import ENGLISH, Translated, cached_by_language, mark, speaking, tr, trc
from engine.phrasing import capitalised

NOBODY = mark("Former player")
_LEVELS = Translated(
    {
        "easy": lambda: trc("computer level", "easy"),
        "casual": lambda: trc("computer level", "casual"),
        "normal": lambda: trc("computer level", "normal"),
        "strong": lambda: trc("computer level", "strong"),
        "master": lambda: trc("computer level", "master"),
    }
)


def level_name(level: str) -> str:
    return _LEVELS.get(level, level)


def _for_computers(level: str) -> list[str]:
    word = level_name(level)
    animals = (tr("Coati"), tr("Armadillo"), tr("Iguana"), tr("Deer"), tr("Bat"), tr("Fox"))
    return [
        capitalised(trc("a player's name", "{level} computer", level=word)),
        *(tr("{animal} ({level} computer)", animal=animal, level=word) for animal in animals),
    ]


def for_computers(level: str) -> list[str]:
    """List the names, as they are stored, that a computer player of this level may have."""
    with speaking(ENGLISH):
        return _for_computers(level)


@cached_by_language(16)
def _translations() -> Mapping[str, str]:
    found = {NOBODY: tr(NOBODY)}
    for level in _LEVELS:
        found |= zip(for_computers(level), _for_computers(level), strict=True)
    return found


def shown(name: str, user_id: int | None) -> str:
    """Return a stored name in the reader's language. A person's own name stays as it is."""
    return name if user_id else _translations().get(name, name)
