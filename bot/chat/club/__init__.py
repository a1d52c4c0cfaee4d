"""`/tables` and `/season`, with their cards and posts."""
