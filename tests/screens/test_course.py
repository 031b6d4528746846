"""The map, the examples, the stars and free play."""

import threading

from game.course.lesson import Lesson, all_lessons
from game.course.workbook import Workbook
from game.screens.places import Lessons, Program
from tests.screens.driver import pixel_of

LESSONS = {lesson.name: lesson for lesson in all_lessons()}


def test_new_idea_is_watched_then_guessed_and_then_tried(window):
    window.go(Lessons())
    window.click("Begin")
    assert "Each line is one move." in window.words()
    window.click("Next")
    window.words()
    window.drag(pixel_of(window.screen.replay.animation.board, (2, 3)))
    window.until_shown("You were right!")
    window.click("My turn")
    assert "Press Run when you are ready." in window.words()


def test_wrong_guess_by_keyboard_is_told_where_the_ball_ended(window):
    window.go(Lessons())
    window.press("return", "return", "down", "return")
    window.until_shown("It ended at (2, 3).")


def test_lesson_opens_while_a_slow_stick_is_still_taking_the_others(window, tmp_path, monkeypatch):
    is_open, program = threading.Event(), Lesson.program

    def slowly(lesson, *which):
        if lesson.name == "02_numbers" and which[0] == "starter":
            is_open.wait(5)
        return program(lesson, *which)

    monkeypatch.setattr(Lesson, "program", slowly)
    window.go(Lessons())
    window.click("03b_waves")
    assert "3b · Waves" in window.words() and not (tmp_path / "02_numbers.py").exists()
    is_open.set()
    window.click("Map")
    window.until((tmp_path / "17_queue.py").exists)
    window.play(0.5)
    assert not window.app.overlay.dialog


def test_map_carries_on_after_the_furthest_star(window, tmp_path):
    Workbook(tmp_path, []).award({"01_moves": 3, "03_for": 1})
    window.go(Lessons())
    window.click("Carry on")
    assert "3b · Waves" in window.words()


def test_last_hint_leaves_one_star_until_the_lesson_is_started_again(window, tmp_path):
    def passed():
        window.screen.code.replace_all(LESSONS["01b_alone"].program("solution"))
        window.press("f5")
        window.until_shown("You did it!")
        return Workbook(tmp_path, []).stars["01b_alone"]

    window.go(Lessons())
    for name in ("01b_alone", "Hint", "Last hint (one star only)", "Map", "01b_alone"):
        window.click(name)
    assert passed() == 1 and "One star!" in window.words()
    window.press("ctrl+n")
    window.click("Start again")
    assert "Press Run when you are ready." in window.words()
    assert passed() == 3


def test_runaways_replay_is_cut_short(window, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from mazeball import *\nlevel('classic')\nn = 0\nwhile n >= 0:\n    n += 1"
    )
    window.go(Program(tmp_path / "mine.py"))
    window.until_shown("This loop never ends!")
    assert len(window.screen.live.recording.timeline) < 100


def test_free_play_takes_the_childs_explorer_to_their_own_maze(window, tmp_path):
    (tmp_path / "13_explore.py").write_text(LESSONS["13_explore"].program("solution"))
    (tmp_path / "my-maze.txt").write_text("#####\n#G S#\n#####")
    Workbook(tmp_path, []).award({"13_explore": 3})
    for how, words in (("Run it", "I reached the flag!"), ("Race", "13_explore.py")):
        window.go(Lessons())
        for name in ("Free play", "my-maze.txt", how):
            window.click(name)
        window.until_shown(words)
    assert {lane.player.recording.timeline.maze.goals for lane in window.screen.lanes} == {
        ((1, 1),)
    }
