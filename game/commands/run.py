"""`run`: let a program move the ball."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from ..levels import load
from ..maze.steps import NAMES
from ..programs.diagnosis.problem import Fix, Problem
from ..programs.facts import Task
from ..programs.process.runner import Runner
from ..programs.recording import ProgramRecording, task_for
from ..replay.timeline import Timeline
from ..support.errors import InputError
from ..support.language import _
from ..support.text import decode, printable, without_colours

MOST_PIPED_BYTES = 20_000_000


def main(options: Namespace) -> int:
    maze = load(options.level).maze if options.level else None
    arguments = tuple(options.arguments)
    if not (options.json or options.no_window):
        from ..screens.places import Program  # These load pygame, which takes a while.
        from .window import open_window

        task_for(options.file)  # A file that cannot be read is bad input, and opens no window.
        if open_window(options, Program(options.file, maze, arguments=arguments)):
            return 0

    with closing(Runner()) as runner:
        runner.warm_up()
        task = replace(task_for(options.file, maze, with_variables=False), arguments=arguments)
        recording = record_with_piped_input(task, runner)
        if problem := recording.problem:
            from ..programs.repair.search import find_fix  # A right program need not wait for it.
            from ..programs.repair.trial import Trial

            fix = find_fix(Trial(recording, runner), problem)
            problem = problem.mended_by(fix)
    timeline, found = recording.timeline, recording.search.verdict
    grid = timeline.maze.digits(timeline.marks) if recording.trace.has_maze else None
    notes = [recording.assumption] if recording.assumption else []
    if maze and "level" not in task.source:
        notes.append(_("It opens no level, so --level was not used."))
    steps = steps_of(timeline) if options.steps else None
    print(printable(without_colours(recording.complaints)), end="", file=sys.stderr)
    if options.json:
        result = {
            "found": found,
            "grid": grid,
            "output": recording.whole_output,
            "problem": problem and recording.problem and as_json(problem, recording.problem),
            "calls": len(recording.calls) - 1,
            "notes": notes,
        }
        print(json.dumps(result | ({} if steps is None else {"steps": steps})))
    else:
        parts = [
            without_colours(recording.whole_output).rstrip("\n"),
            "\n".join("{} {} {}".format(*step) for step in steps or []),
            "\n".join(notes),
            "\n".join(map(" ".join, grid or [])),
            in_words(problem, recording.listing) if problem else recording.ending(),
        ]
        print(printable("\n\n".join(filter(None, parts))))
    return 1 if problem or found is False else 0


def record_with_piped_input(task: Task, runner: Runner) -> ProgramRecording:
    """A pipe is read only once the program asks, since whoever holds it may never close it."""
    recording = ProgramRecording(task, runner).finish()
    has_asked = recording.trace.ending and recording.trace.ending.how == "asked"
    if has_asked and sys.stdin and not sys.stdin.isatty():
        piped = sys.stdin.buffer.read(MOST_PIPED_BYTES + 1)
        if len(piped) > MOST_PIPED_BYTES:
            raise InputError(_("a program can be given at most 20 MB of input."))
        if piped:
            return ProgramRecording(replace(task, piped=decode(piped)), runner).finish()
    return recording


def steps_of(timeline: Timeline) -> list[tuple[str, int, int]]:
    steps = zip(timeline.kinds, timeline.cells, strict=True)
    return [(NAMES[kind], *timeline.maze.position(cell)) for kind, cell in steps if kind in NAMES]


def as_json(problem: Problem, unmended: Problem) -> dict[str, object]:
    """For a slip of thinking, `line` stays where the trouble showed, and the fix has its cause."""
    fix = problem.fix
    return {
        "kind": problem.kind,
        "line": fix.line if fix and fix.is_typing else unmended.line,
        "message": problem.message,
        "fix": fix and {"line": fix.line, "last": fix.lines[-1], "text": fix.text},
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
