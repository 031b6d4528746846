"""Turning a run into the kind of file that a name asks for."""

from collections.abc import Callable

from ..narration.backtrack import BacktrackRun
from ..replay.recording import Run
from ..support.language import N_, _

FORMATS = {
    ".gif": N_("An animation (GIF)"),
    ".png": N_("A picture of the end (PNG)"),
    ".pdf": N_("A worksheet to print (PDF)"),
}


def exported(suffix: str, start_run: Callable[[], Run], title: str) -> bytes:
    from .pictures import as_gif, as_png  # Pillow is slow to import.
    from .worksheet import as_pdf

    run = start_run()
    if suffix != ".pdf":
        return as_gif(run) if suffix == ".gif" else as_png(run)
    instructions = _("Draw a path from S to G.")
    if isinstance(run, BacktrackRun):
        instructions += " " + _(
            "In each cell, try the directions in this order: {order}. Never go into a cell twice. "
            "When no way is new, cross the cell out and go back one."
        ).format(order=_(", ").join(direction.word for direction in run.order))
    return as_pdf(run, title, instructions)
