"""Pictures of Tikal."""
