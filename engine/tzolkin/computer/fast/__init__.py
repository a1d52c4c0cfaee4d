"""The base game again, for searches: a list of numbers, changed in place, with no words or events.

A test holds it equal to the rules. Fitting compiles it, so its functions keep to what numba knows:
numbers, tuples, lists and each other, imported by name.
"""
