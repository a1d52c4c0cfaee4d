"""The expansion's part of a position, in words. A game without a module has no lines for it."""

from collections.abc import Sequence

from engine.language import tr, trc
from engine.phrasing import commas
from engine.tzolkin.expansion.components import QUICK_SPACES
from engine.tzolkin.model.state import DUMMY, Position
from engine.tzolkin.rounds import food_day, scoring
from engine.tzolkin.wording.glossary import prophecies, quick, tribes
from engine.wording import points


def tribe_lines(position: Position, names: Sequence[str]) -> list[str]:
    if "tribes" in position.modules.names and position.choosing:
        return [tr("The tribes are secret until everyone has chosen.")]
    return [
        tr("{name} leads {tribe}", name=name, tribe=tribes.tribe_text(player.fate))
        for name, player in zip(names, position.players, strict=True)
        if player.fate.tribe
    ]


def prophecy_lines(position: Position, names: Sequence[str]) -> list[str]:
    lines, edition = [], position.edition
    for order, name in enumerate(position.modules.prophecies):
        line = f"{prophecies.NAMES[name]}, {prophecies.timing(position, order)}."
        if name in scoring.prophecies_to_score(position):
            scores = (food_day.prophecy_score(position, seat, name) for seat in range(len(names)))
            standing = commas(
                tr(
                    "{name} {count} ({vp} VP)",
                    name=who,
                    count=points(count),
                    vp=prophecies.signed_points(vp),
                )
                for who, (count, vp) in zip(names, scores, strict=True)
            )
            line += f" {prophecies.omen(name, edition).calamity}"
            line += f" {prophecies.scoring_text(name, edition)} " + tr(
                "Today: {standing}.", standing=standing
            )
        lines.append(line)
    return lines


def quick_lines(position: Position, names: Sequence[str]) -> list[str]:
    if not (slots := quick.schedule(position)):
        return []
    taken = [
        tr("a dummy") if owner == DUMMY else names[owner] for owner in position.modules.quick_spaces
    ]
    lines = [
        tr(
            "Quick spaces: {holders}.",
            holders=commas([*taken, *[trc("a space", "free")] * (QUICK_SPACES - len(taken))]),
        )
    ]
    for slot in slots:
        if slot.tile:
            lines.append(
                tr(
                    "Quick action on days {days}: {action}.",
                    days=slot.days,
                    action=quick.slot_text(position, slot),
                )
            )
    if slots[-1].tile is None:
        lines.append(tr("The quick tiles of Age 2 are face down."))
    return lines
