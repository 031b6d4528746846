"""The window's loop: events, update, draw."""

import gc
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pygame

from ..board.ball import ball_picture
from ..classroom.status import STUCK
from ..editing.text import toolkit
from ..panels.badge import MEANINGS, draw_page, signal_of
from ..programs.diagnosis.catalogue import catalogue
from ..programs.process.letterbox import Letterbox
from ..programs.source import meaning
from ..support.jobs import jobs_may_work
from ..support.language import _
from ..support.text import decode
from ..ui.canvas import Canvas
from ..ui.controls import Controls
from ..ui.dialogs import Question
from ..ui.display import open_display
from ..ui.keyboard import Focus, Keyboard
from ..ui.overlay import Overlay
from ..ui.widgets import focus_and_tip
from .navigator import Navigator
from .news import OUT_OF_TOUCH, pass_on_news
from .places import Home
from .rescue import SafetyCopies, report_bug

FRAME_SECONDS = 1 / 60
IDLE_SECONDS = 1 / 30
WARM_UP_SECONDS = 0.3  # By then the first frame is up.
LONGEST_TICK = 0.25  # After the laptop's lid was shut, the ball carries on where it was.
QUIET_SECONDS = 1.0  # A hand-out waits for a pause in the typing.
WIPING_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSHOWN,
    pygame.VIDEORESIZE,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
)
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


def put_frames_first() -> None:
    sys.setswitchinterval(0.001)  # A job in the background must not hold one up,
    gc.freeze()  # nor a search for garbage among the modules,
    gc.set_threshold(1500, 1, 10**9)  # or among all of a long recording's calls: see `_loop`.


def warm_up() -> None:
    """The editor's library, the one that reads files, and the cards' words are slow to load."""
    toolkit()
    decode(b"level")
    catalogue()
    meaning("")  # So is a module that `ast.dump` asks for.


