"""A child's program moves the ball, and runs again each time it is saved."""

from dataclasses import replace
from pathlib import Path

from ..editing.other_editors import open_in_editor
from ..maze.grid import Maze
from ..panels.cards import draw_file_error
from ..panels.program_view import ProgramView
from ..programs.recording import ProgramRecording, task_for
from ..support.errors import InputError
from ..support.files import Watcher
from ..support.language import _
from ..ui.canvas import Canvas
from ..ui.controls import Command
from .base import Host, Screen
from .saving import share_command


class ProgramScreen(Screen):
    def __init__(self, host: Host, path: Path, maze: Maze | None) -> None:
        super().__init__(host)
        self.path, self.maze = path, maze
        self._watcher = Watcher(path)
        self._task = task_for(path, maze)
        self.view = ProgramView(ProgramRecording(self._task), host.sounds, host.speed, host.skin)
        self.error: InputError | None = None

    def update(self, seconds: float) -> bool:
        was_saved = self._watcher.has_changed()
        if was_saved:
            self._run_again()
        return self.view.update(seconds) or was_saved

    def work(self, seconds: float) -> bool:
        return self.view.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, bar = self.view, self.host.top_bar(canvas)
        bar.pill(_("Open file"), lambda: open_in_editor(self.path), at_right=True)
        bar.pill(
            "0123", view.replay.toggle_numbers, view.replay.animation.board.numbers, at_right=True
        )
        view.draw_status(bar)
        bar.title(self.path.name)
        layout = view.draw_panels(canvas)
        canvas.card(layout.card)
        view.replay.draw_board(canvas, layout.card, view.recording.caption())
        view.draw_lower_panel(canvas, layout)
        if self.error:
            draw_file_error(canvas, layout.card, self.error)

    def commands(self) -> list[Command]:
        return [
            *self.view.commands(),
            Command("f5 r", _("Run it again"), self._run_again, in_menu=True),
            Command("e", _("Open file"), lambda: open_in_editor(self.path)),
            share_command(
                self.host,
                self.path.stem,
                lambda: ProgramRecording(replace(self._task, detailed=False)),
            ),
        ]

    def close(self) -> None:
        self.view.recording.close()

    def _run_again(self) -> None:
        try:
            self._task, self.error = task_for(self.path, self.maze), None
        except InputError as error:
            self.error = error
        else:
            self.view.show(ProgramRecording(self._task))
