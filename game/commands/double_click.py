"""Mazeball.exe in the Windows folder: ask who is there, or open the file that was dropped on it."""

from collections.abc import Sequence
from pathlib import Path

from ..screens.app import App, put_frames_first
from ..screens.places import Home, Who
from ..support.language import _, use_language
from ..support.settings import default_folder, own_class, preferred_language
from ..ui.dialogs import Question
from ..ui.display import start_display


def main(dropped: Sequence[str]) -> None:
    use_language(preferred_language())
    if not start_display():
        raise OSError(_("There is no display, so the window cannot open."))
    app = App()
    put_frames_first()
    app.navigator.go(Home() if dropped else Who())
    for name in dropped[:1]:
        with app.overlay.showing_errors():
            app.navigator.drop(Path(name).absolute())
    if not (own_class() or dropped):
        text = _("Nothing can be saved where Mazeball is, so your work goes into {folder}.")
        app.overlay.ask(Question(_("Where your work goes"), text.format(folder=default_folder())))
    app.run()
