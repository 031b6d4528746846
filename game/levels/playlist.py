"""Levels without end, for a screen in a corridor."""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from ..maze.generate import STYLES, generate
from ..support.errors import InputError
from ..support.language import _
from .level import Level
from .library import bundled, level_files, load_bundled, load_file


def endless_levels(folder: Path | None = None) -> Iterator[Level]:
    """The folder's levels, or else the bundled ones, with a fresh maze after each."""
    own = [partial(load_file, file) for file in level_files(folder)] if folder else []
    for load in cycle(own or [partial(load_bundled, name) for name in bundled()]):
        with suppress(InputError):
            yield load()
        rows = random.randrange(9, 26, 2)
        style, loops = random.choice(list(STYLES)), random.choice([0, 0, 0.05])
        yield Level(generate(rows, rows * 3 // 2 | 1, None, style, loops), _("A fresh maze"))
