"""`run`: let a program move the ball."""

import json
from argparse import Namespace

from ..levels import load
from ..programs.recording import ProgramRecording, task_for
from ..support.text import printable
from .window import open_window


def main(options: Namespace) -> int:
    maze = load(options.level).maze if options.level else None
    task = task_for(options.file, maze)
    wants_window = not (options.json or options.no_window)
    if wants_window and open_window(options, lambda app: app.program(options.file, maze)):
        return 0

    task.detailed = False
    run = ProgramRecording(task).finish()
    problem, timeline = run.problem, run.timeline
    grid = timeline.maze.digits(timeline.marks) if run.has_maze else []
    if options.json:
        about = problem and {"kind": problem.kind, "line": problem.line, "message": problem.message}
        print(
            json.dumps(
                {"found": run.found, "grid": grid, "output": run.whole_output, "problem": about}
            )
        )
    else:
        parts = [run.whole_output.rstrip("\n"), "\n".join(map(" ".join, grid)), in_words(run)]
        print(printable("\n\n".join(filter(None, parts))))
    return 0 if run.found and not problem else 1


def in_words(run: ProgramRecording) -> str:
    if (problem := run.problem) is None:
        return run.ending()
    blamed = [f"{n:4} | {line}" for n, line in enumerate(run.listing, 1) if n in problem.lines]
    lines = [
        problem.title,
        problem.place,
        *blamed,
        problem.text,
        problem.question,
        problem.small_print,
    ]
    return "\n".join(filter(None, lines))
