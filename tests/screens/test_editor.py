"""Writing a program in the window."""

import errno
import os
import shutil
import subprocess
import sys

import pygame
import pytest

from game.course.lesson import BUNDLED, all_lessons
from game.course.workbook import Workbook
from game.levels import load, read
from game.screens.places import Build, Home, Lessons, OneLesson, Program, Watch
from tests.helpers import ROOT
from tests.screens.driver import pixel_in

HEADER = "from mazeball import *\nmaze = level('classic')\n"


@pytest.fixture
def opened(window, tmp_path):
    def open_program(text, runs=False):
        (tmp_path / "mine.py").write_text(HEADER + text, "utf-8")
        window.go(Program(tmp_path / "mine.py", runs_at_once=runs))
        return window.screen.code

    return open_program


def own(code):
    return code.text.removeprefix(HEADER)


def lit_lines(window):
    return set(window.screen.view.lights(window.screen.code.text, 0).lines)


def test_letters_are_typed_until_escape_hands_them_to_the_replay(window, opened):
    code = opened("")
    window.write("m h")
    assert own(code) == "m h" and window.app.overlay.dialog is None
    window.press("escape")
    window.write("n")
    assert own(code) == "m h" and window.screen.view.replay.animation.board.numbers
    window.drag(pixel_in(window, 2, 0))
    window.write("x")
    assert own(code) == "xm h"


@pytest.mark.parametrize("key", ["f5", "ctrl+return"])
def test_what_is_typed_runs_and_is_saved(window, opened, tmp_path, key):
    opened("")
    window.write("right(4)\ndown(5)")
    window.press(key)
    window.until_shown("I reached the flag!")
    window.until_shown("· saved")
    assert (tmp_path / "mine.py").read_text() == HEADER + "right(4)\ndown(5)"


def test_no_line_stays_lit_once_the_text_has_changed(window, opened):
    opened("right(9)", runs=True)
    window.until_shown("Ouch")
    assert lit_lines(window) == {3}
    window.press("home", "return")
    assert lit_lines(window) == set()


def test_input_method_shows_what_it_has_so_far_and_then_types(window, opened):
    code = opened("")
    window.write("# ")
    window.post(pygame.TEXTEDITING, text="migong")
    window.press("backspace")
    assert "migong" in window.words() and own(code) == "# "
    window.post(pygame.TEXTINPUT, text="迷宫")
    assert "migong" not in window.words() and own(code) == "# 迷宫"


def test_mouse_selects_by_dragging_and_by_double_click(window, opened):
    code = opened("first = 1\nsecond = 2")
    window.drag(pixel_in(window, 2, 2), pixel_in(window, 3, 3))
    assert code.selected == "rst = 1\nsec"
    for _ in range(2):
        window.drag(pixel_in(window, 2, 4))
    assert code.selected == "first"


def test_name_is_completed_only_when_asked(window, opened):
    code = opened("")
    window.write("vis\nat_")
    window.click("at_goal")
    assert own(code) == "vis\nat_goal"


def test_pointing_at_a_command_explains_it_and_help_lists_them_all(window, opened):
    opened("at_goal()")
    window.post(pygame.MOUSEMOTION, pos=pixel_in(window, 2, 3))
    window.until_shown("Is the ball on the flag?")
    window.click("Help")
    assert "if can_go(RIGHT):" in window.words()
    window.click("Keys")
    assert "Earlier versions" in window.words()


def test_text_grows_with_ctrl_plus(window, opened):
    opened("")
    before = pixel_in(window, 1, 10)
    window.press("ctrl+=", "ctrl+=")
    assert pixel_in(window, 1, 10)[0] > before[0] + 8


def test_long_file_follows_the_caret_and_the_wheel(window, opened):
    opened("".join(f"n{number} = 1\n" for number in range(500)))
    window.press("ctrl+end")
    assert "n499" in window.words() and "n0 " not in window.words()
    window.post(pygame.MOUSEMOTION, pos=pixel_in(window, 499, 0))
    window.post(pygame.MOUSEWHEEL, y=200)
    assert "n0 " in window.words()


