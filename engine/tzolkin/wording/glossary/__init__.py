"""Words for the game's things, which all the other wording shares."""
