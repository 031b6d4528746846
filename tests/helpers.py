"""What many tests share."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from hypothesis import strategies as st

from game.maze.grid import Maze

ROOT = Path(__file__).resolve().parent.parent


def drawn(drawing):
    """The maze in a drawing of #, S and G."""
    lines = dedent(drawing).strip("\n").splitlines()

    def places(letter):
        return [(r, c) for r, line in enumerate(lines) for c, x in enumerate(line) if x == letter]

    return Maze.from_rows([[x == "#" for x in line] for line in lines], *places("S"), places("G"))


@st.composite
def mazes(draw, largest=8):
    """Any small maze: with or without a border or a path, and with one goal or several."""
    rows, cols = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    cells = draw(st.binary(min_size=rows * cols, max_size=rows * cols))
    grid = [[int(cell % 3 == 2) for cell in cells[r * cols :][:cols]] for r in range(rows)]
    place = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    start, goals = draw(place), draw(st.lists(place, min_size=1, max_size=3, unique=True))
    for r, c in (start, *goals):
        grid[r][c] = 0
    return Maze.from_rows(grid, start, sorted(goals))


def mazeball(*words, cwd=None, env=None, typed=""):
    """Run the real command line in a process of its own."""
    return subprocess.run(
        [sys.executable, ROOT / "main.py", *map(str, words)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        input=typed,
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        timeout=120,
    )
