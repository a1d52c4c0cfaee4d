"""What a game says about itself. Everything here is made from views and events, never a state."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game import Result
from engine.language import ENGLISH, cached_by_language, mark, speaking, tr
from engine.matching.searching import Index
from engine.standings import Standings
from engine.standings import points as points

ViewT = TypeVar("ViewT")
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)

COLOURS = (mark("Pink"), mark("Blue"), mark("Lime"), mark("Orange"), mark("White"))
"""The players' colours by seat, in English, as steps name them."""
LIST_LENGTH = 25
BUTTON_WIDTH = 36
"""About as many letters as a phone shows of a button, or of a list's title."""


class Choice(Struct, frozen=True):
    """One thing to tap: it takes `steps`, written as a person would type them, or opens `page`."""

    label: str
    steps: str | None = None
    page: str = ""
    detail: str = ""
    aside: bool = False
    """It leads away from the question, as Back does."""
    icon: str = ""
    """One of the game's `ICONS`. The label must do without it."""


class Group(Struct, frozen=True):
    """Buttons, or a drop-down list if it has a title. A list holds steps or pages, not both.

    A button has no room for a detail, so that is written above it.
    """

    choices: Sequence[Choice]
    title: str = ""
    heading: str = ""
    """Text written above the group."""
    across: int = 0
    """How many buttons share a row, if their labels are short enough for more than usual."""


BACK = Choice(mark("Back"), aside=True)


def back() -> Choice:
    """Return `BACK` in the reader's language."""
    return replace(BACK, label=tr(BACK.label))


def lists(title: str, choices: Sequence[Choice]) -> list[Group]:
    """Split the choices into as many drop-down lists as it takes."""
    starts = range(0, len(choices), LIST_LENGTH)
    groups = []
    for number, start in enumerate(starts, 1):
        numbered = tr(
            "{title} ({number} of {total})", title=title, number=number, total=len(starts)
        )
        groups.append(
            Group(choices[start : start + LIST_LENGTH], numbered if len(starts) > 1 else title)
        )
    return groups


class Menu(Struct, frozen=True):
    """An open question, laid out for tapping."""

    prompt: str
    groups: Sequence[Group]
    pictures: Sequence[str]
    """The parts of the board that help to answer it."""
    topic: str
    """What "Explain this" looks up: the English title of a topic."""
    notes: Sequence[str] = ()
    finish: Choice | None = None
    """Ends the turn, so it is set apart."""
    warnings: Sequence[str] = ()
    is_final: bool = False
    """Any answer is played at once. The card says so, because in a plan it is not."""


class Story(Struct, frozen=True):
    headline: str
    lines: Sequence[str]
    milestone: bool = False
    """Worth a ping to those who only watch."""
    shows_board: bool = False
    """Whether to show the board even if the round goes on."""
    found: Sequence[str] = ()
    """The lines that tell its player what they uncovered."""


class StandingAnswer(Struct, frozen=True):
    """A coming question that may be answered in advance."""

    name: str
    prompt: str
    answers: Mapping[str, str]
    """Labels by value. The first is the default, which leaves the question to be asked."""


class Topic(Struct, frozen=True):
    title: str
    text: str
    picture: str | None = None
    aliases: str = ""
    """What players and other editions call it, with commas between."""
    chapter: str = ""
    """The list in which it is offered for tapping, if any."""
    text_for: Callable[[Any], str] | None = None
    """Gives the text for a view, in a game whose rules can differ from one reader to the next."""
    english_title: str = ""
    """It finds the topic in any language, so it is what a control holds."""

    def for_reader(self, view: Any) -> "Topic":
        """Tell the topic by the rules that apply to the view's seat."""
        return replace(self, text=self.text_for(view)) if self.text_for else self


def chapter(title: str, *topics: Topic) -> list[Topic]:
    return [replace(topic, chapter=title) for topic in topics]


@cached_by_language(32)
def _index(topics: tuple[Topic, ...]) -> Index:
    return Index([(topic.title, _other_names(topic), topic.text) for topic in topics])


def _other_names(topic: Topic) -> list[str]:
    return [*filter(None, [topic.english_title, *re.split("[,、]", topic.aliases)])]


