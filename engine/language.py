"""The language in which words and pictures are made, and the functions that translate into it.

A message is a whole English sentence or label, with named places in braces. Babel collects the
messages given to `tr`, its kin and `mark` into the catalogs in `locales`.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from importlib import resources
from typing import ParamSpec, TypeVar

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es-ES": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pt-BR": "Português (Brasil)",
    "ja": "日本語",
}
"""Each language's own name, by Discord's code for it."""
_ALSO_SERVED = {"es-419": "es-ES"}

KeyT = TypeVar("KeyT", bound=Hashable)
ResultT = TypeVar("ResultT")
Arguments = ParamSpec("Arguments")

_language = ContextVar("language", default=ENGLISH)


def served(locale: str | None) -> str:
    """Return the language for a reader with this Discord locale. Any other gets English."""
    language = _ALSO_SERVED.get(locale or "", locale)
    return language if language in LANGUAGES else ENGLISH


def current() -> str:
    return _language.get()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Make all words and pictures in this language, in this thread or task, within the block."""
    token = _language.set(served(language))
    try:
        yield
    finally:
        _language.reset(token)


def call_in(language: str, function: Callable[..., ResultT], *arguments: object) -> ResultT:
    """Call a function in a language. Another thread or process does not inherit the caller's."""
    with speaking(language):
        return function(*arguments)


@cache
def _catalog(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with resources.files("engine").joinpath("locales", f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def tr(message: str, /, **places: object) -> str:
    """Translate a message, and fill in its places."""
    text = _catalog(_language.get()).gettext(message)
    return text.format(**places) if places else text


def trn(singular: str, plural: str, count: int, /, **places: object) -> str:
    """Translate a message in the form that suits a count, which fills the place `{count}`."""
    text = _catalog(_language.get()).ngettext(singular, plural, abs(count))
    return text.format(**{"count": count, **places})


def trc(context: str, message: str, /, **places: object) -> str:
    """Translate a message whose English has several meanings. The context says which is meant."""
    return _catalog(_language.get()).pgettext(context, message).format(**places)


def trnc(context: str, singular: str, plural: str, count: int, /, **places: object) -> str:
    """Translate as `trn` does, in a context as for `trc`."""
    text = _catalog(_language.get()).npgettext(context, singular, plural, abs(count))
    return text.format(**{"count": count, **places})


def mark(message: str) -> str:
    """Have a message collected, but leave it in English until it is passed to `tr`."""
    return message


class Translated(Mapping[KeyT, str]):
    """A table of words that is built once, and read in the language of the moment.

    Each value is a marked message, or a function that translates one.
    """

    def __init__(self, messages: Mapping[KeyT, str | Callable[[], str]]) -> None:
        self._messages = messages

    def __getitem__(self, key: KeyT) -> str:
        message = self._messages[key]
        return tr(message) if isinstance(message, str) else message()

    def __iter__(self) -> Iterator[KeyT]:
        return iter(self._messages)

    def __len__(self) -> int:
        return len(self._messages)


def cached_by_language(
    size: int,
) -> Callable[[Callable[Arguments, ResultT]], Callable[Arguments, ResultT]]:
    """Make a decorator like `lru_cache`, for a function whose result holds translated words."""

    def decorate(function: Callable[Arguments, ResultT]) -> Callable[Arguments, ResultT]:
        remembered: Callable[..., ResultT] = lru_cache(size)(
            lambda _, *arguments, **options: function(*arguments, **options)
        )

        @wraps(function)
        def in_current_language(*arguments: Arguments.args, **options: Arguments.kwargs) -> ResultT:
            return remembered(current(), *arguments, **options)

        return in_current_language

    return decorate
