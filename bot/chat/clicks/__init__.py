"""What each button, list and form does, by the verb that begins its id."""
