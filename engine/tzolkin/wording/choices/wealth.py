"""The secret choice that begins a game: wealth tiles, and with the expansion a tribe."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from engine.language import ENGLISH, call_in, tr
from engine.phrasing import labelled, together
from engine.tzolkin.model.components import WEALTH_KEPT
from engine.tzolkin.model.state import Player, View
from engine.tzolkin.setup import wealth_kept
from engine.tzolkin.wording.glossary import tribes
from engine.tzolkin.wording.glossary.terms import HAND_LETTERS
from engine.tzolkin.wording.glossary.tiles import wealth_text
from engine.wording import Choice, Group, Menu


def _name(tribe: str, letters: Iterable[str]) -> str:
    tiles = together(letters)
    return tr("{tribe} with {tiles}", tribe=tribes.NAMES[tribe], tiles=tiles) if tribe else tiles


def _choices(view: View, tribe: str) -> list[Choice]:
    """List the sets of tiles that can be kept with a tribe. Each page is its name in English."""
    hand, choices = dict(zip(HAND_LETTERS, view.hand, strict=True)), []
    for letters in combinations(hand, wealth_kept(tribe)):
        gift = wealth_text([hand[letter] for letter in letters], view.reader.under(tribe=tribe))
        page = call_in(ENGLISH, _name, tribe, letters)
        choices.append(Choice(_name(tribe, letters), page=page, detail=gift))
    return choices


def _list_title(tribe: str, has_chosen: bool) -> str:
    if tribe:
        return tr("{tribe}, with tiles…", tribe=tribes.NAMES[tribe])
    return tr("Choose another pair") if has_chosen else tr("Choose a pair")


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
    by_tribe = {tribe: _choices(view, tribe) for tribe in view.tribes or [""]}
    chosen = next((each for row in by_tribe.values() for each in row if each.page == page), None)
    groups = [Group(row, _list_title(tribe, chosen is not None)) for tribe, row in by_tribe.items()]
    prompt = (
        tr("Keep one of these tribes, and wealth tiles to go with it. The choice is final.")
        if view.tribes
        else tr(
            "Keep {number} of these tiles. You get all that they show, and the choice is final.",
            number=WEALTH_KEPT,
        )
    )
    return Menu(
        prompt,
        groups,
        pictures=["board", "wealth"],
        topic="tribes" if view.tribes else "starting wealth",
        notes=[
            *(tribes.tribe_text(view.reader.under(tribe=tribe).fate) for tribe in view.tribes),
            *(
                labelled(letter, wealth_text([tile], chooser(view)))
                for letter, tile in hand.items()
            ),
        ],
        finish=Choice(tr("Keep {tiles}", tiles=chosen.label), f"keep {page.replace(',', '')}")
        if chosen
        else None,
        warnings=[
            tr(
                "Keeping {tiles} is final. You start with {gift}.",
                tiles=chosen.label,
                gift=chosen.detail,
            )
        ]
        if chosen
        else (),
    )


def suggest(view: View, tribe: str, tiles: Sequence[str]) -> tuple[str, str]:
    letters = sorted(HAND_LETTERS[view.hand.index(tile)] for tile in tiles)
    named = [tribes.NAMES[tribe], *letters] if tribe else letters
    return f"keep {' '.join(named)}", wealth_text(tiles, view.reader.under(tribe=tribe))
