"""What passes between the window and a program's process: one JSON object on each line.

The window sends a Task. The process answers with any number of {"events": [kind, value, ...]},
and last of all {"facts": ..., "problem": ...}. An event is a step or one of the two kinds below.
"""

from dataclasses import dataclass, field
from typing import Any

from ..maze.grid import FLOOR, WALL, Maze

VARIABLE = 100  # Its value is [name, text, is_global].
MAZE = 101  # Its value is a packed maze, and the steps after it belong to that maze.

FILENAME = "<program>"  # How the program's own lines are told from everyone else's.
MAX_LINES = 1_000_000
MAX_DEPTH = 25_000
MAX_OUTPUT = 100_000
MAX_MEMORY = 500_000_000
MAX_SOURCE_BYTES = 1_000_000
STUCK_SECONDS = 3.0

FROM_DIGITS = bytes.maketrans(b"01", bytes([FLOOR, WALL]))


@dataclass
class Task:
    source: str
    path: str
    language: str = "en"
    maze: dict[str, Any] | None = None  # Takes the place of whatever `level()` asks for.
    detailed: bool = True  # Whether to send lines, calls and variables as well as moves.
    max_lines: int = MAX_LINES
    max_depth: int = MAX_DEPTH


@dataclass
class Facts:
    """What a run did, for lessons to check."""

    found: bool = False
    is_joined_up: bool = False  # In a given maze: whether its marks join the start to the goal.
    ends_at_goal: bool = False
    ends_at_start: bool = False
    has_marked: bool = False
    moves: int = 0
    has_called: bool = False  # Whether a function of its own ran.
    recursed: bool = False
    result: str | None = None  # What the outermost call of its search returned.
    said: list[str] = field(default_factory=list)


def pack(maze: Maze) -> dict[str, Any]:
    return {"rows": maze.digits(maze.cells), "start": maze.start, "goals": maze.goals}


def unpack(packed: dict[str, Any]) -> Maze:
    rows = (row.encode().translate(FROM_DIGITS) for row in packed["rows"])
    return Maze.from_rows(rows, tuple(packed["start"]), map(tuple, packed["goals"]))
