import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels import load
from game.maze.directions import DOWN, LEFT, RIGHT, TEXTBOOK_ORDER, UP
from game.narration.solvers import record_solver
from game.replay import timeline
from game.replay.player import Player
from game.replay.quiz import Quiz
from game.solvers import SOLVERS, Solution
from tests.helpers import drawn, mazes

FORK = drawn("""
    #####
    #S G#
    # ###
    #####
""")


def recorded(maze, solver="backtrack"):
    run = record_solver(maze, solver, TEXTBOOK_ORDER)
    run.record(60)
    return run


def everything_shown(run):
    panel, line = run.panel(), run.timeline
    return bytes(line.marks), line.ball, run.caption(), run.lit_lines(), run.rows(0, panel.length)


@pytest.mark.parametrize("solver", SOLVERS)
@given(mazes(), st.randoms())
def test_seeking_shows_the_same_as_playing_up_to_there(solver, maze, random):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timeline, "STEPS_PER_KEYFRAME", 8)
        patch.setattr(timeline, "CHUNK", 16)
        run = recorded(maze, solver)
        player, played = Player(run), [everything_shown(run)]
        while not player.at_end:
            player.step_forward()
            played.append(everything_shown(run))
        solution = Solution(maze, solver)
        assert (maze.digits(run.timeline.marks), run.caption()) == (solution.grid, str(solution))
        for position in random.choices(range(len(played)), k=15):
            player.seek(position)
            assert everything_shown(run) == played[position]


@pytest.mark.parametrize("frames", [1, 7, 600])
def test_motion_follows_the_clock_and_not_the_frame_count(frames):
    reference, player = (Player(recorded(load("hedges").maze), 5) for _ in range(2))
    reference.update(6.01)
    for _ in range(frames):
        player.update(6.01 / frames)
    assert player.position == reference.position > 30


def test_stack_shows_what_each_call_has_tried_and_returns():
    run = recorded(FORK)
    while not run.caption().startswith("Dead end"):
        run.timeline.seek(run.timeline.position + 1)
    assert [(row.text, row.status, row.tried) for row in run.rows(0, 9)] == [
        ("find_way(2, 1)", "returns False", 4),
        ("find_way(1, 1)", "waiting", 0),
    ]
    assert run.row_of(FORK.start_cell) == 1


def test_step_over_skips_a_whole_call_and_step_out_finishes_one():
    player = Player(recorded(FORK))
    player.seek(1)
    player.step_over()
    assert player.recording.caption() == "Dead end at (2, 1). Mark it 3 and roll back to (1, 1)."
    player.step_out()
    assert player.recording.rows(0, 9)[0].status == "returns True"
    assert player.recording.depth_at(player.position) == 0


def test_quiz_stops_at_forks_and_dead_ends_and_keeps_score():
    player = Player(recorded(FORK))
    quiz = Quiz(player.recording.timeline, TEXTBOOK_ORDER)
    player.should_wait = quiz.is_asking
    player.update(100)
    assert FORK.position(player.recording.timeline.ball) == (1, 1)
    quiz.answer(RIGHT)
    assert quiz.explanation.startswith("Not quite") and "down" in quiz.explanation
    player.update(100)
    quiz.answer(UP)
    player.update(100)
    assert player.at_end and quiz.score == "Score: 1 of 2"


def test_queue_lists_cells_in_the_order_they_are_taken():
    run = record_solver(FORK, "bfs", (RIGHT, DOWN, UP, LEFT))
    run.timeline.seek(4)
    assert [row.text for row in run.rows(0, 9)] == ["(1, 2)", "(2, 1)"]


def test_a_star_queue_shows_each_cells_promise_with_the_best_first():
    run = recorded(load("old-town").maze, "astar")
    run.timeline.seek(72)
    promises = [tuple(map(int, re.findall(r"\d+", row.status))) for row in run.rows(0, 99)]
    assert len(promises) == 8 and promises == sorted(promises, key=lambda p: (sum(p), p[1]))
    assert (7, 31) in promises  # The cell (4, 3): down 4, right 2, up 1.
