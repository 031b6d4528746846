"""Everything for watching a recording: the board, its caption, the two panels and the time bar."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from ..board.animated_board import AnimatedBoard
from ..board.ball import Skin
from ..board.sounds import Sounds
from ..maze.grid import Position
from ..maze.steps import NOWHERE
from ..replay.player import Player
from ..replay.recording import Recording
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, Controls, arrow_commands
from ..ui.fonts import Face
from ..ui.glimpse import Glimpse
from ..ui.widgets import MARGIN, body_of
from . import time_bar
from .code import CodePanel, wanted_height, wanted_width
from .details import ROOMY_HEIGHT, Details

GAP = 12
CAPTION_HEIGHT = 56


@dataclass
class Layout:
    card: Rect
    palette: Rect
    code: Rect
    details: Rect
    bar: Rect


class ReplayView:
    def __init__(
        self,
        recording: Recording,
        sounds: Sounds,
        speed: float | None = None,
        skin: Skin = None,
    ) -> None:
        self.player = Player(recording, speed)
        self.animation = AnimatedBoard(self.player, skin)
        self.code = CodePanel()
        self.details = Details(recording, lambda position: self.player.seek(position))
        self.panels = True
        self._usual_speed = None if speed else self.player.speed
        self._glimpse = Glimpse[tuple[int, int]]()
        self._time_bar = time_bar.TimeBar()
        self._sounds = sounds
        self._heard = 0
        self._cursor: Position | None = None  # The keyboard's way to point at a cell.

    @property
    def recording(self) -> Recording:
        return self.player.recording

    @property
    def has_usual_speed(self) -> bool:
        return self.player.speed == self._usual_speed

    def replace_recording(self, recording: Recording) -> None:
        """Start another run, keeping the view as the user left it."""
        if recording is not self.recording:
            self.recording.close()
        old, maze = self.animation.board, recording.timeline.maze
        is_same_size = (maze.rows, maze.cols) == (old.maze.rows, old.maze.cols)
        chosen_speed = None if self.has_usual_speed else self.player.speed
        self.player = Player(recording, chosen_speed)
        self._usual_speed = None if chosen_speed else self.player.speed
        self.animation = AnimatedBoard(self.player, self.animation.skin)
        self.animation.board.numbers = old.numbers
        if is_same_size:
            self.animation.board.camera = old.camera
        self._cursor = None
        self.details.show(recording)

    def update(self, seconds: float, boost: float = 1) -> bool:
        has_changed = self.animation.update(seconds, boost)
        self._glimpse.update(seconds)
        self._sounds.follow(self.player, self._heard)
        self._heard = self.player.position
        return has_changed

    def record(self, seconds: float) -> bool:
        """Use spare time to record more of the run. Says whether there was any to record."""
        if self.recording.timeline.finished:
            return False
        self.recording.record(seconds)
        # A program opens its maze while it runs, and then the animation has to change too.
        if self.animation.board.maze is not self.recording.timeline.maze:
            was_playing = self.player.playing
            self.replace_recording(self.recording)
            self.player.playing = was_playing
        self._time_bar.catch_up(self.recording)
        return True

    def layout(self, canvas: Canvas, side: int, details_height: int, palette: int = 0) -> Layout:
        """`side` is the width of the code, and `palette` that of the palette beside it."""
        bar = time_bar.place(canvas)
        body = body_of(canvas, bar.height + GAP)
        code = Rect(body.right - side, body.top, side, body.height - GAP - details_height)
        details = Rect(code.left, code.bottom + GAP, side, details_height)
        if self.details.is_wide:
            details.left, details.width = body.left, body.width
        height = code.height if self.details.is_wide else body.height
        pieces = Rect(code.left - palette - GAP * bool(palette), body.top, palette, height)
        card = Rect(body.topleft, (pieces.left - GAP - body.left, height))
        return Layout(card if self.panels else body, pieces, code, details, bar)

    def draw(self, canvas: Canvas, caption: str | None = None, footer: int = 0) -> Rect:
        """Returns the maze's card. `footer` is room to leave free at the bottom of that."""
        recording, width = self.recording, canvas.rect.width - 2 * MARGIN
        usual_side = max(450, min(580, width * 2 // 5))
        side = max(usual_side, min(wanted_width(recording.listing), width * 12 // 25))
        spare = body_of(canvas, time_bar.HEIGHT + 2 * GAP).height - wanted_height(recording.listing)
        layout = self.layout(canvas, side, max(spare, ROOMY_HEIGHT))
        canvas.card(layout.card)
        board = Rect(layout.card.topleft, (layout.card.width, layout.card.height - footer))
        self.draw_board(canvas, board, recording.caption() if caption is None else caption)
        self.draw_bar(canvas, layout.bar)
        if self.panels:
            line = self.draw_details(canvas, layout.details)
            lit = recording.lit_lines()[0], line or recording.lit_lines()[1]
            self.code.draw(
                canvas, layout.code, recording.title, recording.listing, lit, self.go_to_line
            )
        return layout.card

    def draw_board(self, canvas: Canvas, card: Rect, caption: str) -> None:
        area, board = self.draw_caption(canvas, card, caption), self.animation.board
        self.animation.draw(canvas, area)
        canvas.hotspot(area, click=partial(self._go_to_pointer, canvas.controls), drag=board.pan)
        board.draw_zoom_buttons(canvas, area, can_follow=True)
        if (pointed := self._pointed(canvas)) and (self._cursor or board.maze.is_open(pointed)):
            board.frame(canvas, pointed, theme.TEXT)

    def draw_caption(self, canvas: Canvas, card: Rect, caption: str) -> Rect:
        """Returns the room above it."""
        area = Rect(card.left + 10, card.top + 6, card.width - 20, card.height - 6 - CAPTION_HEIGHT)
        line = Rect(card.left + 18, area.bottom + 3, card.width - 36, CAPTION_HEIGHT - 6)
        canvas.paragraph(caption, line, 20, face=Face.BOLD, centred=True)
        return area

    def draw_bar(self, canvas: Canvas, area: Rect) -> None:
        self._time_bar.draw(canvas, area, self.player)

    def draw_details(self, canvas: Canvas, area: Rect) -> int:
        """Comes after the maze, as pointing at a call lights its cell. Returns that call's line."""
        board, pointed = self.animation.board, self._pointed(canvas)
        draw = partial(
            self.details.draw, canvas, area, board.maze.cell(pointed) if pointed else NOWHERE
        )
        setting = self.recording, self.details.tab, area, canvas.size, canvas.mouse
        cell, line = self._glimpse.draw(canvas, draw, setting, self.player.is_a_blur)
        if cell != NOWHERE:
            board.frame(canvas, board.maze.position(cell), theme.TEXT)
        return line

    def toggle_numbers(self) -> None:
        self.animation.board.numbers = not self.animation.board.numbers

    def commands(self) -> list[Command]:
        def toggle_panels() -> None:
            self.panels = not self.panels

        board = self.animation.board
        return [
            *time_bar.time_commands(self.player),
            *self.details.commands(),
            *arrow_commands("shift+", _("Point at a cell (any arrow)"), self._move_cursor),
            Command("return", _("Go to when the ball got there"), self._go_to_cursor),
            *board.commands(),
            Command("f", _("Follow the ball"), board.toggle_following),
            Command("n 0", _("Show or hide the numbers"), self.toggle_numbers),
            Command("p", _("Show or hide the panels"), toggle_panels, in_menu=True),
        ]

    def _pointed(self, canvas: Canvas) -> Position | None:
        return self._cursor or self.animation.board.position_under(canvas.mouse)

    def _move_cursor(self, way: Arrow) -> None:
        board = self.animation.board
        ball = board.maze.position(self.recording.timeline.ball)
        self._cursor = board.pointed_on(self._cursor or ball, way)

    def _go_to_pointer(self, controls: Controls) -> None:
        self._go_to(self.animation.board.position_under(controls.mouse))

    def _go_to_cursor(self) -> None:
        if self._cursor:
            self._go_to(self._cursor)
        else:
            self.details.go_to_selected()

    def _go_to(self, position: Position | None) -> None:
        timeline, self._cursor = self.recording.timeline, None
        if position and (when := timeline.first_visit(timeline.maze.cell(position))):
            self.player.seek(when)

    def go_to_line(self, line: int) -> None:
        if (when := self.recording.next_time_at(line)) is not None:
            self.player.seek(when)
