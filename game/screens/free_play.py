"""Letting a child's own explorer loose on any level."""

from functools import partial
from pathlib import Path

from ..course.workbook import Workbook
from ..levels import Level
from ..programs.recording import task_for
from ..support.language import _
from ..ui.controls import Action
from ..ui.dialogs import Question
from .base import Desk
from .classes import gallery_commands
from .offering import choose_level
from .places import Program, Race


def offer_free_play(desk: Desk, workbook: Workbook) -> None:
    if (explorer := workbook.explorer()) is None:
        text = _(
            "Pass lesson 13 first. Then your own explorer can try any maze, even one of yours."
        )
        desk.overlay.ask(Question(_("Free play"), text))
        return
    heading = _("Choose a maze for your explorer")
    choose_level(desk, heading, partial(ask_how, desk, explorer), *gallery_commands(desk))


def free_play_choices(desk: Desk, level: Level) -> list[tuple[str, Action]]:
    """None until the learner has an explorer."""
    explorer = desk.seat and desk.seat.workbook.explorer()
    return [(_("Free play"), partial(ask_how, desk, explorer, level))] if explorer else []


def ask_how(desk: Desk, explorer: Path, level: Level) -> None:
    choices = (
        (_("Run it"), partial(desk.go, Program(explorer, level.maze))),
        (_("Race"), lambda: desk.go(Race(level, task_for(explorer)))),
        (_("Cancel"), None),
    )
    text = _("Run {file} here, or race it against the solvers?").format(file=explorer.name)
    desk.overlay.ask(Question(level.title or _("Free play"), text, *choices))
