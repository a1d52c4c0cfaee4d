"""Pictures of one part of the game each, sized for a phone."""
