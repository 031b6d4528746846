"""`grade`: who has passed what, and who is stuck on which mistake."""

import json
from argparse import Namespace

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from ..course import reports
from ..course.grading import FAILED, PASSED, Learner, commonest_mistake, grade_all, learner_folders
from ..course.lesson import Lesson, all_lessons
from ..errors import InputError
from ..files import refuse_existing, save
from ..language import _
from ..text import printable

WRITERS = {".html": reports.as_html, ".csv": reports.as_csv}
SYMBOLS = {PASSED: ("+", "green"), FAILED: ("X", "bold red")}


def main(options: Namespace) -> int:
    output = options.output
    if output and output.suffix.lower() not in WRITERS:
        raise InputError(_("a report's name must end in .html or .csv."), str(output))
    if output and not options.force:
        refuse_existing(output)
    lessons, folders = all_lessons(options.lessons), learner_folders(options.folder)
    errors = Console(stderr=True)
    graded = grade_all(folders, lessons)
    learners = list(
        track(
            graded,
            _("Checking"),
            len(folders),
            console=errors,
            transient=True,
            disable=not errors.is_terminal,
        )
    )
    if output:
        save(output, WRITERS[output.suffix.lower()](learners, lessons), replace=options.force)
    if options.json:
        print(json.dumps(reports.as_json(learners)))
        return 0
    print_summary(learners, lessons)
    if output:
        print(printable(_("Saved {file}").format(file=output)))
    return 0


def print_summary(learners: list[Learner], lessons: list[Lesson]) -> None:
    table = Table(box=None, padding=(0, 1, 0, 0))
    table.add_column(_("Learner"), max_width=24, overflow="fold")
    for lesson in lessons:
        table.add_column(Text(printable(reports.short_name(lesson))), justify="right")
    for learner in learners:
        symbols = (Text(*SYMBOLS.get(mark.status, (".", "dim"))) for mark in learner.marks.values())
        table.add_row(Text(printable(learner.name)), *symbols)
    Console().print(table)
    print(_("+ passed   X failed   . not started"), end="\n\n")
    for learner in learners:
        for name, problem in learner.problems.items():
            where = f":{problem.line}" if problem.line else ""
            print(printable(f"{learner.name}: {name}.py{where}: {problem.kind}. {problem.text}"))
        for name, about in learner.levels.items():
            print(printable(f"{learner.name}: {name}: {about.removeprefix(name + ':').strip()}"))
    print(commonest_mistake(learners))
