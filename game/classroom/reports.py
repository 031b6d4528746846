"""The class report as a page, a spreadsheet and JSON. Whatever learners wrote stays text."""

import csv
import io
import re
from html import escape
from pathlib import Path

from ..course.chapters import Chapter, in_rows
from ..course.lesson import Lesson
from ..levels import Level, to_text
from ..maze.grid import Maze
from ..support.jobs import checkpoint
from ..support.language import _, current_language
from ..support.text import printable
from .collecting import check_in_reach
from .grading import (
    FAILED,
    NOT_STARTED,
    PASSED,
    STATUS_WORDS,
    UNREAD,
    Learner,
    Mark,
    all_skipped,
    commonest_mistake,
    grade_all,
    learners_to_grade,
)

# A spreadsheet runs formulas, and makes numbers and dates of such as "Mar 3", "$5" and "(7)".
# No number or date has an underscore, as a lesson's name has, or a Chinese comma or full stop,
# or begins as a call does.
NOT_TEXT = re.compile(
    r"(?i)\s*([=+\-@＝＋－＠'#]|(true|false)\s*$)|(?![a-z ]+\()(?=.*\d)[^_、。]{,40}$"
)
SIGNS = {PASSED: "✓", FAILED: "✗", NOT_STARTED: "·", UNREAD: "?"}
MOST_COLUMNS = 14  # With the names, they fill a terminal 80 characters wide.
STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; background: #F6F1E7; color: #22263F;
       max-width: 70em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
