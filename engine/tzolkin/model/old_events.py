"""Filling in what events lacked when an earlier release stored them."""

from msgspec.structs import replace

from engine.tzolkin.model.events import Advanced, AnyEvent, Offered, Scored, Source


def with_sources(events: list[AnyEvent]) -> list[AnyEvent]:
    return [
        replace(event, source=_source(events[:number]))
        if isinstance(event, Scored) and not event.source
        else event
        for number, event in enumerate(events)
    ]


def _source(before: list[AnyEvent]) -> Source:
    """Work out where points came from, given the events before them.

    The first release had three ways to score, and always emitted their events in the same order.
    """
    match before:
        case [*_, Offered(), _]:
            return "Chichen Itza"
        case [*_, Advanced(bonus=True)]:
            return "technology"
    return "buildings"
