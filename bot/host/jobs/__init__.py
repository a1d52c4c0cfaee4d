"""Running things: background tasks, locks, worker processes, drawing and stopping."""
