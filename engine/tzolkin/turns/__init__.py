"""What a player does in a turn: begging, placing workers and picking them up."""
