"""The scratch folder in which a program runs."""

import os
import re
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

NAME = re.compile(r"mazeball-run-(\d{1,9})-\w+")


def new_scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    sweep_up()
    prefix = f"mazeball-run-{os.getpid()}-"
    return tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True)


@cache
def sweep_up() -> None:
    """Delete the folders of any Mazeball that was killed before it could."""
    with suppress(OSError):
        for folder in Path(tempfile.gettempdir()).glob("mazeball-run-*"):
            if (name := NAME.fullmatch(folder.name)) and not psutil.pid_exists(int(name[1])):
                shutil.rmtree(folder, ignore_errors=True)
