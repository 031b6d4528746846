import json

import pytest

from game import solve
from game.levels import read, to_text
from game.levels.draft import Draft, resized
from game.maze.grid import FLOOR, WALL
from game.programs.recording import ProgramRecording, task_for
from tests.helpers import mazeball

DRAWING = "######\n#S$ G#\n##$###\n######"


@pytest.mark.parametrize(
    "text", [DRAWING, DRAWING.replace("$", "💎"), "111111\n1PC0E1\n11C111\n111111"]
)
def test_gems_are_read_and_saved(text):
    level = read(text)
    assert level.maze.gems == ((1, 2), (2, 2)) and read(to_text(level)).maze == level.maze


def test_drawing_with_gems_is_our_own_format():
    assert read(DRAWING).plain


def test_ball_collects_gems_and_rewinding_puts_them_back(tmp_path, runner):
    (tmp_path / "gems.txt").write_text(DRAWING)
    (file := tmp_path / "mine.py").write_text(
        "from mazeball import *\nmaze = level('gems.txt')\nprint(gems_left(), maze[2][2])\n"
        "right(3)\nprint(gems_left())"
    )
    assert json.loads(mazeball("run", file, "--json").stdout)["output"] == "2 0\n1\n"
    timeline = ProgramRecording(task_for(file), runner).finish().timeline
    assert timeline.gems_left() == [(2, 2)]
    timeline.seek(0)
    assert timeline.gems_left() == [(1, 2), (2, 2)] and solve(tmp_path / "gems.txt").moves == 3


def test_gems_are_drawn_rubbed_out_and_kept_through_a_resize():
    draft = Draft(read(DRAWING))
    draft.add_gems([(1, 3), (0, 0), (1, 1)])
    draft.paint([(2, 2)], WALL)
    draft.paint([(1, 2)], FLOOR)
    assert draft.maze.gems == resized(draft.maze, 9, 9).gems == ((1, 3),)
