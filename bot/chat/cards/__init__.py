"""Private answers: the turn panel, the board, lists and settings."""
