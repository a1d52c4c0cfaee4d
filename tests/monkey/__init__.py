"""Random people using every command and control, while promises about the whole bot are checked."""