def test_question_dropped_on_a_hole_fills_it_and_run_names_the_hole_that_is_left(window, opened):
    code = opened("")
    window.click("while …:")
    window.drag(window.pixel_called("can_go(RIGHT)"), pixel_in(window, 2, 7))
    assert own(code) == "while can_go(RIGHT):\n    ...\n"
    window.click("Run")
    assert "There is still a hole here. Line 4" in window.words()
    window.click("right()")
    assert own(code) == "while can_go(RIGHT):\n    right()\n" and "hole" not in window.words()


def test_question_dropped_just_beside_a_hole_still_fills_it(window, opened):
    code = opened("say(1)\nif ...:\n    right()\n")
    x, y = pixel_in(window, 3, 4, above=True)
    window.drag(window.pixel_called("at_goal()"), (x, y - 4))
    assert own(code) == "say(1)\nif at_goal():\n    right()\n"


def test_piece_explains_itself_until_it_has_been_used(window, opened):
    opened("")
    window.post(pygame.MOUSEMOTION, pos=window.pixel_called("at_goal()"))
    window.until_shown("Is the ball on the flag?")
    window.click("at_goal()")
    assert "Is the ball on the flag?" not in window.words()


def test_number_and_direction_are_changed_by_a_click(window, opened):
    code = opened("right(3)")
    for column, option in ((6, "7"), (1, "down")):
        window.drag(pixel_in(window, 2, column))
        window.click(option)
    assert own(code) == "down(7)"


def test_block_is_dragged_by_its_number_to_move_it_or_out_to_delete_it(window, opened):
    code = opened("if at_goal():\n    say(1)\nsay(2)\n")
    window.drag(window.pixel_called("say(2)"), pixel_in(window, 4, 6, above=True))
    assert own(code) == "if at_goal():\n    say(1)\n    say(2)\n"
    window.drag(window.pixel_called("if at_goal():"), (100, 300))
    assert own(code) == ""
    window.click("Undo")
    assert "say(2)" in code.text


def test_typing_during_a_drag_calls_the_drag_off(window, opened):
    code = opened("say(1)\nsay(2)")
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.pixel_called("say(2)"), button=1)
    window.press("ctrl+a")
    window.write("x")
    window.post(pygame.MOUSEMOTION, pos=(100, 300))
    window.post(pygame.MOUSEBUTTONUP, pos=(100, 300), button=1)
    assert code.text == "x"


def test_palette_works_from_the_keyboard_and_folds_away(window, opened):
    code = opened("")
    window.press("f6", "return", "down", "return", "escape")
    window.write("#")
    assert own(code) == "right()\ndown()#\n"
    window.click("Hide pieces")
    assert "visited(RIGHT)" not in window.words()


def test_text_that_was_typed_over_comes_back_another_day(window, opened, tmp_path):
    opened("right(4)")
    window.press("ctrl+a")
    window.write("x")
    window.press("escape", "escape")
    window.go(Program(tmp_path / "mine.py"))
    window.press("ctrl+h")
    window.click("Bring it back")
    assert own(window.screen.code) == "right(4)"


@pytest.mark.parametrize(("choice", "kept"), [("Keep this one", "a"), ("Take the other", "b")])
def test_changes_on_both_sides_are_asked_about(window, opened, tmp_path, choice, kept):
    opened("")
    (tmp_path / "mine.py").write_text(HEADER + "b")
    window.screen.code.type("a")
    window.until_shown("Which one do you want?")
    window.click(choice)
    window.until_shown("· saved")
    assert (tmp_path / "mine.py").read_text() == HEADER + kept


def test_work_that_cannot_be_saved_is_not_left_behind(window, opened, tmp_path, monkeypatch):
    def refuse_mine(draft, target, replace=os.replace):
        if target.name == "mine.py":
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(draft, target)

    opened("")
    monkeypatch.setattr("os.replace", refuse_mine)
    window.write("up()")
    window.post(pygame.QUIT)
    assert not window.app.navigator.has_quit
    window.click("Save as")
    window.type("other")
    assert (tmp_path / "other.py").read_text() == HEADER + "up()"


def test_input_asks_in_the_window_and_luck_stays_the_same(window, opened):
    opened("import random\nprint(random.random())\nright(int(input('How far?')))\ndown(5)", True)
    window.until_shown("Your program asks")
    luck = window.screen.live.recording.whole_output.split()[0]
    assert "How far?" in window.words()
    window.type("4")
    window.until_shown("I reached the flag!")
    assert window.screen.live.recording.whole_output == f"{luck}\nHow far?4\n"


