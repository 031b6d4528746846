"""Opening the window, for the commands that do."""

import sys
from argparse import Namespace

from ..screens.app import App, put_frames_first
from ..screens.places import Place
from ..support.language import _
from ..ui.display import start_display


def open_window(options: Namespace, place: Place) -> bool:
    """Run the window until it is closed. With no display, say so and return False."""
    if not start_display():
        print(_("There is no display, so the window cannot open."), file=sys.stderr)
        return False
    app = App(getattr(options, "speed", None), getattr(options, "fullscreen", False))
    put_frames_first()
    app.navigator.go(place)
    app.run()
    return True
