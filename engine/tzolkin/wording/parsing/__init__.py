"""Turning what a player types into steps."""
