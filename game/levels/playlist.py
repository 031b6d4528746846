"""Levels without end, for a screen in a corridor."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from ..errors import InputError
from ..language import _
from ..maze.generate import STYLES, generate
from .level import Level
from .library import bundled, level_files, load_bundled, load_file


def endless_levels(folder: Path | None = None) -> Iterator[Level]:
    """The folder's levels, or else the bundled ones, with a fresh maze after each."""
    files = level_files(folder) if folder else []
    for level in cycle(files or list(bundled())):
        with suppress(InputError):
            yield load_file(level) if isinstance(level, Path) else load_bundled(level)
        rows = random.randrange(9, 26, 2)
        style, loops = random.choice(list(STYLES)), random.choice([0, 0, 0.05])
        yield Level(generate(rows, rows * 3 // 2 | 1, None, style, loops), _("A fresh maze"))
