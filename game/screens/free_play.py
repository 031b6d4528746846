"""Letting a child's own explorer loose on any level."""

from functools import partial
from pathlib import Path

from ..course.workbook import Workbook
from ..levels import Level
from ..programs.recording import task_for
from ..support.language import _
from ..ui.dialogs import Question
from .base import Desk
from .offering import choose_level
from .places import Program, Race


def offer_free_play(desk: Desk, workbook: Workbook) -> None:
    if (explorer := workbook.explorer()) is None:
        text = _(
            "Pass lesson 13 first. Then your own explorer can try any maze, even one of yours."
        )
        desk.overlay.ask(Question(_("Free play"), text))
        return
    note = _("Choose a maze for {file}").format(file=explorer.name)
    choose_level(desk, _("Free play"), partial(ask_how, desk, explorer), note)


def ask_how(desk: Desk, explorer: Path, level: Level) -> None:
    choices = (
        (_("Run it"), partial(desk.go, Program(explorer, level.maze))),
        (_("Race"), lambda: desk.go(Race(level, task_for(explorer)))),
        (_("Cancel"), None),
    )
    text = _("Run your explorer here, or race it against the solvers?")
    desk.overlay.ask(Question(level.title or _("Free play"), text, *choices))
