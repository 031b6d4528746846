"""The parts of the leader's board: a card for each learner, and the advice beside them."""

from collections.abc import Callable
from functools import lru_cache, partial
from textwrap import dedent

import pygame
from pygame import Rect

from ..board.ball import COLOURS, ball_picture
from ..classroom.grading import PASSED
from ..classroom.roll import Card, shared_mistake, whom_to_visit
from ..classroom.status import AWAY, HELP, STUCK, WORKING, Status
from ..course.lesson import Lesson
from ..support.language import N_, _, ngettext
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.widgets import pill
from .badge import DONE, SIGNALS, signal_of
from .code import piece_of

STATES = {
    WORKING: (N_("working"), theme.QUIET),
    AWAY: (N_("away"), theme.QUIET),
    STUCK: (N_("stuck"), theme.BROWN),
    HELP: (N_("needs help"), theme.BAD),
    PASSED: (N_("passed"), theme.GOOD),
    DONE: (N_("chapter done"), theme.GOOD),
}
VISIT_HEIGHT, MISTAKE_HEIGHT = 76, 300


class ClassBoard:
    def __init__(self, name_of: Callable[[Card], str], replay: Callable[..., object]) -> None:
        self.lessons: list[Lesson] = []
        self._name_of, self._replay = name_of, replay

    def draw_card(self, canvas: Canvas, rect: Rect, card: Card) -> None:
        status, is_away = card.status, card.status.state == AWAY
        signal = None if is_away else signal_of(status)
        is_own = status.is_own_program
        has_passed = not (is_away or is_own or status.problem) and status.lesson in card.stars
        words, ink = STATES[signal or (PASSED if has_passed else status.state)]
        if signal:
            colour, sign = SIGNALS[signal]
            canvas.box(rect.inflate(-6, -6), theme.CARD, 15, theme.rgb(colour), 3)
            canvas.icon(sign, (rect.right - 22, rect.top + 22), 20, ink)
        skin = theme.FAINT if is_away else COLOURS[card.person.ball]
        canvas.picture(ball_picture(canvas.px(32), skin=skin), (rect.left + 27, rect.top + 33))
        left, name = rect.left + 50, self._name_of(card)
        width = rect.right - left - 8
        at, name_ink = (left, rect.top + 23), theme.QUIET if is_away else theme.TEXT
        canvas.text(name, at, 18, name_ink, Face.BOLD, width=width - 26 * bool(signal))
        line = _("cannot be read") if card.is_spoilt and is_away else _(words)
        if number := self._number(status):
            in_full = f"{line} · " + (
                number if is_own else _("lesson {number}").format(number=number)
            )
            fits = canvas.measure(in_full, 14, Face.BOLD) < width
            line = in_full if fits else f"{line} · {number}"
        canvas.paragraph(
            line, Rect(left, rect.top + 36, width, 21), 15, ink, Face.BOLD if signal else Face.PLAIN
        )
        self._draw_progress(
            canvas, Rect(rect.left + 14, rect.bottom - 26, rect.width - 28, 12), card
        )
        canvas.hotspot(rect, name, click=partial(self._replay, card))

    def draw_advice(self, canvas: Canvas, area: Rect, cards: list[Card]) -> None:
        canvas.card(area)
        inside, needy, alike = area.inflate(-32, -28), whom_to_visit(cards), shared_mistake(cards)
        canvas.text(_("Go here next"), (inside.left + 4, inside.top + 14), 21, face=Face.BOLD)
        room = (inside.height - 40 - MISTAKE_HEIGHT * bool(alike)) // VISIT_HEIGHT
        for number, card in enumerate(needy[:room]):
            top = inside.top + 38 + number * VISIT_HEIGHT
            self._draw_visit(canvas, Rect(inside.left, top, inside.width, VISIT_HEIGHT - 8), card)
        if not needy:
            canvas.text(_("Nobody is stuck."), (inside.left + 4, inside.top + 52), 16, theme.QUIET)
        elif len(needy) > room:
            at = inside.right, inside.top + 16
            canvas.text(f"+{len(needy) - room}", at, 16, theme.QUIET, anchor="midright")
        if alike:
            below = Rect(inside.left, inside.bottom - MISTAKE_HEIGHT, inside.width, MISTAKE_HEIGHT)
            self._draw_mistake(canvas, below, alike)

    def _number(self, status: Status) -> str:
        numbers = (each.number or each.name for each in self.lessons if each.name == status.lesson)
        return _("own program") if status.is_own_program else next(numbers, status.lesson)

    def _title(self, status: Status) -> str:
        titles = (each.title for each in self.lessons if each.name == status.lesson)
        return "" if status.is_own_program else next(titles, "")

    def _draw_progress(self, canvas: Canvas, strip: Rect, card: Card) -> None:
        names, place = [lesson.name for lesson in self.lessons], canvas.pixels(strip.inflate(0, 6))
        states = tuple((name in card.stars, name == card.status.lesson) for name in names)
        canvas.blit(notches(states, place.size), place.topleft)

    def _draw_visit(self, canvas: Canvas, rect: Rect, card: Card) -> None:
        status = card.status
        canvas.box(rect, theme.BAD_PALE if status.state == HELP else theme.THREAD_PALE, 14)
        if status.state == HELP:
            why = (
                _("asked {n} min ago").format(n=status.minutes)
                if status.minutes
                else _("just asked")
            )
        elif status.minutes:
            why = _("stuck for {n} min").format(n=status.minutes)
        else:
            why = ngettext("{n} failed run", "{n} failed runs", status.runs).format(n=status.runs)
        time = canvas.text(
            why, (rect.right - 14, rect.top + 22), 15, theme.QUIET, anchor="midright"
        )
        at = rect.left + 14, rect.top + 22
        canvas.text(self._name_of(card), at, 18, face=Face.BOLD, width=time.left - at[0] - 8)
        about = " · ".join(
            filter(None, (self._number(status), _(status.title or self._title(status))))
        )
        canvas.text(about, (at[0], rect.top + 47), 15, width=rect.width - 28)
        canvas.hotspot(rect, click=partial(self._replay, card))

    def _draw_mistake(self, canvas: Canvas, area: Rect, alike: list[Card]) -> None:
        status, left, width = alike[0].status, area.left + 4, area.width - 8
        heading = _("Worth stopping the room for")
        canvas.text(heading, (left, area.top + 20), 20, face=Face.BOLD, width=width)
        statuses = sorted((card.status for card in alike), key=lambda each: each.lesson)
        numbers = list(dict.fromkeys(map(self._number, statuses)))
        words = ngettext(
            "{n} have this in lesson {lessons}: “{title}”",
            "{n} have this in lessons {lessons}: “{title}”",
            len(numbers),
        ).format(n=len(alike), lessons=_(", ").join(numbers), title=_(status.title))
        top = canvas.paragraph(words, Rect(left, area.top + 40, width, 46), 16) + 6
        if lines := dedent(status.code).rstrip().splitlines()[:3]:
            box = Rect(area.left, top, area.width, 16 + 22 * len(lines))
            canvas.box(box, theme.CODE_PANEL, 12)
            with canvas.clipped(box.inflate(-12, 0)):
                for number, line in enumerate(lines):
                    canvas.code(piece_of(line), (box.left + 14, top + 19 + 22 * number), 15)
            top = box.bottom + 8
        question = _("Ask: {question}").format(question=_(status.question))
        canvas.paragraph(
            question, Rect(left, top, width, area.bottom - 48 - top), 16, face=Face.BOLD
        )
        button, replay = (
            Rect(area.left, area.bottom - 40, area.width, 40),
            partial(self._replay, alike[0], False),
        )
        pill(canvas, button, _("Replay it, without the name"), replay, chosen=True)


@lru_cache(maxsize=64)
def notches(states: tuple[tuple[bool, bool], ...], size: tuple[int, int]) -> pygame.Surface:
    """One for each lesson: tall for the one that is open, and thin until it is won."""
    width, height = max(size[0], 1), max(size[1], 1)
    picture, pitch = pygame.Surface((width, height), 0, 32), width / max(1, len(states))
    picture.fill(theme.CARD)
    for number, (is_won, is_open) in enumerate(states):
        colour = theme.ACCENT if is_won else theme.THREAD if is_open else theme.OUTLINE
        gap = 0 if is_open else round(height / (6 if is_won else 3))
        picture.fill(
            colour, (round(number * pitch), gap, max(1, round(pitch * 0.75)), height - 2 * gap)
        )
    return picture
