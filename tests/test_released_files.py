"""Everything that Mazeball 1.0.0 stored still opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from game.levels import load, to_text
from game.support.settings import preferred_language
from tests.helpers import mazeball

PASSED = ["01_moves", "02_numbers", "03_for", "04_while", "09_recursion", "13_explore"]


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(Path(__file__).parent / "released" / "1.0.0", tmp_path / "released")


def test_settings(released, monkeypatch):
    monkeypatch.setenv("MAZEBALL_SETTINGS", str(released))
    assert preferred_language() == "zh"


def test_levels(released):
    mine, generated = (released / "learner" / name for name in ("my-maze.txt", "generated.txt"))
    level = load(mine)
    assert (level.title, level.maze.goals) == ("Two flags, open edge", ((1, 4), (3, 0)))
    assert [way.name[0] for way in level.order] == [*"RDLU"]
    assert to_text(level) == mine.read_text()
    assert to_text(load(generated)).endswith(generated.read_text())


def test_stars_and_programs_survive_another_star(released):
    folder = released / "learner"
    programs = {file: file.read_bytes() for file in folder.glob("*.py")}
    workbook = Workbook(folder, all_lessons())
    workbook.write_missing()
    workbook.award({"06_function": 2})
    stars = {**dict.fromkeys([*PASSED, "05_if"], 3), "06_function": 2}
    assert json.loads((folder / "progress.json").read_text())["stars"] == stars
    assert len(programs) == 17 and all(file.read_bytes() == programs[file] for file in programs)


def test_programs_get_the_same_marks_with_a_leaders_lesson(released):
    shutil.copy(released / "lessons/18_own/solution.py", released / "learner/18_own.py")
    done = mazeball("grade", released, "--lessons", released / "lessons", "--json")
    marks = json.loads(done.stdout)["learners"]["learner"]
    started = {
        name: mark["status"] for name, mark in marks.items() if mark["status"] != "not-started"
    }
    assert started == {**dict.fromkeys([*PASSED, "18_own"], "passed"), "05_if": "failed"}


def test_leaders_lesson(released):
    lesson = all_lessons(released / "lessons")[-1]
    assert (lesson.title, lesson.hints) == ("A leader's own lesson", ("Use while.",))
    assert lesson.task.startswith("Keep rolling") and lesson.needs == ("while",)
    assert lesson.mazes[0] == load(lesson.folder / "mazes" / "own-corridor.txt").maze
    assert len(lesson.mazes) > 1
