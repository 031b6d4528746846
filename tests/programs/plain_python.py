"""Runs a program as it is written. It has the commands, but no rewriting, guard or limits."""

import io
import json
import os
import platform
import subprocess
import sys
import time
import traceback
import warnings

import game
from game.levels import read
from game.programs.facts import Task
from game.programs.inside import log, lookups, recorder, session
from game.support.text import decode

read(decode(b"S.G"))  # The first time is slow, so it is done before this process is copied.


def run(path):
    """It needs a process of its own, and leaves what happened in `plain.json`."""
    os.chdir(path.parent)
    warnings.simplefilter("ignore")
    sys.modules["mazeball"] = game
    sys.setrecursionlimit(30_000)
    facts = log.Log(Task("", str(path)), io.BytesIO())
    calls = recorder.Recorder(facts, [])
    session.current = session.Session(facts, calls, lookups.Lookups(facts, calls, 0), False)
    platform.system()  # On Windows it starts a process, once.
    os.system = subprocess.run = time.sleep = lambda *what, **how: 0
    sys.stdout, failure = io.StringIO(), None
    try:
        exec(compile(path.read_text("utf-8"), "<program>", "exec"), {"__name__": "__main__"})
    except SyntaxError as error:
        failure = [type(error).__name__, error.msg, error.lineno]
    except Exception as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<program>"]
        failure = [type(error).__name__, str(error), lines[-1]]
    except SystemExit:
        pass
    path.with_name("plain.json").write_text(json.dumps([sys.stdout.getvalue(), failure]))
    os._exit(0)
