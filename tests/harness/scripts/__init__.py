"""What runs inside the processes that the tests start."""
