"""Pictures of Tzolk'in. `pictures.draw` is the way in."""
