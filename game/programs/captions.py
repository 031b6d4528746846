"""What is said under the maze while a program is replayed, and when it has ended."""

from ..maze.steps import (
    BACK,
    BUMP,
    CALL,
    CROSS,
    ENTER,
    ERASE,
    FOUND,
    LINE,
    MOVE,
    PRINT,
    QUEUE,
    RESUME,
    RETURN,
    VISIT,
    YIELD,
)
from ..support.language import N_, _, ngettext
from .diagnosis.problem import Problem
from .interpret.search import Search

CAPTIONS = {
    LINE: N_("Line {line} is running."),
    ENTER: N_("Line {line} rolls me to {here}."),
    MOVE: N_("Line {line} rolls me to {here}."),
    BACK: N_("Line {line} crosses out {here}."),
    CROSS: N_("Line {line} crosses out {here}."),
    ERASE: N_("Line {line} rubs out the mark on {here}."),
    BUMP: N_("Line {line} bumps me into {here}."),
    QUEUE: N_("Line {line} finds {here} open."),
    VISIT: N_("Line {line} takes {here} as the next cell to search from."),
    FOUND: N_("I reached the flag!"),
    CALL: N_("Line {line} calls {call}."),
    RETURN: N_("{call} returns {value}."),
    YIELD: N_("{call} hands over a value, and waits."),
    RESUME: N_("{call} carries on."),
    PRINT: N_("Line {line} prints: {text}"),
}


def last_words(search: Search, problem: Problem | None) -> str:
    trace = search.trace
    if trace.ending is None:
        return _("Press Run when you are ready.")
    if trace.ending.how == "stopped":
        return _("You stopped the program.")
    if problem:
        return problem.title
    if search.walk and (times := search.timeline.kinds.count(FOUND)) > 1:
        return _("I reached the flag {n:,} times.").format(n=times)
    if search.found:
        return _("I reached the flag!")
    if not trace.has_maze:
        calls = len(trace.calls) - 1
        return (
            ngettext(
                "The program ended after {n:,} call.",
                "The program ended after {n:,} calls.",
                calls,
            ).format(n=calls)
            if calls
            else _("The program has ended.")
        )
    if search.entered and search.verdict is None:
        return _("The program has ended. I cannot tell whether it found what it looked for.")
    if search.entered and search.walk:
        return _("The search has ended, and it found no way to the goal.")
    if not search.entered and "maze[" in search.source.text:
        return _("The program never moved me. Write maze[row][col] = 2 to see its search.")
    return _("The program ended, and I am not at the flag.")
