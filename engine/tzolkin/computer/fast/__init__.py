"""The whole game again, for searches: a list of numbers, changed in place, with no words or events.

Each function follows a rule in `engine.tzolkin`, and a test holds the two equal. Fitting compiles
this package, so it keeps to what numba knows: numbers, tuples, lists and functions.
"""
