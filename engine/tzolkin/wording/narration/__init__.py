"""Telling what happened in a turn."""
