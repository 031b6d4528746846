"""What a level's maker wants to know about it."""

from dataclasses import dataclass, replace

from ..maze.grid import FLOOR, Maze
from ..solvers import Solution
from ..support.language import _, ngettext

IS_FLOOR = bytes(mark == FLOOR for mark in range(256))


@dataclass(frozen=True)
class Survey:
    shortest: Solution
    flooded: bytearray  # Still FLOOR wherever the ball can never go.
    unreachable: int
    dead_ends: int

    def sentences(self) -> list[str]:
        moves = self.shortest.moves
        way = _("No path from start to goal")
        if moves is not None:
            way = ngettext("Shortest path: {n:,} move", "Shortest path: {n:,} moves", moves)
        dead_ends = ngettext("{n:,} dead end", "{n:,} dead ends", self.dead_ends)
        shut_in = ngettext("{n:,} unreachable cell", "{n:,} unreachable cells", self.unreachable)
        return [
            way.format(n=moves),
            dead_ends.format(n=self.dead_ends),
            shut_in.format(n=self.unreachable),
        ]


def survey(maze: Maze) -> Survey:
    flooded = Solution(replace(maze, goals=()), "bfs").marks
    return Survey(Solution(maze, "bfs"), flooded, flooded.count(FLOOR), count_dead_ends(maze))


def count_dead_ends(maze: Maze) -> int:
    """Floor cells with only one way out, other than the start and the goals."""
    # As one huge number with a byte for each cell, a shift moves the whole maze by a cell.
    floor = int.from_bytes(maze.cells.translate(IS_FLOOR), "little")
    row = 8 * maze.width
    ways_out = (floor << 8) + (floor >> 8) + (floor << row) + (floor >> row)
    tally = (ways_out + floor * 16).to_bytes(len(maze.cells), "little")
    one_way = 16 + 1
    ends = {maze.start_cell, *maze.goal_cells}
    return tally.count(one_way) - sum(tally[cell] == one_way for cell in ends)
