"""What the channel is told, and the courier that posts it."""
