"""The cards that belong to a person and to no table: home, their games, record and settings."""
