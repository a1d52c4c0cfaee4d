"""Databases to test with: old, large and damaged ones."""
