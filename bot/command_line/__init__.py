"""The `tzolkin` command, and what each of its subcommands does."""
