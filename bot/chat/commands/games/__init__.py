"""Each game's own slash commands."""
