"""Why a planned turn no longer holds."""

from collections.abc import Sequence

from engine.language import tr
from engine.matching.vocabulary import supposing
from engine.tzolkin.model.components import FOOD_DAYS
from engine.tzolkin.model.events import AnyEvent, Ended, TookPile
from engine.tzolkin.model.state import View
from engine.tzolkin.wording.narration.story import deed_line, deeds


def what_changed(
    view: View, planned: Sequence[AnyEvent], held: int, found: Sequence[AnyEvent] | str
) -> str:
    ended = next((event for event in planned if isinstance(event, Ended)), None)
    if ended and ended.day != view.position.day:
        return _other_day(ended.day, view.position.day)
    begun = deeds(planned[: held + 1])
    line = deed_line(deeds(planned)[len(begun) - 1], True) if begun else ""
    if isinstance(found, str):
        reason = supposing(found) if held else found
        if not line:
            return tr(
                "You planned this turn, but that is no longer possible. {reason}", reason=reason
            )
        return tr(
            "You planned “{deed}”, but that is no longer possible. {reason}",
            deed=line,
            reason=reason,
        )
    if pile := next((event for event in found if isinstance(event, TookPile)), None):
        shown = sum(event.corn for event in planned if isinstance(event, TookPile))
        return tr(
            "You planned on a pile of {shown} corn, but it holds {corn}.",
            shown=shown,
            corn=pile.corn,
        )
    outcome = deed_line(deeds([*planned[:held], *found])[-1], True)
    if not line:
        return tr("You planned this turn, but it comes out as “{outcome}”.", outcome=outcome)
    if outcome == line:
        return tr("You planned “{deed}”, but what lies on that space has changed.", deed=line)
    return tr("You planned “{deed}”, but it comes out as “{outcome}”.", deed=line, outcome=outcome)


def _other_day(planned: int, found: int) -> str:
    if max(planned, found) > FOOD_DAYS[-1].day:
        return (
            tr("The gears have not turned as far as you planned.")
            if planned > found
            else tr("The gears have turned further than you planned.")
        )
    return tr(
        "You planned that turn for day {planned}, but it falls on day {found}.",
        planned=planned,
        found=found,
    )
