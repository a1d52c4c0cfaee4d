"""The actions on the five gears, with the buildings, technology and temples that they reach."""
