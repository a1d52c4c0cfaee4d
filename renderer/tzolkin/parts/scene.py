"""All that a picture is drawn from: a view, the players' names and the latest turns."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.game import SeatEvent
from engine.rows import put
from engine.tzolkin.model.events import (
    Advanced,
    Angered,
    AnsweredToll,
    AnyEvent,
    Climbed,
    Ended,
    Gained,
    Lowered,
    Offered,
    Paid,
    PickedUp,
    Placed,
    Restocked,
    Scored,
    SteppedDown,
)
from engine.tzolkin.model.pieces import Space
from engine.tzolkin.model.state import View
from engine.tzolkin.rules import awaited
from engine.tzolkin.turns import placing
from engine.tzolkin.wording.narration.story import deeds
from engine.tzolkin.wording.rulebook.exceptions import Subject, tribe_differs
from renderer.fonts import legible
from renderer.ornament import token
from renderer.palette import SEATS
from renderer.picture import Palette


class Scene:
    def __init__(
        self,
        view: View,
        names: Sequence[str],
        recent: Sequence[Sequence[AnyEvent]],
        palette: Palette | None = None,
        is_for_table: bool = False,
    ) -> None:
        """Build a scene. `recent` has each turn's events, oldest first; the last may be a draft."""
        self.view = view
        self.palette = palette
        self.position = view.position
        self.names = [legible(name, SEATS[seat].name) for seat, name in enumerate(names)]
        self.tokens = [token(seat, name) for seat, name in enumerate(self.names)]
        self.awaited = awaited(view.position)
        self.is_for_table = is_for_table
        """Whether everyone may be reading the picture, which then says where tribes differ."""
        self.reader = view.reader
        seat = view.position.seat if view.seat is None else view.seat
        self.readers_turn = replace(
            view.position, seat=seat, players=put(view.position.players, seat, self.reader)
        )
        """The position with the reader to move, from which the prices of placing come."""
        self.prices = {
            space.gear if space else None: price
            for space, price in placing.prices(self.readers_turn).items()
        }
        """The next worker's price by gear; None is the start space. A full one has no price."""
        self.turns = [events for events in recent if _is_a_turn(events)]
        self.changes = Changes(self.turns[-1] if self.turns else [], view.position.day)

    def seats_differing(self, *subjects: Subject) -> list[int]:
        """List the seats whose tribes change these subjects, if the whole table is reading."""
        return [
            seat
            for seat, player in enumerate(self.position.players)
            if self.is_for_table and tribe_differs(player.fate, *subjects)
        ]


def _is_a_turn(events: Sequence[AnyEvent]) -> bool:
    """Tell whether the events are a turn, rather than an answer given between turns."""
    if any(isinstance(event, AnsweredToll | SteppedDown) for event in events):
        return False
    return bool(deeds(events)) or any(isinstance(event, Ended) for event in events)


class Changes:
    """What the last turn changed, to be marked."""

    def __init__(self, events: Sequence[AnyEvent], today: int) -> None:
        own = [event for deed in deeds(events) for event in deed]
        ended = next((event for event in events if isinstance(event, Ended)), None)
        days_since = today - ended.day if ended else 0

        self.is_draft = bool(own) and ended is None
        self.seat = own[0].seat if own and isinstance(own[0], SeatEvent) else None
        self.placed = {
            Space(event.space.gear, event.space.number + days_since) if event.space else None
            for event in own
            if isinstance(event, Placed) and not event.quick
        }
        self.picked = {event.space for event in own if isinstance(event, PickedUp)}
        self.offered = {event.number for event in own if isinstance(event, Offered)}
        self.temples = {event.temple for event in own if isinstance(event, Climbed | Angered)}
        self.tracks = {event.track for event in own if isinstance(event, Advanced | Lowered)}
        self.scored = any(isinstance(event, Scored) for event in own)
        self.goods = {
            kind
            for event in own
            if isinstance(event, Paid | Gained)
            for kind, _ in event.goods.items()
        }
        self.new_tiles = {
            tile for event in events if isinstance(event, Restocked) for tile in event.tiles
        }
