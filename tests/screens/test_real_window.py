"""A real window, with real keys and clicks."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.levels import load
from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desktop():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        del environment["SDL_VIDEODRIVER"]
        yield {**environment, "SDL_VIDEO_X11_WMCLASS": "mazeball"}
        server.terminate()


def test_a_level_is_drawn_with_the_mouse_and_saved_with_the_keyboard(desktop, tmp_path):
    def xdotool(words):
        done = subprocess.run(
            ["xdotool", *words.split()], env=desktop, capture_output=True, text=True, timeout=60
        )
        return done.stdout

    file = tmp_path / "mine.txt"
    with subprocess.Popen([sys.executable, ROOT / "main.py", "edit", file], env=desktop) as app:
        try:
            window = xdotool("search --sync --onlyvisible --class mazeball").split()[-1]
            place = dict(
                line.split("=") for line in xdotool(f"getwindowgeometry --shell {window}").split()
            )
            assert int(place["HEIGHT"]) <= 768 - 80  # Room for a title bar and a taskbar.
            time.sleep(1)
            xdotool(
                f"mousemove --window {window} 480 130 windowfocus {window} sleep 0.5 mousedown 1"
            )
            xdotool(f"sleep 0.2 mousemove --window {window} 480 560 sleep 0.2 mouseup 1 key ctrl+s")
            xdotool("sleep 0.5 key ctrl+q")
            assert app.wait(30) == 0
        finally:
            app.kill()
    maze = load(file).maze
    assert any(not any(maze.is_open((row, col)) for row in range(2, 9)) for col in range(2, 13))
