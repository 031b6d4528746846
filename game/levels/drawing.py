"""Rows with one character for each cell."""

import re
from collections import Counter
from itertools import pairwise

from .sheet import Line, Sheet, check_size, second_maze, wrong_length


def read_drawing(lines: list[Line], may_pad: bool = True) -> Sheet:
    lines = without_blank_lines(dedent(lines))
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
    return Sheet(padded, lambda row, col: (lines[row], col * stride), is_drawing=True)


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
    """Drop the blank lines that are only spacing; one as wide as the maze may be a row of floor."""
    drawn = [line for line in lines if line.text.strip()]
    if len(drawn) == len(lines):
        return lines
    width = max(len(line.text.rstrip()) for line in drawn)
    has_sides = all(len(line.text) >= width and line.text[0] == drawn[0].text[0] for line in drawn)
    spaces_are_floor = any(" " in line.text.rstrip() for line in drawn)
    is_double_spaced = len(drawn) > 2 and len(lines) >= 2 * len(drawn) - 1
    if has_sides or is_double_spaced or not spaces_are_floor:
        return drawn
    return [line for line in lines if line.text.strip() or len(line.text) >= width]


def refuse_second_maze(lines: list[Line]) -> None:
    """A solid wall, a gap and another solid wall are two mazes, not one."""

    def is_solid(line: Line) -> bool:
        return bool(re.fullmatch(r"[\s,;]*([^\s0.])(?:[\s,;]?\1){2,}[\s,;]*", line.text[:200]))

    drawn = [index for index, line in enumerate(lines) if line.text.strip()]
    if len(lines) >= 2 * len(drawn) - 1:
        return
    for above, below in pairwise(drawn):
        if below - above > 1 and is_solid(lines[above]) and is_solid(lines[below]):
            raise second_maze(lines[below])
