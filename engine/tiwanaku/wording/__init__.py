"""Everything that Tiwanaku says, in English."""
