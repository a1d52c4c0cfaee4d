"""Everything that Tikal says, in English."""
