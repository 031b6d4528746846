"""A child's program moves the ball. In a lesson, it has a task, and test mazes to get through."""

from dataclasses import replace
from pathlib import Path

from ..board.ball import load_skin
from ..course.lesson import Lesson
from ..course.live import LiveProgram
from ..course.workbook import Workbook
from ..editing.other_editors import open_in_editor
from ..maze.grid import Maze
from ..panels.cards import draw_file_error
from ..panels.lesson_panel import LessonPanel
from ..panels.program_view import ProgramView
from ..programs.recording import ProgramRecording, task_for
from ..support.errors import InputError
from ..support.files import Watcher
from ..support.language import _
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.dialogs import Question
from ..ui.widgets import Bar, stars
from .base import Desk, Screen
from .keeping import award
from .places import OneLesson
from .saving import share_command

LONGEST_LESSON_REPLAY = 20  # Seconds.


class ProgramScreen(Screen):
    def __init__(
        self, desk: Desk, path: Path, maze: Maze | None, course: tuple[Workbook, Lesson] | None
    ) -> None:
        super().__init__(desk)
        self.workbook: Workbook | None = course[0] if course else None
        lesson = course[1] if course else None
        self.live = LiveProgram(path, desk.runner, maze, lesson)
        self.lesson = LessonPanel(lesson, self.live) if lesson else None
        skin = load_skin(path.parent / "ball.png") or desk.skin
        self.view = ProgramView(self.live.recording, desk.sounds, desk.speed, skin)
        if lesson:
            self.view.longest_replay = LONGEST_LESSON_REPLAY
        self.error: InputError | None = None
        self._watcher = Watcher(path)
        self._run()

    def update(self, seconds: float) -> bool:
        live, has_changed = self.live, self._watcher.has_changed()
        if self.workbook and live.lesson and live.path != self.workbook.path(live.lesson):
            live.path, has_changed = self.workbook.path(live.lesson), True  # To another folder.
            self._watcher = Watcher(live.path)
        if has_changed:
            self._run()
        if live.update() and self.workbook and live.lesson and live.review:
            has_changed = True
            if live.review.stars:
                award(self.desk, self.workbook, {live.lesson.name: live.review.stars})
        if self.view.recording is not live.recording:
            self.view.show(live.recording)
        if self.lesson and live.shown:
            problem = live.shown.problem
            self.view.verdict = problem or (self.lesson.praise() if live.review else None)
            self.view.is_good_news = problem is None
        return self.view.update(seconds) or has_changed

    def work(self, seconds: float) -> bool:
        return self.view.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, lesson = self.view, self.lesson
        self._draw_top_bar(self.top_bar(canvas, _("Lessons") if lesson else ""))
        layout = view.draw_panels(canvas, has_guest=bool(lesson and lesson.hint_shown))
        canvas.card(layout.card)
        caption = _("Checking your program") if self.live.is_checking else view.caption()
        view.replay.draw_board(
            canvas, lesson.draw(canvas, layout.card) if lesson else layout.card, caption
        )
        if lesson and lesson.hint_shown:
            lesson.draw_hint(canvas, layout.stack)
        else:
            view.draw_lower_panel(canvas, layout)
        if self.error:
            draw_file_error(canvas, layout.card, self.error)

    def commands(self) -> list[Command]:
        def record_again() -> ProgramRecording:
            task = replace(self.live.recording.task, with_variables=False)
            return ProgramRecording(task, self.desk.runner)

        commands = [
            *self.view.commands(),
            Command("f5 r", _("Run it again"), self._run, in_menu=True),
            Command("e", _("Open file"), self._open_file),
            share_command(self.desk, self.live.path.stem, record_again),
        ]
        if self.lesson:
            commands += [
                Command("i", _("Hint"), self.lesson.next_hint),
                Command("v", _("Next test maze"), self.lesson.show_next_maze),
                Command("l", _("Next lesson"), self._go_on, in_menu=True),
                Command("ctrl+n", _("Start this lesson again"), self._start_again, in_menu=True),
            ]
        return commands

    def close(self) -> None:
        self.live.stop()

    def _draw_top_bar(self, bar: Bar) -> None:
        live, replay = self.live, self.view.replay
        has_passed = bool(live.review and live.review.stars)
        bar.pill(_("Open file"), self._open_file, bool(self.lesson) and not has_passed, True)
        if not (self.lesson and self.workbook and live.lesson):
            bar.pill("0123", replay.toggle_numbers, replay.animation.board.numbers, at_right=True)
            self.view.draw_status(bar)
            bar.title(live.path.name)
            return
        bar.pill(_("Hint"), self.lesson.next_hint if live.lesson.hints else None, at_right=True)
        if has_passed and self.workbook.lesson_after(live.lesson):
            bar.pill(_("Next lesson"), self._go_on, chosen=True, at_right=True)
        bar.title(live.lesson.heading, spare=100)
        won = self.workbook.stars.get(live.lesson.name, 0)
        stars(bar.canvas, (bar.take(84).left, bar.middle), won)
        self.view.draw_status(bar, least_room=250)

    def _run(self) -> None:
        if self.lesson:
            self.lesson.hide_hint()
        try:
            source, self.error = task_for(self.live.path).source, None
        except InputError as error:
            self.error = error
        else:
            self.live.run(source)

    def _open_file(self) -> None:
        if self.workbook:
            self.workbook.write_missing()
        open_in_editor(self.live.path)
        note = _("Opening {file}. Change it, save it, and look here again.")
        self.overlay.toast(note.format(file=self.live.path.name))

    def _go_on(self) -> None:
        self.desk.back()
        if (
            self.workbook
            and self.live.lesson
            and (lesson := self.workbook.lesson_after(self.live.lesson))
        ):
            self.desk.go(OneLesson(self.workbook, lesson))

    def _start_again(self) -> None:
        def start_again() -> None:
            assert self.workbook and self.live.lesson
            kept = self.workbook.start_again(self.live.lesson)
            self.overlay.toast(_("Your old program is in {file}").format(file=kept.name))

        text = _("You get a fresh {file}. Your program is kept beside it, under another name.")
        choices = (_("Cancel"), None), (_("Start again"), start_again)
        text = text.format(file=self.live.path.name)
        self.overlay.ask(Question(_("Start this lesson again"), text, *choices))
