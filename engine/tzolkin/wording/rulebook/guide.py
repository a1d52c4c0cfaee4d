"""Looking up a rule, and telling it as it applies to the reader."""

from functools import partial

from msgspec.structs import replace

from engine.language import cached_by_language, tr
from engine.tzolkin.expansion.editions import latest
from engine.tzolkin.expansion.state import Fate
from engine.tzolkin.model.state import Player, View
from engine.tzolkin.wording.glossary import prophecies, tribes
from engine.tzolkin.wording.rulebook import board_guide, expansion_guide, rules_guide
from engine.wording import Topic, guide, look_up


@cached_by_language(32)
def _topics(fate: Fate) -> list[Topic]:
    player = Player(expansion=fate)
    guides = (rules_guide, board_guide, expansion_guide)
    return [topic for part in guides for topic in part.topics(player)]


def _text_for(number: int, view: View) -> str:
    """Tell a topic for the view's reader, naming the tribe or prophecy that has changed it."""
    fate = view.reader.fate
    text, tribe, prophecy = _topics(fate)[number].text, "", ""
    if text != _topics(replace(fate, tribe=""))[number].text:
        tribe = tribes.NAMES[fate.tribe]
    if text != _topics(replace(fate, prophecy=""))[number].text:
        prophecy = prophecies.NAMES[fate.prophecy]
    if tribe in text and prophecy in text:
        return text
    if tribe and prophecy:
        cause = tr("That is the rule for {tribe} under {prophecy}.", tribe=tribe, prophecy=prophecy)
    elif tribe:
        cause = tr("That is the rule for {tribe}.", tribe=tribe)
    else:
        cause = tr("That is the rule under {prophecy}.", prophecy=prophecy)
    return f"{text}\n{cause}"


def _usual_topics() -> list[Topic]:
    return [
        replace(topic, text_for=partial(_text_for, number))
        for number, topic in enumerate(_topics(Fate(latest())))
    ]


def explain(query: str) -> list[Topic]:
    return look_up(guide(_usual_topics), query)
