import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.course.families import has_loop
from game.levels import Level, to_text
from game.levels.draft import Draft, empty_room, line_between, resized
from game.levels.survey import survey
from game.maze.generate import STYLES, generate
from game.maze.grid import WALL
from tests.helpers import drawn, mazes

sides = st.integers(5, 24)


@pytest.mark.parametrize("style", STYLES)
@given(sides, sides, st.integers())
def test_new_maze_has_the_size_asked_for_and_one_way_to_everywhere(style, rows, cols, seed):
    maze = generate(rows, cols, seed, style)
    findings = survey(maze)
    assert (maze.rows, maze.cols) == (rows, cols)
    assert findings.shortest.found and findings.unreachable == 0
    assert not has_loop(maze) and not maze.has_open_border


def test_loops_can_be_asked_for():
    assert has_loop(generate(21, 21, 1, loops=0.2))


def test_same_seed_gives_the_same_maze_on_every_python():
    text = "".join(to_text(Level(generate(21, 30, 7, style, 0.1))) for style in STYLES)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "2042604559c73938"


def test_survey_counts_dead_ends_and_unreachable_cells():
    findings = survey(
        drawn("""
            #######
            #S G# #
            # #####
            #######
        """)
    )
    assert findings.sentences() == ["Shortest path: 2 moves", "1 dead end", "1 unreachable cell"]


def test_a_stroke_is_undone_in_one_step_and_spares_the_start():
    draft = Draft(Level(empty_room(5, 6)))
    draft.paint(line_between((1, 1), (1, 3)), WALL)
    draft.paint(line_between((1, 3), (2, 3)), WALL)
    draft.commit()
    painted = drawn("######\n#S## #\n#  # #\n#   G#\n######")
    assert draft.maze == painted and draft.is_unsaved
    draft.undo()
    assert draft.maze == empty_room(5, 6) and not draft.is_unsaved
    draft.redo()
    assert draft.maze == painted


def test_resizing_keeps_the_border():
    assert resized(drawn("####\n#SG#\n####"), 4, 5) == drawn("#####\n#SG #\n#   #\n#####")


@given(mazes(), st.integers(3, 9), st.integers(3, 9))
def test_any_maze_can_be_resized(maze, rows, cols):
    new = resized(maze, rows, cols)
    assert (new.rows, new.cols) == (rows, cols)
