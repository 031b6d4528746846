"""`run`: let a program move the ball."""

import json
from argparse import Namespace
from contextlib import closing

from ..levels import load
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording, task_for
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
    problem, timeline = recording.problem, recording.timeline
    grid = timeline.maze.digits(timeline.marks) if recording.trace.has_maze else []
    if options.json:
        about = problem and {"kind": problem.kind, "line": problem.line, "message": problem.message}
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
            in_words(recording),
        ]
        print(printable("\n\n".join(filter(None, parts))))
    return 0 if recording.search.found and not problem else 1


def in_words(recording: ProgramRecording) -> str:
    if (problem := recording.problem) is None:
        return recording.ending()
    blamed = [
        f"{n:4} | {line}" for n, line in enumerate(recording.listing, 1) if n in problem.lines
    ]
    lines = [
        problem.title,
        problem.place,
        *blamed,
        problem.text,
        problem.question,
        problem.small_print,
    ]
    return "\n".join(filter(None, lines))
