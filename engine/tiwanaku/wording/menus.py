"""Each question laid out for tapping. No label looks past what is showing."""

from collections.abc import Iterable, Sequence

from engine.tiwanaku import turn
from engine.tiwanaku.components import CROPS, OFFERING, TERRAINS
from engine.tiwanaku.events import AnyEvent
from engine.tiwanaku.state import Position, View
from engine.tiwanaku.wording.status import cell_text
from engine.vocabulary import counted
from engine.wording import BACK, Choice, Group, Menu, lists

_PICTURES = ["board"]
_PROMPTS = {
    "choose": "Explore or divine",
    "divining": "Right! Divine again, make an offering or end your turn",
    "offer": "Make an offering, or end your turn",
    "done": "End your turn",
    "last guess": "Make one guess, or pass",
}


def _choice(position: Position, step: str) -> Choice:
    verb, *words = step.split()
    if verb in ("enter", "move"):
        cell = position.grid.names.index(words[-1])
        detail = "Reveals its terrain, so there is no undoing this" * (not position.terrain[cell])
        return Choice(cell_text(position, cell), step, detail=detail)
    if verb == "guess":
        return Choice(f"{words[1]} {CROPS[int(words[1])]}", step)
    if verb == "offer":
        return Choice(
            f"{counted(len(words), 'token')} for +{OFFERING[len(words)]}: {' '.join(words)}", step
        )
    return Choice({"recall": "Take it back to stock", "end": "End turn"}.get(verb, "Pass"), step)


def suggest(view: View, step: str, earlier: Sequence[AnyEvent] = ()) -> tuple[str, str]:
    return step, "" if step in ("end", "pass") else _choice(view.position, step).label


def _starting(position: Position, prefix: str) -> list[Choice]:
    return [_choice(position, it) for it in turn.answers(position) if it.startswith(prefix)]


def _pawns(position: Position, verb: str, cells: Iterable[int]) -> list[Choice]:
    return [
        Choice(cell_text(position, it), page=f"{verb} {position.grid.names[it]}") for it in cells
    ]


def _payouts(position: Position) -> str:
    pays = [turn.diversity(position.player, track, position.top) for track in range(len(TERRAINS))]
    left = zip(TERRAINS.values(), pays, position.reserve, strict=True)
    return "Revealing pays you: " + ", ".join(f"{name} {pay}" for name, pay, count in left if count)


def menu(view: View, page: str) -> Menu:
    position, (verb, _, name) = view.position, page.partition(" ")
    if verb == "guess" and name and (crops := _starting(position, f"{page} ")):
        note = "A guess is final. Right wins its value; wrong loses the true one."
        return Menu(
            f"Which crop grows on {name}?",
            [Group(crops), Group([BACK])],
            _PICTURES,
            "Divining",
            [note],
        )
    if (
        verb == "move"
        and name in position.grid.names
        and (back := _starting(position, f"recall {name}"))
    ):
        groups = [*lists("Move it to…", _starting(position, f"{page} ")), Group([*back, BACK])]
        return Menu(f"Your pawn on {name}", groups, _PICTURES, "Exploring", [_payouts(position)])

    is_start, may_guess = position.phase == "choose", bool(_starting(position, "guess"))
    groups = [
        *lists("Bring in a pawn…", _starting(position, "enter")),
        *lists("Move a pawn…", _pawns(position, "move", position.player.pawns * is_start)),
        *lists(
            "Divine at…",
            _pawns(position, "guess", turn.unplanted(position, position.seat) * may_guess),
        ),
        *lists("Make an offering…", _starting(position, "offer")),
    ]
    finish = next(iter(_starting(position, "end") + _starting(position, "pass")), None)
    topic = {"choose": "Exploring", "last guess": "The end"}.get(position.phase, "Offerings")
    warnings = ["A pass puts you out of the game."] * (position.phase == "last guess")
    notes = [_payouts(position)] * is_start
    return Menu(_PROMPTS[position.phase], groups, _PICTURES, topic, notes, finish, warnings)
