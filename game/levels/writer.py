"""From a level to the plain drawing that Mazeball saves."""

import re

from ..maze.grid import FLOOR, WALL
from .level import Level

TITLE_LINE = re.compile(r"\W*title\s*[:=：]", re.IGNORECASE)


def to_text(level: Level) -> str:
    maze = level.maze
    # Editors trim spaces from the ends of lines, so an open border is drawn with dots.
    floor = b"." if maze.has_open_border else b" "
    cells = bytearray(maze.cells.translate(bytes.maketrans(bytes([FLOOR, WALL]), floor + b"#")))
    for gem in maze.gems:
        cells[maze.cell(gem)] = ord("$")
    for goal in maze.goal_cells:
        cells[goal] = ord("G")
    cells[maze.start_cell] = ord("S")

    header = [line for line in level.header if not TITLE_LINE.match(line)]
    if level.title:
        header.insert(0, f"title: {level.title}")
    if maze.start in maze.goals:  # One cell cannot show both letters.
        header += ["goal: {},{}".format(*goal) for goal in maze.goals]
    rows = [row.decode() for row in maze.split(cells)]
    return "\n".join([*header, *([""] if header else []), *rows, ""])
