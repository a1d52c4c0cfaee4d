"""A worker process: it reads pickled calls from its input and writes back their results."""

import gc
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import Any


def _listen(jobs: queue.SimpleQueue[Any]) -> None:
    """Queue the jobs that arrive on standard input, and exit the process when it closes.

    The input closes however the bot stops, even by `kill -9`, so no long job outlives the bot.
    """
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle.
    if hasattr(os, "nice"):
        os.nice(10)  # People's clicks come first.
    gc.set_threshold(20_000)  # Searches make many short-lived lists, and no cycles.
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    try:
        while True:
            function, arguments = jobs.get()
            pickle.dump(function(*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except Exception:
        traceback.print_exc()
    os._exit(1)  # A normal exit would wait for the listener's hold on the input.


if __name__ == "__main__":
    main()
