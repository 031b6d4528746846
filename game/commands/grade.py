"""`grade`: who has passed what, and who is stuck on which mistake."""

import json
from argparse import Namespace

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from ..classroom import reports
from ..classroom.grading import (
    FAILED,
    PASSED,
    UNREAD,
    Learner,
    all_skipped,
    commonest_mistake,
    grade_all,
    learners_to_grade,
)
from ..classroom.reports import WRITERS
from ..course.lesson import Lesson
from ..course.workbook import lessons_for
from ..support.errors import InputError
from ..support.files import refuse_existing, save
from ..support.language import _
from ..support.text import printable

SYMBOLS = {PASSED: ("+", "green"), FAILED: ("X", "bold red"), UNREAD: ("?", "yellow")}


def main(options: Namespace) -> int:
    output = options.output
    if output and output.suffix.lower() not in WRITERS:
        raise InputError(_("a report's name must end in .html or .csv."), str(output))
    if output and not options.force:
        refuse_existing(output)
    lessons = lessons_for(options.folder, options.lessons)
    folders, strays = learners_to_grade(options.folder)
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
    skipped = all_skipped(options.folder, strays, learners)
    if output:
        save(
            output,
            WRITERS[output.suffix.lower()](learners, lessons, skipped),
            replace=options.force,
        )
    if options.json:
        print(json.dumps(reports.as_json(learners, skipped)))
        return 0
    print_summary(learners, lessons, skipped)
    if output:
        print(printable(_("Saved {file}").format(file=output)))
    return 0


def print_summary(learners: list[Learner], lessons: list[Lesson], skipped: dict[str, str]) -> None:
    for chapter in reports.tables_of(learners, lessons):
        table = Table(box=None, padding=(0, 1, 0, 0))
        table.add_column(_(chapter.title), width=20, overflow="fold")
        for lesson in chapter.lessons:
            table.add_column(
                Text(printable(reports.short_name(lesson))), justify="right", min_width=3
            )
        for learner in learners:
            statuses = (learner.marks[lesson.name].status for lesson in chapter.lessons)
            symbols = (Text(*SYMBOLS.get(status, (".", "dim"))) for status in statuses)
            table.add_row(Text(printable(learner.name)), *symbols)
        Console().print(table, "")
    print(_("+ passed   X failed   . not started   ? could not be read"), end="\n\n")
    for learner in learners:
        for name, problem in learner.problems.items():
            where = learner.marks[name].file + (f":{problem.line}" if problem.line else "")
            print(printable(f"{learner.name}: {where}: {problem.kind}. {problem.text}"))
        for name, about in learner.levels.items():
            print(printable(f"{learner.name}: {name}: {about}"))
    for line in reports.skipped_lines(skipped):
        print(printable(line))
    print(commonest_mistake(learners))
