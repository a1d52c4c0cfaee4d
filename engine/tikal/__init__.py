"""Tikal (Kramer and Kiesling, 1999): the rules, their words and the computer players."""
