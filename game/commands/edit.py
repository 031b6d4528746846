"""`edit`: open the Build screen."""

import os
from argparse import Namespace
from pathlib import Path

from ..levels import Level, bundled, own_file
from ..levels.draft import new_level
from ..screens.places import Build
from .solve import chosen_level
from .window import open_window


def main(options: Namespace) -> int:
    level = level_to_edit(options)
    return 0 if open_window(options, Build(level)) else 2


def level_to_edit(options: Namespace) -> Level:
    name = options.level
    if name is None:
        return new_level()
    path = own_file(Path(name)) or Path(name if Path(name).suffix else f"{name}.txt")
    is_empty = path.is_file() and path.stat().st_size == 0
    if is_empty or not (os.path.lexists(path) or name in bundled()):
        return new_level(path)
    return chosen_level(options)
