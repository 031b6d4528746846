"""The Python shown beside each solver. Every listing is a true program: the tests run them.

In the templates, `@name` at the end of a line labels it, so that a step can light it up.
"""

from dataclasses import dataclass

from ..maze.directions import DOWN, LEFT, RIGHT, UP, Order
from ..maze.grid import Maze
from ..solvers.wall import CLOCKWISE
from ..support.language import N_, _

NEIGHBOUR = {DOWN: "row + 1, col", RIGHT: "row, col + 1", UP: "row - 1, col", LEFT: "row, col - 1"}

COMMENTS = (
    N_("off the edge"),
    N_("wall, or marked"),
    N_("try this cell"),
    N_("dead end"),
    N_("oldest first"),
    N_("no path"),
    N_("moves to go"),
    N_("find a wall"),
    N_("a full circle"),
    N_("clockwise"),
)  # The templates' comments, listed for the translators.


@dataclass(frozen=True)
class Listing:
    lines: list[str]
    labels: dict[str, int]

    @classmethod
    def labelled(cls, template: str) -> Listing:
        parts = [line.partition(" @") for line in template.strip("\n").split("\n")]
        labels = {label: number for number, (_code, _at, label) in enumerate(parts, 1) if label}
        lines = [code.partition("# ") for code, _at, _label in parts]
        return cls([code + sign + _(comment) for code, sign, comment in lines], labels)


def backtrack_listing(maze: Maze, order: Order) -> Listing:
    tries = []
    for direction in order:
        code = ("    if (" if direction is order[0] else "        or ") + "find_way({})"
        code = code.format(NEIGHBOUR[direction]) + ("):" if direction is order[-1] else "")
        tries.append(f"{code:36}# {direction.word} @{direction.name}")
    bounds_check = """
    if not (0 <= row < len(maze)
            and 0 <= col < len(maze[0])):
        return False     # off the edge @edge"""
    chain = "\n".join(tries)
    return Listing.labelled(f"""
def find_way(row, col):{bounds_check if maze.has_open_border else ""}
    if maze[row][col] != 0:
        return False     # wall, or marked @blocked
    maze[row][col] = 2   # try this cell @mark
    if at_goal(row, col): @goal
        return True @found
{chain}
        return True @pass
    maze[row][col] = 3   # dead end @dead
    return False @fail
find_way{maze.start} @start
""")


def breadth_first_listing(maze: Maze, order: Order) -> Listing:
    return Listing.labelled(f"""
def find_way(start):
    queue = [start] @start
    came_from = {{start: None}}
    while queue:
        cell = queue.pop(0)  # oldest first @take
        if at_goal(*cell):
            return path_to(cell, came_from) @found
        for near in neighbours(*cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near) @add
    return None              # no path @fail
{spreading_helpers(maze, order)}""")


def a_star_listing(maze: Maze, order: Order) -> Listing:
    rows, cols = zip(*maze.goals, strict=True)
    return Listing.labelled(f"""
def find_way(start):
    queue, cost = {{start}}, {{start: 0}} @start
    came_from = {{start: None}}
    while queue:
        cell = best(queue, cost) @take
        queue.remove(cell)
        if at_goal(*cell):
            return path_to(cell, came_from) @found
        for near in neighbours(*cell):
            moves = cost[cell] + 1
            if moves < cost.get(near, moves + 1):
                cost[near] = moves
                came_from[near] = cell
                queue.add(near) @add
    return None              # no path @fail

def guess(row, col):         # moves to go
    return (max({min(rows)} - row, 0, row - {max(rows)})
            + max({min(cols)} - col, 0, col - {max(cols)}))

def best(queue, cost):
    return min((cost[c] + guess(*c), guess(*c), c)
               for c in queue)[-1]
{spreading_helpers(maze, order)}""")


def spreading_helpers(maze: Maze, order: Order) -> str:
    cells = "\n".join(f"        ({NEIGHBOUR[way]}),  # {way.word}" for way in order)
    return f"""
def neighbours(row, col):
    cells = [
{cells}
    ]
    return [(r, c) for r, c in cells
            if 0 <= r < len(maze)
            and 0 <= c < len(maze[0])
            and maze[r][c] != 1]

def path_to(cell, came_from):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]

path = find_way({maze.start})"""


def wall_listing(maze: Maze, order: Order) -> Listing:
    return Listing.labelled(f"""
def follow_wall(way):
    while can_go(WAYS[way]) and not at_goal():
        go(WAYS[way])        # find a wall @walk
    way, seen = (way - 1) % 4, set()
    while not at_goal():
        if (position(), way) in seen:
            return False     # a full circle @fail
        seen.add((position(), way))
        for turn in [1, 0, -1, 2]:
            if can_go(WAYS[(way + turn) % 4]): @blocked
                way = (way + turn) % 4
                go(WAYS[way]) @go
                break
    return True @found

WAYS = [UP, RIGHT, DOWN, LEFT]  # clockwise
follow_wall({CLOCKWISE.index(order[0])}) @start
""")
