"""Where the points scored during play came from."""

from collections.abc import Sequence

from engine.game import Result, Score
from engine.language import mark
from engine.tzolkin.model.events import AnyEvent, Fed, ProphecyScored, Rewarded, Scored

_SOURCES = (
    mark("temples"),
    mark("Chichen Itza"),
    mark("buildings"),
    mark("technology"),
    mark("prophecies"),
    mark("hunger"),
    mark("during play"),
)


def itemised(result: Result, events: Sequence[AnyEvent]) -> Result:
    earned = [dict.fromkeys(_SOURCES, 0) for _ in result.scores]
    for event in events:
        match event:
            case Scored(seat, vp, source):
                earned[seat][source or "during play"] += vp
            case Rewarded(seat, _, vp):
                earned[seat]["temples"] += vp
            case Fed(seat, _, _, vp):
                earned[seat]["hunger"] += vp
            case ProphecyScored(seat, vp=vp):
                earned[seat]["prophecies"] += vp
    scores = (
        Score(tuple(part for part in (*during.items(), *score.parts[1:]) if part[1]))
        for during, score in zip(earned, result.scores, strict=True)
    )
    return Result(tuple(scores), result.winners)
