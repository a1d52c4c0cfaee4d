"""What a person decides alone: settings, notes, watching and being forgotten."""
