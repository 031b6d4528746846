"""The window's loop: events, update, draw. It also switches between the screens."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from ..board.ball import load_skin
from ..board.sounds import Sounds
from ..levels import Level, load_file, read
from ..maze.grid import Maze
from ..programs.process.handover import PARENT_VARIABLE
from ..support.errors import InputError
from ..support.jobs import Job
from ..support.language import _
from ..support.settings import default_folder
from ..support.text import decode
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command, Controls
from ..ui.dialogs import Dialog, Menu, Progress, Prompt, Question
from ..ui.display import clipboard_text, open_display
from ..ui.keyboard import Keyboard
from ..ui.widgets import Bar, bubble, focus_and_tip
from .base import Result, Screen
from .rescue import SafetyCopies, report_bug
from .watch import WatchScreen

if TYPE_CHECKING:
    from ..course.lesson import Lesson
    from ..course.workbook import Workbook

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 1 / 30
LONGEST_TICK = 0.25  # After the laptop's lid was shut, the ball carries on where it was.
TOAST_SECONDS = 5
QUICK_JOB_SECONDS = 0.04
MOST_SCREENS = 6
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class App:
    def __init__(self, speed: float | None = None, fullscreen: bool = False) -> None:
        self.speed, self.folder = speed, default_folder()
        self.display, self.controls, self.sounds = open_display(fullscreen), Controls(), Sounds()
        self.skin = load_skin(self.folder / "ball.png")
        self.screens: list[Screen] = []  # The last is in front; Back uncovers the one before.
        self.dialog: Dialog | None = None
        self.is_running = True
        self._keyboard, self._key_was_used = Keyboard(), False
        self._copies = SafetyCopies()
        self._toast, self._toast_seconds = "", 0.0
        self._is_stale = True

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def run(self) -> None:
        sys.setswitchinterval(0.001)  # A job in the background must not hold up a frame.
        if os.environ.pop(PARENT_VARIABLE, None):
            quit_when_input_ends()
        for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):  # A closed terminal, or logging off.
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
        try:
            self._loop()
        finally:
            report = self._copies.leave(self.screens, self.folder)
            with suppress(OSError):
                print(report, end="", file=sys.stderr)
            for screen in self.screens:
                screen.close()

    def _loop(self) -> None:
        last, last_bug = time.perf_counter(), -1e9
        while self.is_running:
            now = time.perf_counter()
            try:
                has_drawn = self.frame(min(now - last, LONGEST_TICK))
                self.rest_until(now + (FRAME_SECONDS if has_drawn else IDLE_SECONDS))
            except Exception as bug:
                if now - last_bug < 1:  # Even the home screen fails, so there is no going on.
                    raise
                last_bug = now
                self._recover(bug)
            last = now

    def frame(self, seconds: float) -> bool:
        """Handle what has happened and let time pass. Says whether it drew anything."""
        self._key_was_used = False
        for event in pygame.event.get():
            with self._showing_errors():
                self._handle(event)
        with self._showing_errors():
            # Behind a dialog no time passes, but a saved file is still noticed.
            self._is_stale |= self.screen.update(0 if self.dialog else seconds)
            self._is_stale |= self.dialog is not None and self.dialog.update()
        self._is_stale |= 0 < self._toast_seconds <= seconds
        self._toast_seconds -= seconds
        self._copies.update(self.screens, self.folder)
        self._forget_closed_dialog()
        if not self._is_stale:
            return False
        self._draw()
        self.display.show()
        return True

    def rest_until(self, moment: float) -> None:
        while (spare := moment - time.perf_counter()) > 0.001 and self.screen.work(spare - 0.001):
            self._is_stale = True
        if spare <= 0.001 and self.screen.work(0.001):  # Even a slow computer must get on.
            self._is_stale = True
        time.sleep(max(0, moment - time.perf_counter()))

    def home(self, folder: Path | None = None) -> None:
        from .home import HomeScreen

        if folder:
            self.use_folder(folder)
        self._open(HomeScreen(self))

    def watch(self, level: Level, solver: str = "backtrack") -> None:
        self._open(WatchScreen(self, level, solver))

    def loop(self, levels: Iterator[Level], solver: str) -> None:
        self._open(WatchScreen(self, next(levels), solver, levels))

    def play(self, level: Level) -> None:
        from .play import PlayScreen

        self._open(PlayScreen(self, level))

    def build(self, level: Level) -> None:
        from .build import BuildScreen

        self._open(BuildScreen(self, level))

    def race(self, level: Level) -> None:
        from .race import RaceScreen

        self._open(RaceScreen(self, level))

    def orders(self, level: Level) -> None:
        from .orders import OrdersScreen

        self._open(OrdersScreen(self, level))

    def program(self, path: Path, maze: Maze | None = None) -> None:
        from ..course.workbook import workbook_holding
        from .lessons import LessonsScreen
        from .program import ProgramScreen

        # F5 on a lesson's file must not hide its task and its test mazes.
        if maze is None and (found := workbook_holding(path)):
            self._open(LessonsScreen(self, found[0]))
            self.lesson(*found)
            return
        self.skin = load_skin(path.parent / "ball.png") or self.skin
        self._open(ProgramScreen(self, path, maze))

    def lessons(self, workbook: "Workbook | None" = None) -> None:
        from ..course.lesson import all_lessons
        from ..course.workbook import Workbook
        from .lessons import LessonsScreen

        workbook = workbook or Workbook(self.folder, all_lessons())
        Job(partial(decode, b"level"))  # Gets its slow first use over before a lesson opens.
        self.use_folder(workbook.folder)
        self._open(LessonsScreen(self, workbook))

    def lesson(self, workbook: "Workbook", lesson: "Lesson") -> None:
        from .lesson import LessonScreen

        self.use_folder(workbook.folder)
        self._open(LessonScreen(self, workbook, lesson))

    def back(self) -> None:
        def leave() -> None:
            self.screens.pop().close()
            self.controls.reset()
            if self.screens:
                self.screen.resume()
            else:
                self.home()

        self.screen.confirm_leaving(leave)

    def quit(self) -> None:
        """Uncover each screen with unsaved work in turn, so that it can ask."""
        if not any(screen.unsaved_level() for screen in self.screens):
            self.is_running = False
            return
        while not self.screen.unsaved_level():
            self.screens.pop().close()

        def leave() -> None:
            self.screens.pop().close()
            self.home()
            self.quit()

        self.screen.confirm_leaving(leave)

    def ask(self, dialog: Dialog) -> None:
        if self.dialog:
            self.dialog.close()
        self.dialog, self._toast_seconds = dialog, 0
        self.controls.reset()
        self._keyboard.set_typing(isinstance(dialog, Prompt))

    def toast(self, text: str) -> None:
        self._toast, self._toast_seconds = text, TOAST_SECONDS

    def wait(
        self, title: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        """Do some work. If it is not done in a blink, show its progress and a way to cancel."""
        job = Job(work)
        job.join(QUICK_JOB_SECONDS)
        if job.done:
            then(job.result())
        else:
            self.ask(Progress(title, job, lambda job: then(job.result())))

    def top_bar(self, canvas: Canvas, back_label: str = "") -> Bar:
        bar = Bar(canvas)
        is_above_home = len(self.screens) == 1 or self.screens[-2].is_home
        bar.pill(back_label or (_("Menu") if is_above_home else _("Back")), self.back)
        bar.pill(_("Help"), self.show_help, at_right=True)
        bar.pill(_("More"), self._show_menu, at_right=True)
        return bar

    def show_help(self) -> None:
        note = _("Click a line, or press its key. Tab and Enter reach every button.")
        self.ask(Menu(_("Keys"), self.commands(), note))

    def commands(self) -> list[Command]:
        sound = _("Turn the sound off") if self.sounds.is_on else _("Turn the sound on")
        return [
            *self.screen.commands(),
            Command("f9", sound, self._toggle_sound, in_menu=True),
            Command("f11 ctrl+f", _("Full screen"), self.display.toggle_fullscreen, in_menu=True),
            Command("ctrl+v", _("Paste a maze"), self._paste),
            Command("escape", "" if self.screen.is_home else _("Back"), self._escape),
            Command("ctrl+q", _("Quit"), self.quit, in_menu=True),
            Command("m", "", self._show_menu),
            Command("h f1 ?", "", self.show_help),
        ]

    def _open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._is_stale = True
        self.controls.reset()
        spare = [old for old in self.screens[1:-2] if not old.unsaved_level()]
        if len(self.screens) > MOST_SCREENS and spare:
            self.screens.remove(spare[0])
            spare[0].close()

    def use_folder(self, folder: Path) -> None:
        self.folder, self.skin = folder, load_skin(folder / "ball.png")

    def _escape(self) -> None:
        if len(self.screens) > 1 or not self.screen.is_home:
            self.back()
        elif self.display.is_fullscreen:
            self.display.toggle_fullscreen()

    def _show_menu(self) -> None:
        self.ask(Menu(_("More"), [command for command in self.commands() if command.in_menu]))

    def _toggle_sound(self) -> None:
        if not self.sounds.toggle():
            self.toast(_("This computer has nothing to play sound on."))

    def _paste(self) -> None:
        def show(level: Level) -> None:
            self.watch(replace(level, title=level.title or _("Pasted maze"), is_pasted=True))

        self.wait(_("Reading"), partial(read, clipboard_text(), _("Pasted maze")), show)

    def _drop(self, path: Path) -> None:
        if self.screen.accept(path):
            return
        if os.path.isdir(path):
            self.home(path)
        elif path.suffix.lower() == ".py":
            from ..programs.recording import task_for

            self.wait(_("Reading"), partial(task_for, path), lambda _task: self.program(path))
        else:
            self.wait(_("Reading"), partial(load_file, path), self.watch)

    def _handle(self, event: pygame.event.Event) -> None:
        is_press = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        if is_press and (
            not self.controls.hotspots or (self._is_stale and event.type != pygame.KEYDOWN)
        ):
            self._draw()  # A press must meet what is there now, not what was.
        if event.type == pygame.TEXTINPUT and self._key_was_used:
            return  # The letter that opened a box is not the first letter typed in it.
        key, dialog, self._is_stale = self._keyboard.key_in(event), self.dialog, True
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in MOUSE_EVENTS:
            self.controls.handle_mouse(event, self.display.density)
        elif event.type == pygame.WINDOWLEAVE:
            self.controls.mouse = (-1, -1)
        elif event.type == pygame.DROPFILE and not self.dialog:
            self._drop(Path(event.file))
        elif key and self.controls.handle_key(key):
            pass
        elif self.dialog:
            self.dialog.handle(event)
        elif command := key and next((c for c in self.commands() if key in c.keys.split()), None):
            command.action()
        self._key_was_used = bool(key) and self.dialog is not dialog
        self._forget_closed_dialog()

    def _forget_closed_dialog(self) -> None:
        if self.dialog and not self.dialog.is_open:
            self.dialog, self._is_stale = None, True
            self.controls.reset()
            self._keyboard.set_typing(False)

    def _draw(self) -> None:
        self.controls.hotspots = []
        canvas = Canvas(self.display.surface(), self.controls)
        canvas.surface.fill(theme.PAGE)
        if self.dialog:
            canvas.mouse = (-1, -1)
        self.screen.draw(canvas)
        if self.dialog:
            self.controls.hotspots, canvas.mouse = [], self.controls.mouse
            self.dialog.draw(canvas)
        if self._toast_seconds > 0:
            bubble(
                canvas,
                self._toast,
                canvas.rect.midbottom,
                canvas.rect.inflate(0, -16),
                width=760,
            )
        focus_and_tip(canvas)
        self._is_stale = False

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            text = str(error) if error.file else error.message[:1].upper() + error.message[1:]
            self.ask(Question(_("That did not work"), text))

    def _recover(self, bug: Exception) -> None:
        """Put unsaved work somewhere safe, say where, and start afresh."""
        report = self._copies.leave(self.screens, self.folder) + report_bug(bug, self.folder)
        print(report, file=sys.stderr)
        while self.screens:
            self.screens.pop().close()
        self.home()
        self.ask(Question(_("Sorry, Mazeball made a mistake"), report))


def quit_when_input_ends() -> None:
    # On Windows, a read that waits on standard input itself can hang the loading of a library.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        while os.read(pipe, 1024):
            pass
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    threading.Thread(target=wait, daemon=True).start()
