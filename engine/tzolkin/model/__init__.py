"""What the game is made of: its pieces, printed values, state, questions and events."""
