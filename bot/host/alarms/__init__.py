"""What happens when its time comes: reminders, timeouts and noticing downtime."""
