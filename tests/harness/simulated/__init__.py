"""The real bot in the test's own process, under simcord."""
