"""Tzolk'in's colours and icons."""
