"""`/season`: its commands, cards and posts, and the task that carries each season on."""
