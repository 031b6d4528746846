"""Lines that Python will never run, whatever happens."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...support.language import _
from ..interpret.search import Search
from ..source import MOVES, Source, lines_of
from .problem import Problem

MOVE_IN_A_COMMENT = re.compile(rf"#.*\b({'|'.join(sorted(MOVES))})\(\w*\)\s*$")


def with_dead_line(found: Problem, search: Search) -> Problem:
    """It may not be the cause, so the diagnosis stands."""
    for leaving, after in lines_after_leaving(search.source):
        if leaving.lineno in search.trace.lines_run:
            note = _("Also, line {line} can never run, as it comes straight after a {word}.")
            note = note.format(line=after.lineno, word=type(leaving).__name__.lower())
            return replace(found, text=f"{found.text} {note}")
    return found


def lines_after_leaving(source: Source) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Each return, break or continue that has another line below it in its block."""
    for block in (
        getattr(node, name, None) for node in source.nodes for name in ("body", "orelse")
    ):
        for before, after in pairwise(block) if isinstance(block, list) else ():
            if isinstance(before, ast.Return | ast.Break | ast.Continue):
                yield before, after


def move_in_a_comment(source: Source) -> int | None:
    """Only for a program that has no other move."""
    numbered = () if source.mentions(*MOVES) else enumerate(lines_of(source.text), 1)
    return next((number for number, line in numbered if MOVE_IN_A_COMMENT.search(line)), None)