def test_new_program_opens_ready_and_is_found_again(window):
    window.go(Home())
    window.click("New program")
    window.write("say(1)")
    window.click("Menu")
    window.click("My programs")
    window.click("my-program.py")
    assert window.screen.code.text.endswith('level("wrong-turns")\n\nsay(1)')


@pytest.mark.parametrize("place", [Watch, Build])
def test_any_maze_gets_a_program_of_its_own(window, place):
    window.go(place(read("######\n#S  G#\n######")))
    window.click("More")
    window.click("Write a program for this maze")
    window.write("right(3)")
    window.click("Run")
    window.until_shown("I reached the flag!")


def test_maze_with_an_apostrophe_in_its_name_is_shown_before_the_first_run(window):
    window.go(Watch(read("title: Ben's maze\n######\n#S  G#\n######")))
    window.press("ctrl+n")
    window.until(lambda: window.screen.view.recording.timeline.maze.cols == 6)


def test_f5_elsewhere_goes_to_the_open_window_with_the_leaders_lesson(window, tmp_path):
    own_lessons, folder = tmp_path / "leader", tmp_path / "child"
    shutil.copytree(BUNDLED / "01_moves", own_lessons / "01_moves")
    (own_lessons / "01_moves" / "lesson.ini").write_text("[lesson]\ntask = Feed the dragon.")
    Workbook(folder, all_lessons(own_lessons)).write_missing()
    window.go(Watch(load("classic")))
    (folder / "mazeball.py").write_text("from game import *")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen([sys.executable, folder / "01_moves.py"], env=environment) as f5:
        try:
            window.until_shown("Feed the dragon.")
            assert f5.wait(30) == 0
        finally:
            f5.kill()


def test_untouched_lesson_waits_for_run_and_escape_closes_only_its_hint(window, tmp_path):
    window.go(Lessons())
    window.click("05_if")
    window.click("Skip")
    window.play(1)
    assert "Press Run when you are ready." in window.words()
    window.press("ctrl+i", "escape")
    assert "Hint 1" not in window.words() and window.screen.focus


def at(row, column):
    return lambda window: window.drag(pixel_in(window, row, column))


def drop(label, row, column):
    return lambda window: window.drag(
        window.pixel_called(label), pixel_in(window, row, column, above=True)
    )


def delete(line):
    return lambda window: window.drag(window.pixel_called(line), (100, 300))


UNTIL_GOAL = ["while …:", "not …", "at_goal()"]
BY_MOUSE = {
    "01_moves": ["down()", "down()", "right()"],
    "02_numbers": [
        *[at(4, 6), "6", "down(1)", at(5, 5), "4"],
        *["left(1)", at(6, 5), "4", "up(1)", at(7, 3), "2"],
    ],
    "03_for": ["down(1)", at(4, 19), "5"],
    "04_while": [
        delete("right(4)  # The flag is not always four cells away."),
        *UNTIL_GOAL,
        "right()",
    ],
    "05_if": [
        delete("right()  # What if there is a wall?"),
        "can_go(RIGHT)",
        "right()",
        "else:",
        "down()",
    ],
    "06_function": [
        delete("go(direction)  # Keep going while the way is free."),
        *["while …:", "can_go(RIGHT)", "go(RIGHT)", at(10, 30), "slide(RIGHT)", "slide(RIGHT)"],
        *[at(11, 7), "DOWN", at(12, 7), "LEFT"],
    ],
    "07_crumbs": ["and …", "not …", "visited(RIGHT)"],
    "08_back": ["back()"],
    "09_recursion": ["walk()", at(6, 10), "at_goal()", "return"],
    "10_overflow": [delete("if n == 0:")],
    "11_return": ["return …"],
    "12_unwind": ["back()", "say(…)", "n"],
    "05c_pits": [
        *UNTIL_GOAL,
        "right()",
        "can_go(RIGHT)",
        at(7, 15),
        "DOWN",
        at(8, 9),
        "down()",
        "up()",
    ],
    "08c_mine": [
        *[
            "def …:",
            "for direction …:",
            "can_go(RIGHT)",
            at(7, 40),
            "and …",
            "not …",
            "visited(RIGHT)",
        ],
        *[at(8, 13), "go(RIGHT)", "return", drop("back()", 10, 5), drop("while …:", 11, 0)],
        *["gems_left()", "my_move()"],
    ],
    "11c_count": ["1 + …"],
    "13_explore": ["if …:", "explore()", "True", drop("back()", 14, 13)],
}


