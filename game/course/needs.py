"""What a lesson can ask for besides reaching the flag. Each is judged by what the program did."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from ..maze.directions import TEXTBOOK_ORDER
from ..maze.grid import Maze
from ..maze.steps import LINE
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.giveaways import with_giveaway
from ..programs.diagnosis.problem import Problem
from ..programs.interpret.search import Search
from ..programs.source import holds
from ..programs.values import as_text
from ..replay.calls import ROOT
from ..support.language import _

LOOPS = ast.For | ast.While | ast.ListComp | ast.GeneratorExp
LOOP_IDEAS: dict[str, type[ast.For | ast.While]] = {"for": ast.For, "while": ast.While}
MOST_NUMBERS_SAID = 6  # Any more, and one of them is right only by chance.


@dataclass(frozen=True)
class Attempt:
    """One run of a program on one of a lesson's mazes."""

    search: Search
    maze: Maze
    problem: Problem | None
    solutions_speech: Callable[[], list[str]]

    @property
    def shortest(self) -> int | None:
        return self.search.shortest.moves

    @property
    def function_line(self) -> list[int]:
        return [function.lineno for function in self.search.source.functions][-1:]

    def lines_behind(self, positions: Sequence[int]) -> set[int]:
        """The lines that were running at those positions, with those of the calls that waited."""
        trace, seen = self.search.trace, {ROOT}
        lines = {trace.lines[position] for position in positions}
        for call in map(trace.calls.running_at, positions):
            while call not in seen:
                seen.add(call)
                lines.add(trace.calling_line(call))
                call = trace.calls.callers[call]
        return lines

    def busy_lines(self) -> set[int]:
        """Those that moved the ball; and those that spoke, if the lesson is about speaking."""
        speeches = self.search.trace.said.positions
        speaking = speeches if speeches and self.solutions_speech() else []
        return self.lines_behind([*self.search.changes, *speaking])


Need = Callable[[Attempt], Problem | None]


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


def has_no_loop(attempt: Attempt) -> bool:
    moving = attempt.lines_behind(attempt.search.changes)
    loops = (node for node in attempt.search.source.nodes if isinstance(node, LOOPS))
    return not any(holds(loop, line) for loop in loops for line in moving)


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
    return with_giveaway(problem(key, attempt.function_line, got=as_text(got)), attempt.search)


def speech(attempt: Attempt) -> Problem | None:
    """A cheer on top does no harm, but a number too many does."""
    wanted, said = attempt.solutions_speech(), attempt.search.trace.said.values
    gists = (words if words in wanted else " ".join(re.findall(r"\d+", words)) for words in said)
    if list(filter(None, gists)) == wanted:
        return None
    said_text = " ".join(said[:12]) or _("nothing")
    return problem("wrong-speech", [], wanted=" ".join(wanted[:12]), said=said_text)


def no_detour(attempt: Attempt) -> Problem | None:
    moves, shortest = attempt.search.moves, attempt.shortest or 0
    return None if moves <= shortest else problem("too-far", [], moves=moves, shortest=shortest)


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
    for gem in attempt.maze.gems:
        if attempt.maze.cell(gem) not in attempt.search.entered:
            return problem("gems-left", [], position=gem)
    return None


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


IDEAS: dict[str, Callable[[Attempt], bool]] = {
    "argument": lambda attempt: "argument" in attempt.search.trace.used,
    **{name: partial(has_looped, kind=kind) for name, kind in LOOP_IDEAS.items()},
    "if": has_chosen,
    "function": has_called,
    "back": has_gone_back,
    "marks": lambda attempt: "mark" in attempt.search.trace.used,
    "no-loop": has_no_loop,
}
NEEDS: dict[str, Need] = {
    **{name: idea(name, is_used) for name, is_used in IDEAS.items()},
    "gems": has_all_gems,
    "carved": has_carved,
    "stop": ends_on_flag,
    "home": ends_at_home,
    "recursion": recursion,
    "result": result,
    "speech": speech,
    "no-detour": no_detour,
    "distance": distance,
    "overflow": no_overflow,  # One that overflows has passed.
}
