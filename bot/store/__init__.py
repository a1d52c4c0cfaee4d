"""All SQL. Modules here build statements and read rows; `Store.transaction` runs the writes."""
