"""Plain facts about an exception that a program did not catch, taken while its frames last."""

import ast
from contextlib import suppress
from traceback import walk_tb
from types import FrameType
from typing import Any

from ...support.errors import InputError
from ..facts import FILENAME
from ..source import Source
from .mistake import Mistake
from .tables import plain, shape_of

LONGEST_MESSAGE = 400


def facts_about(error: BaseException, source: Source) -> dict[str, Any]:
    facts: dict[str, Any] = {"type": type(error).__name__, "message": ""}
    facts["families"] = [family.__name__ for family in type(error).__mro__]
    with suppress(Exception):
        facts["message"] = str(error)[:LONGEST_MESSAGE]
    frames = walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILENAME]
    if not own:
        return facts
    frame, facts["line"] = own[-1]
    if isinstance(error, Mistake):
        facts["mistake"] = error.key, error.facts
    elif isinstance(error, InputError):
        facts["mistake"] = "bad-level", {"error": str(error)}
    elif isinstance(error, NameError):
        facts["globals"] = list(map(str, frame.f_globals))
    elif isinstance(error, AttributeError) and error.name:
        with suppress(Exception):
            facts["name"], facts["known"] = str(error.name), list(map(str, dir(error.obj)))
    elif isinstance(error, IndexError) and (cell := missing_cell(source, frame, facts["line"])):
        facts["cell"] = cell
    return facts


def missing_cell(source: Source, frame: FrameType, line: int) -> str:
    """The row and column that the line looks up in a grid that lacks them, if it does."""

    def value_of(node: ast.expr) -> object:
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(node)):
            return None  # Working it out again might do something again.
        with suppress(Exception):
            code = compile(ast.unparse(node), "<lookup>", "eval")
            return eval(code, frame.f_globals, dict(frame.f_locals))
        return None

    for lookup in source.grid_lookups(line):
        if isinstance(lookup.value, ast.Subscript):
            parts = [lookup.value.value, lookup.value.slice, lookup.slice]
        else:
            parts = [lookup.value, *getattr(lookup.slice, "elts", [])]
        grid, row, col = map(value_of, parts)
        row, col = plain(row), plain(col)
        if shape_of(grid) and value_of(lookup) is None:
            return str((row, col)) if isinstance(row, int) and isinstance(col, int) else "…"
    return ""
