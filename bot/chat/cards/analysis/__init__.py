"""Cards for thinking about a game: suggestions, reviews and What if."""
