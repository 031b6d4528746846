"""What the ball says about a program that ran to its end without an error, but not rightly."""

from ...maze.grid import FLOOR
from ...solvers import Solution
from ...support.language import _
from ..inside.commands import shared_rows
from ..inside.recorder import Tracer
from ..inside.world import World
from .problem import Problem
from .source import keeps_answer_elsewhere

LINES_OF_A_SEARCH = 60


def explain_ending(tracer: Tracer) -> Problem | None:
    world = tracer.session.world
    answer = tracer.outermost.get(tracer.searcher, (None,))[0]
    if world and world.near_goal and (world.knows_goal or answer is True) and not world.found:
        world.notice_goal(world.near_goal)  # It marked the path afterwards, all but the goal.
    if world and world.found:
        return result_dropped(tracer, world)
    if world and not world.ever and has_searched_unseen(tracer, world):
        return None  # It keeps its own notes, so there is nothing to judge it by.
    if not (world and world.ever) and (problem := never_called(tracer, any_kind=True)):
        return problem
    if world is None:
        text = _("The program ended without opening a maze.")
        question = _('Can you add a line like maze = level("classic") near the top?')
        return Problem("stopped-short", _("I have no maze yet."), text, question)
    shortest = Solution(world.maze, "bfs")
    if not shortest.found:
        return None
    if line := tracer.source.shared_rows_line():
        problem = shared_rows().problem
        problem.lines = [line]
        return problem
    return (
        never_called(tracer, any_kind=False)
        or direction_missed(tracer, world, shortest)
        or stopped_short(tracer, world)
    )


def has_searched_unseen(tracer: Tracer, world: World) -> bool:
    has_reported = tracer.session.has_printed or bool(tracer.session.said)
    has_worked = bool(tracer.recursive) or tracer.progress()[0] > LINES_OF_A_SEARCH
    return world.knows_goal or (has_reported and has_worked)


def result_dropped(tracer: Tracer, world: World) -> Problem | None:
    dropped = tracer.dropped
    function = tracer.source.enclosing_function(dropped.line) if dropped else None
    if dropped is None or function is None or keeps_answer_elsewhere(function):
        return None
    result, taken_on = tracer.outermost.get(function.name, (None, 0))
    gave_wrong_answer = result is not True and not tracer.source.ignores_result(taken_on)
    # A search that rubs out its marks goes on after the goal on purpose, to find other paths.
    went_on = world.changes > dropped.changes_before and not world.has_erased
    if not (went_on or gave_wrong_answer):
        return None
    text = _("{call} returned True, but {caller} did not pass it on, as if it had failed.")
    question = _("What should line {line} do when the call on it returns True?")
    return Problem(
        "result-dropped",
        _("I found the flag, but the news got lost!"),
        text.format(call=dropped.call, caller=dropped.caller),
        question.format(line=dropped.line),
        lines=[dropped.line],
    )


def never_called(tracer: Tracer, any_kind: bool) -> Problem | None:
    source = tracer.source
    idle = [
        f for f in source.functions if f.name not in tracer.called and not f.name.startswith("__")
    ]
    unused = [function for function in idle if not source.is_used(function)]
    if not any_kind:  # Once the ball has moved, a spare helper is not the trouble.
        unused = (
            [function for function in unused if source.moves_ball(function)]
            if not tracer.recursive
            else []
        )
    for function in reversed(unused):
        text = _("def {name} teaches Python what to do, but no line ever tells it to do it.")
        question = _("Can you call {name}({arguments}) at the bottom, with no spaces in front?")
        facts = {"name": function.name, "arguments": "…" if function.args.args else ""}
        title = _("Your function never ran.")
        return Problem(
            "never-called",
            title,
            text.format(**facts),
            question.format(**facts),
            lines=[function.lineno],
        )
    return None


def direction_missed(tracer: Tracer, world: World, shortest: Solution) -> Problem | None:
    searches = [
        name for name in tracer.recursive if tracer.outermost.get(name, (None,))[0] is not True
    ]
    if not (searches and world.ever and (world.has_marked or world.has_looked)):
        return None
    maze, on_the_way = world.maze, set(shortest.path_cells)
    missed = [
        (cell, direction, move)
        for cell in sorted(world.ever)
        for direction, move in world.move_of.items()
        if maze.cells[cell + move] == FLOOR and cell + move not in world.ever
    ]
    if not missed:
        return None
    # Best is a way that it never went anywhere, and then a place on the way to the goal.
    cell, direction, _move = min(
        missed, key=lambda miss: (miss[2] in world.moves_made, miss[0] + miss[2] not in on_the_way)
    )
    text = _("There is a path, but at {here} I never tried going {direction}.")
    question = _("Which line tries {direction}, and does the program ever get to it?")
    if not (world.has_marked or world.has_gone_back) and tracer.source.mentions("DIRECTIONS"):
        question = _("When a way fails, does back() return me to try the next one?")
    facts = {"here": maze.position(cell), "direction": direction.word}
    lines = tracer.source.recursive_calls(searches)[:4]
    title = _("I gave up too soon!")
    return Problem(
        "direction-missed", title, text.format(**facts), question.format(**facts), lines=lines
    )


def stopped_short(tracer: Tracer, world: World) -> Problem:
    facts = {"here": world.maze.position(world.here), "goal": world.maze.goals[0]}
    title = _("I am not there yet.")
    text = _("The program ended with me at {here}, and the flag is at {goal}.")
    question = _("What should I do next?")
    if not world.ever:
        text = _("The program ended before I had moved at all.")
        question = _("Which line should move me, and does the program ever get to it?")
        if tracer.called and not (
            tracer.recursive or tracer.source.mentions("go", "right", "down")
        ):
            question = _("Does your search begin at {start}, where I am?").format(
                start=world.maze.start
            )
    lines = [tracer.last_line] if tracer.last_line else []
    return Problem("stopped-short", title, text.format(**facts), question, lines=lines)
