"""Tiwanaku (Olivier Grégoire, 2022): the rules, scenarios, words and computer players."""
