"""An unedited program in the window."""

import threading

from game.levels import load
from game.programs.diagnosis.rules import diagnose
from game.screens.places import Home, Program, Race
from tests.programs.test_following import NO_MAZES, ROWS, recursion


def test_a_dropped_solver_is_followed_changed_and_raced(window, tmp_path):
    (tmp_path / "homework.py").write_text(recursion())
    window.go(Home())
    window.app.navigator.drop(tmp_path / "homework.py")
    window.until_shown("I took grid as the maze")
    window.click("Change")
    window.press("0")
    window.until_shown("No maze is shown")
    window.press("f10", "1")
    window.until_shown("I took grid as the maze")
    window.press("f7", "end")
    window.until_shown("It is a draw!")
    assert [lane.moves for lane in window.screen.lanes] == [6, 6, 6]


def test_a_race_moves_to_the_maze_of_a_program_that_has_its_own(window, tmp_path):
    (tmp_path / "homework.py").write_text(recursion(goal="r * c > 15"))
    window.go(Race(load("classic")))
    window.app.navigator.drop(tmp_path / "homework.py")
    window.until_shown("Race: homework.py")
    window.press("end")
    window.until_shown("It is a draw!")
    assert [lane.moves for lane in window.screen.lanes] == [6, 6, 6]


def test_the_call_tree_takes_the_place_of_a_missing_maze(window, tmp_path):
    (tmp_path / "f.py").write_text(NO_MAZES["factorial"])
    window.go(Program(tmp_path / "f.py"))
    window.until_shown("The program ended after 6 calls.")
    assert "f(5) → 120" in window.words() and "f(4) → 24" in window.words()


def test_a_maze_can_be_pasted_into_a_program_that_reads_it(window, tmp_path, monkeypatch):
    monkeypatch.setattr("game.screens.program.clipboard_text", lambda: "\n".join(ROWS))
    (tmp_path / "judge.py").write_text(recursion("import sys\ngrid = list(sys.stdin)\n"))
    window.go(Program(tmp_path / "judge.py"))
    for button in ("Paste many lines", "No more lines"):
        window.until_shown(button)
        window.click(button)
    window.until_shown("I reached the flag!")


def test_typing_goes_on_while_a_run_is_being_judged(window, tmp_path, monkeypatch):
    has_begun, may_end = threading.Event(), threading.Event()

    def slowly(search):
        has_begun.set()
        may_end.wait(20)
        return diagnose(search)

    monkeypatch.setattr("game.programs.running.diagnose", slowly)
    (tmp_path / "mine.py").write_text("from mazeball import *\nlevel('classic')\n")
    window.go(Program(tmp_path / "mine.py"))
    window.until(has_begun.is_set)
    window.write("#hi")
    assert "#hi" in window.words() and window.screen.live.problem is None
    may_end.set()
    window.until(lambda: window.screen.live.problem)