@cached_by_language(32)
def guide(topics: Callable[[], Iterable[Topic]]) -> list[Topic]:
    """Make a game's topics once for each language, and give each its English title."""
    with speaking(ENGLISH):
        titles = [topic.title for topic in topics()]
    return [
        replace(topic, english_title=title) for topic, title in zip(topics(), titles, strict=True)
    ]


def look_up(topics: Sequence[Topic], query: str) -> list[Topic]:
    """Find the topics that match, best first: by title or alias, then by text. Forgive typos."""
    found = [topics[number] for number in _index(tuple(topics)).find(query)]
    # A control's English title may be another topic's name in this language.
    return sorted(found, key=lambda topic: topic.english_title != query)


class Pencil(Protocol[ViewT]):
    """A module that lets a player keep private marks on places of the board."""

    @property
    def MARKS(self) -> Mapping[str, str]:  # noqa: N802
        """Map each mark, which is one character, to its label."""

    def places(self, view: ViewT) -> Sequence[Group]:
        """Return lists of the places that can be marked, each named by its choice's `page`."""

    def read(self, text: str) -> str:
        """Parse the marks that a person typed, or raise a `StepError`."""

    def marked(self, view: ViewT, marks: Mapping[str, str]) -> ViewT:
        """Return a view that shows the marks in its words and pictures."""


class Wording(Protocol[ViewT_contra]):
    """A game's words, as a module. Names are inserted as given, so escape them first."""

    @property
    def TITLE(self) -> str: ...  # noqa: N802

    @property
    def PENCIL(self) -> Pencil[Any] | None:  # noqa: N802
        """Return the pencil module, or None for a game with nothing to deduce."""

    @property
    def FORECAST(self) -> Callable[[Any, int, int], Sequence[Topic]] | None:  # noqa: N802
        """Return what tells, for a view, a seat and a number of days, what is coming, if any."""

    def turns_in_game(self, players: int, options: Mapping[str, str]) -> int:
        """Estimate the number of turns in a game, for all the players together."""

    def table_notes(self, players: int, options: Mapping[str, str], docs: str) -> Sequence[str]:
        """List what a lobby must say of its options. `docs` is the manual's address, if any."""

    def menu(self, view: ViewT_contra, page: str, names: Sequence[str] = ()) -> Menu:
        """Lay out the open question of the view's seat. An unknown page gives the first page."""

    def interpret(self, view: ViewT_contra, phrase: str) -> list[str]:
        """Return the canonical steps that a typed phrase stands for, or raise a `StepError`."""

    def suggest(
        self, view: ViewT_contra, step: str, earlier: Sequence[Any] = ()
    ) -> tuple[str, str]:
        """Return a legal step as a person would type it, and a few words on what it does.

        `earlier` holds the events of the steps typed before it, which any price must include.
        """

    def narrate(self, events: Sequence[Any], names: Sequence[str]) -> Story: ...

    def revealed(self, events: Sequence[Any]) -> Sequence[str]:
        """Name the hidden things that these events revealed."""

    def itemised(self, result: Result, events: Sequence[Any]) -> Result:
        """Break the same scores down by finer sources, using the whole game's events."""

    def standing(self, view: ViewT_contra) -> StandingAnswer | None:
        """Return what the view's seat may answer now, so as not to hold up the round later."""

    def when(self, view: ViewT_contra) -> str:
        """Say where the game stands in time, such as "Day 9"."""

    @property
    def TIME_UNIT(self) -> str:  # noqa: N802
        """Return what the game counts its time in: "round", or "day". It is not translated."""

    def date(self, view: ViewT_contra) -> int:
        """Return the number of the day or round in play."""

    def task(self, view: ViewT_contra) -> str:
        """Say what the awaited players are asked for, such as "your turn"."""

    def outlook(self, view: ViewT_contra) -> str:
        """Say what is coming, in a few words."""

    def status(self, view: ViewT_contra, icons: Mapping[str, str] = {}) -> str:
        """Say what the view's seat holds and owes.

        `icons` has the text that shows each of the game's `ICONS`.
        """

    def standings(self, view: ViewT_contra) -> Standings:
        """Return the rules' standings, with the notes that explain them."""

    def describe(self, view: ViewT_contra, names: Sequence[str]) -> str:
        """Describe the whole public position in words."""

    def explain(self, query: str) -> list[Topic]:
        """Return the matching topics, best first. With no query, return all, introduction first."""


AnyWording: TypeAlias = Wording[Any]
