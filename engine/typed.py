"""From what a person typed or tapped to legal steps, for any game."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game import AnyRules, Effect, Event, IllegalStep, InvalidStep, StepError
from engine.language import tr
from engine.matching.vocabulary import squash, supposing
from engine.wording import AnyWording

MAX_TEXT = 1000
MAX_STEPS = 400
"""The most steps in one turn. A long visit to the market takes about fifty."""

_REMARK = re.compile(r"\([^()]*\)")
_SEPARATOR = re.compile(r"[,;、\r\n]")


def split(text: str) -> list[str]:
    """Split typed text at its separators, keeping empty pieces and dropping bracketed remarks."""
    text = unicodedata.normalize("NFKC", text)  # A Japanese keyboard types full-width commas.
    return [" ".join(piece.split()) for piece in _SEPARATOR.split(_REMARK.sub(" ", text))]


def phrases(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise InvalidStep(
            text[:20] + "…", tr("Type at most {most} characters at a time.", most=MAX_TEXT)
        )
    return list(filter(None, split(text)))


def after_others(error: IllegalStep) -> IllegalStep:
    """Reword a refusal to say that it counts the steps typed before the refused one.

    Those steps are discarded with it, so nobody has seen the position that it describes.
    """
    return IllegalStep(error.step, supposing(error.reason))


class Walk(Struct, frozen=True):
    """Steps taken from some state, and where they led. Nothing is changed by walking."""

    state: Any
    steps: tuple[str, ...] = ()
    events: tuple[Event, ...] = ()
    effect: Effect = Effect()
    """The combined effect of all the steps."""
    forced: tuple[str, ...] = ()
    """The steps taken unasked since the player's last own step."""
    queued: tuple[str, ...] = ()
    """Steps that wait until the open follow-up questions are answered."""


