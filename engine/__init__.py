"""The rules of each game: no Discord, pictures, files, clock or global randomness."""
