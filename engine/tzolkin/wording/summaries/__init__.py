"""Telling how a game stands, and what the coming days hold."""
