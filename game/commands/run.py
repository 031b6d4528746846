"""`run`: let a program move the ball."""

import json
from argparse import Namespace
from contextlib import closing

from ..levels import load
from ..programs.diagnosis.problem import Fix, Problem
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording, task_for
from ..support.language import _
from ..support.text import printable, without_colours


def main(options: Namespace) -> int:
    maze = load(options.level).maze if options.level else None
    if not (options.json or options.no_window):
        from ..screens.places import Program  # These load pygame, which takes a while.
        from .window import open_window

        task_for(options.file)  # A file that cannot be read is bad input, and opens no window.
        if open_window(options, Program(options.file, maze)):
            return 0

    with closing(Runner()) as runner:
        runner.warm_up()
        task = task_for(options.file, maze, with_variables=False)
        recording = ProgramRecording(task, runner).finish()
        if problem := recording.problem:
            from ..programs.repair.search import find_fix  # A right program need not wait for it.
            from ..programs.repair.trial import Trial

            fix = find_fix(Trial(recording, runner), problem)
            problem = problem.mended_by(fix)
    timeline = recording.timeline
    grid = timeline.maze.digits(timeline.marks) if recording.trace.has_maze else []
    if options.json:
        about = problem and recording.problem and as_json(problem, recording.problem)
        print(
            json.dumps(
                {
                    "found": recording.search.found,
                    "grid": grid,
                    "output": recording.whole_output,
                    "problem": about,
                }
            )
        )
    else:
        parts = [
            without_colours(recording.whole_output).rstrip("\n"),
            "\n".join(map(" ".join, grid)),
            in_words(problem, recording.listing) if problem else recording.ending(),
        ]
        print(printable("\n\n".join(filter(None, parts))))
    return 0 if recording.search.found and not problem else 1


def as_json(problem: Problem, unmended: Problem) -> dict[str, object]:
    """For a slip of thinking, `line` stays where the trouble showed, and the fix has its cause."""
    fix = problem.fix
    return {
        "kind": problem.kind,
        "line": fix.line if fix and fix.is_typing else unmended.line,
        "message": problem.message,
        "fix": fix and {"line": fix.line, "text": fix.text},
    }


def in_words(problem: Problem, listing: list[str]) -> str:
    blamed = [f"{n:4} | {line}" for n, line in enumerate(listing, 1) if n in problem.lines]
    lines = [
        problem.title,
        problem.place,
        *blamed,
        problem.text,
        "" if problem.fix and problem.fix.is_typing else problem.question,
        fix_in_words(problem.fix) if problem.fix else "",
        problem.small_print,
    ]
    return "\n".join(filter(None, lines))


def fix_in_words(fix: Fix) -> str:
    line = f"{fix.line:4} | {fix.text}".replace("\n", "\n     | ")
    return "\n".join([_("Did you mean") if fix.is_typing else fix.reason, line])
