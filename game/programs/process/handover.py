"""`python program.py`, or F5 in an editor: open the window on that file instead of running on."""

import os
import subprocess
import sys
from typing import NoReturn

from ...support.folders import PACKAGE

PARENT_VARIABLE = "MAZEBALL_CLOSE_WITH_PARENT"


def python_running(module: str, *arguments: str) -> list[str]:
    """The command that runs `main()` of one of Mazeball's modules in a new process."""
    return [
        sys.executable,
        str(PACKAGE / "programs" / "process" / "bootstrap.py"),
        module,
        *arguments,
    ]


def open_window() -> NoReturn:
    file = getattr(sys.modules.get("__main__"), "__file__", None)
    if not file or not os.path.isfile(file):
        raise RuntimeError("Save your program as a .py file, then run the file to see the ball.")
    # When an editor stops this process, the pipe closes and the window knows to close too.
    with subprocess.Popen(
        python_running("commands.cli", "run", os.path.abspath(file)),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, PARENT_VARIABLE: "1", "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
    ) as window:
        for line in window.stdout or ():
            print(line, end="")
        status = window.wait()
    sys.exit(status or None)
