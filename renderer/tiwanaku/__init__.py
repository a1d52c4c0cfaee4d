"""Pictures of Tiwanaku."""
