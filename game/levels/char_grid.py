"""What every reader starts from (lines) and ends with (a grid of one character per cell)."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from ..maze.grid import MAX_CELLS, Position
from ..support.errors import InputError
from ..support.language import _

BLANK = re.compile(r'[ \t\f,;"]*')
UNLIKE_A_ROW = re.compile(r"[^#01 .,;\t]")
EXCERPT_LENGTH = 5000
TOP, BOTTOM, LEFT, RIGHT, SPACES = range(5)  # The last is for a whole row of spaces.


class Line(NamedTuple):
    number: int
    text: str
    indent: int = 0  # How many characters were cut from its left.

    @property
    def is_blank(self) -> bool:
        """Empty, or a spreadsheet's row of empty cells."""
        return BLANK.fullmatch(self.text) is not None

    def error(self, message: str, index: int = 0) -> InputError:
        excerpt = (" " * min(self.indent, EXCERPT_LENGTH) + self.text)[:EXCERPT_LENGTH]
        return InputError(message, "", self.number, self.indent + index + 1, excerpt)


@dataclass
class CharGrid:
    rows: list[str]  # All of one length.
    locate: Callable[[int, int], tuple[Line, int]]  # Where in the file a row and column came from.
    is_drawing: bool = False
    walls: str = ""  # The file's own wall characters, if its reader has turned them into #.
    margins: Collection[int] = ()  # The sides where blanks were left out that could be floor.

    def error(self, message: str, position: Position = (0, 0)) -> InputError:
        line, index = self.locate(*position)
        return line.error(message, index)


class Unexplained(InputError):
    """The grid is plain to see, but not what its characters mean. The window can ask."""

    def __init__(self, error: InputError, chars: CharGrid) -> None:
        super().__init__(error.message, error.file, error.line, error.column, error.excerpt)
        self.chars = chars


def check_size(rows: int, cols: int, line: Line) -> None:
    if rows * cols > MAX_CELLS:
        message = _("this maze has more cells than 4096 x 4096, which is the limit. Cut it down.")
        raise line.error(message)


def second_maze(line: Line) -> InputError:
    return line.error(_("a second maze seems to start here. Keep one maze in each file."))


def wrong_length(line: Line, length: int, wanted: int) -> InputError:
    message = _("this row has {length} cells but the others have {wanted}. Make them the same.")
    return line.error(message.format(length=length, wanted=wanted), len(line.text.rstrip()))
