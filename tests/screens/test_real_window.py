"""A real window, with real keys and clicks."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from game.course.workbook import Workbook
from game.levels import load
from game.screens.places import Lessons
from tests.helpers import ROOT
from tests.screens.driver import pixel_in

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desktop(own_home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    command.append("-noreset")
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        del environment["SDL_VIDEODRIVER"]
        yield {**environment, "SDL_VIDEO_X11_WMCLASS": "mazeball", "HOME": str(own_home)}
        server.terminate()


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def opened(desktop, *words):
    def xdotool(words):
        command = ["xdotool", *(words.split() if isinstance(words, str) else map(str, words))]
        return subprocess.run(
            command, env=desktop, capture_output=True, text=True, timeout=60
        ).stdout

    with subprocess.Popen([sys.executable, ROOT / "main.py", *words], env=desktop) as app:
        try:
            window = xdotool("search --sync --onlyvisible --class mazeball").split()[-1]
            xdotool(f"sleep 0.7 windowfocus {window} sleep 0.3")
            yield window, xdotool
        finally:
            app.kill()


def test_a_level_is_drawn_with_the_mouse_and_saved_with_the_keyboard(desktop, tmp_path):
    file = tmp_path / "mine.txt"
    with opened(desktop, "edit", file) as (window, xdotool):
        height = xdotool(f"getwindowgeometry --shell {window}").partition("HEIGHT=")[2].split()[0]
        assert int(height) <= 768 - 80  # Room for a title bar and a taskbar.
        xdotool(f"mousemove --window {window} 480 130 sleep 0.2 mousedown 1")
        xdotool(f"sleep 0.2 mousemove --window {window} 480 560 sleep 0.2 mouseup 1 key ctrl+s")
        wait_for(file.exists)
    maze = load(file).maze
    assert any(not any(maze.is_open((row, col)) for row in range(2, 9)) for col in range(2, 13))


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        ("de", "question Escape w Escape"),
        ("fr", "question Escape w Escape"),
        ("ru", "question Escape Cyrillic_tse Escape"),
    ],
)
def test_shortcuts_work_on_other_layouts(desktop, tmp_path, layout, keys):
    """If a key did nothing, the Escape after it would leave Build, and nothing would be saved."""
    file, save = tmp_path / "mine.txt", "ctrl+Cyrillic_yeru" if layout == "ru" else "ctrl+s"
    subprocess.run(["setxkbmap", layout], env=desktop, check=True)
    with opened(desktop, "edit", file) as (_window, xdotool):
        xdotool(f"key --delay 150 {keys} {save}")
        wait_for(file.exists)
    assert load(file).maze.rows == 11


def stars_in(folder):
    return Workbook(folder, []).stars


def test_first_lesson_is_passed_by_keyboard_alone(desktop, tmp_path):
    with opened(desktop, "workshop", tmp_path) as (_window, xdotool):
        xdotool("key --delay 400 Return Return Down Return Return sleep 0.5")
        xdotool(["type", "--delay", 30, "down()\rdo\t()\rright()"])
        xdotool("key F5")
        wait_for(lambda: stars_in(tmp_path) == {"01_moves": 3})
        wait_for(lambda: (tmp_path / "01_moves.py").read_text().endswith("down()\nright()"))


def test_explorer_is_built_by_mouse_alone(desktop, tmp_path, window):
    """The driver's window does the same, to tell where each thing is in the real one."""
    with opened(desktop, "workshop", tmp_path / "real") as (real, xdotool):
        xdotool(f"windowsize {real} 1280 720 sleep 0.5")
        window.go(Lessons())
        for name in ("13_explore", "Skip", "if …:", "explore()", "True", "back()", "Run"):
            path = [window.pixel_called(name)]
            if name == "back()":
                path.append(pixel_in(window, 14, 13, above=True))
            window.drag(*path)
            moves = [f"mousemove --window {real} {x} {y} sleep 0.15" for x, y in path]
            xdotool(f"{moves[0]} mousedown 1 sleep 0.05 {moves[-1]} mouseup 1 sleep 0.3")
        wait_for(lambda: stars_in(tmp_path / "real") == {"13_explore": 3})


def test_typing_survives_a_killed_window(desktop, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("")
    with opened(desktop, "run", file) as (_window, xdotool):
        xdotool(["type", "--delay", 30, "a_b = [1]"])
        wait_for(lambda: file.read_text().endswith("]"))
    assert file.read_text() == "a_b = [1]"


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize("layout", ["de", "fr"])
def test_signs_behind_altgr_and_dead_keys_can_be_typed(desktop, tmp_path, layout):
    file = tmp_path / "mine.py"
    file.write_text("")
    subprocess.run(["setxkbmap", layout], env=desktop, check=True)
    with opened(desktop, "run", file) as (_window, xdotool):
        xdotool("key --delay 80 bracketleft underscore numbersign dead_circumflex e bracketright")
        wait_for(lambda: file.read_text("utf-8").endswith("]"))
    assert file.read_text("utf-8") == "[_#ê]"


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_text_goes_to_and_from_other_applications(desktop, tmp_path):
    file, xclip = tmp_path / "mine.py", ["xclip", "-selection", "clipboard"]
    file.write_text("")
    with opened(desktop, "run", file) as (_window, xdotool):
        subprocess.run(xclip, input="# 迷宫\nup()".encode(), env=desktop, check=True)
        xdotool("key --delay 150 ctrl+v x ctrl+a ctrl+c")
        copied = subprocess.run([*xclip, "-o"], env=desktop, capture_output=True, timeout=20)
    assert copied.stdout.decode() == "# 迷宫\nup()x"
