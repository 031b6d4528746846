"""Opening the window, for the commands that do."""

import os
import sys
import threading
from argparse import Namespace

import pygame

from ..programs.process.handover import PARENT_VARIABLE
from ..screens.app import App
from ..screens.places import Place
from ..support.language import _
from ..ui.display import start_display


def open_window(options: Namespace, place: Place) -> bool:
    """Run the window until it is closed. With no display, say so and return False."""
    if not start_display():
        print(_("There is no display, so the window cannot open."), file=sys.stderr)
        return False
    app = App(getattr(options, "speed", None), getattr(options, "fullscreen", False))
    app.navigator.go(place)
    if os.environ.pop(PARENT_VARIABLE, None):
        quit_when_input_ends()
    app.run()
    return True


def quit_when_input_ends() -> None:
    # On Windows, a read that waits on standard input itself can hang the loading of a library.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        while os.read(pipe, 1024):
            pass
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    threading.Thread(target=wait, daemon=True).start()
