"""Seasons: who is in one, who plays whom, its rounds and its standings."""
