"""A worker process: it reads pickled jobs from its input and writes back the steps chosen."""

import importlib
import os
import pickle
import queue
import signal
import sys
import threading
from random import Random
from typing import Any


def _listen(jobs: queue.SimpleQueue[Any]) -> None:
    """The input closes however the bot stops, `kill -9` too, and that ends even a long thought."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle.
    if hasattr(os, "nice"):
        os.nice(10)  # People's clicks come first.
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    while True:
        module, view, level, seed = jobs.get()
        steps = importlib.import_module(module).choose(view, level, Random(seed))
        pickle.dump(list(steps), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
