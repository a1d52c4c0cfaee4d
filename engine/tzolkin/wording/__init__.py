"""Tzolk'in in words. Kept apart from the rules, so that search does not pay for strings."""
