"""Teaching Tzolk'in: lessons, suggestions and verdicts."""
