"""A learner's program on the leader's screen. It can be replayed, but not changed."""

from pathlib import Path

from ..course.live import LiveProgram
from ..panels.cards import Card
from ..panels.lesson_panel import LessonPanel
from ..panels.program_view import ProgramView
from ..programs.source import lines_of
from ..support.language import _
from ..ui.canvas import Canvas
from ..ui.controls import Command
from .base import Desk, Screen
from .places import Reading


class ReadingScreen(Screen):
    def __init__(self, desk: Desk, place: Reading) -> None:
        super().__init__(desk)
        self.place, source, path = place, place.task.source, Path(place.task.path)
        self.live = LiveProgram(source, path, desk.runner, None, place.lesson, None)
        self.view = ProgramView(self.live.recording, desk.sounds, desk.speed, None)
        self._lesson = LessonPanel(place.lesson, self.live) if place.lesson else None
        self._lines = lines_of(source.rstrip())
        self.live.run(source, path)

    def update(self, seconds: float) -> bool:
        is_judged, problem = self.live.update(), self.live.problem
        if self.view.recording is not self.live.recording:
            self.view.show(self.live.recording)
        self.view.card = Card(problem) if problem else None
        return self.view.update(seconds) or is_judged

    def work(self, seconds: float) -> bool:
        return self.view.replay.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, replay, lesson = self.view, self.view.replay, self.place.lesson
        heading = lesson.heading if lesson else _("own program")  # Its name might be the child's.
        self.top_bar(canvas).title(f"{self.place.title} · {heading}")
        layout = view.layout(canvas, 0)
        canvas.card(layout.card)
        caption = view.caption() if self.live.shown or not lesson else _("Checking your program")
        board = self._lesson.draw(canvas, layout.card) if self._lesson else layout.card
        line = view.draw_main_panel(canvas, board, caption)
        replay.draw_bar(canvas, layout.bar)
        if replay.panels:
            line = view.draw_lower_panel(canvas, layout.details) or line
            running, calling = view.recording.lit_lines()
            lit = (view.message and view.message.problem.line) or running, line or calling
            title = lesson.file_name if lesson else heading
            replay.code.draw(canvas, layout.code, title, self._lines, lit, replay.go_to_line)

    def commands(self) -> list[Command]:
        if self._lesson is None:
            return self.view.commands()
        return [
            *self.view.commands(),
            Command("v", _("Next test maze"), self._lesson.show_next_maze),
        ]

    def close(self) -> None:
        self.live.stop()
