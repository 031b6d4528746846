"""Text to level and back: one small reader for each shape of file, and one legend."""

from .level import Level, Reading
from .library import DEFAULT_LEVEL, bundled, level_files, load, load_bundled, load_file, own_file
from .reader import read
from .writer import to_text

__all__ = [
    "DEFAULT_LEVEL",
    "Level",
    "Reading",
    "bundled",
    "level_files",
    "load",
    "load_bundled",
    "load_file",
    "own_file",
    "read",
    "to_text",
]
