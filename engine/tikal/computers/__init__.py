"""Tikal's computer players."""
