from itertools import pairwise

import networkx
import pytest
from hypothesis import given

import game
from game.solvers import SOLVERS, Solution
from tests.helpers import mazes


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
