"""The open screens, one above another, and the commands that work on all of them."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..classroom.seat import Seat
from ..course.lesson import Lesson
from ..course.workbook import Workbook, workbook_holding
from ..levels import Level, load_file, read
from ..programs.recording import task_for
from ..support.language import _
from ..support.settings import default_folder, remembered_class
from ..ui.clipboard import clipboard_text
from ..ui.controls import Command, Controls
from ..ui.dialogs import Menu
from ..ui.display import Display
from ..ui.overlay import Overlay
from . import places
from .base import Desk, Screen
from .build import BuildScreen
from .classroom import ClassroomScreen
from .explain import ExplainScreen
from .gallery import GalleryScreen
from .home import HomeScreen
from .intro import IntroScreen
from .lessons import LessonsScreen
from .offering import offer_maze, open_level
from .orders import OrdersScreen
from .play import PlayScreen
from .program import ProgramScreen
from .race import RaceScreen
from .reading import ReadingScreen
from .watch import WatchScreen
from .who import WhoScreen

A_COMMAND = re.compile(r"(?m)^(?:maze = level|[ \t]*(?:right|down|left|up))\(")
MOST_SCREENS = 6


Course = tuple[Workbook, Lesson]


def course_of(place: places.Place) -> Course | None:
    match place:
        case places.OneLesson(workbook, lesson):
            return workbook, lesson
        case places.Program(path, None):  # F5 on a lesson's file must not hide its task.
            return workbook_holding(path)
    return None


class Navigator:
    def __init__(self, display: Display, controls: Controls, overlay: Overlay) -> None:
        self.screens: list[Screen] = []  # The last is in front; Back uncovers the one before.
        self.has_quit = False
        self.desk = Desk(
            overlay, self.go, self.back, self.start_over, self.show_help, self._show_menu
        )
        self.desk.use_folder(default_folder())
        self._display, self._controls, self._overlay = display, controls, overlay

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def go(self, place: places.Place) -> None:
        if course := course_of(place):
            self._show_map(course[0])
        if self.screens:
            self.screen.cover()
        screen = self._screen_for(place, course)
        screen.is_above_home = not self.screens or self.screen.is_home
        self.screens.append(screen)
        self._controls.reset()
        spare = [old for old in self.screens[1:-2] if not old.has_unsaved_work]
        if len(self.screens) > MOST_SCREENS and spare:
            self.screens.remove(spare[0])
            spare[0].close()
        if isinstance(place, places.OneLesson) and place.lesson.idea:
            is_won = place.lesson.name in place.workbook.stars
            if not is_won and not place.workbook.is_begun(place.lesson):
                self.go(places.Intro(place.lesson))

    def back(self) -> None:
        def leave() -> None:
            self.screens.pop().close()
            self._controls.reset()
            if self.screens:
                self.screen.resume()
            else:
                self.go(places.Home())

        self.screen.confirm_leaving(leave)

    def start_over(self) -> None:
        """For another learner. Whatever could not be saved stays open underneath."""
        for screen in [screen for screen in self.screens if not screen.has_unsaved_work]:
            self.screens.remove(screen)
            screen.close()
        self.go(places.Home())

    def quit(self) -> None:
        """Uncover each screen with unsaved work in turn, so that it can ask."""
        if not any(screen.has_unsaved_work for screen in self.screens):
            self.has_quit = True
            return
        while not self.screen.has_unsaved_work:
            self.screens.pop().close()

        def leave() -> None:
            self.screens.pop().close()
            self.go(places.Home())
            self.quit()

        self.screen.confirm_leaving(leave)

    def close_all(self) -> None:
        while self.screens:
            self.screens.pop().close()
        self.desk.runner.close()

    def drop(self, path: Path) -> None:
        if self.screen.accept(path):
            return
        if os.path.isdir(path):
            self.go(places.Home(path))
        elif path.suffix.lower() == ".py":
            reading = partial(task_for, path)
            self._overlay.wait(_("Reading"), reading, lambda _task: self.go(places.Program(path)))
        else:
            open_level(
                self.desk, path.stem, partial(load_file, path), partial(offer_maze, self.desk)
            )

    def run_for_editor(self, path: Path) -> None:
        """F5 was pressed in another editor."""
        self._display.come_to_front()
        if self._overlay.dialog:
            self._overlay.dialog.close()
        if not (isinstance(self.screen, ProgramScreen) and self.screen.accept(path)):
            self.go(places.Program(path))

    def commands(self) -> list[Command]:
        sound = _("Turn the sound off") if self.desk.sounds.is_on else _("Turn the sound on")
        seat = self.desk.seat
        return [
            *([Command("f2", _("I need help"), seat.activity.toggle_hand)] if seat else []),
            *self.screen.commands(),
            Command("f9", sound, self._toggle_sound, in_menu=True),
            Command("f11 ctrl+f", _("Full screen"), self._display.toggle_fullscreen, in_menu=True),
            Command("ctrl+v", _("Paste a maze"), self._paste),
            Command("escape", "" if self.screen.is_home else _("Back"), self._escape),
            Command("ctrl+q", _("Quit"), self.quit, in_menu=True),
            Command("m", "", self._show_menu),
            Command("h f1 ?", "", self.show_help),
        ]

    def show_help(self) -> None:
        if own := self.screen.help(self._show_keys):
            self._overlay.ask(own)
        else:
            self._show_keys()

    def _show_keys(self) -> None:
        note = _("Click a line, or press its key. Tab and Enter reach every button.")
        self._overlay.ask(Menu(_("Keys"), self.commands(), note))

    def _show_map(self, workbook: Workbook) -> None:
        """A lesson opens in front of its map and in place of any other, so Map leads to the map."""
        while self.screens and self.screen.is_in_the_course and not self.screen.has_unsaved_work:
            if isinstance(self.screen, LessonsScreen) and self.screen.workbook is workbook:
                return
            self.screens.pop().close()
        self.go(places.Lessons(workbook))

    def _screen_for(self, place: places.Place, course: Course | None) -> Screen:
        desk = self.desk
        match place:
            case places.Home(folder):
                desk.use_folder(folder or desk.folder)
                return HomeScreen(desk)
            case places.Watch():
                return WatchScreen(desk, place)
            case places.Play(level):
                return PlayScreen(desk, level)
            case places.Build(level):
                return BuildScreen(desk, level)
            case places.Race(level, program):
                return RaceScreen(desk, level, program)
            case places.Intro(lesson):
                return IntroScreen(desk, lesson)
            case places.Explain(chars, title):
                return ExplainScreen(desk, chars, title)
            case places.Orders(level):
                return OrdersScreen(desk, level)
            case places.Lessons(workbook):
                workbook = workbook or Workbook.open(desk.folder)
                return LessonsScreen(desk, self._seated_at(workbook))
            case places.Who(folder, person):
                return WhoScreen(desk, folder or remembered_class(), person)
            case places.Classroom(folder):
                return ClassroomScreen(desk, folder)
            case places.Gallery():
                return GalleryScreen(desk, place)
            case places.Reading():
                return ReadingScreen(desk, place)
            case places.OneLesson(workbook, lesson):
                workbook.prepare(lesson)
                opened = places.Program(workbook.path(lesson), None, workbook.is_begun(lesson))
                return ProgramScreen(desk, opened, course)
            case places.Program():
                return ProgramScreen(desk, place, course)

    def _seated_at(self, workbook: Workbook) -> Workbook:
        """However a learner's folder was opened, the class's board hears of it."""
        seat = self.desk.seat
        if seat is None or seat.workbook.folder.absolute() != workbook.folder.absolute():
            self.desk.sit(seat := Seat.in_folder(workbook))
        seat.workbook = workbook
        return workbook

    def _escape(self) -> None:
        if len(self.screens) > 1 or not self.screen.is_home:
            self.back()
        elif self._display.is_fullscreen:
            self._display.toggle_fullscreen()

    def _show_menu(self) -> None:
        commands = [command for command in self.commands() if command.in_menu]
        self._overlay.ask(Menu(_("More"), commands))

    def _toggle_sound(self) -> None:
        if not self.desk.sounds.toggle():
            self._overlay.toast(_("This computer has nothing to play sound on."))

    def _paste(self) -> None:
        def show(level: Level) -> None:
            offer_maze(self.desk, replace(level, title=level.title or title, is_pasted=True))

        title, text = _("Pasted maze"), clipboard_text()
        if A_COMMAND.search(text):
            self._overlay.toast(_("That is a program. Paste it where you type your program."))
        else:
            open_level(self.desk, title, partial(read, text), show)
