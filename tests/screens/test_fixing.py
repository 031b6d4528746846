import pytest

from game.screens.places import Program

HEADER = "from mazeball import *\nmaze = level('classic')\n"


def test_fix_it_mends_the_line_runs_it_and_can_be_undone(window, tmp_path):
    (tmp_path / "mine.py").write_text(source := HEADER + "right 4\ndown(5)")
    window.go(Program(tmp_path / "mine.py"))
    window.until_shown("The number goes in the brackets.")
    window.click("Fix it")
    window.until_shown("I reached the flag!")
    window.press("ctrl+z")
    assert window.screen.code.text == source


def test_fix_does_nothing_once_the_text_has_changed(window, tmp_path):
    (tmp_path / "mine.py").write_text(HEADER + "right 4")
    window.go(Program(tmp_path / "mine.py"))
    window.until_shown("Fix it")
    window.press("ctrl+home", "return", "f4")
    assert window.screen.code.text == "\n" + HEADER + "right 4"


def test_slip_of_thinking_is_shown_only_after_two_more_failed_runs(window, tmp_path):
    (tmp_path / "mine.py").write_text(HEADER + "right(3)\ndown(5)")
    window.go(Program(tmp_path / "mine.py", runs_at_once=False))
    for run in range(3):
        window.press("f5")
        window.until(lambda: window.screen.live.fix)
        window.until_shown("Count the cells.")
        assert ("Show me" in window.words()) == (run == 2) and "right(4)" not in window.words()
    window.press("f4")
    assert "The number should be 4, not 3." in window.words()
    window.press("f4")
    window.until_shown("I reached the flag!")


@pytest.mark.parametrize(("moves", "has_confetti"), [("down(5)", True), ("down(6)", False)])
def test_confetti_falls_only_for_a_program_that_works(window, tmp_path, moves, has_confetti):
    (tmp_path / "mine.py").write_text(HEADER + "right(4)\n" + moves)
    window.go(Program(tmp_path / "mine.py"))
    replay = window.screen.view.replay
    window.until(lambda: replay.player.at_end and replay.player.position)
    assert (replay.player.since_found is not None) == has_confetti


def test_run_puts_the_offered_names_away(window, tmp_path):
    (tmp_path / "mine.py").write_text(HEADER)
    window.go(Program(tmp_path / "mine.py", runs_at_once=False))
    window.write("ri")
    assert "Tab" in window.words()
    window.press("f5")
    assert "Tab" not in window.words()


def test_block_is_pushed_in_with_one_click_and_one_undo_takes_it_back(window, tmp_path):
    source = HEADER + "def route():\nright(4)\ndown(5)\n\nroute()\n"
    (tmp_path / "mine.py").write_text(source)
    window.go(Program(tmp_path / "mine.py"))
    window.until_shown("Lines 4 to 5 go together")
    window.click("Fix it")
    window.until_shown("I reached the flag!")
    window.press("ctrl+z")
    assert window.screen.code.text == source
