"""The `master` level: its own network and search, on the fast path and within the same limits."""
