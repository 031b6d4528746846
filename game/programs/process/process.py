"""Starting, hearing from and killing the process in which programs run."""

import json
import os
import subprocess
import tempfile
import threading
import time
import weakref
from contextlib import suppress
from dataclasses import asdict
from queue import Empty, SimpleQueue
from typing import Any

from ..diagnosis import runaways as verdicts
from ..diagnosis.problem import Problem
from ..facts import MAX_MEMORY, STUCK_SECONDS, Task
from . import lifeline
from .handover import python_running
from .scratch import new_scratch_folder

CHECK_SECONDS = 0.02
LONGEST_MESSAGE = 64_000_000


class Runner:
    """One process. It can run program after program, for as long as `is_fit` holds."""

    def __init__(self) -> None:
        self.is_fit = True
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._is_too_big = self._is_stuck = self._has_spoken = False
        self._last_calls: list[str] = []  # Only those at the top of a very deep stack.
        self._last_line = 0
        scratch = new_scratch_folder()
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch.name)
        self._process = subprocess.Popen(
            python_running("programs.inside.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch.name,
            env={**os.environ, **temporary, "PYTHONHASHSEED": "0"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._clean_up = weakref.finalize(self, clean_up, self._process, scratch)
        threading.Thread(target=self._listen, daemon=True).start()

    def submit(self, task: Task) -> None:
        def send() -> None:
            with suppress(OSError, ValueError):  # If the process has died, `receive` will say so.
                assert self._process.stdin
                self._process.stdin.write(json.dumps(vars(task)).encode() + b"\n")
                self._process.stdin.flush()

        self._last_line = 0
        threading.Thread(target=send, daemon=True).start()

    def receive(self, seconds: float) -> dict[str, Any] | None:
        """The next message, or None if none comes in time. A dead process gets a last word too."""
        try:
            message: dict[str, Any] = json.loads(self._lines.get(timeout=max(seconds, 0)))
        except Empty:
            return None
        except ValueError:
            problem = self._cause_of_death()
            self.close()
            return {"problem": asdict(problem)}
        self._last_line = message.get("line") or self._last_line
        self._last_calls = message.get("calls", [])
        self.is_fit = self.is_fit and message.get("fit", True)
        return message

    def close(self) -> None:
        self.is_fit = False
        self._clean_up()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers:
            if greeting := answers.readline():
                # On Windows, a venv's python.exe only starts the process that does the work.
                pid = json.loads(greeting)["pid"]
                lifeline.tie(pid)
                threading.Thread(target=self._watch, args=[pid], daemon=True).start()
            while line := answers.readline(LONGEST_MESSAGE):
                self._has_spoken = True
                self._lines.put(line)
        self._lines.put(b"")

    def _watch(self, pid: int) -> None:
        import psutil

        with suppress(psutil.Error):
            process, spoke_at = psutil.Process(pid), 0.0
            while self._process.poll() is None:
                seconds = sum(process.cpu_times()[:2])
                if self._has_spoken:
                    spoke_at, self._has_spoken = seconds, False
                self._is_stuck = seconds - spoke_at > STUCK_SECONDS
                self._is_too_big = process.memory_info().rss > MAX_MEMORY
                if self._is_stuck or self._is_too_big:
                    process.kill()
                    return
                time.sleep(CHECK_SECONDS)

    def _cause_of_death(self) -> Problem:
        lines = [self._last_line] if self._last_line else []
        if self._is_too_big and len(verdicts.circle_in(self._last_calls[:-3])) > 1:
            return verdicts.endless_recursion(self._last_calls, [])
        if self._is_too_big:
            return verdicts.too_much_memory(lines)
        return verdicts.stuck(lines) if self._is_stuck else verdicts.vanished(lines)


def clean_up(
    process: "subprocess.Popen[bytes]", scratch: "tempfile.TemporaryDirectory[str]"
) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()
    scratch.cleanup()
