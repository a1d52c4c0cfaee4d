"""The Discord bot: its command line, chat, tables and storage."""