class App:
    def __init__(self, speed: float | None = None, fullscreen: bool = False) -> None:
        self.display = open_display(ball_picture(128), fullscreen)
        self.controls, self._keyboard = Controls(), Keyboard()
        self.overlay = Overlay(self.controls)
        self.navigator = Navigator(self.display, self.controls, self.overlay)
        self.desk = self.navigator.desk
        self.desk.speed = speed
        self._copies, self._letterbox = SafetyCopies(), Letterbox()
        self._is_stale = self._is_in_touch = True
        self._signal: str | None = None
        self._pressed_at = 0.0

    def run(self) -> None:
        for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):  # A closed terminal, or logging off.
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
        try:
            self._loop()
        finally:
            self._letterbox.close()
            report = self._copies.leave(self.navigator.screens, self.desk.folder)
            self.navigator.close_all()
            self.desk.sit(None)
            with suppress(OSError):
                print(report, end="", file=sys.stderr)

    @jobs_may_work(False)
    def frame(self, seconds: float) -> bool:
        """Handle what has happened and let time pass. Says whether it drew anything."""
        for event in pygame.event.get():
            with self.overlay.showing_errors():
                self._handle(event)
            self.overlay.forget_closed_dialog()
        with self.overlay.showing_errors():
            if path := self._letterbox.take():
                self._is_stale = True
                self.navigator.run_for_editor(path)
            # Behind a dialog no time passes, but a saved file is still noticed.
            self._is_stale |= self.navigator.screen.update(0 if self.overlay.dialog else seconds)
            self._is_stale |= self.overlay.update(seconds)
            self._follow_seat()
        self._copies.update(self.navigator.screens, self.desk.folder)
        self._keyboard.follow(self._focus())
        if not self._is_stale and self.controls.hotspots:
            return False
        self.display.show(self._draw().strokes)
        return True

    def rest_until(self, moment: float) -> None:
        work = self.navigator.screen.work
        while (spare := moment - time.perf_counter()) > 0.001 and work(spare - 0.001):
            self._is_stale = True
        if spare <= 0.001 and work(0.001):  # Even a slow computer must get on.
            self._is_stale = True
        time.sleep(max(0, moment - time.perf_counter()))

    def _loop(self) -> None:
        last, last_bug, screens = time.perf_counter(), -1e9, 0
        threading.Timer(WARM_UP_SECONDS, warm_up).start()
        while not self.navigator.has_quit:
            now, has_drawn = time.perf_counter(), True
            try:
                has_drawn = self.frame(min(now - last, LONGEST_TICK))
                self.rest_until(now + (FRAME_SECONDS if has_drawn else IDLE_SECONDS))
            except Exception as bug:
                if now - last_bug < 1:  # Even the home screen fails, so there is no going on.
                    raise
                last_bug = now
                self._recover(bug)
            # A closed screen may have held a huge maze. Otherwise, only while nothing moves.
            if len(self.navigator.screens) < screens or (gc.get_count()[2] > 70 and not has_drawn):
                gc.collect()
            last, screens = now, len(self.navigator.screens)

    def _follow_seat(self) -> None:
        seat, before = self.desk.seat, (self._signal, self._is_in_touch)
        self._signal = signal_of(seat.activity.status) if seat else None
        if self._signal == STUCK and not self.navigator.screen.is_in_the_course:
            self._signal = None  # They are doing something else.
        self._is_in_touch = seat is None or seat.is_in_touch
        self._is_stale |= before != (self._signal, self._is_in_touch)
        if self._is_in_touch != before[1] and seat and seat.is_mirrored:
            (self.overlay.withdraw if self._is_in_touch else self.overlay.toast)(_(OUT_OF_TOUCH))
        if self._signal != before[0]:
            if before[0] in MEANINGS:
                self.overlay.withdraw(_(MEANINGS[before[0]]))
            if self._signal in MEANINGS:
                self.overlay.toast(_(MEANINGS[self._signal]))
        if seat and not self.overlay.dialog and time.monotonic() > self._pressed_at + QUIET_SECONDS:
            self._is_stale |= pass_on_news(self.desk, seat)

    def _focus(self) -> Focus | None:
        """The one thing that has the keyboard. Keys that it has no use for are commands."""
        return self.overlay.dialog or self.navigator.screen.focus

    def _handle(self, event: pygame.event.Event) -> None:
        is_press = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        self._pressed_at = time.monotonic() if event.type == pygame.KEYDOWN else self._pressed_at
        if is_press and (
            not self.controls.hotspots or (self._is_stale and event.type != pygame.KEYDOWN)
        ):
            self._draw()  # A press must meet what is there now, not what was.
        self._is_stale = True
        if event.type == pygame.QUIT:
            self.navigator.quit()
        elif event.type in MOUSE_EVENTS:
            self.controls.handle_mouse(event, self.display.density)
        elif event.type in WIPING_EVENTS:
            self.display.forget()
        elif event.type == pygame.WINDOWLEAVE:
            self.controls.mouse = (-1, -1)
        elif event.type == pygame.DROPFILE and not self.overlay.dialog:
            self.navigator.drop(Path(event.file))
        elif key := self._keyboard.handle(event, self._focus()):
            self._press(key)

    def _press(self, key: str) -> None:
        if key == "f2" and self.desk.seat:  # A dialog may be just what they need help with.
            self.desk.seat.activity.toggle_hand()
            return
        focus, has_button = self._focus(), self.controls.focused is not None
        if key == "return" and has_button and self.controls.handle_key(key):
            return
        if (focus and focus.press(key)) or self.controls.handle_key(key) or self.overlay.dialog:
            return
        if command := next((c for c in self.navigator.commands() if key in c.keys.split()), None):
            command.action()
            if self._focus() not in (None, focus):  # Enter now belongs to that, not to a button.
                self.controls.drop_focus()

    def _draw(self) -> Canvas:
        self.controls.hotspots = []
        canvas = Canvas(self.display.surface().get_size(), self.controls)
        draw_page(canvas, self._signal)
        canvas.density = self.display.density
        if self.overlay.dialog:
            canvas.mouse = (-1, -1)
        self.navigator.screen.draw(canvas)
        self.overlay.draw(canvas)
        focus_and_tip(canvas)
        self._is_stale = False
        return canvas

    def _recover(self, bug: Exception) -> None:
        """Put unsaved work somewhere safe, say where, and start afresh."""
        report = self._copies.leave(self.navigator.screens, self.desk.folder)
        report += report_bug(bug, self.desk.folder)
        print(report, file=sys.stderr)
        self.navigator.close_all()
        self.navigator.go(Home())
        self.overlay.ask(Question(_("Sorry, Mazeball made a mistake"), report))
