"""Opening the window, for the commands that do."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..support.language import _

if TYPE_CHECKING:
    from ..screens.app import App


def quieten_pygame() -> None:
    """Call this before pygame is first imported."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # pygame imports these if it can. They are slow to load, and Mazeball uses neither.
    if "pygame" not in sys.modules:
        for unwanted in ("pkg_resources", "numpy"):
            sys.modules.setdefault(unwanted, None)  # type: ignore[arg-type]


def open_window(options: Namespace, first_screen: Callable[["App"], object]) -> bool:
    """Run the window until it is closed. With no display, say so and return False."""
    quieten_pygame()
    from ..screens.app import App
    from ..ui.display import start_display

    if not start_display():
        print(_("There is no display, so the window cannot open."), file=sys.stderr)
        return False
    app = App(getattr(options, "speed", None), getattr(options, "fullscreen", False))
    first_screen(app)
    app.run()
    return True
