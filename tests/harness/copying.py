"""Making a large database out of a few games, in any format."""

TABLES = ("tables", "seats", "setups", "turns", "events", "snapshots", "archives", "results")


def copy_games(database, originals, numbers, changed):
    """Copy `n` is of each original in turn. `changed` has SQL by `column` or `table.column`."""
    database.execute("PRAGMA synchronous = OFF")
    database.execute("CREATE TEMP TABLE copies (n, original)")
    copies = ((n, originals[n % len(originals)]) for n in numbers)
    database.executemany("INSERT INTO copies VALUES (?, ?)", copies)
    for table in TABLES:
        if columns := [it[1] for it in database.execute(f"PRAGMA table_info({table})")]:
            values = (changed.get(f"{table}.{it}", changed.get(it, it)) for it in columns)
            rows = f"FROM copies CROSS JOIN {table} ON {columns[0]} = original"
            database.execute(f"INSERT INTO {table} SELECT {', '.join(values)} {rows}")
    database.execute("DROP TABLE copies")
    database.commit()


def remove_games(database, ids):
    database.execute("PRAGMA foreign_keys = ON")
    database.executemany("DELETE FROM tables WHERE id = ?", ([it] for it in ids))
    database.commit()