class Walker:
    """Takes steps for one seat, with the forced ones that the player may leave out."""

    def __init__(
        self, rules: AnyRules, wording: AnyWording, seat: int, several_turns: bool = False
    ) -> None:
        """Prepare to take steps for a seat.

        With `several_turns`, what is typed after the end of a turn is queued, not refused.
        """
        self._several_turns = several_turns
        self._rules = rules
        self._wording = wording
        self._seat = seat

    def take(self, walk: Walk, step: str) -> Walk:
        """Take one canonical step, without any forced steps that follow it."""
        state, events = self._rules.apply(walk.state, self._seat, step)
        effect = self._rules.effect(walk.state, self._seat, step)
        return Walk(
            state,
            (*walk.steps, step),
            (*walk.events, *events),
            Effect(effect.reveals or walk.effect.reveals, effect.ends_turn),
            queued=walk.queued[1:] if walk.queued[:1] == (step,) else walk.queued,
        )

    def follow(self, walk: Walk, typed: Sequence[str], queue: bool = False) -> Walk:
        """Take all of the typed phrases, or raise a `StepError` that names the one at fault.

        With `queue`, a follow-up question that they open stops the walk, and the rest waits.
        """
        if queue and self._follow_up_is_open(walk):
            queue = False  # An earlier question must be answered first.
        try:
            return self._settle(self._follow(walk, [], list(typed), queue))
        except IllegalStep as error:
            if self._can_begin(walk, typed[0]):
                raise after_others(error) from error
            raise

    def _can_begin(self, walk: Walk, phrase: str) -> bool:
        """Return whether the phrase's first step is legal now, or was just taken as forced.

        If so, a refusal is about a later position than the one that the player sees.
        """
        try:
            return self._interpret(walk, phrase)[0] in (*self._legal(walk), *walk.forced)
        except StepError:
            return False

    def _follow(self, walk: Walk, steps: list[str], typed: list[str], queue: bool) -> Walk:
        phrase = ""
        while steps or typed:
            if self._several_turns and walk.effect.ends_turn:
                return replace(walk, queued=(*steps, *typed))
            if not steps:
                phrase, *typed = typed
                steps = self._interpret(walk, phrase)
            step, forced = steps[0], self._forced(walk)
            if forced == step:
                return self._follow_forced(walk, steps, typed, queue)
            if forced:
                walk = self._take_forced(walk, forced)
            elif queue and self._follow_up_is_open(walk):
                later = [step for phrase in typed for step in self._interpret(walk, phrase)]
                return replace(walk, queued=(*steps, *later))
            elif walk.queued and step != walk.queued[0] and not self._follow_up_is_open(walk):
                walk = self.resume(walk)  # What was queued was asked for first.
            elif step in walk.forced and step not in self._legal(walk):
                steps = steps[1:]  # Taken unasked already, perhaps by the previous command.
            else:
                steps = steps[1:]
                walk = self._take_typed(walk, step, phrase or step, is_last=not (steps or typed))
        return walk

    def _follow_forced(self, walk: Walk, steps: list[str], typed: list[str], queue: bool) -> Walk:
        """Continue a walk whose next typed step is also the forced one.

        A typed `done` may be the forced step or the answer to the question after it, so try both.
        """
        try:
            return self._follow(self.take(walk, steps[0]), steps[1:], typed, queue)
        except StepError as error:
            after = self.take(walk, steps[0])
            if steps[0] not in self._legal(after) or self._forced(after):
                raise
            try:
                return self._follow(after, steps, typed, queue)
            except StepError:
                raise error from None

    def _take_typed(self, walk: Walk, step: str, phrase: str, is_last: bool) -> Walk:
        if len(walk.steps) >= MAX_STEPS:
            raise InvalidStep(phrase, tr("A turn can have at most {most} steps.", most=MAX_STEPS))
        is_legal = step in self._legal(walk)
        is_last = is_last or self._several_turns
        if is_legal and not is_last and self._rules.effect(walk.state, self._seat, step).final:
            raise InvalidStep(phrase, tr("That step is final, so nothing may be typed after it."))
        try:
            return self.take(walk, step)
        except IllegalStep as error:
            raise IllegalStep(phrase, error.reason) from error

    def _settle(self, walk: Walk) -> Walk:
        while forced := self._forced(walk):
            walk = self._take_forced(walk, forced)
        return walk

    def _take_forced(self, walk: Walk, step: str) -> Walk:
        return replace(self.take(walk, step), forced=(*walk.forced, step))

    def resume(self, walk: Walk) -> Walk:
        """Take the queued steps, if their time has come."""
        if not walk.queued or self._follow_up_is_open(walk):
            return walk
        return self.follow(replace(walk, queued=()), walk.queued, queue=True)

    def completions(self, walk: Walk, text: str) -> list[tuple[str, str]]:
        """List ways to complete half-typed text: the whole text, and a remark on its last step.

        Steps are tried out, so pass a walk on an imagined state.
        """
        typed = phrases(text)
        fragment = typed.pop() if split(text)[-1] else ""
        walk = self.follow(replace(walk, events=()), typed)
        found = self._suggestions(walk, typed, fragment)
        if fragment and len(found) <= 1:
            try:
                whole = self.follow(walk, [fragment])
            except StepError:
                return found
            typed.append(fragment)
            return (found or [(", ".join(typed), "")]) + self._suggestions(whole, typed, "")
        return found

    def _suggestions(self, walk: Walk, typed: list[str], fragment: str) -> list[tuple[str, str]]:
        if walk.effect.final:
            return []
        view, wanted = self._rules.view(walk.state, self._seat), squash(fragment)
        offers = (self._wording.suggest(view, step, walk.events) for step in self._legal(walk))
        return [
            (", ".join([*typed, step]), remark) for step, remark in offers if wanted in squash(step)
        ]

    def _interpret(self, walk: Walk, phrase: str) -> list[str]:
        return self._wording.interpret(self._rules.view(walk.state, self._seat), phrase)

    def _legal(self, walk: Walk) -> tuple[str, ...]:
        question = self._rules.question(walk.state, self._seat)
        return question.steps if question else ()

    def _follow_up_is_open(self, walk: Walk) -> bool:
        question = self._rules.question(walk.state, self._seat)
        return bool(question and question.follow_up)

    def _forced(self, walk: Walk) -> str | None:
        if walk.effect.ends_turn:
            return None
        return self._rules.automatic(self._rules.view(walk.state, self._seat), {})
