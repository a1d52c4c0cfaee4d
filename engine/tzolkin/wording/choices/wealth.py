"""The secret choice that begins a game: wealth tiles, and with the expansion a tribe."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from engine.tzolkin.model.components import WEALTH_KEPT
from engine.tzolkin.model.state import Player, View
from engine.tzolkin.setup import wealth_kept
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.vocabulary import together
from engine.wording import Choice, Group, Menu


def _page(tribe: str, letters: Iterable[str]) -> str:
    tiles = together(list(letters))
    return f"{tribes.NAMES[tribe]} with {tiles}" if tribe else tiles


def chooser(view: View) -> Player:
    """Return the player for whom to describe the tiles in hand.

    Until a tribe is kept it is the dealt one that eats most, so that neither is promised too much.
    """
    if view.kept_tribe or not view.tribes:
        return view.reader
    candidates = [view.reader.under(tribe=tribe) for tribe in view.tribes]
    return max(candidates, key=lambda player: player.customs.ration())


def menu(view: View, page: str) -> Menu:
    """Lay out the choice of wealth and tribe. It is previewed before it is kept, as it is final."""
    hand = dict(zip(HAND_LETTERS, view.hand, strict=True))
    by_tribe = {
        tribe: {
            _page(tribe, letters): wealth_text(
                [hand[letter] for letter in letters], view.reader.under(tribe=tribe)
            )
            for letters in combinations(hand, wealth_kept(tribe))
        }
        for tribe in view.tribes or [""]
    }
    gifts = {name: gift for pages in by_tribe.values() for name, gift in pages.items()}
    groups = [
        Group(
            [Choice(name, page=name, detail=gift) for name, gift in pages.items()],
            f"{tribes.NAMES[tribe]}, with tiles…"
            if tribe
            else f"Choose {'another' if page in pages else 'a'} pair",
        )
        for tribe, pages in by_tribe.items()
    ]
    prompt = (
        "Keep one of these tribes, and wealth tiles to go with it. The choice is final."
        if view.tribes
        else f"Keep {WEALTH_KEPT} of these tiles. "
        "You get all that they show, and the choice is final."
    )
    return Menu(
        prompt,
        groups,
        pictures=["board", "wealth"],
        topic="tribes" if view.tribes else "starting wealth",
        notes=[
            *(tribes.tribe_text(view.reader.under(tribe=tribe).fate) for tribe in view.tribes),
            *(f"{letter}: {wealth_text([tile], chooser(view))}" for letter, tile in hand.items()),
        ],
        finish=Choice(f"Keep {page}", f"keep {page.replace(',', '')}") if page in gifts else None,
        warnings=[f"Keeping {page} is final. You start with {gifts[page]}."]
        if page in gifts
        else (),
    )


def suggest(view: View, tribe: str, tiles: Sequence[str]) -> tuple[str, str]:
    letters = sorted(HAND_LETTERS[view.hand.index(tile)] for tile in tiles)
    named = [tribes.NAMES[tribe], *letters] if tribe else letters
    return f"keep {' '.join(named)}", wealth_text(tiles, view.reader.under(tribe=tribe))
