"""The rules of each game: no Discord, pictures, clock or global randomness."""

from engine import former_names

former_names.install()
