"""The same backtracking search in every order of the four directions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from ..maze.directions import TEXTBOOK_ORDER, Order
from ..maze.grid import Maze
from ..support.jobs import checkpoint
from . import Solution

ALL_ORDERS: list[Order] = list(permutations(TEXTBOOK_ORDER))


@dataclass(frozen=True)
class OrderResult[Kept]:
    order: Order
    moves: int | None
    dead_ends: int
    kept: Kept


def try_all_orders[Kept](
    maze: Maze, keep: Callable[[Solution], Kept]
) -> Iterator[OrderResult[Kept]]:
    """`keep` takes what the caller needs from each solution, as 24 whole grids may be huge."""
    for number, order in enumerate(ALL_ORDERS):
        checkpoint(number / len(ALL_ORDERS))
        solution = Solution(maze, "backtrack", order)
        yield OrderResult(order, solution.moves, solution.dead_ends, keep(solution))


def best_first[Kept](results: Iterable[OrderResult[Kept]]) -> list[OrderResult[Kept]]:
    return sorted(results, key=lambda result: (result.moves or 0, result.dead_ends))
