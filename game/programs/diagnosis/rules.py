"""The verdict on a program, from its source and its trace alone."""

from ..interpret.search import Search
from ..source import TAKE_A_DIRECTION
from .catalogue import problem
from .endings import explain_ending
from .exceptions import explain_exception
from .followed import misstep
from .giveaways import CAUSES, with_giveaway
from .problem import Problem
from .runaways import explain_runaway
from .syntax import explain_syntax


def diagnose(search: Search) -> Problem | None:
    ending = search.trace.ending
    if ending is None or ending.how == "stopped":
        return None
    if ending.how == "syntax":
        return explain_syntax(ending.details, search.source.text)
    found = misstep(search) or explain(search)
    if not (found and found.kind in ("unknown-name", "not-allowed")):
        found = missing_brackets(search) or found
    if found and found.kind in CAUSES and search.source.moves_ball_itself:
        found = with_giveaway(found, search)
    is_runaway = ending.how in ("lines", "depth")  # Its ball has no one place to name.
    if found and search.entered and not is_runaway:
        found.position = search.maze.position(search.here)
    return found


def explain(search: Search) -> Problem | None:
    trace = search.trace
    assert trace.ending
    how, details = trace.ending.how, trace.ending.details
    if how == "finished":
        return explain_ending(search)
    if how == "raised":
        return explain_exception(details, search)
    if how in ("forbidden", "asked", "died"):
        return problem(details.get("deed", how), trace.stack_lines()[:1], **details)
    return explain_runaway(how, search)


def missing_brackets(search: Search) -> Problem | None:
    """A line that names a function without calling it explains whatever went wrong afterwards."""
    bare, lines = search.source.bare_functions, search.trace.lines
    ran = [line for line in bare if line in search.trace.lines_run]
    if not ran:
        return None
    line = min(ran, key=lines.index)
    name = bare[line]
    meant = f"{name}(direction)" if name in TAKE_A_DIRECTION else f"{name}()"
    return problem(
        "not-called", [line], name=name, meant=meant.lower() if name.isupper() else meant
    )