@pytest.mark.parametrize(
    "lesson",
    [each for each in all_lessons() if each.name in BY_MOUSE],
    ids=lambda lesson: lesson.name,
)
def test_lesson_can_be_passed_with_the_mouse_alone(window, tmp_path, lesson):
    window.go(OneLesson(Workbook(tmp_path, all_lessons()), lesson))
    if lesson.idea:
        window.click("Skip")
    for step in [*BY_MOUSE[lesson.name], "Run"]:
        step(window) if callable(step) else window.click(step)
    window.until(lambda: window.screen.live.review)
    assert window.screen.live.review.has_passed, window.screen.code.text


def test_file_that_goes_missing_is_written_again(window, opened, tmp_path):
    opened("up()")
    (tmp_path / "mine.py").unlink()
    window.until((tmp_path / "mine.py").exists)
    assert (tmp_path / "mine.py").read_text() == HEADER + "up()"


def test_lines_that_were_never_run_survive_being_typed_over(window, opened):
    opened("")
    window.write("say('never run')")
    window.press("ctrl+s", "ctrl+a")
    window.write("x")
    window.press("ctrl+s", "ctrl+h", "return")
    assert own(window.screen.code) == "say('never run')"


def test_line_pulled_to_the_left_leaves_its_block(window, opened):
    code = opened("while 1:\n    up()\n    down(2)")
    x, y = window.pixel_called("down(2)")
    window.drag((x, y), (x - 25, y))
    assert own(code) == "while 1:\n    up()\ndown(2)"


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_printed_program_with_no_empty_lines_comes_out_as_printed(window, opened, indent):
    code = opened("")
    window.write(f"for n in range(3):\n{indent}right()\ndown()")
    assert own(code) == "for n in range(3):\n    right()\ndown()"


@pytest.mark.parametrize("colon", [":", ""])
def test_piece_can_be_finished_by_typing(window, opened, colon):
    code = opened("")
    window.click("if …:")
    window.write(f"at_goal(){colon}\nup()")
    assert own(code) == "if at_goal():\n    up()\n"


def test_play_button_runs_what_has_not_been_run(window, opened):
    opened("right(4)\ndown(5)")
    window.play(0.1)
    window.click("Play or pause")
    window.until_shown("I reached the flag!")


def test_click_is_not_lost_when_the_run_changes_while_the_button_is_down(window, opened):
    opened("right(4)\ndown(5)")
    button = window.pixel_called("On to the end")
    window.post(pygame.MOUSEBUTTONDOWN, pos=button, button=1)
    window.press("f5")
    window.until(lambda: window.screen.live.recording.timeline.finished)
    window.screen.view.replay.player.seek(0)
    window.post(pygame.MOUSEBUTTONUP, pos=button, button=1)
    assert "I reached the flag!" in window.words()


def test_letter_of_a_shortcut_is_not_typed(window, opened):
    opened("up()")
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_s, mod=pygame.KMOD_CTRL))
    window.post(pygame.TEXTINPUT, text="s")
    assert own(window.screen.code) == "up()"


def test_long_program_scrolls_by_the_wheel_and_by_its_bar(window, tmp_path):
    (tmp_path / "long.py").write_text("".join(f"line_{n:03} = 0\n" for n in range(100)))
    window.go(Program(tmp_path / "long.py", runs_at_once=False))
    window.post(pygame.MOUSEMOTION, pos=pixel_in(window, 2, 2))
    window.post(pygame.MOUSEWHEEL, y=-2)
    assert "line_005" not in window.words() and "line_006" in window.words()
    area = window.screen.bench.editor.page.area
    window.drag(area.move(-3, 9).topright, area.move(-3, 50).bottomright)
    assert "line_099" in window.words()
