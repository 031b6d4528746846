"""Change a program, run it, and watch the ball. In a lesson it has a task and test mazes too."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ..board.ball import load_skin
from ..classroom.status import ELSEWHERE
from ..course.lesson import Lesson, solutions_up_to
from ..course.live import LiveProgram
from ..course.workbook import Workbook
from ..editing.pieces import pieces_for
from ..editing.program_file import News, ProgramFile
from ..levels import Level
from ..panels.cards import Card, draw_file_error
from ..panels.lesson_panel import HINT_HEIGHT, LessonPanel
from ..panels.program_view import ProgramView
from ..panels.reference import Reference
from ..panels.workbench import Workbench
from ..programs.diagnosis.catalogue import problem
from ..programs.diagnosis.problem import Fix
from ..programs.facts import END_OF_INPUT
from ..programs.recording import ProgramRecording
from ..programs.repair.names import words_in
from ..programs.source import NAMED_LEVEL
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.clipboard import clipboard_text
from ..ui.controls import Action, Command
from ..ui.dialogs import Dialog, Prompt, Question
from ..ui.keyboard import Focus
from ..ui.widgets import Bar, stars
from .assuming import Assuming
from .base import Desk, Screen
from .filing import Filing
from .places import Intro, OneLesson, Program, Race
from .saving import share_command
from .verdicts import Verdicts

LONGEST_LESSON_REPLAY = 20  # Seconds.


class ProgramScreen(Screen):
    def __init__(self, desk: Desk, place: Program, course: tuple[Workbook, Lesson] | None) -> None:
        super().__init__(desk)
        self.course, lesson = course, course[1] if course else None
        self.is_in_the_course = course is not None
        self.file = ProgramFile(place.path)
        self.code = self.file.code
        so_far = solutions_up_to(course[1], course[0].lessons) if course else None
        met = None if so_far is None else words_in("\n".join(so_far))
        self.live = LiveProgram(self.code.text, place.path, desk.runner, place.maze, lesson, met)
        self.lesson = LessonPanel(lesson, self.live) if lesson else None
        skin = load_skin(place.path.parent / "ball.png") or desk.skin
        self.view = ProgramView(self.live.recording, desk.sounds, desk.speed, skin)
        self.bench = Workbench(self.file, pieces_for(so_far), self._go_to_line)
        self.bench.has_palette = bool(lesson) or not place.runs_at_once
        self._filing = Filing(desk, self.file, course[0] if course else None)
        self._warned_of: str | None = None  # The text whose hole has been pointed out.
        self._verdicts = Verdicts(desk, self.live, course, self.lesson)
        self._assuming, self._arguments = Assuming(self.live, desk.overlay), place.arguments
        self._was_playing = True
        self._asked: ProgramRecording | None = None
        self.code.move_to_where_work_begins()
        self.resume()
        if lesson:
            self.view.longest_replay = LONGEST_LESSON_REPLAY
            self.view.cuts_runaways = "overflow" not in lesson.needs
        if place.runs_at_once:
            self._run()
        if self.live.recording.timeline.finished:
            self.live.look_for_maze()

    @property
    def focus(self) -> Focus | None:
        return self.bench.focus if self.view.replay.panels else None

    @property
    def has_unsaved_work(self) -> bool:
        self.file.save_now()
        return not self.file.is_saved

    def update(self, seconds: float) -> bool:
        news = self._follow_file()
        if self.view.replay.player.playing and not self._was_playing and self._is_out_of_date():
            self._run()  # Nobody means to play what they have since changed.
        is_judged = self.live.update()
        self._follow_run(is_judged)
        has_changed = self.view.update(seconds) | self.bench.editor.update(seconds)
        self._was_playing = self.view.replay.player.playing
        return has_changed or is_judged or news is not News.NONE or self.live.is_slow

    def work(self, seconds: float) -> bool:
        return self.view.replay.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, lesson, live = self.view, self.lesson, self.live
        self._draw_top_bar(self.top_bar(canvas, _("Map") if lesson else ""))
        has_hint = bool(lesson and lesson.hint_shown)
        view.replay.panels |= has_hint
        layout = view.layout(canvas, self.bench.palette_width, HINT_HEIGHT if has_hint else 0)
        canvas.card(layout.card)
        board = lesson.draw(canvas, layout.card) if lesson else layout.card
        is_waiting = live.is_checking and live.shown is None
        caption = _("Checking your program") if is_waiting else view.caption()
        line = view.draw_main_panel(canvas, self._assuming.draw(canvas, board), caption)
        view.replay.draw_bar(canvas, layout.bar)
        if self.file.error and self.file.is_saved:
            draw_file_error(canvas, layout.card, self.file.error)
        if lesson and has_hint:
            lesson.draw_hint(canvas, layout.details)
        elif view.replay.panels or view.message:
            line = view.draw_lower_panel(canvas, layout.details) or line
        if view.replay.panels:
            lights, stop = view.lights(self.code.text, line), live.stop if live.is_slow else None
            self.bench.draw(canvas, layout, lights, self._run, stop)
            self.bench.draw_on_top(canvas)

    def commands(self) -> list[Command]:
        def record_again() -> ProgramRecording:
            task = replace(self.live.recording.task, with_variables=False)
            return ProgramRecording(task, self.desk.runner)

        commands = [
            Command("f5 ctrl+return r", _("Run"), self._run),
            *(self.bench.commands() if self.view.replay.panels else []),
            *self._filing.commands(),
            *self.view.commands(),
            *self._assuming.commands(),
            Command("k", _("Stop the program"), self.live.stop),
            share_command(self.desk, self.file.path.stem, record_again),
        ]
        if self.lesson:
            hide = [Command("escape", "", self.lesson.hide_hint)] if self.lesson.hint_shown else []
            return [
                *hide,
                *commands,
                Command("ctrl+i i", _("Hint"), self.lesson.next_hint),
                Command("v", _("Next test maze"), self.lesson.show_next_maze),
                Command("ctrl+l", _("Next lesson"), self._go_on, in_menu=True),
                Command("ctrl+n", _("Start this lesson again"), self._start_again, in_menu=True),
            ]
        return [*commands, Command("f7", _("Race"), self._race, in_menu=True)]

    def help(self, show_keys: Action) -> Dialog:
        return Reference(show_keys)

    def accept(self, path: Path) -> bool:
        if path.resolve() != self.file.path.resolve():
            return False
        self.file.read_again()
        self._run()
        return True

    def confirm_leaving(self, leave: Action) -> None:
        self._filing.confirm_leaving(leave)

    def resume(self) -> None:
        if (seat := self.desk.seat) and self.course:
            seat.activity.open(self.course[1].name)
        elif seat:
            is_shared = self.file.path.absolute().parent == seat.workbook.folder.absolute()
            seat.activity.open(
                seat.activity.lesson, self.file.path.name if is_shared else ELSEWHERE
            )

    def cover(self) -> None:
        self.file.save_now()

    def close(self) -> None:
        self.live.stop()
        self.file.close()

    def _is_out_of_date(self) -> bool:
        shown = self.live.recording
        is_unrun = shown.timeline.finished and shown.trace.ending is None
        return not self.live.is_checking and (is_unrun or shown.task.source != self.code.text)

    def _follow_file(self) -> News:
        if self.course and self.file.path != (path := self.course[0].path(self.course[1])):
            self.file.move_to(path)  # The workbook has gone to another folder.
        news = self.file.update()
        if news is News.CHANGED_ELSEWHERE:
            self._run()
        self._filing.ask_if_needed()
        return news

    def _follow_run(self, is_judged: bool) -> None:
        live, view = self.live, self.view
        self._verdicts.keep_stars(is_judged)
        if view.recording is not live.recording:
            view.show(live.recording)
        view.card = self._verdicts.card(
            self._mend if self.code.text == live.recording.task.source else None, self._go_on
        )
        if self._warned_of != self.code.text:
            view.notice = None
        is_new = self._asked is not live.recording and not self.overlay.dialog
        if is_new and view.replay.player.at_end and (question := live.question) is not None:
            self._asked = live.recording
            prompt = Prompt(_("Your program asks"), "", "", self._answer, question)
            if not live.recording.source.mentions("level"):  # It may be reading a whole maze.
                prompt.other_choices = [
                    (_("Paste many lines"), lambda: self._answer(*clipboard_text().splitlines())),
                    (_("No more lines"), partial(self._answer, END_OF_INPUT)),
                ]
            self.overlay.ask(prompt)

    def _race(self) -> None:
        recording = self.live.recording
        if recording.trace.has_maze and recording.timeline.maze.goals:
            level = Level(recording.timeline.maze, self.file.path.stem)
            self.desk.go(Race(level, replace(recording.task, maze=level.maze)))
        else:
            self.overlay.toast(_("To race, a program must have been run, in a maze with a goal."))

    def _mend(self, fix: Fix) -> None:
        start = self.code.index_at(fix.line - 1, 0)
        self.code.replace(start, start + len(fix.old), fix.text)
        self._run()

    def _answer(self, *lines: str) -> None:
        self.view.seen_before = len(self.live.recording.timeline)
        self.live.answer(*lines)

    def _run(self) -> None:
        code, self.view.notice, self.view.seen_before = self.code, None, 0
        code.dismiss_completions()
        if self.lesson:
            self.lesson.hide_hint()
        hole = code.outline.first_hole() if "mazeball" in code.text else None
        if hole and self._warned_of != code.text:
            self._warned_of, self.view.notice = code.text, Card(problem("hole", [hole[0] + 1]))
            code.select_hole(*hole)
            return
        named = NAMED_LEVEL.search(code.text)
        if self.course and named and named[1] not in self.course[1].program("starter"):
            self.overlay.toast(
                _("A lesson uses its own mazes. For yours, choose Free play on the map.")
            )
        self.file.note_run()
        self.live.run(code.text, self.file.path, self._arguments)

    def _go_to_line(self, line: int) -> None:
        if self.code.text == self.view.recording.task.source:
            self.view.replay.go_to_line(line)

    def _draw_top_bar(self, bar: Bar) -> None:
        live, replay = self.live, self.view.replay
        if not (self.lesson and self.course):
            if live.recording.has_maze:
                has_numbers = replay.animation.board.numbers
                bar.pill("0123", replay.toggle_numbers, has_numbers, at_right=True)
            bar.title(self.file.path.name)
            return
        workbook, lesson = self.course
        bar.pill(_("Hint"), self.lesson.toggle_hint if lesson.hints else None, at_right=True)
        if lesson.idea:
            bar.pill(_("Example"), partial(self.desk.go, Intro(lesson)), at_right=True)
        if live.review and live.review.has_passed and workbook.lesson_after(lesson):
            bar.pill(_("Next lesson"), self._go_on, chosen=True, at_right=True)
        bar.title(lesson.heading, spare=112)
        plate = bar.take(96)
        bar.canvas.box(plate, theme.PAGE, 19)  # The page behind it may be as yellow as a star.
        stars(bar.canvas, (plate.left + 9, bar.middle), workbook.stars.get(lesson.name, 0))

    def _go_on(self) -> None:
        assert self.course
        workbook, lesson = self.course
        if not self.has_unsaved_work and (following := workbook.lesson_after(lesson)):
            self.desk.go(OneLesson(workbook, following))
        else:
            self.desk.back()

    def _start_again(self) -> None:
        def start_again(workbook: Workbook, lesson: Lesson) -> None:
            self.file.save_now()
            kept = workbook.start_again(lesson)
            self.file.read_again()
            self.live.forget_run(self.code.text, self.file.path)
            self.code.move_to_where_work_begins()
            self.overlay.toast(_("Your old program is in {file}").format(file=kept.name))

        assert self.course
        text = _("You get a fresh {file}. Your program is kept beside it, under another name.")
        choices = (_("Cancel"), None), (_("Start again"), partial(start_again, *self.course))
        text = text.format(file=self.file.path.name)
        self.overlay.ask(Question(_("Start this lesson again"), text, *choices))
