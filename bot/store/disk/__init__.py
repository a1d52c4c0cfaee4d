"""The database as files: their formats and permissions, backups, and restoring one."""
