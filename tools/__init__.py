"""What makes the files that ship: the computers' weights and the README's pictures."""
