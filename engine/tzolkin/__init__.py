"""Tzolk'in: The Mayan Calendar, base game."""
