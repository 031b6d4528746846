"""Mistakes that show in a program's text. They explain a run that went wrong in some vaguer way."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from ...support.language import _
from ..interpret.search import Search
from ..source import DIRECTIONS, MOVES, Source, holds, lines_of, name_of
from .catalogue import problem
from .problem import Problem
from .results import can_return_false

MOVE_IN_A_COMMENT = re.compile(rf"#.*\b({'|'.join(sorted(MOVES))})\(\w*\)\s*$")
LOOPS = ast.For | ast.While
PLAIN_STATEMENTS = ast.Import | ast.ImportFrom | ast.Assign | ast.Expr
LEAVING = ast.Return | ast.Break | ast.Continue


def with_giveaway(found: Problem, search: Search) -> Problem:
    """The kind of problem stands, as the text only tells why."""
    for causes in CAUSES[found.kind]:
        if cause := next(causes(search), None):
            return replace(cause, kind=found.kind)
    is_about_moves = found.kind in ("hit-wall", "stopped-short")
    question = question_about_loops(found, search.source) if is_about_moves else ""
    return with_dead_line(replace(found, question=question or found.question), search)


def question_about_loops(found: Problem, source: Source) -> str:
    """For the simplest programs, which have no function."""
    loops = [node for node in source.nodes if isinstance(node, LOOPS)]
    if source.functions:
        return ""
    is_counting = any(type(loop) is ast.For and holds(loop, found.line or 0) for loop in loops)
    if is_counting and not source.mentions("can_go", "at_goal"):
        return problem("miscounted", []).question
    if found.kind == "stopped-short" and source.mentions("can_go") and not loops:
        return problem("asked-once", []).question
    return ""


def name_of_a_move(search: Search) -> Iterator[Problem]:
    """`def down():` hides the real move, which it then needs."""
    source = search.source
    for function in source.functions:
        if (
            function.name.upper() in DIRECTIONS
            and function.name in source.calling_themselves & search.called
        ):
            yield problem("name-taken", [function.lineno], name=function.name)


def answer_ignored(search: Search) -> Iterator[Problem]:
    for before, after in neighbours(search.source):
        match before:
            case ast.Expr(ast.Call(ast.Name("can_go" | "visited")) as call):
                if isinstance(after, ast.Expr) and [after.lineno] == search.trace.stack_lines()[:1]:
                    yield problem("answer-ignored", [before.lineno], call=ast.unparse(call))


def move_as_a_question(search: Search) -> Iterator[Problem]:
    source, lines_run = search.source, search.trace.lines_run
    tests = (node.test for node in source.nodes if isinstance(node, ast.If | ast.While))
    moves = MOVES - source.function_names - source.assigned - {"back"}
    for test in tests:
        match getattr(test, "operand", test):  # With or without a `not`.
            case ast.Call(ast.Name(name)) as call if name in moves and test.lineno in lines_run:
                yield problem("move-as-a-question", [test.lineno], call=ast.unparse(call))


def move_below_its_def(search: Search) -> Iterator[Problem]:
    """With no empty line between them, it looks like the function's last line."""
    source = search.source
    for before, after in pairwise(source.tree.body):
        match before, after:
            case ast.FunctionDef(name) as function, ast.Expr(ast.Call(ast.Name(move))):
                between = lines_of(source.text)[function.end_lineno : after.lineno]
                is_joined = move in MOVES and all(map(str.strip, between))
                is_early = name not in search.called
                if is_joined and is_early and search.trace.stack_lines() == [after.lineno]:
                    yield problem("move-below-its-def", [after.lineno], name=name)


def true_without_asking(search: Search) -> Iterator[Problem]:
    source = search.source
    for before, after in neighbours(source):
        match before, after:
            case ast.Expr(ast.Call(ast.Name(name)) as call), ast.Return(ast.Constant(True)):
                function = source.enclosing_function(before.lineno)
                is_own = function and function.name == name and can_return_false(function)
                if function and is_own and after.lineno in search.trace.lines_run:
                    has_a_loop = any(isinstance(node, LOOPS) for node in ast.walk(function))
                    has_other_ways = has_a_loop or len(source.recursive_calls([name])) > 1
                    key = "true-without-asking" if has_other_ways else "true-in-place-of-the-answer"
                    yield problem(key, [before.lineno, after.lineno], call=ast.unparse(call))
            case ast.Expr(ast.Call(ast.Name(name)) as call), ast.If(ast.Constant(True)):
                answers = any(f.name == name and can_return_false(f) for f in source.functions)
                if answers and after.lineno in search.trace.lines_run:
                    yield problem("if-true", [after.lineno, before.lineno], call=ast.unparse(call))


