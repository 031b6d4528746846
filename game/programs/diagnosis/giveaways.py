"""Mistakes that show in a program's text. They explain a run that went wrong in some vaguer way."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ...support.language import _
from ..interpret.search import Search
from ..source import MOVES, Source, lines_of, name_of
from .catalogue import problem
from .problem import Problem
from .results import can_return_false

MOVE_IN_A_COMMENT = re.compile(rf"#.*\b({'|'.join(sorted(MOVES))})\(\w*\)\s*$")
LEAVING = ast.Return | ast.Break | ast.Continue


def with_giveaway(found: Problem, search: Search) -> Problem:
    """The kind of problem stands, as the text only tells why."""
    cause = next(true_without_asking(search), None) or next(else_of_a_loop(search.source), None)
    return replace(cause, kind=found.kind) if cause else with_dead_line(found, search)


def true_without_asking(search: Search) -> Iterator[Problem]:
    for before, after in neighbours(search.source):
        match before, after:
            case ast.Expr(ast.Call() as call), ast.Return(ast.Constant(True)):
                function = search.source.enclosing_function(before.lineno)
                is_own = function and name_of(call.func) == function.name
                has_run = after.lineno in search.trace.lines_run
                if function and is_own and has_run and can_return_false(function):
                    lines = [before.lineno, after.lineno]
                    yield problem("true-without-asking", lines, call=ast.unparse(call))


def else_of_a_loop(source: Source) -> Iterator[Problem]:
    """Python allows it, but it only makes sense for a loop that something may leave early."""
    for loop in (node for node in source.nodes if isinstance(node, ast.For | ast.While)):
        lacks_an_else = isinstance(loop.body[-1], ast.If) and not loop.body[-1].orelse
        may_leave = any(isinstance(node, LEAVING) for node in ast.walk(loop))
        if loop.orelse and lacks_an_else and not may_leave:
            above = enumerate(lines_of(source.text)[: loop.orelse[0].lineno], 1)
            lines = [n for n, text in above if text.lstrip().startswith("else")][-1:]
            yield problem("else-of-a-loop", lines, loop=type(loop).__name__.lower())


def with_dead_line(found: Problem, search: Search) -> Problem:
    """It may not be the cause, so the diagnosis stands."""
    for before, after in neighbours(search.source):
        if isinstance(before, LEAVING) and before.lineno in search.trace.lines_run:
            note = _("Also, line {line} can never run, as it comes straight after a {word}.")
            note = note.format(line=after.lineno, word=type(before).__name__.lower())
            return replace(found, text=f"{found.text} {note}")
    return found


def neighbours(source: Source) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Each statement that has another below it in its block, with that one."""
    for node in source.nodes:
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            yield from pairwise(block) if isinstance(block, list) else ()


def move_in_a_comment(source: Source) -> int | None:
    """Only for a program that has no other move."""
    numbered = () if source.mentions(*MOVES) else enumerate(lines_of(source.text), 1)
    return next((number for number, line in numbered if MOVE_IN_A_COMMENT.search(line)), None)
