"""Each question laid out for tapping. No label looks past what is showing."""

from collections.abc import Iterable, Sequence

from engine.language import Translated, mark, tr, trn
from engine.phrasing import commas
from engine.tiwanaku import turn
from engine.tiwanaku.components import CROPS, OFFERING, TERRAINS
from engine.tiwanaku.events import AnyEvent
from engine.tiwanaku.state import Position, View
from engine.tiwanaku.steps import parse
from engine.tiwanaku.wording.status import by_columns, cell_text
from engine.wording import Choice, Group, Menu, back, lists

_PICTURES = ["board"]
_ALONE = mark(
    "Playing alone is a house rule. Par is what the normal computer scores on this same map, and "
    "a score above it wins. There is no clock, and `/game turn` brings this panel back."
)
_PROMPTS = Translated(
    {
        "choose": mark("Explore or divine"),
        "divining": mark("Right! Divine again, make an offering or end your turn"),
        "offer": mark("Make an offering, or end your turn"),
        "done": mark("End your turn"),
        "last guess": mark("Make one guess, or pass"),
    }
)


def _choice(position: Position, step: str) -> Choice:
    parsed = parse(step, position)
    verb, crops = parsed.verb, parsed.crops
    if verb in ("enter", "move"):
        return Choice(cell_text(position, parsed.cells[-1]), step)
    if verb == "guess":
        return Choice(f"{crops[0]} {CROPS[crops[0]]}", step)
    if verb == "offer":
        tokens = " ".join(map(str, crops))
        return Choice(
            trn(
                "{count} token for +{points}: {tokens}",
                "{count} tokens for +{points}: {tokens}",
                len(crops),
                points=OFFERING[len(crops)],
                tokens=tokens,
            ),
            step,
        )
    return Choice(
        {"recall": tr("Take it back to stock"), "end": tr("End turn")}.get(verb, tr("Pass")), step
    )


def suggest(view: View, step: str, earlier: Sequence[AnyEvent] = ()) -> tuple[str, str]:
    return step, "" if step in ("end", "pass") else _choice(view.position, step).label


def _choices(position: Position, verb: str, cell: int | None = None) -> list[Choice]:
    """Offer the legal steps with this verb. With a cell, offer only those that start there."""
    steps = {step: parse(step, position) for step in turn.answers(position)}
    return [
        _choice(position, text)
        for text, step in steps.items()
        if step.verb == verb and (cell is None or step.cells[0] == cell)
    ]


def _goals(title: str, position: Position, verb: str, start: int | None = None) -> list[Group]:
    found = {
        parse(choice.steps or "", position).cells[-1]: choice
        for choice in _choices(position, verb, start)
    }
    return by_columns(title, position, found)


def _pawns(position: Position, verb: str, cells: Iterable[int]) -> list[Choice]:
    return [
        Choice(cell_text(position, cell), page=f"{verb} {position.grid.names[cell]}")
        for cell in cells
    ]


def _payouts(position: Position) -> str:
    pays = [turn.diversity(position.player, track, position.top) for track in range(len(TERRAINS))]
    left = zip(TERRAINS.values(), pays, position.reserve, strict=True)
    listed = commas(f"{name} {pay}" for name, pay, count in left if count)
    return tr(
        "Stopping on a hidden cell reveals it, and cannot be undone. It pays: {listed}.",
        listed=listed,
    )


def menu(view: View, page: str, names: Sequence[str] = ()) -> Menu:
    position, (verb, _, name) = view.position, page.partition(" ")
    pawn = position.grid.names.index(name) if name in position.grid.names else None
    if verb == "guess" and pawn is not None and (crops := _choices(position, "guess", pawn)):
        note = tr("A guess is final. Right wins its value; wrong loses the true one.")
        marks = [
            tr("Your pencil marks: {marks}", marks=commas(marked))
            for cell, marked in view.marks
            if cell == name
        ]
        groups = [Group(crops), Group([back()])]
        return Menu(
            tr("Which crop grows on {cell}?", cell=name),
            groups,
            _PICTURES,
            "Divining",
            [note, *marks],
        )
    if verb == "move" and pawn is not None and (recall := _choices(position, "recall", pawn)):
        groups = [*_goals(tr("Move it to"), position, "move", pawn), Group([*recall, back()])]
        return Menu(
            tr("Your pawn on {cell}", cell=name),
            groups,
            _PICTURES,
            "Exploring",
            [_payouts(position)],
        )

    is_start, may_guess = position.phase == "choose", bool(_choices(position, "guess"))
    groups = [
        *_goals(tr("Bring in a pawn"), position, "enter"),
        *lists(
            tr("Move a pawn…"), _pawns(position, "move", position.player.pawns if is_start else ())
        ),
        *lists(
            tr("Divine at…"),
            _pawns(position, "guess", turn.unplanted(position, position.seat) if may_guess else ()),
        ),
        *lists(tr("Make an offering…"), _choices(position, "offer")),
    ]
    finish = next(iter(_choices(position, "end") + _choices(position, "pass")), None)
    topic = {"choose": "Exploring", "last guess": "The end"}.get(position.phase, "Offerings")
    is_alone = len(position.players) == 1
    out = tr("A pass ends the game.") if is_alone else tr("A pass puts you out of the game.")
    warnings = [out] if position.phase == "last guess" else []
    notes = []
    if is_start:
        if is_alone and position.round == 1:
            notes.append(tr(_ALONE))
        notes.append(_payouts(position))
    return Menu(_PROMPTS[position.phase], groups, _PICTURES, topic, notes, finish, warnings)
