"""The SQL for each kind of thing that is stored: functions that build statements and read rows."""
