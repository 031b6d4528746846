"""The code on the screen is true: run as Python, it does what the solver beside it does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze.directions import Direction
from game.narration.solvers import record_solver
from game.solvers import Solution
from game.solvers.orders import ALL_ORDERS
from game.support.language import use_language
from tests.helpers import mazes

orders = st.builds(
    lambda order, count: order[:count], st.sampled_from(ALL_ORDERS), st.integers(1, 4)
)


def execute(maze, solver, order, /, **names):
    exec("\n".join(record_solver(maze, solver, order).listing), names)
    return names


@given(mazes(), orders, st.sampled_from(["en", "zh"]))
def test_backtracking_listing_makes_the_same_marks(maze, order, language):
    use_language(language)
    marks = []

    class Row(list):
        def __setitem__(self, col, mark):
            marks.append(({2: "enter", 3: "back"}[mark], self.number, col))
            super().__setitem__(col, mark)

    grid = [Row(row) for row in maze.split(maze.cells)]
    for number, row in enumerate(grid):
        row.number = number
    execute(maze, "backtrack", order, maze=grid, at_goal=lambda *cell: cell in maze.goals)
    steps = Solution(maze, "backtrack", order).steps()
    assert marks == [step for step in steps if step[0] in ("enter", "back")]


@pytest.mark.parametrize("solver", ["bfs", "astar"])
@given(mazes(), orders)
def test_spreading_listing_visits_the_same_cells(solver, maze, order):
    visits = []

    def at_goal(*cell):
        visits.append(cell)
        return cell in maze.goals

    names = execute(maze, solver, order, maze=maze.split(maze.cells), at_goal=at_goal)
    solution = Solution(maze, solver, order)
    assert visits == [(row, col) for kind, row, col in solution.steps() if kind == "visit"]
    assert (names["path"] or []) == solution.path


@given(mazes(), orders)
def test_wall_listing_rolls_the_same_way(maze, order):
    route = [maze.start]

    def ahead(way):
        return route[-1][0] + way[0], route[-1][1] + way[1]

    execute(
        maze,
        "wall",
        order,
        can_go=lambda way: maze.is_open(ahead(way)),
        go=lambda way: route.append(ahead(way)),
        at_goal=lambda: route[-1] in maze.goals,
        position=lambda: route[-1],
        **Direction.__members__,
    )
    run = record_solver(maze, "wall", order)
    run.record(60)
    balls = [maze.position(cell) for cell in run.timeline.balls]
    assert route == [ball for n, ball in enumerate(balls) if n == 0 or ball != balls[n - 1]]
