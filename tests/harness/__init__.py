"""What the tests and the benchmarks share. The modules here need no Discord."""
