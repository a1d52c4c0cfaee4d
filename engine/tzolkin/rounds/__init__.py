"""What happens when a round ends: the calendar, Food Days and the final scoring."""
