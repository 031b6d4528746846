"""The one owner of the processes in which programs run."""

import threading

from .process import Process


class Runner:
    """It lends out processes, and takes back those that are fit for another program."""

    def __init__(self, keeps_warm: bool = False) -> None:
        """With `keeps_warm`, one that cannot be used again is replaced before it is needed."""
        self._keeps_warm = keeps_warm
        self._idle: list[Process] = []
        self._lent: set[Process] = set()
        self._lock = threading.RLock()

    def warm_up(self) -> None:
        with self._lock:
            if not self._idle:
                files = ["--prepare-files"] if self._keeps_warm else []  # Only if there is time.
                self._idle.append(Process("--prepare-levels", *files))

    def lend(self) -> Process:
        with self._lock:
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().close()
            process = self._idle.pop() if self._idle else Process()
            self._lent.add(process)
            return process

    def take_back(self, process: Process, is_done: bool) -> None:
        with self._lock:
            is_ours = process in self._lent
            self._lent.discard(process)
            if is_wanted := is_ours and is_done and process.is_fit:
                self._idle.append(process)
            elif is_ours and self._keeps_warm:
                self.warm_up()
        if not is_wanted:
            process.close()

    def close(self) -> None:
        with self._lock:
            processes, self._idle, self._lent = [*self._idle, *self._lent], [], set()
        for process in processes:
            process.close()
