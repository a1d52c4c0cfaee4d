"""Why a planned turn no longer holds."""

from collections.abc import Sequence

from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.events import AnyEvent, Ended, TookPile
from engine.tzolkin.model.state import View
from engine.tzolkin.wording.narration.story import deed_line, deeds
from engine.vocabulary import supposing


def what_changed(
    view: View, planned: Sequence[AnyEvent], held: int, found: Sequence[AnyEvent] | str
) -> str:
    ended = next((event for event in planned if isinstance(event, Ended)), None)
    if ended and ended.day != view.position.day:
        return _other_day(ended.day, view.position.day)
    if isinstance(found, str):
        why = f"that is no longer possible. {supposing(found) if held else found}"
    elif pile := next((event for event in found if isinstance(event, TookPile)), None):
        shown = sum(event.corn for event in planned if isinstance(event, TookPile))
        return f"You planned on a pile of {shown} corn, but it holds {pile.corn}."
    else:
        why = f"it comes out as “{deed_line(deeds([*planned[:held], *found])[-1], True)}”."
    if not (begun := deeds(planned[: held + 1])):
        return f"You planned this turn, but {why}"
    line = deed_line(deeds(planned)[len(begun) - 1], True)
    if f"“{line}”" in why:
        return f"You planned “{line}”, but what lies on that space has changed."
    return f"You planned “{line}”, but {why}"


def _other_day(planned: int, found: int) -> str:
    if max(planned, found) > FOOD_DAYS[-1].day:
        return (
            "The gears have not turned as far as you planned."
            if planned > found
            else "The gears have turned further than you planned."
        )
    return f"You planned that turn for day {planned}, but it falls on day {found}."
