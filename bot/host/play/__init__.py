"""The game itself: drafts, turns, snapshots, views, computers and ratings."""
