"""With no command: open the window on a level, or on a folder of them."""

import os
from argparse import Namespace
from itertools import chain
from pathlib import Path

from ..levels import DEFAULT_LEVEL
from ..levels.char_grid import Unexplained
from ..levels.playlist import endless_levels
from ..screens.places import Explain, Home, Watch
from ..solvers import Solution
from ..ui.display import can_be_seen
from . import run
from .solve import chosen_level, print_maps
from .window import open_window

RUN_DEFAULTS = {"level": None, "json": False, "no_window": False, "steps": False, "arguments": ()}


def main(options: Namespace) -> int:
    named = options.level
    if named and named.lower().endswith(".py"):
        return run.main(Namespace(**{**vars(options), **RUN_DEFAULTS, "file": Path(named)}))
    folder = Path(named) if named and os.path.isdir(named) else None
    options.level = named if named and not folder else DEFAULT_LEVEL
    try:
        level = chosen_level(options)
    except Unexplained as error:
        if options.loop or not can_be_seen():
            raise
        return 0 if open_window(options, Explain(error.chars, Path(options.level).stem)) else 2
    if options.loop:
        levels = chain([] if folder else [level], endless_levels(folder))
        playlist = (each.with_order(level.order) if options.order else each for each in levels)
        has_opened = open_window(options, Watch(next(playlist), options.solver, playlist))
    elif folder:
        has_opened = open_window(options, Home(folder))
    else:
        has_opened = open_window(options, Watch(level, options.solver, is_welcome=not named))
    if has_opened:
        return 0
    solution = Solution(level.maze, options.solver, level.order)
    print_maps(solution, level)
    print(solution)
    return 0 if solution.found else 1
