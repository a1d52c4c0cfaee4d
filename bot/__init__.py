"""The Discord bot: its command line, chat, tables and storage."""

import engine  # noqa: F401 - so that former names can be imported.