def base_case_carries_on(search: Search) -> Iterator[Problem]:
    """A function that calls itself saw the flag, did something about it, and went on."""
    source, trace = search.source, search.trace
    for before, _after in neighbours(source) if search.found else ():
        match before:
            case ast.If(ast.Call(ast.Name("at_goal")), [*_, ast.Expr() as last], []):
                function = source.enclosing_function(before.lineno)
                if function and function.name in source.calling_themselves:
                    is_inside = any(holds(function, line) for line in trace.stack_lines()[:1])
                    has_bumped = is_inside and search.here in search.maze.goal_cells
                    has_left = any(isinstance(node, ast.Return) for node in ast.walk(before))
                    has_gone_on = last.lineno in trace.lines_run and not has_left
                    if has_gone_on and (has_bumped or search.answer is False):
                        yield problem("base-case-carries-on", [last.lineno], line=before.lineno)


def call_that_leaps(search: Search) -> Iterator[Problem]:
    """`row + 2`, as the next thing to try after `row + 1`."""
    source = search.source
    stores = (n for n in source.nodes if isinstance(n, ast.Subscript) and type(n.ctx) is ast.Store)
    if len(set(map(ast.dump, stores))) > 1:  # It may mark the cell in between, as a digger does.
        return
    lines = source.recursive_calls(sorted(search.recursive))
    calls = (n for n in source.nodes if isinstance(n, ast.Call) and n.lineno in lines)
    sums = [part for call in calls if len(call.args) == 2 for part in call.args]
    for part in sorted(sums, key=lambda part: part.lineno):
        match part:
            case ast.BinOp(ast.Name("row" | "col"), ast.Add() | ast.Sub(), ast.Constant(int(far))):
                if far > 1 and part.lineno in search.trace.lines_run:
                    yield problem("call-that-leaps", [part.lineno], sum=ast.unparse(part), far=far)


def else_of_a_loop(search: Search) -> Iterator[Problem]:
    """The loop's `if` had no move for a no, as that move is in an `else` of the loop itself."""
    source, running = search.source, search.trace.stack_lines()
    for loop in (node for node in source.nodes if isinstance(node, ast.While)):
        lacks_an_else = isinstance(loop.body[-1], ast.If) and not loop.body[-1].orelse
        names = {name_of(node) for line in loop.orelse for node in ast.walk(line)}
        if lacks_an_else and names & MOVES and any(holds(loop, line) for line in running):
            above = enumerate(lines_of(source.text)[: loop.orelse[0].lineno], 1)
            lines = [n for n, text in above if text.lstrip().startswith("else")][-1:]
            yield problem("else-of-a-loop", lines)


def with_dead_line(found: Problem, search: Search) -> Problem:
    """It may not be the cause, so the diagnosis stands."""
    for before, after in dead_lines(search.source):
        if before.lineno in search.trace.lines_run:
            note = _("Also, line {line} can never run, as it comes straight after a {word}.")
            if isinstance(before, ast.If):
                note = _("Also, line {line} can never run, as both the if and the else return.")
            note = note.format(line=after.lineno, word=type(before).__name__.lower())
            return replace(found, text=f"{found.text} {note}")
    return found


def dead_lines(source: Source) -> list[tuple[ast.stmt, ast.stmt]]:
    """Each return or the like that has a statement straight below it, with that one."""
    return [pair for pair in neighbours(source) if always_leaves(pair[0])]


def always_leaves(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(_, [*_, ast.Return()], [*_, ast.Return()]):
            return True
    return isinstance(statement, LEAVING)


def neighbours(source: Source) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    """Each statement that has another below it in its block, with that one."""
    for node in source.nodes:
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            yield from pairwise(block) if isinstance(block, list) else ()


def move_in_a_comment(source: Source) -> int | None:
    """Where other moves ran, it may be an old one. So it must carry on a plain list of moves."""
    numbered = list(enumerate(lines_of(source.text), 1))
    if source.mentions(*MOVES):
        is_a_list = all(isinstance(each, PLAIN_STATEMENTS) for each in source.tree.body)
        numbered = numbered[source.tree.body[-1].end_lineno :] if is_a_list else []
    return next((number for number, line in numbered if MOVE_IN_A_COMMENT.search(line)), None)


# The kinds of problem that say what happened but not why, each with what to look for.
CAUSES: dict[str, list[Callable[[Search], Iterator[Problem]]]] = {
    "direction-missed": [name_of_a_move, true_without_asking, call_that_leaps],
    "off-the-edge": [call_that_leaps],
    "stopped-short": [name_of_a_move, move_as_a_question, true_without_asking],
    "wrong-result": [name_of_a_move, true_without_asking, base_case_carries_on],
    "endless-loop": [name_of_a_move, else_of_a_loop],
    "hit-wall": [
        name_of_a_move,
        move_as_a_question,
        move_below_its_def,
        answer_ignored,
        base_case_carries_on,
    ],
    "endless-recursion": [name_of_a_move],
    "error": [name_of_a_move],
}
