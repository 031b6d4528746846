import errno
import os
import shutil
import signal
from contextlib import nullcontext

import pygame
import pytest

from game.levels import load
from game.levels.draft import new_level
from game.screens.places import Build
from tests.screens.driver import pixel_of

PLAIN = "title: Mine\norder: UL\n\n#####\n#S  #\n#  G#\n#####\n"


def paint(window, *positions, button=1):
    window.app.frame(0)
    window.drag(*(pixel_of(window.screen.editor.board, p) for p in positions), button=button)


@pytest.fixture
def editing(window, tmp_path):
    (tmp_path / "stick").mkdir()
    window.file = tmp_path / "stick" / "mine.txt"
    window.file.write_text(PLAIN)
    window.go(Build(load(window.file)))
    paint(window, (1, 2))
    return window


def test_drawing_shows_at_once_whether_the_maze_works(window):
    window.go(Build(new_level()))
    paint(window, (1, 5), (9, 5))
    window.until_shown("No path from start to goal")
    assert "72 unreachable cells" in window.words()
    paint(window, (4, 5), button=3)
    window.until_shown("Shortest path: 20 moves")
    window.click("Undo")
    window.until_shown("No path")


def test_new_level_is_named_saved_and_watched(window, tmp_path):
    window.go(Build(new_level()))
    paint(window, (9, 13), (5, 5), (1, 3))
    window.click("Rename")
    window.type("我的 maze")
    window.press("ctrl+s", "return")
    level = load(tmp_path / "我的-maze.txt")
    assert (level.title, level.maze.goals) == ("我的 maze", ((1, 3),))
    window.click("Watch it")
    window.click("Back")
    assert window.screen.draft.can_undo


def test_flags_can_be_added_and_rubbed_out_but_one_stays(window):
    window.go(Build(new_level()))
    window.click("Extra flag")
    paint(window, (5, 5))
    assert window.screen.draft.maze.goals == ((9, 13), (5, 5))
    paint(window, (9, 13), button=3)
    paint(window, (5, 5), button=3)
    assert window.screen.draft.maze.goals == ((5, 5),)


def test_saving_keeps_the_header(editing):
    editing.press("ctrl+s")
    assert editing.file.read_text() == PLAIN.replace("#S  #", "#S# #")


@pytest.mark.parametrize("leave", ["escape", "ctrl+q"])
def test_leaving_with_unsaved_work_asks(editing, leave):
    editing.press(leave)
    editing.click("Cancel")
    assert not editing.app.navigator.has_quit and editing.screen.draft.is_unsaved
    editing.press(leave)
    editing.click("Save")
    assert "#S# #" in editing.file.read_text() and editing.app.navigator.has_quit != (
        leave == "escape"
    )


def test_closing_asks_about_work_hidden_behind_another_screen(editing):
    editing.click("Watch it")
    editing.post(pygame.QUIT)
    assert not editing.app.navigator.has_quit and "Save your maze?" in editing.words()


def test_file_changed_on_disk_is_not_replaced_unasked(editing):
    editing.file.write_text("someone else's work")
    editing.press("ctrl+s")
    assert "changed by another program" in editing.words()
    editing.press("return", "return")
    assert editing.file.read_text() == "someone else's work"
    assert "#S# #" in editing.file.with_name("mine-2.txt").read_text()


def test_other_format_is_replaced_only_when_asked(window, tmp_path):
    file = tmp_path / "grid.csv"
    file.write_text("1,1,1,1\n1,0,0,1\n1,1,1,1")
    window.go(Build(load(file)))
    window.press("ctrl+s")
    assert file.read_text().startswith("1,1")
    window.click("Replace it")
    assert "#SG#" in file.read_text()


def test_full_disk_says_so_and_loses_nothing(editing, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    editing.press("ctrl+s")
    assert "No space left" in editing.words() and editing.screen.draft.is_unsaved
    assert [file.read_text() for file in editing.file.parent.iterdir()] == [PLAIN]


def test_pulled_stick_offers_another_place(editing, tmp_path):
    shutil.rmtree(editing.file.parent)
    editing.press("ctrl+s")
    editing.click("Save somewhere else")
    editing.press("return")
    assert "#S# #" in (tmp_path / "mine.txt").read_text()


@pytest.mark.parametrize("trouble", [ZeroDivisionError, KeyboardInterrupt])
def test_bug_or_ctrl_c_saves_the_work_and_says_where(editing, tmp_path, capsys, trouble):
    def fail(_seconds):
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        raise trouble

    editing.screen.update = fail
    with pytest.raises(trouble) if trouble is KeyboardInterrupt else nullcontext():
        editing.app.run()
    assert "#S# #" in (tmp_path / "rescued-maze.txt").read_text()
    assert "rescued-maze.txt" in capsys.readouterr().err


def test_unsaved_maze_has_a_copy_on_disk_until_it_is_saved(editing, tmp_path):
    copy = tmp_path / "rescued-maze.txt"
    editing.until(copy.exists)
    assert "#S# #" in copy.read_text()
    editing.press("ctrl+s")
    editing.until(lambda: not copy.exists())


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_logging_off_keeps_the_very_last_stroke(editing, tmp_path, name):
    def draw_and_log_off(_seconds):
        editing.screen.draft.paint([(2, 1)], 1)
        signal.raise_signal(getattr(signal, name))

    editing.screen.update = draw_and_log_off
    with pytest.raises(SystemExit):
        editing.app.run()
    assert "#S# #\n## G#" in (tmp_path / "rescued-maze.txt").read_text()
