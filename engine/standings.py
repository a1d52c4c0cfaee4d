"""Who leads, in words that suit any game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Result, Score
from engine.language import tr
from engine.phrasing import commas, labelled


def points(score: float) -> str:
    """Write a score with its quarter points, such as 12½ or −41¼."""
    whole, quarters = divmod(round(abs(score) * 4), 4)
    digits = str(whole) if whole or not quarters else ""
    return f"{'−' if score < 0 else ''}{digits}{('', '¼', '½', '¾')[quarters]}"


class Prospect(NamedTuple):
    """Something on offer, and what it would score for each seat."""

    name: str
    points: Sequence[float]


class Standings(NamedTuple):
    scores: Sequence[Score]
    basis: Sequence[str]
    """Short sentences on what is counted."""
    on_offer: str = ""
    """What the prospects' points are, in a few words."""
    prospects: Sequence[Prospect] = ()

    @property
    def ranking(self) -> list[int]:
        return Result.shared(self.scores).ranking

    @property
    def leaders(self) -> tuple[int, ...]:
        return Result.shared(self.scores).winners

    def in_a_line(self, names: Sequence[str]) -> str:
        return " · ".join(
            f"{names[seat]} {points(self.scores[seat].total)}" for seat in self.ranking
        )

    def in_full(self, names: Sequence[str]) -> str:
        lines = [tr("Scores as things stand:")]
        for seat in self.ranking:
            score = self.scores[seat]
            parts = commas(f"{tr(source)} {points(vp)}" for source, vp in score.parts if vp)
            line = labelled(names[seat], points(score.total))
            lines.append(f"{line} ({parts})" if parts else line)
        if self.basis:
            lines.append(" ".join(self.basis))
        if self.prospects:
            lines.append(tr("On offer, with {on_offer}:", on_offer=self.on_offer))
        for name, each in self.prospects:
            figures = commas(f"{names[seat]} {points(each[seat])}" for seat in self.ranking)
            lines.append(labelled(name, figures))
        return "\n".join(lines)
