"""What can happen to a database file while the bot is stopped."""

from bot.store.disk import files, formats


def remove_database(database):
    for suffix in ("", "-wal", "-shm"):
        files.beside(database, suffix).unlink(missing_ok=True)


def overwrite_with_noise(database):
    size = database.stat().st_size
    database.write_bytes(b"\xa5" * size)


def zero_a_page(database, sql_table):
    with formats.connected(database, "rw") as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        page, size = connection.execute(
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?",
            (sql_table,),
        ).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
