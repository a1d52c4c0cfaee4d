"""Looking up a rule, and telling it as it applies to the reader."""

from functools import lru_cache, partial

from msgspec.structs import replace

from engine.tzolkin.expansion.editions import latest
from engine.tzolkin.expansion.state import Fate
from engine.tzolkin.model.state import Player, View
from engine.tzolkin.wording.glossary import prophecies, tribes
from engine.tzolkin.wording.rulebook import board_guide, expansion_guide, rules_guide
from engine.wording import Topic, look_up


@lru_cache(maxsize=32)
def _topics(fate: Fate) -> dict[str, Topic]:
    player = Player(expansion=fate)
    guides = (rules_guide, board_guide, expansion_guide)
    return {topic.title: topic for guide in guides for topic in guide.topics(player)}


def _text_for(title: str, view: View) -> str:
    """Tell a topic for the view's reader, naming the tribe or prophecy that has changed it."""
    fate = view.reader.fate
    text, causes = _topics(fate)[title].text, []
    if text != _topics(replace(fate, tribe=""))[title].text:
        causes.append(("for", tribes.NAMES[fate.tribe]))
    if text != _topics(replace(fate, prophecy=""))[title].text:
        causes.append(("under", prophecies.NAMES[fate.prophecy]))
    if all(name in text for _, name in causes):
        return text
    return f"{text}\nThat is the rule {' '.join(f'{word} {name}' for word, name in causes)}."


_TOPICS = [
    replace(topic, text_for=partial(_text_for, title))
    for title, topic in _topics(Fate(latest())).items()
]


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, query)
