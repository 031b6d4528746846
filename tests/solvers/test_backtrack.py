import pytest
from hypothesis import given

import game
from game.maze.directions import DOWN, LEFT, RIGHT, UP, parse_order
from game.solvers import Solution
from game.solvers.orders import ALL_ORDERS
from game.support.errors import InputError
from tests.helpers import drawn, mazes


def solved(drawing, order="DRUL"):
    return Solution(drawn(drawing), "backtrack", parse_order(order))


def by_plain_recursion(maze, order):
    grid, marks = [list(row) for row in maze.split(maze.cells)], []

    def find_way(row, col):
        if not maze.contains((row, col)) or grid[row][col] != 0:
            return False
        grid[row][col] = 2
        marks.append(("enter", row, col))
        if (row, col) in maze.goals or any(find_way(row + dr, col + dc) for dr, dc in order):
            return True
        grid[row][col] = 3
        marks.append(("back", row, col))
        return False

    return find_way(*maze.start), ["".join(map(str, row)) for row in grid], marks


@given(mazes())
def test_every_order_makes_the_marks_of_plain_recursion(maze):
    for order in [*ALL_ORDERS, (DOWN, RIGHT), (UP,)]:
        solution = Solution(maze, "backtrack", order)
        marks = [step for step in solution.steps() if step[0] in ("enter", "back")]
        assert (solution.found, solution.grid, marks) == by_plain_recursion(maze, order)


def test_ball_rolls_back_out_of_a_dead_end():
    assert solved("""
        #####
        #S G#
        # ###
        #####
    """).grid == ["11111", "12221", "13111", "11111"]


def test_classic_maze_gives_the_textbook_map():
    rows = "1111111 1200001 1222001 1112001 1002001 1002001 1002221 1111111"
    assert game.solve("classic").grid == rows.split()


def test_search_does_not_wrap_round_an_open_edge():
    assert not solved("S#G").found


def test_start_on_the_goal_takes_no_moves():
    assert game.solve("classic", goal=(1, 1)).path == [(1, 1)]


def test_depth_has_no_limit():
    assert solved("S" + " " * 200_000 + "G").moves == 200_001


def test_failure_with_fewer_directions_does_not_deny_all_paths():
    assert str(solved("G S", "DR")) == "There is no path that only goes down, right."


def test_list_of_rows_runs_between_its_inner_corners():
    assert game.solve([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]]).path == [(1, 1), (1, 2)]


@pytest.mark.parametrize("rows", [[], [[0, 0], [0]], [[0, 7, 0]], [["#"]], [[300]], [[1] * 3] * 3])
def test_bad_list_is_refused(rows):
    with pytest.raises(InputError):
        game.solve(rows)


@pytest.mark.parametrize(
    "text", ["UDLR", "udlr", "up,down,left,right", "Up Down Left Right", "U,D,L,R"]
)
def test_order_may_be_letters_or_words(text):
    assert parse_order(text) == (UP, DOWN, LEFT, RIGHT)


@pytest.mark.parametrize("text", ["", "DD", "DRULD", "north", "DX"])
def test_bad_order_is_refused(text):
    with pytest.raises(InputError, match="not an order"):
        parse_order(text)
