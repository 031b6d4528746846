"""Home: watch, make or learn to code, and every level."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from ..board import tiles
from ..board.ball import ball_picture
from ..board.board import thumbnail
from ..course.game import first_unplayed
from ..course.workbook import Workbook
from ..levels import DEFAULT_LEVEL, Level, bundled, level_files, load_bundled, load_file
from ..levels.char_grid import Unexplained
from ..levels.draft import new_level
from ..panels.badge import draw_badge
from ..panels.big_button import draw_big_button, draw_sign
from ..panels.cards import in_brief
from ..support.errors import InputError
from ..support.files import newest_first, stamp
from ..support.jobs import Job, Poll
from ..support.language import _, current_language, language_name, languages, use_language
from ..support.settings import default_folder, remember
from ..ui import fonts, shapes, theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Command
from ..ui.dialogs import Menu
from ..ui.fonts import Face
from ..ui.widgets import Bar, grid_of, pill_width
from .base import Desk, Screen
from .classes import open_lessons, show_class_menu
from .offering import open_level
from .places import Build, Place, Play, Program, Watch
from .saving import new_program

SIDE = 32
COLUMNS = 5
MOST_PROGRAMS = 44  # The newest.
CARD_HEIGHT = 190
LIST_SECONDS = 1.0


@dataclass(eq=False)
class Entry:
    """A level's card. Only its picture is kept, as a folder may hold many large ones."""

    name: str
    title: str
    is_own: bool
    size: str = ""
    error: str = ""
    is_unclear: bool = False
    picture: pygame.Surface | None = None
    stamp: object = None


