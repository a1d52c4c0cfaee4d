"""A game's coach at a table: lessons, suggestions and reviews."""
