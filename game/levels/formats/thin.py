"""Mazes with thin walls. A wall becomes a cell of its own, so each room is two moves away."""

import re
from itertools import islice, pairwise

from ...support.errors import InputError
from ...support.jobs import checkpoint
from ...support.language import _
from ..char_grid import CharGrid, Line, check_size
from .drawing import dedent
from .rooms import in_columns, mark_in, with_labels_as_floor

POSTS = re.compile(r"\s*([+o])([- ]{1,8})\1")
PYAMAZE_HEADER = re.compile(r"""\W*cell\W+E\W+W\W+N\W+S\W*""")
PYAMAZE_ROW = re.compile(r"\W*?(\d{1,9})\W+(\d{1,9})" + r"\W+([01])" * 4 + r"\W*")


def has_thin_walls(lines: list[Line]) -> bool:
    texts = list(islice((line.text for line in lines if line.text.strip()), 6))
    return (
        any(POSTS.match(text) for text in texts)
        and any(re.search(r"[+o]-+[+o]", text[:200]) for text in texts)
        and any("|" in text for text in texts)
    )


def read_thin_walls(lines: list[Line]) -> CharGrid:
    lines = dedent([line for line in lines if not line.is_blank])
    post = next(posts[1] for line in lines if (posts := POSTS.match(line.text)))
    texts = in_columns([line.text.rstrip() for line in lines])
    columns = post_columns([text for text in texts if POSTS.match(text)], post)
    check_size(len(lines), 2 * len(columns) - 1, lines[0])
    rows: list[str] = []
    sources: list[Line] = []
    for line, text in zip(lines, texts, strict=True):
        checkpoint(len(rows) / len(lines))
        is_wall_row = text[:1] in (post, "-") or not rows
        row = cells_on(line, text.ljust(columns[-1] + 1), columns, post if is_wall_row else "|")
        if is_wall_row == (len(rows) % 2 == 0):
            rows.append(row)
            sources.append(line)
        elif is_wall_row or row[::2] != rows[-1][::2]:
            raise misplaced(line, "|" if is_wall_row else post, 0)
        else:  # Its rooms are more than one line tall.
            rows[-1] = "".join(map(max, rows[-1], row, strict=False))
    if len(rows) % 2 == 0:
        raise lines[-1].error(_("the bottom wall is missing. Add it below this line."))

    def locate(row: int, col: int) -> tuple[Line, int]:
        return sources[row], columns[col // 2] + col % 2

    return CharGrid(with_labels_as_floor(rows), locate, walls=post + "-|")


def post_columns(wall_rows: list[str], post: str) -> list[int]:
    """Those of the fullest row. Rooms may differ in width, and a long wall may leave posts out."""
    fullest = max(wall_rows, key=lambda text: text.count(post))
    columns = [x for x, char in enumerate(fullest) if char == post]
    pitch, width = min(b - a for a, b in pairwise(columns)), max(map(len, wall_rows))
    is_even = pitch > 1 and not any(x % pitch for x in columns)
    return list(range(0, width + pitch - 1, pitch)) if is_even else columns


def cells_on(line: Line, text: str, columns: list[int], edge: str) -> str:
    """`edge` is what stands in the columns of the posts: a post, or the side of a room."""
    cells = []
    for x, following in pairwise([*columns, len(text)]):
        if text[x] == edge or (text[x] == "-" and edge != "|"):
            cells.append("#")
        elif edge == "|" and text[x] not in "+-#":  # A doorway may have a mark in it too.
            cells.append(text[x])
        else:
            raise misplaced(line, edge, x)
        inside = text[x + 1 : following]
        if edge != "|" and inside and not inside.strip("-"):
            cells.append("#")
        elif "-" in inside or "|" in inside:
            message = _("this is neither a whole wall, a gap nor one letter. Retype it.")
            raise line.error(message, x + 1)
        else:
            cells.append(mark_in(inside))
    return "".join(cells[:-1])


def misplaced(line: Line, wanted: str, index: int) -> InputError:
    message = _("“{wanted}” should be here. Line this row up with the others.")
    return line.error(message.format(wanted=wanted), index)


def is_pyamaze(lines: list[Line]) -> bool:
    return any(PYAMAZE_HEADER.fullmatch(line.text[:200]) for line in lines[:5])


def read_pyamaze(lines: list[Line]) -> CharGrid:
    """Each line is a room, counted from 1, and whether it is open to the E, W, N and S."""
    header = next(line for line in lines if PYAMAZE_HEADER.fullmatch(line.text[:200]))
    rooms = {}
    for line in lines:
        if line.number > header.number and line.text.strip(" \t,;"):
            checkpoint(line.number / len(lines))
            match = PYAMAZE_ROW.fullmatch(line.text[:200])
            if not match or min(int(match[1]), int(match[2])) < 1:
                raise line.error(_('a pyamaze line looks like "(1, 1)",0,1,0,1. Retype this one.'))
            rooms[2 * int(match[1]) - 1, 2 * int(match[2]) - 1] = line, match.groups()[2:]
    height = max((row for row, _col in rooms), default=1) + 2
    width = max((col for _row, col in rooms), default=1) + 2
    check_size(height, width, header)
    if len(rooms) != (height // 2) * (width // 2):
        raise header.error(_("some of this maze's cells have no line. Save it from pyamaze again."))

    grid = [bytearray(b"#" * width) for _row in range(height)]
    sides = ((0, 1), (0, -1), (-1, 0), (1, 0))
    for (row, col), (line, doors) in rooms.items():
        grid[row][col] = ord(" ")
        for side, (d_row, d_col) in enumerate(sides):
            neighbour = rooms.get((row + 2 * d_row, col + 2 * d_col))
            if neighbour and neighbour[1][side ^ 1] != doors[side]:
                message = _("this cell and the one on line {line} disagree about their wall.")
                raise line.error(message.format(line=neighbour[0].number))
            if doors[side] == "1":
                grid[row + d_row][col + d_col] = ord(" ")
    if len(rooms) > 1:  # pyamaze's own agent goes from the bottom right to its (1, 1).
        grid[-2][-2], grid[1][1] = b"SG"
    return CharGrid([row.decode() for row in grid], lambda row, col: (header, 0))
