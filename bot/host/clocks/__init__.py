"""Working out when things fall due. Nothing here is stored or sent."""
