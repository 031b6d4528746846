"""Cards that explain what went wrong: with a program, or with a level file."""

from pathlib import Path

from pygame import Rect

from ..board.ball import Mood, ball_picture
from ..programs.diagnosis.problem import Problem
from ..support.errors import InputError
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action
from ..ui.fonts import Face

PADDING = 20
HEADER = 74
TEXT_SIZE = 17


def message_height(canvas: Canvas, width: int, problem: Problem) -> int:
    width -= 2 * PADDING
    text = canvas.height_of(problem.text, TEXT_SIZE, width)
    question = canvas.height_of(problem.question, TEXT_SIZE, width, Face.BOLD)
    return HEADER + text + question + canvas.height_of(problem.small_print, 14, width) + 22


def draw_message(
    canvas: Canvas, area: Rect, problem: Problem, is_good_news: bool, close: Action
) -> None:
    """The ball speaks: a headline, where, what happened, and a question."""
    canvas.card(area, theme.GOOD_PALE if is_good_news else theme.PROBLEM_CARD)
    face = ball_picture(canvas.px(46), Mood.DELIGHTED if is_good_news else Mood.SURPRISED)
    canvas.picture(face, (area.left + PADDING + 23, area.top + 40))
    left, width = area.left + PADDING + 58, area.width - 2 * PADDING - 80
    cross = Rect(area.right - 42, area.top + 8, 34, 34)
    canvas.icon("cross", cross.center, 16, theme.QUIET)
    canvas.hotspot(cross, _("Close"), click=close)
    size = 21 if canvas.measure(problem.title, 21, Face.BOLD) <= width else 17
    canvas.text(
        problem.title,
        (left, area.top + (29 if problem.place else 40)),
        size,
        face=Face.BOLD,
        width=width,
    )
    canvas.text(problem.place, (left, area.top + 54), 15, theme.QUIET, width=width)

    body = Rect(area.left + PADDING, area.top + HEADER, area.width - 2 * PADDING, 0)
    small_print = canvas.height_of(problem.small_print, 14, body.width)
    question = canvas.height_of(problem.question, TEXT_SIZE, body.width, Face.BOLD)
    body.height = area.height - HEADER - 18 - small_print - question
    top = canvas.paragraph(problem.text, body, TEXT_SIZE)
    top = canvas.paragraph(
        problem.question, Rect(body.left, top + 3, body.width, question), TEXT_SIZE, face=Face.BOLD
    )
    canvas.paragraph(
        problem.small_print, Rect(body.left, top + 5, body.width, small_print), 14, theme.QUIET
    )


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
