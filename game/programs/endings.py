"""What the ball says about a program that ran to its end without an error, but not rightly."""

from ..language import _
from ..maze.grid import FLOOR
from ..solvers import Solution
from .api import shared_rows
from .problem import Problem
from .source import keeps_answer_elsewhere
from .tracer import Tracer
from .world import World


def explain_ending(tracer: Tracer) -> Problem | None:
    world = tracer.session.world
    if world and world.found:
        return result_dropped(tracer, world)
    if not (world and (world.ever or world.knows_goal)) and (
        problem := never_called(tracer, any_kind=True)
    ):
        return problem
    if world is None:
        text = _("The program ended without opening a maze.")
        question = _('Can you add a line like maze = level("classic") near the top?')
        return Problem("stopped-short", _("I have no maze yet."), text, question)
    shortest = Solution(world.maze, "bfs")
    if not shortest.found or (world.knows_goal and not world.ever):
        return None  # Stopping is right when there is no path, and so is finding one unaided.
    if line := tracer.source.shared_rows_line():
        problem = shared_rows().problem
        problem.lines = [line]
        return problem
    return (
        never_called(tracer, any_kind=False)
        or direction_missed(tracer, world, shortest)
        or stopped_short(tracer, world)
    )


def result_dropped(tracer: Tracer, world: World) -> Problem | None:
    dropped = tracer.dropped
    function = tracer.source.function_round(dropped.line) if dropped else None
    if dropped is None or function is None or keeps_answer_elsewhere(function):
        return None
    result, taken_on = tracer.outermost.get(function.name, (None, 0))
    gave_wrong_answer = result is not True and not tracer.source.ignores_result(taken_on)
    if world.changes == dropped.changes_before and not gave_wrong_answer:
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
    idle = [f for f in source.functions if not tracer.calls[f.name] and not f.name.startswith("__")]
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
    # Best is a way that it never went anywhere, and then a place on the way to the goal.
    if not missed:
        return None
    cell, direction, _move = min(
        missed, key=lambda miss: (miss[2] in world.moves_made, miss[0] + miss[2] not in on_the_way)
    )
    text = _("There is a path, but at {here} I never tried going {direction}.")
    question = _("Which line tries {direction}, and does the program ever get to it?")
    facts = {"here": maze.position(cell), "direction": direction.word}
    lines = [function.lineno for function in tracer.source.functions if function.name in searches]
    title = _("I gave up too soon!")
    return Problem(
        "direction-missed", title, text.format(**facts), question.format(**facts), lines=lines[:1]
    )


def stopped_short(tracer: Tracer, world: World) -> Problem:
    facts = {"here": world.maze.position(world.here), "goal": world.maze.goals[0]}
    title = _("I am not there yet.")
    text = _("The program ended with me at {here}, and the flag is at {goal}.")
    question = _("What should I do next?")
    if not world.ever:
        text = _("The program ended before I had moved at all.")
        question = _(
            "Which line should move me, with a command like right() or by marking a cell 2?"
        )
    lines = [tracer.last_line] if tracer.last_line else []
    return Problem("stopped-short", title, text.format(**facts), question, lines=lines)
