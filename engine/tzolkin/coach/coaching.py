"""Tzolk'in's coach, as `engine.coach.Coach` describes it."""

from engine.tzolkin.coach.consequences import told as consequences
from engine.tzolkin.coach.contrasts import contrast, reasons
from engine.tzolkin.coach.hints import hint
from engine.tzolkin.coach.judging import check, judge, outlooks, screen
from engine.tzolkin.coach.lessons import is_teaching, lesson, lesson_deal, lesson_on
from engine.tzolkin.coach.suggesting import suggest

__all__ = [
    "check",
    "consequences",
    "contrast",
    "hint",
    "is_teaching",
    "judge",
    "lesson",
    "lesson_deal",
    "lesson_on",
    "outlooks",
    "reasons",
    "screen",
    "suggest",
]
