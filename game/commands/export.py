"""`export`: save a run as an animation, a picture or a worksheet. It needs no display."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..files import refuse_existing, save
from ..jobs import Job
from ..language import _
from ..replay.run import Run
from ..replay.runs import start_run
from ..text import printable
from .solve import chosen_level
from .window import quieten_pygame


def main(options: Namespace) -> int:
    quieten_pygame()
    from ..view.sharing import FORMATS, exported

    output, suffix = options.output, options.output.suffix.lower()
    if suffix not in FORMATS:
        raise InputError(_("the name must end in .gif, .png or .pdf."), str(output))
    if not options.force:
        refuse_existing(output)
    job = Job(partial(exported, suffix, *source_of(options)))
    if sys.stderr.isatty():
        show_progress(job)
    save(output, job.result(), replace=options.force)
    print(printable(_("Saved {file}").format(file=output)))
    return 0


def source_of(options: Namespace) -> tuple[Callable[[], Run], str]:
    if options.level.lower().endswith(".py"):
        from ..programs.run import ProgramRun, task_for

        task = task_for(Path(options.level))
        task.detailed = False
        return partial(ProgramRun, task), Path(options.level).stem
    level = chosen_level(options)
    return partial(start_run, level.maze, options.solver, level.order), level.title


def show_progress(job: Job[bytes]) -> None:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task(_("Drawing"), total=1)
        while not job.done:
            job.join(0.1)
            progress.update(bar, completed=job.progress)
