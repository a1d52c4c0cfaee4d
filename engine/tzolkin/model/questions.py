"""The questions that a step can leave open. Snapshots store them under their class names."""

from typing import TypeAlias

from msgspec import Struct

from engine.tzolkin.model.pieces import Goods, Temple, Track


class _Open(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Harvest(_Open, frozen=True):
    field: int


class ChooseTrack(_Open, frozen=True):
    free: bool = False
    optional: bool = False


class PayForAdvance(_Open, frozen=True):
    track: Track


class ChooseBuilding(_Open, frozen=True):
    optional: bool = False
    architecture: bool = True
    in_corn: bool = False


class ChooseConstruction(_Open, frozen=True):
    """The choice at Tikal 4: the first of two buildings, or a monument."""


class PayForBuilding(_Open, frozen=True):
    tile: str
    architecture: bool = True
    over: str = ""
    """The tile that is renovated."""


class PayForTwoTemples(_Open, frozen=True):
    pass


class ChooseTemple(_Open, frozen=True):
    then_another: bool = False
    other_than: Temple | None = None


class Trade(_Open, frozen=True):
    pass


class ChooseAction(_Open, frozen=True):
    optional: bool = False
    """Whether a tile granted the action. If so it may be declined, and its fee is not yet paid."""


class TakeBlock(_Open, frozen=True):
    pass


class Devotion(_Open, frozen=True):
    """The choice that Theology 2 gives: whether to buy a temple step after an offering."""


class PayForDevotion(_Open, frozen=True):
    temple: Temple


class ChooseDays(_Open, frozen=True):
    pass


# Questions of the expansion


class StepDown(_Open, frozen=True):
    """The choice of a temple to step down in, before the first turn."""


class Toll(_Open, frozen=True):
    """The choice of whether to pay a toll for goods, a temple step or a free advance."""

    goods: Goods | None = None
    temple: Temple | None = None
    track: Track | None = None
    seat: int | None = None
    """Who is asked, on a Food Day."""


class ChooseBonus(_Open, frozen=True):
    pass


class ChooseMonument(_Open, frozen=True):
    pass


class LowerTrack(_Open, frozen=True):
    pass


# Nobody is asked these. Each waits for the questions before it, and is then carried out.


class AdvanceDue(_Open, frozen=True):
    track: Track


class FeedingDue(_Open, frozen=True):
    pass


class ProphecyDue(_Open, frozen=True):
    unfed: tuple[int, ...]
    """How many workers went unfed, by seat."""


class CalendarDue(_Open, frozen=True):
    pass


Pending: TypeAlias = (
    Harvest
    | ChooseTrack
    | PayForAdvance
    | ChooseBuilding
    | ChooseConstruction
    | PayForBuilding
    | PayForTwoTemples
    | ChooseTemple
    | Trade
    | ChooseAction
    | TakeBlock
    | Devotion
    | PayForDevotion
    | ChooseDays
    | StepDown
    | Toll
    | ChooseBonus
    | ChooseMonument
    | LowerTrack
    | AdvanceDue
    | FeedingDue
    | ProphecyDue
    | CalendarDue
)
