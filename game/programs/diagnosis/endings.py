"""What the ball says about a program that ran to its end without an error, but not rightly."""

import ast

from ...maze.directions import Direction
from ...maze.steps import ERASE, LINE
from ...replay.calls import ROOT
from ..interpret.search import Search
from ..source import DIRECTIONS, Function, Source, lines_of, name_of
from ..values import as_text, is_good_news
from .catalogue import problem
from .followed import gave_up_too_soon
from .giveaways import move_in_a_comment
from .problem import Problem
from .results import can_return_false, keeps_answer_elsewhere

LINES_OF_A_SEARCH = 60


def explain_ending(search: Search) -> Problem | None:
    has_maze = search.trace.has_opened_maze
    if search.found:
        return result_dropped(search)
    if not search.trace.has_maze:
        has_done_nothing = not (search.called or search.trace.printed.values)
        return never_called(search, any_kind=True) if has_done_nothing else None
    if search.walk and search.entered and not search.source.mentions("level"):
        has_path = search.maze.goals and search.shortest.found
        is_told = search.walk.reading.first_mark is not None
        found = gave_up_too_soon(search, search.walk) if has_path else None
        return found or (stopped_short(search) if has_path and is_told else None)
    if has_maze and not search.entered and has_searched_unseen(search):
        return None  # It keeps its own notes, so there is nothing to judge it by.
    if not search.entered and (idle := never_called(search, any_kind=True)):
        return idle
    if not has_maze:
        return problem("never-opened-a-maze", [])
    if not (search.maze.goals and search.shortest.found):
        return None
    if line := search.source.shared_rows_line():
        return problem("shared-rows", [line])
    return never_called(search, any_kind=False) or direction_missed(search) or stopped_short(search)


def has_searched_unseen(search: Search) -> bool:
    trace = search.trace
    has_worked = bool(search.recursive) or search.timeline.kinds.count(LINE) > LINES_OF_A_SEARCH
    return "goal" in trace.used or (bool(trace.printed.values or trace.said.values) and has_worked)


def result_dropped(search: Search) -> Problem | None:
    """Find the first True after the goal that its caller did not hand on."""
    trace, source, results = search.trace, search.source, search.trace.results
    calls, functions, found_at = trace.calls, trace.functions, search.timeline.found_at or 0
    for call, result in results.items():
        if (result is True or (search.walk and is_good_news(result))) and calls.ended[
            call
        ] >= found_at:
            caller = calls.callers[call]
            is_lost = results.get(caller, True) is None or results.get(caller) is False
            if is_lost and functions[call] is functions[caller]:
                break
    else:
        return None
    line = trace.calling_line(call)
    function = source.enclosing_function(line)
    if function is None or keeps_answer_elsewhere(function):
        return None
    *_newer, first = (
        c for c in calls.stack_at(calls.ended[call]) if functions[c] is functions[call]
    )
    is_wrong = not is_good_news(results.get(first)) and not source.ignores_result(
        trace.calling_line(first)
    )
    # A search that rubs out its marks goes on after the goal on purpose, to find other paths.
    went_on = (
        max(search.changes, default=0) > trace.calls.ended[call]
        and ERASE not in search.timeline.kinds
    )
    # One that only rolls home afterwards, and has no False to tell its True from, is no search.
    went_on &= search.entries[-1:] > [trace.calls.ended[call]] or can_return_false(function)
    if not (is_wrong or (went_on and (not search.walk or search.walk.reading.first_mark))):
        return None
    labels = {"call": trace.label(call), "caller": trace.label(caller)}
    labels["result"] = as_text(result, depth=0)
    key = "result-dropped-by-a-twin" if labels["call"] == labels["caller"] else "result-dropped"
    return problem(key, [line], line=line, **labels)


def never_called(search: Search, any_kind: bool) -> Problem | None:
    """Once the ball has moved, a spare helper is not the trouble."""
    source = search.source
    for function in reversed(source.functions):
        is_idle = function.name not in search.called and not function.name.startswith("__")
        matters = is_idle and (any_kind or (source.moves_ball(function) and not search.recursive))
        if matters and not source.is_used(function):
            key, lines = "never-called", [function.lineno]
            if line := call_meant_for_outside(function, source):
                key, lines = "only-called-inside", [*lines, line]
            elif line := loop_meant_for_outside(function):
                key, lines = "loop-inside-its-def", [line, *lines]
            arguments = "…" if function.args.args else ""
            return problem(key, lines, name=function.name, arguments=arguments, line=lines[-1])
    return None


def call_meant_for_outside(function: Function, source: Source) -> int | None:
    """A function's last line, if it calls that function and is not needed for its recursion."""
    *_others, last = function.body
    is_a_call = isinstance(last, ast.Expr) and isinstance(last.value, ast.Call)
    calls = source.recursive_calls([function.name])
    is_apart = not lines_of(source.text)[last.lineno - 2].strip()
    is_spare = len(calls) > 1 or is_apart
    return last.lineno if is_a_call and last.lineno in calls and is_spare else None


def loop_meant_for_outside(function: Function) -> int | None:
    """A `while` that only calls the function that it is in, which has no base case of its own."""
    nodes = list(ast.walk(function))
    if any(isinstance(n, ast.If) and "at_goal" in ast.unparse(n.test) for n in nodes):
        return None
    for node in nodes:
        match node:
            case ast.While(body=[ast.Expr(ast.Call(ast.Name(function.name)))]):
                return node.lineno
    return None


def direction_missed(search: Search) -> Problem | None:
    maze, used = search.maze, search.trace.used
    if not (
        search.recursive and search.answer is not True and (used & {"mark", "look"} or search.walk)
    ):
        return None
    missed = search.misses()
    if not missed:
        return None
    balls, on_the_way = search.timeline.balls, set(search.shortest.path_cells)
    moves_made = {balls[position] - balls[position - 1] for position in search.entries}

    def rank(miss: tuple[int, Direction]) -> tuple[bool, bool]:
        """Best is a way that it never went anywhere, and then a place on the way to the goal."""
        move = maze.move(miss[1])
        return move in moves_made, miss[0] + move not in on_the_way

    cell, direction = min(missed, key=rank)
    forgot_back = not used & {"mark", "back"} and search.source.mentions("DIRECTIONS")
    is_named = search.source.mentions(direction.name, "DIRECTIONS")
    lines = [] if is_named else lists_of_directions(search.source)
    lines = lines or search.source.recursive_calls(sorted(search.recursive))[:4]
    key = "never-went-back" if forgot_back else "direction-missed"
    return problem(key, lines, here=maze.position(cell), direction=direction.word)


def lists_of_directions(source: Source) -> list[int]:
    lists = (node for node in source.nodes if isinstance(node, ast.List | ast.Tuple))
    return [n.lineno for n in lists if n.elts and set(map(name_of, n.elts)) <= DIRECTIONS][:1]


def stopped_short(search: Search) -> Problem:
    maze, lines = search.maze, search.trace.stack_lines()[:1]
    if line := move_in_a_comment(search.source):
        return problem("move-in-a-comment", [line], line=line)
    if search.entered:
        return problem("stopped-short", lines, here=maze.position(search.here), goal=maze.goals[0])
    began_at = search.trace.cells.position_of(search.main_call or ROOT)
    steers = search.recursive or search.source.steers or began_at == maze.start
    key = "began-elsewhere" if search.called and not steers else "never-moved"
    return problem(key, lines if steers or search.called else [], start=maze.start)
