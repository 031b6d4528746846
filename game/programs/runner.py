"""Starting, hearing from and killing the process in which programs run."""

import json
import os
import re
import subprocess
import tempfile
import threading
import weakref
from contextlib import suppress
from dataclasses import asdict
from queue import Empty, SimpleQueue
from typing import Any

from . import verdicts
from .handover import python_running
from .problem import Problem
from .protocol import FILENAME, MAX_MEMORY, Task

MEMORY_CHECK_SECONDS = 0.02
LONGEST_MESSAGE = 64_000_000


class Runner:
    """One process. It can run program after program, for as long as `is_fit` holds."""

    def __init__(self) -> None:
        self.is_fit = True
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._is_too_big = False
        self._last_calls: list[str] = []  # Only those at the top of a very deep stack.
        self._last_line = 0
        scratch = tempfile.TemporaryDirectory(prefix="mazeball-", ignore_cleanup_errors=True)
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the process.
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch.name)
        self._process = subprocess.Popen(
            python_running("programs.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            cwd=scratch.name,
            env={**os.environ, **temporary, "PYTHONHASHSEED": "0"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._clean_up = weakref.finalize(self, clean_up, self._process, scratch, self._errors)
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
                threading.Thread(target=self._watch_memory, args=[pid], daemon=True).start()
            while line := answers.readline(LONGEST_MESSAGE):
                self._lines.put(line)
        self._lines.put(b"")

    def _watch_memory(self, pid: int) -> None:
        import psutil

        with suppress(psutil.Error):
            process, never = psutil.Process(pid), threading.Event()
            while self._process.poll() is None:
                if process.memory_info().rss > MAX_MEMORY:
                    self._is_too_big = True
                    process.kill()
                never.wait(MEMORY_CHECK_SECONDS)

    def _cause_of_death(self) -> Problem:
        self._errors.seek(0)
        report = self._errors.read(100_000).decode(errors="replace")
        stuck_at = re.search(rf'"{FILENAME}", line (\d+)', report)
        lines = [line for line in [int(stuck_at[1]) if stuck_at else self._last_line] if line]
        if self._is_too_big and len(verdicts.circle_in(self._last_calls[:-3])) > 1:
            return verdicts.endless_recursion(self._last_calls, [])
        if self._is_too_big:
            return verdicts.too_much_memory(lines)
        return verdicts.stuck(lines) if "Timeout (" in report else verdicts.vanished(lines)


def clean_up(
    process: "subprocess.Popen[bytes]", scratch: "tempfile.TemporaryDirectory[str]", errors: Any
) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        assert process.stdin
        process.stdin.close()
    errors.close()
    scratch.cleanup()
