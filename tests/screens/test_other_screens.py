import errno
import json
import os

import pygame
import pytest

from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from game.levels import load, read
from game.maze.grid import DEAD_END, PATH
from game.screens.places import Home, Lessons, Orders, Play, Program, Race, Watch
from tests.helpers import mazeball
from tests.screens.driver import pixel_of

LESSONS = {lesson.name: lesson for lesson in all_lessons()}
HEADER = "from mazeball import *\nmaze = level('classic')\n"


def test_program_runs_again_when_saved(window, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(HEADER + "right(9)")
    window.go(Program(file))
    window.until_shown("Ouch, a wall!")
    file.write_text(HEADER + "right(4)\ndown(5)\nprint('home')")
    window.until_shown("I reached the flag!")
    window.click("down(5)")
    assert "Line 4 is running." in window.words()


def test_runaway_can_be_stopped(window, tmp_path):
    (tmp_path / "mine.py").write_text(HEADER + "9**9**9")
    window.go(Program(tmp_path / "mine.py"))
    window.until_shown("Stop")
    window.click("Stop")
    window.click("On to the end")
    window.until_shown("You stopped the program.")
    assert "Stop" not in [spot.name for spot in window.app.controls.hotspots]


def test_lesson_is_passed_by_saving_and_the_stars_are_kept(window, tmp_path):
    window.go(Home())
    window.click("Learn to code")
    window.click("04_while")
    window.click("Skip")
    window.click("Hint")
    window.click("Another hint")
    assert "while not at_goal():" in window.words()
    window.click("OK")
    window.click("Run")
    window.until(lambda: window.screen.live.review)
    window.click("Test maze 2")
    window.until_shown("could not stop at the flag")
    (tmp_path / "04_while.py").write_text(LESSONS["04_while"].program("solution"))
    window.until_shown("You did it!")
    assert json.loads((tmp_path / "progress.json").read_text())["stars"] == {"04_while": 3}
    window.click("Next lesson")
    assert "Round the corner" in window.words()


def test_running_a_lessons_file_shows_its_task(window, tmp_path):
    Workbook(tmp_path, all_lessons()).write_missing()
    window.go(Program(tmp_path / "04_while.py"))
    window.until_shown("could not stop at the flag")
    assert "Until you get there" in window.words()


@pytest.mark.parametrize("is_picture", [True, False])
def test_ball_png_becomes_the_ball_if_it_can_be_read(window, tmp_path, is_picture):
    picture = pygame.Surface((30, 20))
    picture.fill((0, 255, 0))
    pygame.image.save(picture, tmp_path / "ball.png")
    if not is_picture:
        (tmp_path / "ball.png").write_text("not a picture")
    window.go(Home(tmp_path))
    window.go(Watch(load("classic")))
    window.press("home")
    red, green, *_ = pygame.display.get_surface().get_at(
        pixel_of(window.screen.replay.animation.board, (1, 1))
    )
    assert (green > 240 and red < 20) == is_picture


def test_race_separates_fewest_cells_from_shortest_path(window):
    window.go(Race(load("old-town")))
    window.press("end")
    window.until_shown("Fewest")
    assert "): Backtrack Shortest path (36): Breadth first" in window.words()


def test_dropped_program_joins_the_race(window, tmp_path):
    (tmp_path / "mine.py").write_text(HEADER + "right(4)\ndown(5)")
    window.go(Race(load("classic")))
    window.post(pygame.DROPFILE, file=str(tmp_path / "mine.py"))
    window.until_shown("Shortest path (9): Backtrack, Breadth first, mine.py")
    assert len(window.screen.lanes) == 3


@pytest.mark.parametrize("cheat", ["watch([[0, 0]])\nright()", "maze[1][1] = 2\nmaze[99][149] = 2"])
def test_program_cannot_win_a_race_by_jumping_or_in_another_maze(window, tmp_path, cheat):
    (tmp_path / "mine.py").write_text(HEADER + cheat)
    window.go(Race(load("giant")))
    window.post(pygame.DROPFILE, file=str(tmp_path / "mine.py"))
    window.press("end")
    window.until_shown("Fewest")
    assert "mine.py" not in window.words().partition("Fewest")[2]


def test_an_order_can_be_picked_from_all_24(window):
    window.go(Orders(load("open-room")))
    window.until_shown("The shortest path has 2 moves.")
    window.click("2 moves")
    assert window.screen.level.order[0].name == "LEFT"


def test_own_moves_become_a_program_that_runs(window, tmp_path):
    window.go(Play(read("######\n#S  G#\n# ####\n######")))
    window.press("v", "up", "s", "up")
    window.drag(pixel_of(window.screen.animation.board, (1, 4)))
    window.until_shown("Your moves, in Python")
    assert "You made it in 5 moves! You beat the solver!" in window.words()
    window.click("Save as a program")
    window.press("return")
    assert (tmp_path / "my-moves.py").read_text().endswith("down()\nback()\nright(3)\n")
    result = json.loads(mazeball("run", tmp_path / "my-moves.py", "--json").stdout)
    assert result["grid"] == ["111111", "122221", "131111", "111111"]


def test_fog_hides_all_but_the_neighbours_of_where_the_ball_has_been(window):
    window.go(Play(load("classic")))
    window.press("f", "right")
    window.play(1)
    maze = window.screen.level.maze
    seen = {maze.position(cell) for cell in window.screen.animation.seen}
    assert seen == {(0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (1, 3), (2, 1), (2, 2)}


def test_stars_of_a_damaged_file_are_won_back(window, tmp_path):
    Workbook(tmp_path, all_lessons()[:3]).write_missing("solution")
    (tmp_path / "progress.json").write_text('{"version": 1, "stars": {"05_if": 2, "06_fu')
    window.go(Lessons())
    window.until_shown("progress.json is damaged")
    assert "Stars: 11 of" in window.words() and not Workbook(tmp_path, []).progress.is_incomplete


def test_full_folder_offers_another_and_the_stars_go_along(window, tmp_path, monkeypatch):
    def save_elsewhere_only(draft, target, replace=os.replace):
        if target.parent == tmp_path:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(draft, target)

    (tmp_path / "01_moves.py").write_text(solution := all_lessons()[0].program("solution"))
    window.go(Lessons())
    window.click("01b_alone")
    window.click("Map")
    monkeypatch.setattr("os.replace", save_elsewhere_only)
    window.click("01_moves")
    window.until_shown("No space left")
    window.click("Use another folder")
    window.type(str(tmp_path / "other"))
    assert Workbook(tmp_path / "other", []).stars == {"01_moves": 3}
    assert (tmp_path / "other" / "01_moves.py").read_text() == solution
    assert window.screen.file.path.parent == tmp_path / "other"


def test_racers_have_searched_as_many_cells_as_each_other_at_every_moment(window):
    window.go(Race(load("old-town")))
    lanes = window.screen.lanes
    window.play(2)
    while not any(lane.is_over for lane in lanes):
        window.play(0.35)
        timelines = [lane.player.recording.timeline for lane in lanes]
        backtracked = sum(
            timelines[0].mark(cell) in (PATH, DEAD_END) for cell in range(len(timelines[0].marks))
        )
        assert backtracked - lanes[0].searched in (0, 1)  # It may be rolling into the next.
        if lanes[0].searched < 40:
            assert window.words().count(f"Cells searched: {lanes[0].searched}") == 2
    assert lanes[0].searched == backtracked > 30
