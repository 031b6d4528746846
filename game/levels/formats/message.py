"""A maze as a message. Chats and e-mails drop spaces, wrap lines and make headings of #, so it
has only digits and letters between two brackets, and its size says where each row ends.
"""

import re

from ...maze.directions import spell_order
from ...maze.grid import FLOOR, WALL
from ...support.errors import InputError
from ...support.language import _
from ..level import Level

VERSION = "1"
OPENING = re.compile(r"\[Mazeball[\s>]+(\d+):[\s>]+(\d{1,5})x(\d{1,8})[\s>]+([DRUL]{4})\]")
TITLE = re.compile(r"""["“”]([^"“”\n]*)["“”][\s>]*$""")
CLOSING = "[end]"
LONGEST_LINE = 60


def packed(level: Level) -> str:
    maze = level.maze
    cells = bytearray(maze.cells.translate(bytes.maketrans(bytes([FLOOR, WALL]), b"01")))
    for letter, positions in ("C", maze.gems), ("G", maze.goals), ("S", [maze.start]):
        for position in positions:
            cells[maze.cell(position)] = ord(
                "B" if letter == "S" and position in maze.goals else letter
            )
    rows = [row.decode() for row in maze.split(cells)]
    lines = [row[at : at + LONGEST_LINE] for row in rows for at in range(0, len(row), LONGEST_LINE)]
    order, title = spell_order(level.order), re.sub('["“”]', "'", level.title)
    opening = f'"{title}" [Mazeball {VERSION}: {maze.rows}x{maze.cols} {order}]'
    return "\n".join([opening, *lines, CLOSING, ""])


def unpacked(text: str) -> str | None:
    """The plain drawing of the first such maze in a text, whatever is said round it."""
    opening = OPENING.search(text, 0, 100_000)
    if opening is None:
        return None
    if opening[1] != VERSION:
        raise InputError(_("this maze comes from a newer Mazeball."))
    height, width = int(opening[2]), int(opening[3])
    cells = re.sub(
        r"[\s>|\u200b-\u200f\u2060\ufeff]", "", text[opening.end() :].partition(CLOSING)[0]
    )
    if not 0 < len(cells) == height * width or cells.strip("01CGSB"):
        raise InputError(_("part of this maze is missing. Copy all of it, down to [end]."))
    title = TITLE.search(text[: opening.start()][-1000:])
    header = [f"title: {title[1]}"] if title and title[1].strip() else []
    if "B" in cells:  # The ball starts on a flag.
        goals = (divmod(found.start(), width) for found in re.finditer("[BG]", cells))
        header += ["goal: {},{}".format(*goal) for goal in goals]
    drawn = cells.translate(str.maketrans("01CB", ".#$S"))
    rows = (drawn[at : at + width] for at in range(0, len(drawn), width))
    return "\n".join([*header, f"order: {opening[4]}", "", *rows])
