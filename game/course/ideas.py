"""Whether a program really used the idea that its lesson is about."""

import ast
from collections import Counter
from collections.abc import Callable
from functools import partial

from ..maze.steps import BACK, CROSS, LINE
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.problem import Problem
from ..programs.source import holds
from .attempt import Attempt, Need

LOOPS = ast.For | ast.While | ast.ListComp | ast.GeneratorExp
LOOP_IDEAS: dict[str, type[ast.For | ast.While]] = {"for": ast.For, "while": ast.While}


def idea(name: str, is_used: Callable[[Attempt], bool]) -> Need:
    """Where the ball had no reason to move, no idea is missed."""

    def check(attempt: Attempt) -> Problem | None:
        has_nothing_to_do = attempt.shortest is None and not attempt.search.moves
        if has_nothing_to_do or is_used(attempt):
            return None
        loops = (node for node in attempt.search.source.nodes if type(node) is LOOP_IDEAS.get(name))
        lines = [getattr(loop, "lineno", 0) for loop in loops][:1]
        return problem("idle-loop" if lines else f"needs-{name}", lines)

    return check


def has_looped(attempt: Attempt, kind: type[ast.For | ast.While]) -> bool:
    """Whether such a loop went round, and moved the ball, spoke or worked something out."""
    search, busy = attempt.search, attempt.busy_lines()
    turns = Counter(search.trace.lines[position] for position in search.timeline.positions_of(LINE))
    # Its first line runs once for each turn, and once more to find that it has finished.
    least = 1 if (attempt.shortest or 0) < 3 else 3 if kind is ast.For else 2
    return any(
        turns[loop.lineno] >= least
        and (any(holds(loop, line) for line in busy) or search.source.works_something_out(loop))
        for loop in search.source.nodes
        if isinstance(loop, kind)
    )


def has_chosen(attempt: Attempt) -> bool:
    """Whether an `if` ran that asks something, and has something to do."""

    def is_real(node: ast.AST) -> bool:
        match node:
            case ast.If(body=[ast.Pass()], orelse=[]):
                return False
            case ast.If(test) | ast.IfExp(test) | ast.Match(test):
                has_run = any(holds(test, line) for line in attempt.search.trace.lines_run)
                return has_run and any(isinstance(part, ast.Name) for part in ast.walk(test))
        return False

    return any(map(is_real, attempt.search.source.nodes))


def has_called(attempt: Attempt) -> bool:
    """Whether a function of its own moved the ball, spoke, or gave an answer that was used."""
    trace, source, busy = attempt.search.trace, attempt.search.source, attempt.busy_lines()
    answered = {trace.calling_line(call) for call, got in trace.results.items() if got is not None}
    is_busy = any(holds(function, line) for function in source.functions for line in busy)
    return is_busy or not all(map(source.ignores_result, answered))


def has_gone_back(attempt: Attempt) -> bool:
    """A lucky order may meet no dead end in one maze; it will in another."""
    search = attempt.search
    is_lucky = search.moves <= (attempt.shortest or 0)
    return "back" in search.trace.used or (is_lucky and search.source.mentions("back"))


def has_crossed_out(attempt: Attempt) -> bool:
    """If the ball never had to leap to its next cell, it has met no dead end."""
    search, timeline = attempt.search, attempt.search.timeline
    leaps = (
        not search.maze.direction(timeline.balls[position - 1], timeline.balls[position])
        for position in search.entries[1:]
    )
    return any(timeline.positions_of(BACK, CROSS)) or not any(leaps)


def has_no_loop(attempt: Attempt) -> bool:
    moving = attempt.lines_behind(attempt.search.changes)
    loops = (node for node in attempt.search.source.nodes if isinstance(node, LOOPS))
    return not any(holds(loop, line) for loop in loops for line in moving)


IDEAS: dict[str, Callable[[Attempt], bool]] = {
    "argument": lambda attempt: "argument" in attempt.search.trace.used,
    **{name: partial(has_looped, kind=kind) for name, kind in LOOP_IDEAS.items()},
    "if": has_chosen,
    "function": has_called,
    "back": has_gone_back,
    "marks": lambda attempt: "mark" in attempt.search.trace.used,
    "crosses": has_crossed_out,
    "no-loop": has_no_loop,
}
