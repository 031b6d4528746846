"""Keeping a learner's stars, and saying so at once when that cannot be done."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..course.workbook import Workbook
from ..support.errors import InputError
from ..support.files import try_saving, unused_name
from ..support.jobs import Job
from ..support.language import _
from ..support.settings import default_folder
from ..ui.dialogs import Prompt, Question
from .base import Desk


def open_workbook(desk: Desk, workbook: Workbook) -> Job[None]:
    """Returns the job that writes the starters, which takes a while on a USB stick."""

    def recovered(stars: dict[str, int]) -> None:
        text = _(
            "{file} is damaged, or comes from a newer Mazeball, so I have left it as it is. "
            "I checked your programs again, and have given you back the stars that they win."
        )
        desk.overlay.ask(
            Question(_("Your stars"), text.format(file=workbook.progress.unread[0].name))
        )
        or_offer_another_folder(desk, workbook, partial(workbook.award, stars, is_won_back=True))

    def prepare() -> None:
        workbook.write_missing()
        try_saving(workbook.folder)

    if workbook.progress.is_incomplete:
        desk.overlay.wait(_("Checking your programs"), workbook.stars_deserved, recovered)
    return Job(prepare)


def award(desk: Desk, workbook: Workbook, stars: dict[str, int]) -> None:
    or_offer_another_folder(desk, workbook, partial(workbook.award, stars))


def or_offer_another_folder(desk: Desk, workbook: Workbook, saving: Callable[[], object]) -> None:
    try:
        saving()
    except InputError as error:
        move = partial(ask_for_another_folder, desk, workbook)
        choices = (_("Use another folder"), move), (_("Not now"), None)
        desk.overlay.ask(Question(_("Your work cannot be saved here"), str(error), *choices))


def ask_for_another_folder(desk: Desk, workbook: Workbook) -> None:
    def move(typed: str) -> None:
        folder = default_folder() / os.path.expanduser(typed)
        desk.overlay.toast(_("Your programs are in {folder}").format(folder=folder))
        or_offer_another_folder(desk, workbook, partial(workbook.move_to, folder))
        desk.use_folder(workbook.folder)

    old = workbook.folder.absolute()
    nearby = Path.home() if old.is_relative_to(default_folder()) else default_folder()
    note = _("Your programs and stars are copied there. The old folder stays as it is.")
    suggestion = str(unused_name(nearby / (old.name or "Mazeball")))
    desk.overlay.ask(Prompt(_("Use another folder"), note, suggestion, move))
