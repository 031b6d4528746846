"""A maze file in characters that are new to us. The user points at its wall, start and goal."""

from functools import partial
from itertools import cycle, product

from pygame import Rect

from ..board.ball import ball_picture
from ..board.board import Board
from ..levels import Level
from ..levels.char_grid import CharGrid
from ..levels.explanation import Explanation
from ..maze.grid import Position
from ..support.language import N_, _
from ..support.text import printable
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, Controls, arrow_commands
from ..ui.fonts import EMOJI, Face
from ..ui.widgets import Bar, body_of
from .base import Desk, Screen
from .offering import offer_maze
from .saving import save_by_title

WALL, START, GOAL = range(3)
STEPS = (
    (N_("Wall"), N_("Click a wall. All the cells that look like it become walls too.")),
    (N_("Start"), N_("Click where the ball starts. For more kinds of wall, choose Wall again.")),
    (N_("Goal"), N_("Click where the flag goes.")),
)
SIGNS = "■○▲◆●△□◇◎+=~"  # In place of emoji, which would all look alike.
SMALLEST_LETTERED = 14  # A cell, in units.
MOST_LETTERED = 2500


class ExplainScreen(Screen):
    def __init__(self, desk: Desk, chars: CharGrid, title: str) -> None:
        super().__init__(desk)
        self.said, self.title, self.step = Explanation.as_far_as_known(chars), title, WALL
        self.board = Board(self.said.maze())
        emoji = sorted(filter(EMOJI.match, set().union(*chars.rows)))
        self._signs = dict(zip(map(ord, emoji), cycle(SIGNS)))
        self._move_on()
        self._cursor: Position | None = None
        self._guesses = self.said.guesses() if self.is_whole else []

    @property
    def is_whole(self) -> bool:
        return bool(self.said.start and self.said.goal)

    def draw(self, canvas: Canvas) -> None:
        self.top_bar(canvas).title(_("Help me read “{title}”").format(title=self.title))
        card = body_of(canvas)
        canvas.card(card)
        bar = Bar(canvas, Rect(card.left + 20, card.bottom - 60, card.width - 40, 48))
        for step, (label, _words) in enumerate(STEPS):
            bar.pill(_(label), partial(self._choose, step), step == self.step)
        bar.pill(_("Save it like this"), self._save if self.is_whole else None, self.is_whole, True)
        bar.pill(_("Just open it"), self._open if self.is_whole else None, at_right=True)
        words = _("Is this right? Save it, and it will be among your levels.")
        if self._guesses:
            words = _("I took the framed cells for floor.") + " " + words
        line = Rect(card.left + 20, card.top + 8, card.width - 40, 44)
        is_done = self.is_whole and self.step == GOAL
        canvas.paragraph(
            words if is_done else _(STEPS[self.step][1]), line, 21, face=Face.BOLD, centred=True
        )
        self._draw_maze(
            canvas, Rect(card.left + 10, line.bottom, card.width - 20, card.height - 118)
        )

    def commands(self) -> list[Command]:
        finishing = [
            Command("ctrl+s", _("Save it like this"), self._save),
            Command("o", _("Just open it"), self._open),
        ]
        return [
            *arrow_commands("", _("Point at a cell (any arrow)"), self._move),
            Command(
                "space return", _("Choose that cell"), lambda: self._point(self._cursor or (0, 0))
            ),
            *(
                Command(str(n + 1), _(STEPS[n][0]), partial(self._choose, n))
                for n in (WALL, START, GOAL)
            ),
            *finishing * self.is_whole,
            *self.board.commands(),
        ]

    def _draw_maze(self, canvas: Canvas, area: Rect) -> None:
        board, said = self.board, self.said
        board.place(canvas, area)
        board.draw_cells(canvas, board.maze.cells)
        board.draw_axes(canvas, self._cursor)
        (rows, cols), size = board.camera.visible(), board.camera.size / canvas.scale
        is_lettered = size >= SMALLEST_LETTERED and len(rows) * len(cols) <= MOST_LETTERED
        lettered = set(product(rows, cols)) - {said.start, said.goal} if is_lettered else set()
        with canvas.clipped(area):
            for position in sorted(lettered):
                char = printable(said.char_at(position).translate(self._signs))
                at = canvas.units(board.camera.centre_of(position))
                ink = theme.TEXT if said.is_open(position) else theme.WHITE
                canvas.text(char, at, size * 0.6, ink, Face.CODE, "center")
        if not is_lettered:
            self._draw_close_up_hint(canvas, area)
        for position in self._guesses:
            board.frame(canvas, position, theme.THREAD)
        board.draw_flags(canvas)
        if said.start:
            ball = ball_picture(board.marker_size(canvas) * 5 // 6, skin=self.desk.skin)
            board.stamp(canvas, ball, said.start)
        if pointed := self._cursor or board.position_under(canvas.mouse):
            board.frame(canvas, pointed, theme.BALL)
        canvas.hotspot(area, click=partial(self._click, canvas.controls), drag=board.pan)
        board.draw_zoom_buttons(canvas, area, can_follow=False)

    def _draw_close_up_hint(self, canvas: Canvas, area: Rect) -> None:
        at = area.centerx, area.bottom + 30
        canvas.text(_("Zoom in to see the characters."), at, 16, theme.QUIET, anchor="center")

    def _choose(self, step: int) -> None:
        self.step = step

    def _move(self, way: Arrow) -> None:
        self._cursor = self.board.pointed_on(self._cursor, way) if self._cursor else (0, 0)

    def _click(self, controls: Controls) -> None:
        self._cursor = None
        if position := self.board.position_under(controls.mouse):
            self._point(position)

    def _point(self, position: Position) -> None:
        said = self.said
        if self.step == WALL:
            said.toggle_wall(position)
        elif not said.is_open(position):
            self.overlay.toast(_("That is a wall. Choose a floor cell."))
            return
        elif self.step == START:
            said.start = position
        else:
            said.goal = position
        self._move_on()
        self._guesses = []
        camera, self.board = self.board.camera, Board(said.maze())
        self.board.camera = camera

    def _move_on(self) -> None:
        self.step = GOAL if self.said.start else START if self.said.walls else WALL

    def _open(self) -> None:
        offer_maze(self.desk, Level(self.board.maze, self.title, is_pasted=True))

    def _save(self) -> None:
        level = save_by_title(self.desk, Level(self.board.maze, self.title))
        self.desk.back()
        offer_maze(self.desk, level, _("Saved {file}").format(file=level.path))
