"""Working out when things fall due. Nothing here changes a table."""
