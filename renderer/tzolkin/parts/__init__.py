"""What both the whole board and the phone views are made of."""
