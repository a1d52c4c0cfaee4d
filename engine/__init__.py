"""The rules of each game: no Discord, pictures, files, clock or global randomness."""

from engine import former_names

former_names.install()
