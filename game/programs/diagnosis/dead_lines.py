"""Lines that Python will never run, whatever happens."""

import ast
import re
from dataclasses import replace
from itertools import pairwise

from ..source import MOVES, Source, lines_of
from .catalogue import problem
from .problem import Problem

MOVE_IN_A_COMMENT = re.compile(rf"#.*\b({'|'.join(sorted(MOVES))})\(\w*\)\s*$")


def with_dead_line(found: Problem, source: Source) -> Problem:
    if (dead := line_after_leaving(source)) is None:
        return found
    why = problem("never-runs", [], line=dead[0], word=dead[1])
    return replace(found, text=why.text, question=why.question, lines=[*found.lines, dead[0]])


def line_after_leaving(source: Source) -> tuple[int, str] | None:
    """The first that comes straight after a return, break or continue; and which of those."""
    blocks = (getattr(node, name, None) for node in source.nodes for name in ("body", "orelse"))
    dead = (
        (after.lineno, type(before).__name__.lower())
        for block in blocks
        if isinstance(block, list)
        for before, after in pairwise(block)
        if isinstance(before, ast.Return | ast.Break | ast.Continue)
    )
    return min(dead, default=None)


def move_in_a_comment(source: Source) -> int | None:
    numbered = enumerate(lines_of(source.text), 1)
    return next((number for number, line in numbered if MOVE_IN_A_COMMENT.search(line)), None)
