"""What a lesson can ask for besides reaching the flag. Each is judged by what the program did."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import inf

from ..maze.directions import TEXTBOOK_ORDER
from ..maze.steps import BACK, CROSS, ERASE, RETURN
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.endings import lists_of_directions
from ..programs.diagnosis.giveaways import with_giveaway
from ..programs.diagnosis.problem import Problem
from ..programs.interpret.search import Search
from ..programs.source import holds
from ..programs.values import as_text
from ..replay.calls import ROOT
from ..solvers import Solution
from ..support.language import _
from .attempt import Attempt, Need
from .ideas import IDEAS, idea

MOST_NUMBERS_SAID = 6  # Any more, and one of them is right only by chance.


def judge(attempt: Attempt, needs: Sequence[str]) -> Problem | None:
    found = attempt.problem
    if "overflow" in needs and found:
        if found.kind == "endless-recursion":
            return None
        found = None if found.kind == "stopped-short" else found
    if "recursion" in needs and found and found.kind == "stopped-short":
        found = never_calls_itself(attempt) or found
    if found is None and attempt.search.maze != attempt.maze:
        return problem("maze-changed", [])
    unmet = (NEEDS[need](attempt) for need in needs)
    return found or next(filter(None, unmet), None) or not_rolled(attempt)


def not_rolled(attempt: Attempt) -> Problem | None:
    search = attempt.search
    is_fair = search.is_joined_up if search.found else attempt.shortest is None
    if is_fair:
        return None
    trail, moves = {search.maze.start_cell}, (0, *search.maze.moves(TEXTBOOK_ORDER))
    for position, cell in zip(search.entries, search.route, strict=True):
        if trail.isdisjoint(cell + move for move in moves):
            line = search.trace.lines[position]
            return problem("jumped-to", [line], position=search.maze.position(cell))
        trail.add(cell)
    return problem("jumped", [])


def never_calls_itself(attempt: Attempt) -> Problem | None:
    """Its one function moved the ball, and then simply ended."""
    search, source = attempt.search, attempt.search.source
    if len(source.functions) != 1 or source.calling_themselves or not search.entries:
        return None
    line, function = search.trace.lines[search.entries[-1]], source.functions[0]
    here, goal = search.maze.position(search.here), search.maze.goals[0]
    found = problem("never-calls-itself", [line], name=function.name, here=here, goal=goal)
    return found if holds(function, line) else None


def recursion(attempt: Attempt) -> Problem | None:
    search, trace = attempt.search, attempt.search.trace
    if (attempt.shortest or 0) < 3:  # So near, one call may be enough.
        return None
    if not search.recursive:
        return problem("not-recursive", attempt.function_line)

    def recursive_call_at(position: int) -> int:
        stack = trace.calls.stack_at(position)
        return next((c for c in stack if trace.functions[c].name in search.recursive), ROOT)

    shares = Counter(map(recursive_call_at, search.entries))
    is_shared_out = len(shares) > 1 and max(shares.values()) <= search.maze.rows + search.maze.cols
    # Or it searched by recursion first, and walked the path afterwards.
    goals = set(search.maze.goals)
    deep = (call for call, nesting in enumerate(search.nestings) if nesting > 2)
    if is_shared_out or any(goals & trace.cells.positions_in(call) for call in deep):
        return None
    return problem("idle-recursion", attempt.function_line)


def result(attempt: Attempt) -> Problem | None:
    has_path, got = attempt.shortest is not None, attempt.search.answer
    if got is has_path:
        return None
    key = "should-be-true" if has_path else "should-be-false"
    if has_path and not attempt.search.source.mentions("at_goal", "goal"):
        key = "never-true"
    elif got in ("'True'", "'False'"):
        key = "answer-in-quotes"
    elif str(got).startswith("'"):
        key = "answer-is-text"
    elif got is False and (line := line_that_said_no_at_the_goal(attempt.search)):
        return problem("asked-too-late", [line], line=line)
    return with_giveaway(problem(key, attempt.function_line, got=as_text(got)), attempt.search)


def line_that_said_no_at_the_goal(search: Search) -> int | None:
    found_at, asking = search.timeline.found_at or 0, search.source.lines_naming("at_goal")
    if not (search.found and search.source.mentions("at_goal")):
        return None
    has_asked = not asking.isdisjoint(search.trace.lines[found_at:])
    position = next(search.timeline.positions_of(RETURN, after=found_at), 0)
    is_there = position and search.timeline.balls[position] in search.maze.goal_cells
    return search.trace.lines[position] if is_there and not has_asked else None


def has_a_trail(attempt: Attempt) -> Problem | None:
    """The calls that are waiting at the flag hold its path, so none has met a dead end."""
    search, found_at = attempt.search, attempt.search.timeline.found_at or 0
    waiting = set(map(search.trace.cells.position_of, search.trace.calls.stack_at(found_at)))
    for step in search.timeline.positions_of(BACK, CROSS):
        position = search.maze.position(search.timeline.cells[step - 1])
        if step < found_at and position in waiting:
            return problem("crossed-too-soon", [search.trace.lines[step]], position=position)
    return None


def speech(attempt: Attempt) -> Problem | None:
    """A cheer on top does no harm, but a number too many does."""
    wanted, said = attempt.solutions_speech(), attempt.search.trace.said.values
    gists = (words if words in wanted else " ".join(re.findall(r"\d+", words)) for words in said)
    if list(filter(None, gists)) == wanted:
        return None
    said_text = " ".join(said[:12]) or _("nothing")
    search = attempt.search
    is_a_result = len(said) == len(wanted) == 1 and not any(
        map(says_a_constant, search.source.nodes)
    )
    lines = search.source.recursive_calls(sorted(search.recursive))[:4] if is_a_result else []
    key = "wrong-total" if lines else "wrong-speech"
    return problem(key, lines, wanted=" ".join(wanted[:12]), said=said_text)


def rubs_out(attempt: Attempt) -> Problem | None:
    """Only as the likeliest cause of a low count, since there are other ways to a right one."""
    search = attempt.search
    has_left_marks = "mark" in search.trace.used and ERASE not in search.timeline.kinds
    counts = map(numbers_in, (search.trace.said.values, attempt.solutions_speech()))
    said, wanted = (max((int(n[:18]) for n in each), default=inf) for each in counts)
    return problem("marks-left", []) if has_left_marks and said < wanted < inf else None


def says_a_constant(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("say"), [ast.Constant()]):
            return True
    return False


def no_detour(attempt: Attempt) -> Problem | None:
    moves, shortest = attempt.search.moves, attempt.shortest or 0
    lines = lists_of_directions(attempt.search.source)
    return None if moves <= shortest else problem("too-far", lines, moves=moves, shortest=shortest)


def distance(attempt: Attempt) -> Problem | None:
    """What counts is its last number before the flag, and all that it says afterwards."""
    said, found_at = attempt.search.trace.said, attempt.search.timeline.found_at or 0
    with_numbers = [words for words in said.values if numbers_in([words])]
    count = said.count_at(found_at)
    earlier = [words for words in said.values[:count] if numbers_in([words])]
    numbers = numbers_in(earlier[-1:] + said.values[count:])
    is_right = str(attempt.shortest) in numbers and len(numbers) <= MOST_NUMBERS_SAID
    if attempt.shortest is None or is_right:
        return None
    last = "".join(with_numbers[-1:]) or _("nothing")
    key = "wrong-distance-by-calls" if attempt.search.recursive else "wrong-distance"
    return problem(key, [], shortest=attempt.shortest, said=last)


def numbers_in(speeches: list[str]) -> set[str]:
    return set(re.findall(r"\d+", " ".join(speeches)))


def has_all_gems(attempt: Attempt) -> Problem | None:
    """The nearest that is left is the likeliest to be the first that it missed."""
    maze = attempt.maze
    if not (left := set(map(maze.cell, maze.gems)) - attempt.search.entered):
        return None
    nearest = Solution(replace(maze, goals=tuple(map(maze.position, left))), "bfs").path[-1:]
    return problem("gems-left", [], position=(nearest or [maze.position(min(left))])[0])


def has_carved(attempt: Attempt) -> Problem | None:
    """The cells that it entered must reach every room, with just one way between any two."""
    maze, entered = attempt.maze, attempt.search.entered
    for room in product(range(1, maze.rows, 2), range(1, maze.cols, 2)):
        if maze.cell(room) not in entered:
            return problem("room-left", [], position=room)
    links = sum(cell + move in entered for cell in entered for move in (1, maze.width))
    return None if links == len(entered) - 1 else problem("not-a-tree", [])


def no_overflow(attempt: Attempt) -> Problem:
    returns = (node.lineno for node in attempt.search.source.nodes if isinstance(node, ast.Return))
    return problem("no-overflow", sorted(attempt.search.trace.lines_run.intersection(returns)))


def ends_on_flag(attempt: Attempt) -> Problem | None:
    is_there = attempt.search.here in attempt.maze.goal_cells
    return None if is_there or attempt.shortest is None else problem("rolled-away", [])


def ends_at_home(attempt: Attempt) -> Problem | None:
    return None if attempt.search.here == attempt.maze.start_cell else problem("not-home", [])


NEEDS: dict[str, Need] = {
    **{name: idea(name, is_used) for name, is_used in IDEAS.items()},
    "gems": has_all_gems,
    "carved": has_carved,
    "stop": ends_on_flag,
    "home": ends_at_home,
    "recursion": recursion,
    "result": result,
    "trail": has_a_trail,
    "rub-out": rubs_out,
    "speech": speech,
    "no-detour": no_detour,
    "distance": distance,
    "overflow": no_overflow,  # One that overflows has passed.
}
