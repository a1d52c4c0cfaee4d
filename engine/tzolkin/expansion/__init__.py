"""Tribes & Prophecies."""
