"""Making a large database out of a few games, in any format."""

TABLES = ("tables", "seats", "setups", "turns", "events", "snapshots", "archives", "results")


def copy_games(database, originals, numbers, changed):
    """Add one copy of a game for each of the numbers, taking the originals in turn.

    `changed` maps `column` or `table.column` to the SQL for its new value, in which `n` is the
    copy's number.
    """
    database.execute("PRAGMA synchronous = OFF")
    database.execute("CREATE TEMP TABLE copies (n, original)")
    copies = ((number, originals[number % len(originals)]) for number in numbers)
    database.executemany("INSERT INTO copies VALUES (?, ?)", copies)
    for table in TABLES:
        if columns := [row[1] for row in database.execute(f"PRAGMA table_info({table})")]:
            values = (
                changed.get(f"{table}.{column}", changed.get(column, column)) for column in columns
            )
            rows = f"FROM copies CROSS JOIN {table} ON {columns[0]} = original"
            database.execute(f"INSERT INTO {table} SELECT {', '.join(values)} {rows}")
    database.execute("DROP TABLE copies")
    database.commit()


def remove_games(database, ids):
    database.execute("PRAGMA foreign_keys = ON")
    database.executemany("DELETE FROM tables WHERE id = ?", ([table_id] for table_id in ids))
    database.commit()
