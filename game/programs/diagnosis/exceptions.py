"""What the ball says about an exception that a program did not catch."""

import ast
import builtins
import re
from collections.abc import Iterable
from contextlib import suppress
from traceback import walk_tb
from types import FrameType

from ... import __all__ as EXPORTED
from ...support.errors import InputError
from ...support.language import N_, _
from ..facts import FILENAME
from ..inside.grid import Grid, GridRow
from ..inside.recorder import Tracer
from . import runaways as verdicts
from .problem import Mistake, Problem
from .source import Source

# What Python's message contains; then what happened, and the question to ask.
EXPLANATIONS = [
    (
        "ZeroDivisionError",
        N_("This line divides by zero, and nobody can do that."),
        N_("Which number here is 0?"),
    ),
    (
        r"TypeError.*(required positional|positional arguments? but|keyword argument)",
        N_("A function was given too many or too few things in its brackets."),
        N_("How many does it need, and how many does this line give it?"),
    ),
    (
        "TypeError.*Direction.*not callable",
        N_("A word in capital letters is a direction, and not a command."),
        N_("Did you mean small letters, like right(2), or else go(RIGHT)?"),
    ),
    (
        "TypeError.*int.*not iterable",
        N_("A number on its own has no items to go through."),
        N_("Can you write it like for n in range(3): instead?"),
    ),
    (
        "TypeError.*not callable",
        N_("There are brackets after something that is not a command."),
        N_("Should the brackets go, or does a variable have the same name as a command?"),
    ),
    (
        "TypeError.*indices must be",
        N_("Only one whole number can go inside square brackets."),
        N_("Is it written like maze[row][col]?"),
    ),
    (
        "TypeError.*NoneType",
        N_("Something here is None, which is what a function gives back when it has no return."),
        N_("Does every way through your function end with a return?"),
    ),
    (
        "TypeError",
        N_("This line mixes kinds of things that do not go together, such as text and a number."),
        N_("What kind of thing is each value on this line?"),
    ),
    (
        "IndexError|KeyError",
        N_("This line asks for an item that is not there."),
        N_("What is in the list or dictionary at this moment?"),
    ),
    (
        "",
        N_("Python could not finish this line."),
        N_("Step back: what do the variables hold here?"),
    ),
]


def explain_exception(error: BaseException, tracer: Tracer) -> Problem:
    source = tracer.source
    own = [
        (f, line) for f, line in walk_tb(error.__traceback__) if f.f_code.co_filename == FILENAME
    ]
    lines = [line for _frame, line in reversed(own[-60:])]
    if isinstance(error, RecursionError):
        if 100 < len(tracer.labels) < tracer.task.max_depth and not verdicts.circle_in(
            tracer.labels[:-3]
        ):
            return verdicts.too_deep_for_python(lines[:1])
        return tracer.overflow(lines)
    if isinstance(error, MemoryError):
        return verdicts.too_much_memory(lines[:1])
    problem = (own and explain_in_frame(error, source, *own[-1])) or explain_anything(error)
    problem.lines = lines[:1]
    if problem.kind == "shared-rows":
        problem.lines = [source.shared_rows_line() or lines[0]]
    return problem


def explain_in_frame(
    error: BaseException, source: Source, frame: FrameType, line: int
) -> Problem | None:
    if isinstance(error, Mistake):
        return error.problem
    if isinstance(error, InputError):
        question = _("Can you mend the maze, or its name?")
        return Problem("error", _("I cannot open that maze."), str(error), question)
    if isinstance(error, NameError):
        return unknown_name(error, source, frame)
    if isinstance(error, AttributeError) and error.name:
        return misspelt(error, error.name, dir(error.obj))
    if isinstance(error, ImportError) and (name := re.search(r"'(\w+)'", str(error))):
        return misspelt(error, name[1], [*EXPORTED, "mazeball", "random", "time"])
    if isinstance(error, IndexError) and "range" in str(error):
        return off_the_edge(source, frame, line)
    return None


def explain_anything(error: BaseException) -> Problem:
    name = type(error).__name__
    with suppress(Exception):
        name += f": {error}"[:140] if str(error) else ""
    text, question = next((t, q) for sign, t, q in EXPLANATIONS if re.match(sign, name))
    return Problem("error", _("Something went wrong."), _(text), _(question), name)


def unknown_name(error: NameError, source: Source, frame: FrameType) -> Problem:
    name = (re.findall(r"'(\w+)'", str(error)) or ["?"])[0]
    text = _("Nothing is called {name} when this line runs.")
    question = _("Is it spelt right? If it is meant as text, does it have quote marks round it?")
    if isinstance(error, UnboundLocalError):
        text = _("This function changes {name}, so it has its own {name}, which has no value yet.")
        if name in frame.f_globals:
            question = _("Should the function start with global {name}?")
    elif name in EXPORTED:
        question = _("Does your program start with from mazeball import * ?")
    elif any(function.name == name for function in source.functions):
        question = _("Can you move def {name} above the line that uses it?")
    elif problem := misspelt(error, name, [*frame.f_locals, *frame.f_globals, *dir(builtins)]):
        return problem
    title = _("I do not know that name.")
    return Problem(
        "unknown-name",
        title,
        text.format(name=name),
        question.format(name=name),
        type(error).__name__,
    )


def misspelt(error: Exception, name: str, known: Iterable[str]) -> Problem | None:
    from difflib import get_close_matches

    # Reversed, so that of `right` and `RIGHT` the one in the same case as `name` is chosen.
    names = sorted(
        (each for each in known if each[0] != "_" and each != name), reverse=name.isupper()
    )
    by_spelling = {each.lower(): each for each in names}
    for match in get_close_matches(name.lower(), by_spelling, n=1, cutoff=0.7):
        text = _("Nothing is called {name} when this line runs.").format(name=name)
        question = _("Did you mean {name}?").format(name=by_spelling[match])
        return Problem(
            "unknown-name", _("I do not know that name."), text, question, type(error).__name__
        )
    return None


def off_the_edge(source: Source, frame: FrameType, line: int) -> Problem | None:
    """An IndexError is about the maze if the line looks up a row and a column that it lacks."""

    def value_of(node: ast.expr) -> object:
        if any(isinstance(part, ast.Call) for part in ast.walk(node)):
            return None  # Working it out again might do something again.
        with suppress(Exception):
            code = compile(ast.Expression(node), "<lookup>", "eval")
            return eval(code, frame.f_globals, dict(frame.f_locals))
        return None

    for lookup in source.grid_lookups(line):
        assert isinstance(lookup.value, ast.Subscript)
        grid, row, col = map(value_of, (lookup.value.value, lookup.value.slice, lookup.slice))
        is_grid = isinstance(grid, Grid) or (
            isinstance(grid, list) and grid and isinstance(grid[0], GridRow | list)
        )
        if is_grid and value_of(lookup) is None:
            position = (row, col) if isinstance(row, int) and isinstance(col, int) else "…"
            text = _("This line looks at {position}, which is outside the maze.")
            question = _("Which check would return False before looking outside?")
            title = _("I nearly fell off the edge!")
            return Problem(
                "off-the-edge", title, text.format(position=position), question, "IndexError"
            )
    return None
