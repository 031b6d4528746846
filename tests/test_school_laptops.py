import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from itertools import combinations

import pygame
import pytest

from game.levels import load
from game.screens.places import Home, Watch
from game.support.language import use_language
from game.support.settings import preferred_language, remember, settings_file
from tests.helpers import ROOT, mazeball
from tests.screens.test_monkey import PROGRAM, SCREENS

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def test_no_sound_device(window, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    window.go(Watch(load("classic")))
    window.press("f9")
    window.play(1)
    assert "nothing to play sound on" in window.words()


def test_sound_is_off_until_switched_on(window):
    window.go(Watch(load("classic")))
    assert not window.app.desk.sounds.is_on
    window.press("f9")
    window.until(pygame.mixer.get_busy)


def test_read_only_install_in_a_path_with_spaces_and_chinese(tmp_path):
    install = tmp_path / "学校 apps"
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, install / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "main.py", install)
    program = tmp_path / "我的 program.py"
    program.write_text("from mazeball import *\nlevel('classic')\nright(4)\ndown(5)")
    files = sorted(install.rglob("*"))
    for path in files:
        path.chmod(0o555)
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    for words in (
        ["run", program, "--no-window"],
        ["export", program, "-o", tmp_path / "图 1.png"],
    ):
        assert (
            subprocess.run(
                [sys.executable, install / "main.py", *words], env=environment
            ).returncode
            == 0
        )
    assert sorted(install.rglob("*")) == files
    for path in files:
        path.chmod(0o755)


def test_home_folder_that_cannot_be_written(window, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("MAZEBALL_SETTINGS", str(tmp_path / "file" / "settings"))
    window.go(Home(tmp_path / "file" / "Mazeball"))
    window.click("Learn to code")
    window.until_shown("could not save")
    window.press("escape", "escape")
    window.click("简体中文")
    assert "关卡" in window.words()


@pytest.mark.parametrize("encoding", ["gbk", "cp1252", "ascii"])
@pytest.mark.parametrize(
    "words", ["check", "solve", "orders", "solve --lang zh", "orders --lang zh"]
)
def test_piped_output_is_utf8_whatever_the_system_prefers(tmp_path, encoding, words):
    (tmp_path / "迷宫.txt").write_text("title: 迷宫 é 🧱\n####\n#SG#\n####", encoding="utf-8")
    done = mazeball(*words.split(), tmp_path / "迷宫.txt", env={"PYTHONIOENCODING": encoding})
    assert (done.returncode, done.stderr) == (0, "")
    assert ("迷宫 é 🧱" in done.stdout) == (words == "check") and "?" not in done.stdout


def started(*words):
    command = [sys.executable, ROOT / "main.py", *words]
    # Started in the background, a shell has its children ignore Ctrl+C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=listen
    )


@posix_only
def test_output_piped_into_head():
    with started("solve", "giant", "--steps") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@posix_only
def test_ctrl_c():
    with started("solve", "giant", "--steps") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("damage", [b"", b"{", b"[1]", b'{"language": ["zh"]}', b"\xff\x00\xfe"])
def test_damaged_settings_file(damage):
    settings_file().parent.mkdir()
    settings_file().write_bytes(damage)
    assert preferred_language() == "en"
    remember("language", "zh")
    assert preferred_language() == "zh"


@pytest.mark.parametrize("size", [(800, 600), (3840, 2160)])
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", SCREENS)
def test_every_button_fits_without_overlapping(window, tmp_path, name, language, size):
    use_language(language)
    (tmp_path / "mine.txt").write_text("####\n#SG#\n####")
    (tmp_path / "mine.py").write_text(PROGRAM)
    window.resize(*size)
    window.go(SCREENS[name](tmp_path))
    window.app.frame(0)
    buttons = [
        spot.rect.inflate(-4, -4)
        for spot in window.app.controls.hotspots
        if spot.name and spot.click
    ]
    assert all(pygame.Rect((0, 0), size).contains(button) for button in buttons)
    for one, other in combinations(buttons, 2):  # A large button may have small ones on it.
        assert not one.colliderect(other) or (one.contains(other) and one.height > 2 * other.height)
