"""The picture of the whole board, with its meshed gears."""
