"""Who sits at a table and where it stands: the lobby, seats, channels and parking."""
