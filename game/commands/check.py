"""`check`: show each maze as it was read."""

import os
import sys
from argparse import Namespace
from glob import glob

from ..levels import Level, load, to_text
from ..levels.survey import survey
from ..support.errors import InputError
from ..support.language import _
from ..support.text import printable


def main(options: Namespace) -> int:
    # Windows leaves `*.txt` for the program to expand.
    names = [
        name
        for pattern in options.files
        for name in ([] if os.path.exists(pattern) else sorted(glob(pattern))) or [pattern]
    ]
    return max(check(name, options) for name in names)


def check(name: str, options: Namespace) -> int:
    try:
        level = load(name, start=options.start, goal=options.goal, wall=options.wall)
    except InputError as error:
        print(error.for_terminal(), file=sys.stderr)
        return 2
    facts = survey(level.maze)
    size = _("{rows} rows, {cols} columns").format(rows=level.maze.rows, cols=level.maze.cols)
    print(printable(f"{name}: {level.title}"))
    print(to_text(Level(level.maze)), end="")
    print(*map(printable, level.notes), size, *facts.sentences(), "", sep="\n")
    return 0 if facts.shortest.found else 1