class HomeScreen(Screen):
    is_home = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.entries: list[Entry] = []
        self._pictured: list[Entry] = []
        self.cards = CardGrid(0, COLUMNS, 2)
        self.resume()
        names = [entry.name for entry in self.entries]
        self.cards.select(0 if self.entries[0].is_own else names.index(DEFAULT_LEVEL))
        self._picture_size = (0, 0)
        self._loading: tuple[Entry, Job[Level]] | None = None

    def resume(self) -> None:
        self._show(self._listed())
        self._poll = Poll(self._listed, LIST_SECONDS, first_rest=LIST_SECONDS)

    def update(self, seconds: float) -> bool:
        """Files come and go meanwhile: a hand-out, or the safety copy of a maze that was saved."""
        before = self.entries
        if listing := self._poll.finished():
            self._show(listing.result())
        return before != self.entries

    def work(self, seconds: float) -> bool:
        if self._loading is None:
            self._forget_pictures_out_of_view()
            stale = (
                e
                for e in (self.entries[number] for number in self.cards.in_view)
                if not e.error and (not e.picture or e.picture.get_size() != self._picture_size)
            )
            entry = next(stale, None)
            if entry is None or min(self._picture_size) <= 0:
                return False
            self._loading = entry, Job(partial(load_entry, entry))
        entry, job = self._loading
        job.join(seconds)
        if job.done:
            self._loading = None
            try:
                level = job.result()
                maze = level.maze
                entry.title, entry.size = level.title, f"{maze.rows} × {maze.cols}"
                entry.picture = thumbnail(maze, maze.cells, self._picture_size)
            except InputError as error:
                entry.is_unclear = isinstance(error, Unexplained)
                ask = _("Click to show me its walls, its start and its goal.")
                entry.error = ask if entry.is_unclear else in_brief(error)
        return True

    def draw(self, canvas: Canvas) -> None:
        area = canvas.rect.inflate(-2 * SIDE, 0)
        self._draw_header(canvas, area)
        watch, make, learn = grid_of(Rect(area.left, 110, area.width, 136), 3, 1)
        about = _("See the ball try, fail and roll back")
        bar = draw_big_button(canvas, watch, _("Watch"), about, theme.ACCENT, self._watch)
        bar.pill(_("Play: steer through the next level"), self._play)
        draw_sign(canvas, watch, shapes.icon("play", canvas.px(44), theme.ACCENT))
        about = _("Draw a maze, and give it to a friend")
        bar = draw_big_button(canvas, make, _("Make"), about, theme.GO, self._build)
        bar.pill(_("Change the chosen level"), partial(self._open, None, Build))
        draw_sign(canvas, make, tiles.flag(canvas.px(64)))
        about = _("Your own Python moves the ball")
        bar = draw_big_button(
            canvas, learn, _("Learn to code"), about, theme.BROWN, partial(open_lessons, self.desk)
        )
        bar.pill(_("New program"), self._new_program)
        bar.pill(_("My programs"), self._choose_program)
        draw_sign(canvas, learn, fonts.render("def", canvas.px(24), Face.CODE, theme.BROWN))
        heading = canvas.text(_("Levels"), (area.left + 2, 276), 20, face=Face.BOLD)
        hint = _("Drop a maze, a picture or a solver here, or paste with Ctrl+V")
        canvas.text(hint, (heading.right + 16, 277), 15, theme.QUIET)
        self._draw_cards(canvas, Rect(area.left, 300, area.width, canvas.rect.height - 320))

    def commands(self) -> list[Command]:
        return [
            *self.cards.commands(_("Choose a level (any arrow)")),
            Command("return space w", _("Watch the chosen level"), self._watch),
            Command("y p", _("Play the chosen level"), partial(self._open, None, Play)),
            Command("g", _("Play the next level"), self._play),
            Command("e", _("Change the chosen level"), partial(self._open, None, Build)),
            Command("b", _("Draw a maze of your own"), self._build),
            Command("c", _("Open the lessons"), partial(open_lessons, self.desk)),
            Command("n ctrl+n", _("New program"), self._new_program),
            Command("o ctrl+o", _("My programs"), self._choose_program),
            Command("k", _("Class"), partial(show_class_menu, self.desk)),
            Command("l", _("Switch the language"), self._next_language),
        ]

    def _listed(self) -> list[Entry]:
        files = level_files(folder := self.desk.folder)
        if folder.parent == default_folder():  # What was made before a name was chosen.
            files += level_files(folder.parent)
        own = [Entry(str(file), file.name, True, stamp=stamp(file)) for file in files]
        return own + [Entry(name, "", False) for name in bundled()]

    def _show(self, fresh: list[Entry]) -> None:
        known = {(entry.name, entry.stamp): entry for entry in self.entries}
        chosen = self.entries[self.cards.selected].name if self.entries else None
        self.entries = [known.get((entry.name, entry.stamp), entry) for entry in fresh]
        self.cards.count, names = len(fresh), [entry.name for entry in fresh]
        kept = min(self.cards.selected, len(names) - 1)
        self.cards.selected = names.index(chosen) if chosen in names else kept

    def _forget_pictures_out_of_view(self) -> None:
        in_view = [self.entries[number] for number in self.cards.in_view]
        for entry in self._pictured:
            if entry not in in_view:
                entry.picture = None
        self._pictured = in_view

    def _open(self, number: int | None, place: Callable[[Level], Place]) -> None:
        self.cards.select(self.cards.selected if number is None else number)
        entry = self.entries[self.cards.selected]
        title = Path(entry.name).stem
        open_level(
            self.desk, title, partial(load_entry, entry), lambda level: self.desk.go(place(level))
        )

    def _watch(self) -> None:
        self._open(None, Watch)

    def _play(self) -> None:
        next_level = partial(first_unplayed, self.desk.folder)
        self.overlay.wait(_("Reading"), next_level, lambda level: self.desk.go(Play(level)))

    def _build(self) -> None:
        self.desk.go(Build(new_level()))

    def _new_program(self) -> None:
        new_program(self.desk, load_bundled(DEFAULT_LEVEL), _("my program"))

    def _choose_program(self) -> None:
        lessons = {lesson.file_name for lesson in Workbook.open(self.desk.folder).lessons}
        files = [file for file in self.desk.folder.glob("*.py") if file.name not in lessons]
        programs = [
            Command("", file.name, partial(self.desk.go, Program(file)))
            for file in newest_first(files)[:MOST_PROGRAMS]
        ]
        new = Command("n", _("New program"), self._new_program)
        note = _("To open any other program, drop its file on this window.")
        self.overlay.ask(Menu(_("My programs"), [*programs, new], note))

    def _use_language(self, code: str) -> None:
        use_language(code)
        remember("language", code)
        self.entries = []
        self.resume()

    def _next_language(self) -> None:
        codes = languages()
        self._use_language(codes[(codes.index(current_language()) + 1) % len(codes)])

    def _draw_header(self, canvas: Canvas, area: Rect) -> None:
        canvas.picture(ball_picture(canvas.px(64), skin=self.desk.skin), (area.left + 34, 58))
        canvas.text("Mazeball", (area.left + 80, 46), 36, face=Face.BOLD)
        motto = _("Watch recursion find the way. Then write it yourself.")
        canvas.text(motto, (area.left + 82, 80), 17, theme.QUIET)
        bar = Bar(canvas, Rect(area.left, 26, area.width, 40))
        bar.pill(_("Help"), self.desk.show_help, at_right=True)
        for code in reversed(languages()):
            bar.pill(
                language_name(code),
                partial(self._use_language, code),
                code == current_language(),
                True,
            )
        bar.pill(_("Class"), partial(show_class_menu, self.desk), at_right=True)
        if self.desk.seat:
            draw_badge(bar, self.desk.seat, self.desk.skin)
        elif self.desk.folder == default_folder():
            bar.pill(_("Choose your name"), partial(open_lessons, self.desk), at_right=True)

    def _draw_cards(self, canvas: Canvas, area: Rect) -> None:
        self.cards.rows = max(2, round(area.height / (CARD_HEIGHT + 14)))
        width, height = self.cards.card_size(area)
        self._picture_size = canvas.px(width - 24), canvas.px(height - 58)
        for number, rect in self.cards.draw(canvas, area):
            self._draw_entry(canvas, rect, self.entries[number], number)

    def _draw_entry(self, canvas: Canvas, rect: Rect, entry: Entry, number: int) -> None:
        canvas.hotspot(rect, entry.name, click=partial(self._open, number, Watch))
        line = rect.bottom - 24
        has_room = canvas.measure(f"{entry.title} {entry.size}", 16, Face.BOLD) < rect.width - 24
        at = (rect.right - 14, line)
        size = canvas.text(entry.size if has_room else "", at, 14, theme.QUIET, anchor="midright")
        canvas.text(
            entry.title,
            (rect.left + 15, line),
            16,
            face=Face.BOLD,
            width=size.left - rect.left - 18,
        )
        inside = Rect(rect.left + 12, rect.top + 12, rect.width - 24, rect.height - 58)
        if entry.error:
            canvas.icon("cross", (inside.left + 12, inside.top + 12), 18, theme.BAD)
            heading = _("Unclear") if entry.is_unclear else _("Broken")
            canvas.text(heading, (inside.left + 28, inside.top + 12), 16, theme.BAD, Face.BOLD)
            canvas.paragraph(
                entry.error,
                Rect(inside.left + 3, inside.top + 28, inside.width - 6, inside.height - 28),
                14,
            )
            return
        if entry.picture:
            with canvas.clipped(inside):
                canvas.picture(entry.picture, inside.center)
        if canvas.is_hovering(rect):
            labels: dict[str, Callable[[Level], Place]] = {_("Play"): Play, _("Edit"): Build}
            width = sum(pill_width(canvas, label) + 8 for label in labels) - 8
            bar = Bar(canvas, Rect(rect.centerx - width // 2, inside.bottom - 40, width, 40))
            for label, then in labels.items():
                bar.pill(label, partial(self._open, number, then))


def load_entry(entry: Entry) -> Level:
    return load_file(Path(entry.name)) if entry.is_own else load_bundled(entry.name)
