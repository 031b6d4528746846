"""What passes between Mazeball and a program's process: a Task one way, and facts the other.

A fact is a bare number for a line that ran, or else a tuple that starts with its kind. A step of
the ball is a fact as it stands. The other kinds, and what follows them, are listed here.
"""

import marshal
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

from ..maze.grid import Maze

Fact = Any

# These are steps too; see maze/steps.py.
#   CALL    the function's number, and a snapshot of each argument
#   RETURN  a snapshot of the result
#   YIELD, RESUME  a number that tells which generator
#   PRINT, SAY, PAUSE  the text, or the seconds
OUTLINE = 100  # Every Function, Variable and Site of the program, which the others give by number.
MAZE = 101  # A packed maze, and whether the program really opened it.
VARIABLE = 102  # The variable's number, and a snapshot of its new value.
CHANGED = 103  # A snapshot of a list, or the like, that may have changed.
BLURRED = 104  # From here on, changes to lists are not followed.
UNWOUND = 105  # An exception has ended the newest call.
USED = 106  # The first use of "argument", "back", "goal", "look", "mark" or "huge grid".
ENDED = 107  # The fields of an Ending. It is the last fact.
COMPLAINT = 108  # Text for standard error. It is a PRINT step too.
GOAL = 109  # The position of a goal that was only learnt at the end.
# These are for following a search that does not move the ball itself.
LOOK = 110  # The site, the table's number, a row and a column.
MARK = 111  # The same, and the value that was written there.
ASKED = 112  # The site of a comparison, whether its sides were equal, and a snapshot of each.
TABLE = 113  # A site, the number of a table that is new to it, and all that `described` tells.
WATCHED = 114  # What `watch` was told: the table's number, the wall, the start and the goal.
SEEN_GOAL = 115  # The position for which `at_goal` has answered True.

FILENAME = "<program>"  # How the program's own lines are told from everyone else's.
END_OF_INPUT = "\x04"  # The answer that says that there are no more.
MAX_LINES = 1_000_000
MAX_DEPTH = 25_000
MAX_OUTPUT = 100_000
MAX_MEMORY = 500_000_000
MAX_WRITTEN = 50_000_000
MAX_SOURCE_BYTES = 1_000_000
LONGEST_MESSAGE = 200_000_000
STUCK_SECONDS = 3.0

IN_FILE, IN_CALL = -1, -2


class Function(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    line: int
    variables: tuple[int, ...] = ()  # The numbers of its parameters.


class Variable(NamedTuple):
    name: str
    owner: int  # IN_FILE, IN_CALL, or the number of the outer function that it belongs to.
    function: int = IN_FILE  # The one whose calls each have their own.
    counts: bool = False  # Whether it is set by a loop over `range` or `enumerate`.


class Site(NamedTuple):
    """A place in the program that looks into a table, writes in one, or compares two values."""

    name: str  # The table's.
    line: int


@dataclass(frozen=True)
class Task:
    source: str
    path: str
    maze: Maze | None = None  # Takes the place of whatever `level()` asks for.
    with_variables: bool = True
    max_lines: int = MAX_LINES
    max_depth: int = MAX_DEPTH
    answers: tuple[str, ...] = ()  # For `input()`.
    piped: str | None = None  # All of standard input, in place of the answers.
    arguments: tuple[str, ...] = ()  # For `sys.argv`.
    seed: int | None = None  # For `random`.
    reading: int = 0  # Which way to take its search, where there are several. See follow/.


@dataclass(frozen=True)
class Ending:
    """`how` is "finished", "raised", "syntax", "forbidden", "asked", "died" or "stopped", or
    else the limit that was passed: "lines", "depth", "time" or "memory".
    """

    how: str
    details: dict[str, Any] = field(default_factory=dict)


def pack(maze: Maze) -> tuple[Any, ...]:
    return maze.rows, maze.cols, maze.cells, maze.start, maze.goals, maze.gems


def encoded(message: Any) -> bytes:
    return marshal.dumps(message, 2)  # Later versions take longer, to look for repeats.


def send(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(4, "big") + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """The next message, for `marshal.loads`; or nothing, if the pipe has closed."""
    length = int.from_bytes(pipe.read(4), "big")
    data = pipe.read(length) if length <= LONGEST_MESSAGE else b""
    return data if len(data) == length else b""
