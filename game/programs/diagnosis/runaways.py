"""What the ball says about a program that passed a limit."""

import ast

from ...maze.steps import MOVE
from ...support.language import _
from ..interpret.search import Search
from ..interpret.trace import Trace
from ..source import name_of
from .catalogue import problem
from .problem import Problem

LONGEST_CIRCLE = 60
DEEP = 100
RECENT_STEPS = 1000
BUSY_STEPS = 10_000


def explain_runaway(how: str, search: Search) -> Problem:
    trace, lines = search.trace, search.trace.stack_lines()
    if trace.ending and (line := trace.ending.details.get("loop")):
        return endless_loop(search, line)
    is_getting_on = search.last_news > 0.95 * len(trace.lines)
    may_be_right = is_getting_on or ("huge grid" in trace.used and not circle_in(trace)[0])
    if may_be_right and how != "memory" and len(trace.lines) > BUSY_STEPS:
        return problem("too-deep-a-maze" if how == "depth" else "too-large-a-maze", [])
    is_deep = len(trace.calls.open) > DEEP
    if how == "depth" or (is_deep and (len(circle_in(trace)[0]) > 1 or only_deepens(trace))):
        return endless_recursion(search)
    if how == "memory":
        return problem("too-much-memory", lines[:1])
    # The outermost loop that is still going round, or else the innermost.
    loops = [loop for line in lines[:DEEP][::-1] for loop in search.source.enclosing_loops(line)]
    if loops:
        recent = trace.lines[-RECENT_STEPS:]
        line = next((loop for loop in loops if loop in recent), loops[-1])
        return endless_loop(search, line)
    return problem("too-much-work" if len(trace.lines) > BUSY_STEPS else "stuck", lines[:1])


def endless_loop(search: Search, line: int) -> Problem:
    kinds = search.timeline.kinds
    recent = kinds[max(len(kinds) // 2, len(kinds) - RECENT_STEPS) :]
    wandering = "to-and-fro" if "look" in search.trace.used else "moves-undone"
    trace, latest = search.trace, search.trace.lines[-RECENT_STEPS:]
    is_a_queue = all(search.source.lines_naming(name) & {*latest} for name in ("pop", "append"))
    is_unmarked = trace.has_opened_maze and "mark" not in trace.used
    still = "queue-without-marks" if is_a_queue and is_unmarked else "endless-loop"
    return problem(wandering if MOVE in recent else still, [line], line=line)


def explain_recursion_error(search: Search, lines: list[int]) -> Problem:
    """Python has stopped it, and not our own limit: its calls may be in code that we do not see."""
    is_seen = len(search.trace.calls.open) >= DEEP and circle_in(search.trace)[0]
    return endless_recursion(search) if is_seen else problem("unseen-recursion", lines)


def only_deepens(trace: Trace) -> bool:
    """Whether the stack was still growing at the end, and no call of that function had returned."""
    stack, functions = trace.calls.open, trace.functions
    function = functions[stack[len(stack) // 2]]
    is_growing = trace.calls.began[stack[-2]] > len(trace.lines) * 0.9
    return is_growing and not any(functions[call] is function for call in trace.results)


def circle_in(trace: Trace) -> tuple[list[str], int]:
    """The calls at the top of the stack that lead back to the first of them, if any do.

    The newest call or two may have been about to fail, so it also says how many it left out.
    """
    labels = list(map(trace.label, trace.calls.open[1:][-LONGEST_CIRCLE:]))
    for skipped in range(3):
        recent = labels[: len(labels) - skipped]
        for length in range(1, len(recent) // 3):
            if recent[length:] == recent[:-length]:
                return recent[-length:], skipped
    return [], 0


def endless_recursion(search: Search) -> Problem:
    trace = search.trace
    (circle, skipped), stack = circle_in(trace), trace.calls.open
    blamed = reversed(stack[: len(stack) - skipped][-(len(circle) or 1) :])
    lines = list(dict.fromkeys(map(trace.calling_line, blamed)))[:4]
    is_about_cells = "look" in trace.used or (len(circle) > 1 and "()" not in circle[0])
    if len(circle) > 1:
        chain = _(", which calls ").join(circle[1:4] + (["…"] if len(circle) > 4 else []))
        key = "circle-of-cells" if is_about_cells else "circle-of-calls"
        return problem(key, lines, first=circle[0], chain=chain)
    first = next(
        call for call in stack if trace.functions[call] is trace.functions[stack[-1 - skipped]]
    )
    second = stack[min(stack.index(first) + 1, len(stack) - 1)]
    key = "same-call-again" if circle and is_about_cells else "no-base-case"
    source, repeated = search.source, trace.functions[first]
    function = source.enclosing_function(lines[0]) if lines else None
    parts = list(ast.walk(function)) if function else []
    has_a_way_out = ast.If in map(type, parts)
    asks_the_ball = has_a_way_out and {"at_goal", "can_go"} & set(map(name_of, parts))
    returned = (trace.functions[call] for call in trace.results if call > first)
    if asks_the_ball and not (search.entered or "mark" in trace.used):
        key = "standing-still"
    elif key == "no-base-case" and repeated in returned:
        key, lines = "some-return", source.recursive_calls([repeated.name])[:4] or lines
    elif key == "no-base-case" and circle and has_a_way_out and trace.arguments[first]:
        key = "no-nearer"
    return problem(key, lines, first=trace.label(first), second=trace.label(second))
