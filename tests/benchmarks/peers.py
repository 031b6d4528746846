"""The other libraries, each used as its own documentation shows. Runs in the peers' environment.

peers.py solve LIBRARY FILE    prints the seconds from a list of rows to a path, and its moves
peers.py trace PROGRAM LEVEL
peers.py generate LIBRARY SIDE
"""

import io
import json
import sys
import time


def read(file):
    with open(file) as text:
        lines = text.read().splitlines()
    start, goal = (
        next((r, line.index(letter)) for r, line in enumerate(lines) if letter in line)
        for letter in "SG"
    )
    return [[int(char == "#") for char in line] for line in lines], start, goal


def with_networkx():
    import networkx

    def solve(rows, start, goal):
        graph = networkx.Graph()
        graph.add_edges_from(
            ((r, c), near)
            for r, row in enumerate(rows)
            for c, wall in enumerate(row)
            if not wall
            for near in ((r + 1, c), (r, c + 1))
            if not rows[near[0]][near[1]]
        )
        return networkx.shortest_path(graph, start, goal)

    return solve


def with_pathfinding():
    from pathfinding.core.grid import Grid
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    def solve(rows, start, goal):
        grid = Grid(matrix=rows, inverse=True)
        return BreadthFirstFinder().find_path(
            grid.node(*start[::-1]), grid.node(*goal[::-1]), grid
        )[0]

    return solve


def with_tcod():
    import numpy
    import tcod.path

    def solve(rows, start, goal):
        cost = 1 - numpy.array(rows, dtype=numpy.int8)
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
        finder.add_root(start)
        return finder.path_to(goal).tolist()

    return solve


def with_scipy():
    import numpy
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import breadth_first_order

    def solve(rows, start, goal):
        floor, width = numpy.array(rows, dtype=numpy.int8).ravel() == 0, len(rows[0])
        across = numpy.flatnonzero(floor[:-1] & floor[1:])
        down = numpy.flatnonzero(floor[:-width] & floor[width:])
        ends = numpy.concatenate([across, down]), numpy.concatenate([across + 1, down + width])
        graph = coo_array((numpy.ones(len(ends[0])), ends), shape=(len(floor),) * 2).tocsr()
        came_from = breadth_first_order(graph, start[0] * width + start[1], directed=False)[1]
        path = [goal[0] * width + goal[1]]
        while came_from[path[-1]] >= 0:
            path.append(came_from[path[-1]])
        return path

    return solve


def with_mazeball(solver):
    import game

    return lambda rows, start, goal: game.solve(rows, start=start, goal=goal, solver=solver).path


SOLVERS = {
    "networkx": with_networkx,
    "pathfinding": with_pathfinding,
    "tcod": with_tcod,
    "scipy": with_scipy,
    "bfs": lambda: with_mazeball("bfs"),
    "backtrack": lambda: with_mazeball("backtrack"),
}


def time_solving(library, file):
    solve, maze, times = SOLVERS[library](), read(file), []
    while sum(times) < 0.5 and len(times) < 50:
        began = time.perf_counter()
        path = solve(*maze)
        times.append(time.perf_counter() - began)
    print(json.dumps({"seconds": min(times), "moves": len(path) - 1}))


def generate(side):
    from labyrinth.generate import DepthFirstSearchGenerator
    from labyrinth.maze import Maze

    print(Maze(int(side) // 2, int(side) // 2, DepthFirstSearchGenerator()))


def trace(program, level):
    """Run a Mazeball program's search under PySnooper, with plain lists for its maze."""
    import pysnooper

    rows, start, goal = read(level)
    names = {"maze": rows, "at_goal": lambda *cell: cell == goal}
    names["DIRECTIONS"] = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    with open(program) as file:
        function = "\n\n" + "".join(file.readlines()[2:-1])
    exec(compile(function, program, "exec"), names)
    names["search"] = pysnooper.snoop(io.StringIO())(names["search"])
    sys.setrecursionlimit(100_000)
    began = time.perf_counter()
    names["search"](*start)
    print(json.dumps({"seconds": time.perf_counter() - began}))


if __name__ == "__main__":
    {"solve": time_solving, "trace": trace, "generate": generate}[sys.argv[1]](*sys.argv[2:])
