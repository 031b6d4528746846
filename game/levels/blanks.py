"""Blank lines and margins. In a maze without a border they may be floor, or part two mazes."""

from ..maze.grid import WALL, Maze
from ..solvers import Solution
from ..support.language import _
from .char_grid import BOTTOM, LEFT, RIGHT, SPACES, TOP, CharGrid, Line, second_maze

BORDER_SHARE = 0.75


def is_border(cells: bytes) -> bool:
    """A border may have a few openings."""
    return cells.count(WALL) >= BORDER_SHARE * len(cells)


def has_border(rows: list[bytes]) -> bool:
    sides = bytes(cell for row in rows[1:-1] for cell in (row[0], row[-1]))
    return is_border(rows[0] + rows[-1] + sides)


def refuse_doubtful_gap(chars: CharGrid, rows: list[bytes], lines: list[Line]) -> None:
    """Blank lines between the rows are only spacing if there is no other way to read them."""
    blank = {line.number for line in lines[1:-1] if line.is_blank}
    numbers = [chars.locate(row, 0)[0].number for row in range(len(rows))] if blank else []
    blank -= set(numbers)
    gaps = [row for row in range(1, len(numbers)) if numbers[row] - 1 in blank]
    if len(rows) > 2 and len(gaps) == len(rows) - 1:  # Double spaced.
        return
    for row in gaps:
        below = chars.locate(row, 0)[0]
        if has_border(rows[:row]) and has_border(rows[row:]) and min(row, len(rows) - row) > 2:
            raise second_maze(below)
        if not has_border(rows):
            message = _(
                "the empty line above this row could be a slip, a row of floor, or the start of "
                "a second maze. Delete it, fill it in, or keep one maze in each file."
            )
            raise below.error(message)


def refuse_doubtful_margin(maze: Maze, chars: CharGrid, rows: list[bytes]) -> None:
    """Refuse a maze whose answer depends on whether the blanks round it are floor."""
    if not chars.margins or (has_border(rows) and SPACES not in chars.margins):
        return
    top, bottom, left, right = (side in chars.margins for side in (TOP, BOTTOM, LEFT, RIGHT))
    wide = [bytes(left) + row + bytes(right) for row in rows]
    floor = [bytes(len(wide[0]))]
    start, *goals = ((row + top, col + left) for row, col in (maze.start, *maze.goals))
    other = Maze.from_rows(floor * top + wide + floor * bottom, start, goals)
    if Solution(other, "bfs").moves != Solution(maze, "bfs").moves:
        message = _(
            "the blank space round this maze could be a margin or floor, and here it matters. "
            "Write every floor cell as a dot."
        )
        raise chars.error(message)
