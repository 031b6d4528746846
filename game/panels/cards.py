"""Cards that explain what went wrong: with a program, or with a level file."""

from dataclasses import dataclass
from pathlib import Path

from pygame import Rect

from ..board.ball import Mood, Skin, ball_picture
from ..programs.diagnosis.problem import Fix, Problem
from ..support.errors import InputError
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action
from ..ui.fonts import Face
from ..ui.widgets import PILL_HEIGHT, Bar, pill_width
from .fix_box import draw_fix, fix_height

PADDING = 20
HEADER = 70
TEXT_SIZE = 17


@dataclass(frozen=True)
class Card:
    """The ball speaks: a headline, where, what happened, and a question or a fix."""

    problem: Problem
    is_good_news: bool = False
    fix: Fix | None = None  # Shown in place of the question.
    button: tuple[str, Action | None] | None = None

    @property
    def text(self) -> str:
        return self.fix.reason if self.fix else self.problem.text

    @property
    def small_print(self) -> str:
        return "" if self.fix else self.problem.small_print

    def height(self, canvas: Canvas, width: int) -> int:
        text = canvas.height_of(self.text, TEXT_SIZE, width - 2 * PADDING)
        small_print = canvas.height_of(self.small_print, 14, width - 2 * PADDING)
        return HEADER + text + self._foot_height(canvas, width) + small_print + 22

    def draw(self, canvas: Canvas, area: Rect, close: Action, skin: Skin) -> None:
        canvas.card(area, theme.GOOD_PALE if self.is_good_news else theme.PROBLEM_CARD)
        self._draw_header(canvas, area, close, skin)
        height = self._foot_height(canvas, area.width)
        body = Rect(area.left + PADDING, area.top + HEADER, area.width - 2 * PADDING, 0)
        small_print = canvas.height_of(self.small_print, 14, body.width)
        body.height = area.height - HEADER - 18 - height - small_print
        top = canvas.paragraph(self.text, body, TEXT_SIZE) + 5
        foot = Rect(body.left, top, self._foot_width(canvas, area.width), height)
        if self.fix:
            draw_fix(canvas, foot, self.fix)
        else:
            canvas.paragraph(self.problem.question, foot, TEXT_SIZE, face=Face.BOLD)
        below = Rect(body.left, foot.bottom + 3, body.width, small_print)
        canvas.paragraph(self.small_print, below, 14, theme.QUIET)
        if self.button:
            bar = Bar(canvas, Rect(body.left, foot.top, body.width, foot.height))
            bar.pill(*self.button, chosen=self.button[1] is not None, at_right=True)

    def _foot_width(self, canvas: Canvas, width: int) -> int:
        return width - 2 * PADDING - (pill_width(canvas, self.button[0]) + 10 if self.button else 0)

    def _foot_height(self, canvas: Canvas, width: int) -> int:
        if self.fix:
            return fix_height(self.fix)
        room = self._foot_width(canvas, width)
        question = canvas.height_of(self.problem.question, TEXT_SIZE, room, Face.BOLD)
        return max(question, PILL_HEIGHT * bool(self.button))

    def _draw_header(self, canvas: Canvas, area: Rect, close: Action, skin: Skin) -> None:
        problem, mood = self.problem, Mood.DELIGHTED if self.is_good_news else Mood.SURPRISED
        face = ball_picture(canvas.px(46), mood, skin=skin)
        canvas.picture(face, (area.left + PADDING + 23, area.top + 38))
        cross = Rect(area.right - 42, area.top + 8, 34, 34)
        canvas.icon("cross", cross.center, 16, theme.QUIET)
        canvas.hotspot(cross, _("Close"), click=close)
        left, width = area.left + PADDING + 58, area.width - 2 * PADDING - 80
        size = 21 if canvas.measure(problem.title, 21, Face.BOLD) <= width else 17
        below = " · ".join(
            filter(None, (problem.place, problem.python_name.partition(":")[0] * bool(self.fix)))
        )
        at = (left, area.top + (27 if below else 38))
        canvas.text(problem.title, at, size, face=Face.BOLD, width=width)
        canvas.text(below, (left, area.top + 52), 15, theme.QUIET, width=width + 24)


def in_brief(error: InputError) -> str:
    """The error with only its file's name, since the window has no room for the folders."""
    return str(InputError(error.message, Path(error.file).name, error.line, error.column))


def draw_file_error(canvas: Canvas, card: Rect, error: InputError) -> None:
    """Along the bottom of a card: the message, the offending line, and a pointer."""
    width = card.width - 24 - 2 * PADDING
    text_height = min(canvas.height_of(in_brief(error), 17, width, Face.BOLD), 120)
    height = text_height + (84 if error.line else 26)
    box = Rect(card.left + 12, card.bottom - 12 - height, card.width - 24, height)
    canvas.box(box, theme.PROBLEM_CARD, 14, theme.BAD, 2)
    text = Rect(box.left + PADDING, box.top + 12, width, text_height)
    canvas.paragraph(in_brief(error), text, 17, theme.BAD, Face.BOLD)
    if error.line:
        column = max(error.column - 1, 0)
        first = max(0, column - 30)
        line = error.excerpt[first:].ljust(column - first + 1)
        canvas.text(line, (text.left, text.bottom + 20), 18, face=Face.CODE, width=width)
        before, after = (canvas.measure(line[: column - first + n], 18, Face.CODE) for n in (0, 1))
        canvas.icon("up", (text.left + (before + after) / 2 - 1, text.bottom + 44), 20, theme.BAD)
