"""What a table decides together: counting votes, and carrying them out."""
