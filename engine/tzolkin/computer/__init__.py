"""Computer players: a search over the steps of a turn, and a fitted value of positions."""
