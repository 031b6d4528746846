"""Rows with one character for each cell."""

import re
from collections import Counter

from ..char_grid import BOTTOM, LEFT, RIGHT, SPACES, TOP, CharGrid, Line, check_size, wrong_length
from ..legend import FLOORS, WALLS

WRITTEN_FLOORS = FLOORS.strip() + "0"


def read_drawing(typed: list[Line], may_pad: bool = True) -> CharGrid:
    lines = without_blank_lines(dedent(typed))
    rows = [line.text.rstrip() for line in lines]
    stride = 2 if is_spaced_out(rows) else 1
    rows = [row[::stride] for row in rows]
    width = max(map(len, rows))
    check_size(len(rows), width, lines[0])
    # Where floor is written as 0, a short row has lost a digit.
    if not may_pad or sum("0" in row and " " not in row for row in rows) * 3 > len(rows):
        width = Counter(map(len, rows)).most_common(1)[0][0]
        for line, row in zip(lines, rows, strict=True):
            if len(row) != width:
                raise wrong_length(line, len(row), width)
    padded = [row.ljust(width) for row in rows]
    margins = set() if writes_floor(lines) else margins_of(typed, lines)
    return CharGrid(padded, lambda row, col: (lines[row], col * stride), True, margins=margins)


def dedent(lines: list[Line]) -> list[Line]:
    texts = (line.text for line in lines if line.text.strip())
    cut = min((len(text) - len(text.lstrip()) for text in texts), default=0)
    return [Line(line.number, line.text[cut:], line.indent + cut) for line in lines]


def is_spaced_out(rows: list[str]) -> bool:
    """Whether the maze is drawn as `# # # #`, with a space after every cell."""
    return (
        len(rows) > 1
        and not any(row[1::2].strip() for row in rows)
        and any(re.search(r"(\S) \1 \1", row) for row in rows)
    )


def without_blank_lines(lines: list[Line]) -> list[Line]:
    """Drop the blank lines that are only spacing. One as wide as the maze may be a row of floor."""
    drawn = [line for line in lines if line.text.strip()]
    if len(drawn) == len(lines) or writes_floor(drawn):
        return drawn
    width = max(len(line.text.rstrip()) for line in drawn)
    has_sides = all(line.text[0] in WALLS and len(line.text) >= width for line in drawn)
    is_double_spaced = len(drawn) > 2 and len(lines) >= 2 * len(drawn) - 1
    if has_sides or is_double_spaced:
        return drawn
    return [line for line in lines if line.text.strip() or len(line.text) >= width]


def writes_floor(lines: list[Line]) -> bool:
    return any(char in line.text for line in lines for char in WRITTEN_FLOORS)


def margins_of(lines: list[Line], rows: list[Line]) -> set[int]:
    """The sides that have blanks beyond them. `rows` are the lines that were kept."""
    width = max(len(row.text.rstrip()) for row in rows)
    has_margin = {
        TOP: lines[0].number < rows[0].number,
        BOTTOM: lines[-1].number > rows[-1].number,
        SPACES: any(len(line.text) >= width and not line.text.strip() for line in lines),
        LEFT: rows[0].indent > 0,
        RIGHT: any(len(row.text) > width for row in rows),
    }
    return {side for side in has_margin if has_margin[side]}
