"""What happens at a table, in plain Python: no Discord, and no particular game."""
