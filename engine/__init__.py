"""The rules of each game: no Discord, pictures, clock or global randomness."""
