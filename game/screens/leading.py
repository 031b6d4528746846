"""What a leader does from the board: handing out, and saving a report."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..classroom.handouts import Notices
from ..classroom.reports import report_on
from ..course.chapters import Chapter, in_chapters
from ..course.workbook import lessons_for
from ..levels import Level, load_file
from ..panels.class_board import ClassBoard
from ..support.language import N_, _
from ..ui.controls import Command
from ..ui.dialogs import Menu, Prompt, Question
from .base import Desk
from .offering import choose_level
from .saving import offer_formats, typed_path

REPORTS = {".html": N_("A page to read or print (HTML)"), ".csv": N_("A spreadsheet (CSV)")}


class Leading:
    def __init__(self, desk: Desk, folder: Path, board: ClassBoard) -> None:
        self._desk, self._overlay, self._folder, self._board = desk, desk.overlay, folder, board

    def hand_out(self) -> None:
        choices = [
            Command("1", _("The lesson to go to"), self._choose_chapter),
            Command(
                "2", _("A level"), partial(choose_level, self._desk, _("A level"), self._give_level)
            ),
            Command("3", _("A lesson of my own"), self._ask_for_lesson),
        ]
        note = _("You can also drop a level, or a lesson's folder, on the board.")
        self._overlay.ask(Menu(_("Hand out"), choices, note))

    def offer(self, path: Path) -> None:
        """It has been dropped on the board."""
        path = path.parent if path.name == "lesson.ini" else path
        give = partial(self._give_lesson if os.path.isdir(path) else self._give_level_file, path)
        text = _("Give {name} to everybody?").format(name=path.name)
        self._overlay.ask(Question(_("Hand out"), text, (_("Hand out"), give), (_("Cancel"), None)))

    def report(self) -> None:
        make = partial(report_on, self._folder, self._board.lessons)
        note = _("This runs everybody's programs.")
        offer_formats(self._desk, _("Report"), _("Class report"), REPORTS, make, note)

    def _choose_chapter(self) -> None:
        choices = [
            Command(str(number), _(chapter.title), partial(self._choose_lesson, chapter))
            for number, chapter in enumerate(in_chapters(self._board.lessons), 1)
        ]
        self._overlay.ask(Menu(_("The lesson to go to"), choices))

    def _choose_lesson(self, chapter: Chapter) -> None:
        def send_to(name: str) -> None:
            self._give(lambda notices: notices.send_to(name))

        choices = [
            Command("", each.heading, partial(send_to, each.name)) for each in chapter.lessons
        ]
        self._overlay.ask(Menu(_(chapter.title), choices))

    def _ask_for_lesson(self) -> None:
        note = _("Type the path of its folder: the one with lesson.ini in it.")
        title = _("A lesson of my own")
        self._overlay.ask(Prompt(title, note, "", lambda text: self._give_lesson(typed_path(text))))

    def _give_level(self, level: Level) -> None:
        self._give(lambda notices: notices.hand_out_level(level))

    def _give_level_file(self, path: Path) -> None:
        self._give(lambda notices: notices.hand_out_level(load_file(path)))

    def _give_lesson(self, folder: Path) -> None:
        self._give(lambda notices: notices.hand_out_lesson(folder))

    def _give(self, change: Callable[[Notices], None]) -> None:
        def work() -> None:
            change(Notices(self._folder))
            self._board.lessons = lessons_for(self._folder)

        self._overlay.wait(_("Saving"), work, lambda _none: self._overlay.toast(_("Handed out.")))
