"""`orders`: how the same search fares in each of the 24 orders."""

import json
from argparse import Namespace

from rich.console import Console
from rich.table import Column, Table

from ..maze.directions import spell_order
from ..solvers import Solution
from ..solvers.orders import best_first, try_all_orders
from ..support.language import _
from .solve import chosen_level


def main(options: Namespace) -> int:
    maze = chosen_level(options).maze
    results = best_first(try_all_orders(maze, keep=lambda solution: None))
    if options.json:
        rows = [
            {
                "order": spell_order(result.order),
                "found": result.moves is not None,
                "moves": result.moves,
                "dead_ends": result.dead_ends,
            }
            for result in results
        ]
        print(json.dumps(rows))
    else:
        numbers = (Column(title, justify="right") for title in (_("Moves"), _("Dead ends")))
        table = Table(_("Order"), *numbers, box=None)
        for result in results:
            moves = _("no path") if result.moves is None else f"{result.moves:,}"
            table.add_row(spell_order(result.order), moves, f"{result.dead_ends:,}")
        Console().print(table)
        shortest = Solution(maze, "bfs").moves
        if shortest is not None:
            print(_("The shortest path has {moves:,} moves.").format(moves=shortest))
    return 1 if results[0].moves is None else 0