table { border-collapse: collapse; background: white; margin: 1em 0; break-inside: avoid }
th, td { border: 1px solid #E2DAC8; padding: .3em .45em; text-align: center; overflow-wrap: normal }
@media print { table { font-size: 9pt } th, td { padding: .2em } body { margin: 0 } }
th:first-child { text-align: left; min-width: 11em }
td { min-width: 2em }
small { display: block; font-size: 60% }
.passed { background: #DAF2E7 } .failed { background: #FDE4DE }
article { background: white; border-radius: 12px; padding: .2em 1.2em; margin: 1em 0 }
pre { background: #1E2138; color: white; padding: .6em; border-radius: 8px; overflow-x: auto }
pre.maze { background: #FFF9EC; color: #353C8E; line-height: 1; width: fit-content }
"""


def as_json(learners: list[Learner], skipped: dict[str, str]) -> dict[str, object]:
    def entry(mark: Mark) -> dict[str, object]:
        kind = mark.problem.kind if mark.problem else None
        return {"status": mark.status, "problem": kind, "stars": mark.stars}

    return {
        "learners": {
            learner.name: {name: entry(mark) for name, mark in learner.marks.items()}
            for learner in learners
        },
        "skipped": skipped,
    }


def as_csv(learners: list[Learner], lessons: list[Lesson], skipped: dict[str, str]) -> bytes:
    def text(value: str) -> str:
        return printable("'" + value if NOT_TEXT.match(value) else value)

    sheet = io.StringIO()
    writer = csv.writer(sheet)
    headings = [_("Learner"), _("Lesson or level"), _("Status"), _("Stars"), _("Mistake")]
    writer.writerow([*headings, _("Line"), _("Failing line"), _("Message")])
    for learner in learners:
        for lesson in lessons:
            mark = learner.marks[lesson.name]
            row = [text(learner.name), text(lesson.name), _(STATUS_WORDS[mark.status]), mark.stars]
            if problem := mark.problem:
                row += [
                    problem.kind,
                    problem.line or "",
                    text(mark.failing_line),
                    text(problem.message),
                ]
            writer.writerow(row + [""] * (8 - len(row)))
        for name, about in learner.levels.items():
            writer.writerow(
                [text(learner.name), text(name), _("level"), "", "", "", "", text(about)]
            )
    for name, why in skipped.items():
        writer.writerow(["", text(name), _("skipped"), "", "", "", "", text(why)])
    return sheet.getvalue().encode("utf-8-sig")  # Without the BOM, Excel garbles names.


def tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{escape(printable(text))}</{name}>"


def as_html(learners: list[Learner], lessons: list[Lesson], skipped: dict[str, str]) -> bytes:
    page = [
        f'<!doctype html><html lang="{current_language()}"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        tag("title", _("Class report")),
        f"<style>{STYLE}</style>",
        tag("h1", _("Class report")),
        tag("p", commonest_mistake(learners)),
        tag("p", _(", ").join(f"{SIGNS[each]} {_(STATUS_WORDS[each])}" for each in SIGNS)),
    ]
    for chapter in tables_of(learners, lessons):
        page += ["<table><thead><tr>", tag("th", _(chapter.title))]
        for lesson in chapter.lessons:
            page.append(tag("th", short_name(lesson), f' title="{escape(lesson.heading)}"'))
        page.append("</tr></thead><tbody>")
        for number, learner in enumerate(learners):
            cells = (cell_for(learner.marks[lesson.name], number) for lesson in chapter.lessons)
            page += ["<tr>", tag("th", learner.name), *cells, "</tr>"]
        page.append("</tbody></table>")
    for number, learner in enumerate(learners):
        if learner.problems or learner.levels:
            page.append(tag("h2", learner.name, f' id="learner-{number}"'))
            page += [failure(lesson, learner.marks[lesson.name]) for lesson in lessons]
            page += [tag("p", f"{name}: {about}") for name, about in learner.levels.items()]
    page += [tag("h2", _("Files that were left out"))] * bool(skipped)
    page += [tag("p", line) for line in skipped_lines(skipped)]
    return "\n".join([*page, "</html>"]).encode()


def tables_of(learners: list[Learner], lessons: list[Lesson]) -> list[Chapter]:
    """The whole course is too wide for one table, and most classes have begun only some of it."""
    begun = {
        name for each in learners for name, mark in each.marks.items() if mark.status != NOT_STARTED
    }
    rows = in_rows(lessons, MOST_COLUMNS)
    return [row for row in rows if any(each.name in begun for each in row.lessons)] or rows[:1]


def cell_for(mark: Mark, learner: int) -> str:
    sign = SIGNS[mark.status]
    if mark.status == PASSED:
        sign += f"<small>{'★' * mark.stars}</small>"
    elif mark.status == FAILED:
        sign = f'<a href="#learner-{learner}">{sign}</a>'
    return f'<td class="{mark.status}">{sign}</td>'


def skipped_lines(skipped: dict[str, str]) -> list[str]:
    line = _("Skipped {file}: {reason}")
    return [line.format(file=name, reason=why) for name, why in skipped.items()]


def failure(lesson: Lesson, mark: Mark) -> str:
    if mark.problem is None:
        return ""
    parts = [tag("h3", f"{lesson.heading} ({mark.problem.kind})"), tag("p", mark.problem.message)]
    if mark.failing_line:
        parts.append(tag("pre", f"{mark.problem.line} | {mark.failing_line}"))
    if mark.maze:
        parts.append(tag("pre", numbered_drawing(mark.maze), ' class="maze"'))
    return "<article>" + "".join(parts) + "</article>"


def numbered_drawing(maze: Maze) -> str:
    lines = ["   " + "".join(f"{col % 10} " for col in range(maze.cols))]
    for row, cells in enumerate(to_text(Level(maze)).splitlines()[-maze.rows :]):
        lines.append(f"{row:2} " + "".join("██" if cell == "#" else cell + " " for cell in cells))
    return "\n".join(lines)


def short_name(lesson: Lesson) -> str:
    return lesson.number or lesson.name.partition("_")[0]


WRITERS = {".html": as_html, ".csv": as_csv}


def report_on(folder: Path, lessons: list[Lesson], suffix: str) -> bytes:
    """Grade a class, as a job."""
    check_in_reach(folder)
    (folders, strays), learners = learners_to_grade(folder), []
    for learner in grade_all(folders, lessons):
        learners.append(learner)
        checkpoint(len(learners) / len(folders))
    return WRITERS[suffix](learners, lessons, all_skipped(folder, strays, learners))
