"""Filling in what events lacked when an earlier release stored them."""

from msgspec.structs import replace

from engine.tzolkin.model.events import Advanced, AnyEvent, Offered, Scored, Source


def with_sources(events: list[AnyEvent]) -> list[AnyEvent]:
    return [
        replace(it, source=_source(events[:number]))
        if isinstance(it, Scored) and not it.source
        else it
        for number, it in enumerate(events)
    ]


def _source(before: list[AnyEvent]) -> Source:
    """The first release had three ways to score, and always told of each in the same order."""
    match before:
        case [*_, Offered(), _]:
            return "Chichen Itza"
        case [*_, Advanced(bonus=True)]:
            return "technology"
    return "buildings"
