"""Reading typed phrases that move workers."""

from collections import Counter
from typing import NamedTuple

from engine.game import AmbiguousStep, IllegalStep
from engine.language import tr
from engine.phrasing import either
from engine.tzolkin.model.components import GEARS
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.refusals import no_worker
from engine.tzolkin.turns import picking
from engine.tzolkin.wording.parsing.phrase import Phrase

_GEAR_LETTERS = {gear.letter: gear for gear in GEARS}


class _Placing(NamedTuple):
    letter: str
    number: str = ""
    skips: bool = False


def place(phrase: Phrase) -> list[str]:
    letters = set("pytucsq" if phrase.places.matches("q") else "pytucs")
    words = [
        part
        for word in phrase.words
        for part in (word if not phrase.places.matches(word) and set(word) <= letters else [word])
    ]
    found: list[_Placing] = []
    for word in words or [""]:
        if word != "skip" and not word.isdecimal():
            found.append(_Placing(phrase.places.read(word, phrase.text)))
        elif not found or found[-1].letter not in _GEAR_LETTERS:
            raise phrase.invalid(tr("Name the gear once for each worker, as in `P P Y`."))
        elif word == "skip":
            found[-1] = found[-1]._replace(skips=True)
        elif found[-1].number:
            raise phrase.invalid(tr("Name the gear once for each worker, as in `P P Y`."))
        else:
            found[-1] = found[-1]._replace(number=word)
    _require_landings(phrase, found)
    return [f"place {spot.letter} skip" if spot.skips else f"place {spot.letter}" for spot in found]


def _require_landings(phrase: Phrase, placings: list[_Placing]) -> None:
    """Reject a placement that names a space other than the one where the worker would go."""
    passed: Counter[str] = Counter()
    for letter, number, skips in placings:
        passed[letter] += 1 + skips
        if number:
            gear = _GEAR_LETTERS[letter]
            free = phrase.view.position.free_spaces(gear)[passed[letter] - 1 :]
            if free and str(free[0]) != number:
                raise phrase.invalid(_other_landing(phrase, Space(gear, free[0])))


def _other_landing(phrase: Phrase, landing: Space) -> str:
    if phrase.view.position.player.customs.may_skip():
        return tr(
            "That worker would go on {title}. Name only the gear, as in `P P Y`, or leave its "
            "lowest free space empty, as in `P skip`.",
            title=landing.title,
        )
    return tr(
        "A worker always goes on the lowest free space, and for this one that is {title}. Name "
        "only the gear, as in `P P Y`.",
        title=landing.title,
    )


def pick(phrase: Phrase) -> list[str]:
    position = phrase.view.position
    space = phrase.space(phrase.words[:2])
    rest = [word for word in phrase.words[2:] if word != "as"]
    if not position.choosing and space not in position.workers_of(position.seat):
        raise IllegalStep(phrase.text, no_worker(position, space))
    if len(rest) == 1 and ("none".startswith(rest[0]) or rest[0] == "nothing"):
        return [f"pick {space} none"]
    if rest[-1:] == ["up"]:
        return [f"pick {space} {_action_above(phrase, space, rest[:-1])} up"]
    if rest:
        return [f"pick {space} {_action(phrase, space, rest)}"]
    reach = picking.fees(position.player, space)
    if not reach or space in reach:
        return [f"pick {space} {space if reach else 'none'}"]
    raise _which(phrase, [f"`{space} {action}`" for action in (*sorted(reach), "none")])


def _action(phrase: Phrase, space: Space, words: list[str]) -> Space:
    action = phrase.space(words if len(words) > 1 else [space.gear.letter, *words])
    gears = phrase.view.position.player.customs.gears_worked(space.gear)
    if action.gear not in gears:
        if len(gears) > 1:
            raise phrase.invalid(
                tr(
                    "A worker does an action of its own gear or of {gear}. Separate workers with "
                    "commas.",
                    gear=gears[1].title,
                )
            )
        raise phrase.invalid(
            tr("A worker does an action of its own gear. Separate workers with commas.")
        )
    return action


def _action_above(phrase: Phrase, space: Space, words: list[str]) -> Space:
    if words:
        return _action(phrase, space, words)
    above = sorted(picking.fees_going_up(phrase.view.position, space))
    if len(above) > 1:
        raise _which(phrase, [f"`{space} {action} up`" for action in above])
    return above[0] if above else space  # The rules then say why it cannot go up.


def _which(phrase: Phrase, choices: list[str]) -> AmbiguousStep:
    return AmbiguousStep(
        phrase.text, tr("Say which action it does: {choices}.", choices=either(choices))
    )
