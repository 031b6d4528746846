"""Opening a child's file in an editor that this computer has."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ..support.errors import InputError
from ..support.language import _


def editor_command() -> list[str] | None:
    """Thonny, IDLE or a plain editor. Never the system's choice on Windows, which runs the file."""
    places = [
        os.path.expandvars(rf"%{root}%\Thonny\thonny.exe")
        for root in ("ProgramFiles", "ProgramFiles(x86)")
    ]
    places.append(os.path.expandvars(r"%LOCALAPPDATA%\Programs\Thonny\thonny.exe"))
    if thonny := next(filter(None, map(shutil.which, ["thonny", *places])), None):
        return [thonny]
    if os.path.isdir("/Applications/Thonny.app"):
        return ["open", "-a", "Thonny"]
    if find_spec("thonny"):
        return [sys.executable, "-m", "thonny"]
    if find_spec("idlelib") and find_spec("_tkinter"):
        return [sys.executable, "-m", "idlelib", "-e"]
    plain = {"win32": ["notepad"], "darwin": ["open", "-t"]}.get(sys.platform, ["xdg-open"])
    return next((command for command in (["idle", "-e"], plain) if shutil.which(command[0])), None)


def open_in_editor(path: Path) -> None:
    path, command = path.absolute(), editor_command()
    nowhere = subprocess.DEVNULL
    try:
        if command is None:
            raise FileNotFoundError
        # Started from elsewhere, so that a child's random.py cannot break the editor.
        subprocess.Popen(
            [*command, str(path)],
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            cwd=path.anchor,
            start_new_session=True,
        )
    except OSError:
        message = _("no editor could be started. Open this file in one yourself.")
        raise InputError(message, str(path)) from None
