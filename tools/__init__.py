"""What makes the files that ship: fitted weights, the list of cities, the README's pictures."""
