"""Starting, hearing from and killing one process in which programs run."""

import marshal
import os
import subprocess
import sys
import threading
import time
import weakref
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue

import psutil

from ...support.language import current_language
from ..facts import ENDED, MAX_MEMORY, STUCK_SECONDS, Fact, Task, encoded, pack, receive, send
from . import lifeline
from .handover import python_running
from .scratch import new_scratch_folder, remove

CHECK_SECONDS = 0.02
ROOM_IN_A_PIPE = 4000


class Process:
    """It can run program after program, for as long as `is_fit` holds."""

    def __init__(self, *options: str) -> None:
        self.is_fit = True
        self._messages: Queue[bytes] = Queue()  # A SimpleQueue can overstay a very short timeout.
        self._is_busy = threading.Event()
        self._has_spoken = False
        self._cause_of_death = "died"
        scratch = new_scratch_folder()
        self._process = subprocess.Popen(
            python_running("programs.inside.worker", *options),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env=environment(str(scratch)),
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._clean_up = weakref.finalize(self, clean_up, self._process, scratch)
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def submit(self, task: Task) -> None:
        def write() -> None:
            with suppress(OSError, ValueError):  # If the process has died, `receive` will say so.
                assert self._process.stdin
                send(self._process.stdin, data)

        fields = {**vars(task), "maze": task.maze and pack(task.maze)}
        data = encoded((current_language(), fields))
        self._is_busy.set()
        if len(data) < ROOM_IN_A_PIPE:
            write()
        else:  # It has to wait for the process to read, and the window must not.
            threading.Thread(target=write, daemon=True).start()

    def receive(self, seconds: float) -> list[Fact] | None:
        """The next facts, or None if none come in time. A dead process gets a last word too."""
        try:
            facts: list[Fact] = marshal.loads(self._messages.get(timeout=max(seconds, 0)))
        except Empty:
            return None
        except EOFError, ValueError, TypeError:
            facts = [(ENDED, self._cause_of_death, {}, False)]
        if facts and type(facts[-1]) is tuple and facts[-1][0] == ENDED:
            self.is_fit = facts[-1][-1]
            self._is_busy.clear()
        return facts

    def close(self) -> None:
        self.is_fit = False
        self._clean_up()
        self._is_busy.set()  # So that the watcher sees that it has gone.

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers:
            if greeting := receive(answers):
                # On Windows, a venv's python.exe only starts the process that does the work.
                pid = marshal.loads(greeting)
                lifeline.tie(pid)
                threading.Thread(target=self._watch, args=[pid], daemon=True).start()
            while message := receive(answers):
                self._has_spoken = True
                self._messages.put(message)
        self._messages.put(b"")

    def _watch(self, pid: int) -> None:
        """Only killing a process stops a line that has all its time, or all its memory."""
        with suppress(psutil.Error):
            process, spoke_at, silent_checks = psutil.Process(pid), 0.0, 0
            while self._is_busy.wait() and self.is_alive:
                seconds = sum(process.cpu_times()[:2])
                if self._has_spoken:
                    spoke_at, silent_checks, self._has_spoken = seconds, 0, False
                silent_checks += process.status() != psutil.STATUS_STOPPED
                silent_for = silent_checks * CHECK_SECONDS
                # A busy laptop gets up to twice as long. Wine misreports another process's time.
                stuck_for = min(max(seconds - spoke_at, silent_for / 2), silent_for)
                is_too_big = process.memory_info().rss > MAX_MEMORY
                if is_too_big or stuck_for > STUCK_SECONDS:
                    self._cause_of_death = "memory" if is_too_big else "time"
                    process.kill()
                    return
                time.sleep(CHECK_SECONDS)


def environment(scratch: str) -> dict[str, str]:
    """Python's own variables may be meant for another Python, so it is told where ours looks."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    ours = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1" * sys.dont_write_bytecode}
    ours["MPLBACKEND"] = "agg"  # A plot opens no window.
    ours["MAZEBALL_LIBRARIES"] = os.pathsep.join(filter(os.path.isabs, sys.path[1:]))
    return kept | ours | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch)


def clean_up(process: subprocess.Popen[bytes], scratch: Path) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()
    remove(scratch)
