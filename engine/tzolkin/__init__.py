"""Tzolk'in: The Mayan Calendar, with its expansion."""
