from array import array
from itertools import pairwise

import networkx
import pytest
from hypothesis import given

import game
from game import InputError, solve
from game.maze.generate import generate
from game.solvers import SOLVERS, Solution
from tests.helpers import drawn, mazes


def shortest_by_networkx(maze):
    graph = networkx.grid_2d_graph(maze.rows, maze.cols)
    graph.remove_nodes_from([position for position in list(graph) if not maze.is_open(position)])
    lengths = networkx.single_source_shortest_path_length(graph, maze.start)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


@pytest.mark.parametrize("solver", ["bfs", "astar"])
@given(mazes(largest=12))
def test_spreading_searches_find_a_shortest_path(solver, maze):
    assert Solution(maze, solver).moves == shortest_by_networkx(maze)


@pytest.mark.parametrize("solver", SOLVERS)
@given(mazes())
def test_every_path_is_legal_and_is_what_the_map_shows(solver, maze):
    solution = Solution(maze, solver)
    path = solution.path
    if solution.found:
        assert path[0] == maze.start and path[-1] in maze.goals
        assert all(map(maze.is_open, path))
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
        marked = [
            (r, c) for r, row in enumerate(solution.grid) for c, x in enumerate(row) if x == "2"
        ]
        assert sorted(path) == marked


def test_wall_follower_gives_up_on_an_island_without_denying_the_path():
    solution = game.solve("island", solver="wall")
    assert not solution.found
    assert "gave up" in str(solution) and "no path" not in str(solution)
    assert game.solve("island").found


def test_a_star_searches_less_than_breadth_first_in_the_open():
    searched = {name: game.solve("open-room", solver=name).dead_ends for name in ("astar", "bfs")}
    assert searched["astar"] < searched["bfs"]


ROWS = [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]


@pytest.mark.parametrize(
    "rows",
    [
        [array("q", row) for row in ROWS],  # Like numpy's, its rows have eight bytes to a cell.
        [array("d", row) for row in ROWS],
        [tuple(map(bool, row)) for row in ROWS],
        ["".join(map(str, row)) for row in ROWS],
        map(iter, ROWS),
    ],
)
def test_any_sequence_of_rows_is_taken_as_rows(rows):
    assert solve(rows, start=[1, 1]).grid == ["11111", "12221", "11111"]


@pytest.mark.parametrize("rows", [[1, 0, 1], [[0, 2]], 7, [], [[[0]]]])
def test_anything_else_is_bad_input(rows):
    with pytest.raises(InputError):
        solve(rows)


def test_a_star_takes_the_shorter_way_to_a_cell_that_it_has_already_queued():
    for seed in range(40):
        maze = generate(15, 15, seed, loops=0.4)
        assert Solution(maze, "astar").moves == Solution(maze, "bfs").moves


def test_a_star_is_not_misled_by_a_way_that_only_looks_direct():
    maze = drawn("""
        ...#.
        ...#G
        S....
    """)
    assert Solution(maze, "astar").moves == 5
