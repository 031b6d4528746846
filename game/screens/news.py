"""Telling a learner what has come from the class."""

from functools import partial

from ..classroom.handouts import BUNDLED, LEVEL, Handout
from ..classroom.mirror import Difference
from ..classroom.seat import Seat
from ..course.workbook import Workbook
from ..levels import load_bundled, load_file
from ..programs.outline import indent_of
from ..support.language import N_, _
from ..ui.controls import Action
from ..ui.dialogs import Question
from .base import Desk
from .offering import offer_maze
from .places import Lessons, OneLesson

LONGEST_LINE = 200
OUT_OF_TOUCH = N_("The class is out of reach. Your work waits on this laptop until it is back.")


def pass_on_news(desk: Desk, seat: Seat) -> bool:
    """Says whether there was any."""
    seat.take_in_stars()
    if seat.rival:
        ask_about_rival(desk, seat)
        return True
    if clash := seat.file_changed_twice():
        ask_which_to_keep(desk, seat, *clash)
    elif not seat.news.empty():
        announce(desk, seat.workbook, seat.news.get())
    return desk.overlay.dialog is not None


def announce(desk: Desk, workbook: Workbook, handout: Handout) -> None:
    workbook.lessons = Workbook.open(workbook.folder).lessons
    if handout.kind in (LEVEL, BUNDLED):
        name = handout.name
        level = load_file(workbook.folder / name) if handout.kind == LEVEL else load_bundled(name)
        offer_maze(desk, level, _("Your leader has given you this maze. It is among your levels."))
    elif lesson := next((each for each in workbook.lessons if each.name == handout.name), None):
        choices = (
            (_("Go there"), partial(desk.go, OneLesson(workbook, lesson))),
            (_("Not now"), None),
        )
        text = _("Your leader says: go to lesson “{lesson}”. Your work here is saved.")
        desk.overlay.ask(
            Question(_("From your leader"), text.format(lesson=lesson.heading), *choices)
        )


def ask_which_to_keep(desk: Desk, seat: Seat, name: str, difference: Difference) -> None:
    text = _("{file} was changed both here and on another laptop. The other one is kept too.")
    text, (line, *versions) = text.format(file=name), difference
    if name.endswith(".py") and line:
        here, there = (shown_with_indent(each) or _("nothing") for each in versions)
        lines = _("Line {line} in this one: {here}\nIn the other: {there}")
        text += "\n\n" + lines.format(line=line, here=here, there=there)
    ours, theirs = (partial(seat.choose, name, choice) for choice in (True, False))
    choices = (_("Keep this one"), ours), (_("Take the other"), theirs)
    desk.overlay.ask(Question(_("Which one do you want?"), text, *choices))


def shown_with_indent(line: str) -> str:
    return "·" * len(indent_of(line)) + line.lstrip()[:LONGEST_LINE]


def ask_about_rival(desk: Desk, seat: Seat) -> None:
    def part() -> None:
        desk.start_over()
        desk.sit(own := seat.part_from_rival())
        desk.go(Lessons(own.workbook))

    ask_if_same(desk, seat.person.name, part, seat.share_with_rival)


def ask_if_same(desk: Desk, name: str, if_other: Action, if_same: Action) -> None:
    title = _("{name} is in the class already").format(name=name)
    text = _("Is that you, perhaps on another laptop? If not, you get a folder of your own.")
    desk.overlay.ask(
        Question(title, text, (_("I am somebody else"), if_other), (_("That is me"), if_same))
    )
