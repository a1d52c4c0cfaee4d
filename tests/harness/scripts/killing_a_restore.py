"""`killing_a_restore.py PORT FOLDER BACKUP` kills a restore before each of its file operations.

Each try works on its own duplicate of FOLDER, named by its number. The last is not killed.
"""

import os
import shutil
import signal
import sys
from itertools import count
from pathlib import Path

from bot.store.disk import restoring

OPERATIONS = (
    "open",
    "os.remove",
    "os.rename",
    "os.mkdir",
    "os.rmdir",
    "os.chmod",
    "sqlite3.connect",
)


def restore_until(operation_number, database, backup):
    numbers = count()

    def kill_in_time(event, _):
        if event in OPERATIONS and next(numbers) == operation_number:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(kill_in_time)
    restoring.restore(database, backup, 0, lambda _: None)
    os._exit(0)


if __name__ == "__main__":
    folder, backup = map(Path, sys.argv[2:])
    for number in count():
        duplicate = shutil.copytree(folder, Path("tries", str(number)))
        if os.fork() == 0:
            restore_until(number, duplicate / "games.db", backup)
        if not os.WIFSIGNALED(os.wait()[1]):
            break
