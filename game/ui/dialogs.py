"""Boxes that come up in front of a screen: a question, a line to type, a menu, a progress bar."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import pygame
from pygame import Rect

from ..editing.text import Text
from ..support.jobs import Job
from ..support.language import _
from . import theme
from .canvas import Canvas
from .controls import Action, Command, Controls, Drag
from .fonts import Face
from .keyboard import Focus
from .typing_area import TypingArea, nearest_column
from .widgets import GAP, Bar, meter, pill_width

PADDING = 28
WIDTH = 620
LONGEST_ANSWER = 250
KEY_LABELS = {"return": "Enter", "escape": "Esc", "pagedown": "PgDn", "pageup": "PgUp"}
KEY_LABELS |= {"left": "←", "up": "↑", "right": "→", "down": "↓"}


class Dialog(Focus, ABC):
    is_open = True

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def close(self) -> None:
        self.is_open = False

    def update(self) -> bool:
        """Whether there is anything new to draw."""
        return False

    def press(self, key: str) -> bool:
        if key == "escape":
            self.close()
        return key == "escape"

    def closing(self, action: Action | None) -> Action:
        def close_then_act() -> None:
            self.close()
            if action:
                action()

        return close_then_act


@lru_cache(maxsize=1)
def veil(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size)
    picture.fill(theme.TEXT)
    picture.set_alpha(128)
    return picture


def frame(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """Dim the screen and draw a titled box on it. Returns the room inside."""
    canvas.blit(veil(canvas.size))
    box = Rect(0, 0, width + 2 * PADDING, height + 92)
    box.center = canvas.rect.center
    canvas.box(box, theme.CARD, 22)
    canvas.text(title, (box.left + PADDING, box.top + 38), 24, face=Face.BOLD, width=width)
    return Rect(box.left + PADDING, box.top + 68, width, height)


def buttons(canvas: Canvas, inside: Rect, choices: Sequence[tuple[str, Action]]) -> None:
    """The first choice is the safe one, which Enter takes."""
    bar = Bar(canvas, Rect(inside.left, inside.bottom - 40, inside.width, 40))
    for number, (label, action) in enumerate(choices):
        bar.pill(label, action, chosen=number == 0)


class Question(Dialog):
    def __init__(self, title: str, text: str, *choices: tuple[str, Action | None]) -> None:
        self.title, self.text = title, text
        self.choices = [(label, self.closing(act)) for label, act in choices or [(_("OK"), None)]]

    def draw(self, canvas: Canvas) -> None:
        width = max(WIDTH, sum(pill_width(canvas, label) + GAP for label, _action in self.choices))
        height = min(canvas.height_of(self.text, 18, width), 480)
        inside = frame(canvas, self.title, width, height + 60)
        canvas.paragraph(self.text, Rect(inside.topleft, (width, height)), 18)
        buttons(canvas, inside, self.choices)

    def press(self, key: str) -> bool:
        if key == "return":
            self.choices[0][1]()
        return key == "return" or super().press(key)


class Prompt(TypingArea, Dialog):
    """One line to type, with an input method if the user has one."""

    def __init__(
        self, title: str, note: str, text: str, then: Callable[[str], object], lead: str = ""
    ) -> None:
        super().__init__(Text(text))
        self.title, self.note, self.lead = title, note, lead
        self.text.select(0, len(text))  # Typing replaces the suggestion.
        self._accept = self.closing(lambda: then(self.text.text[:LONGEST_ANSWER].strip()))
        self.other_choices: list[tuple[str, Action]] = []
        self._scrolled = 0

    def draw(self, canvas: Canvas) -> None:
        lead = min(canvas.height_of(self.lead, 19, WIDTH), 400) + 10 * bool(self.lead)
        inside = frame(canvas, self.title, WIDTH, lead + (160 if self.note else 106))
        canvas.paragraph(self.lead, Rect(inside.topleft, (WIDTH, lead)), 19)
        field = Rect(inside.left, inside.top + lead, WIDTH, 48)
        self._draw_field(canvas, field)
        canvas.paragraph(self.note, Rect(field.left, field.bottom + 10, WIDTH, 50), 15, theme.QUIET)
        others = [(label, self.closing(action)) for label, action in self.other_choices]
        buttons(canvas, inside, [(_("OK"), self._accept), *others, (_("Cancel"), self.close)])

    def press(self, key: str) -> bool:
        if key == "return":
            self._accept()
        return key == "return" or Dialog.press(self, key) or super().press(key)

    def _draw_field(self, canvas: Canvas, field: Rect) -> None:
        text, caret = self.text.text, self.text.caret
        shown, caret = text[:caret] + self.composing + text[caret:], caret + len(self.composing)
        width = canvas.measure(shown[:caret], 20)
        self._scrolled = max(0, min(self._scrolled, width - 20), width - field.width + 34)
        left = field.left + 14 - self._scrolled

        def x_of(column: int) -> int:
            return left + canvas.measure(shown[:column], 20) - 1

        def point(drag: Drag) -> None:
            self.point_at(nearest_column(canvas.units(drag.now)[0], len(text), x_of), drag.is_first)

        canvas.box(field, theme.CARD, 12, theme.ACCENT, 2)
        with canvas.clipped(field.inflate(-16, -6)):
            start, stop = map(x_of, self.text.selection)
            canvas.box(Rect(start, field.top + 9, stop - start, 30), theme.THREAD_PALE, 4)
            canvas.text(shown, (left, field.centery), 20)
            start, stop = x_of(self.text.caret), x_of(caret)
            canvas.box(Rect(start, field.bottom - 10, stop - start, 2), theme.TEXT, 0)
            canvas.box(Rect(stop, field.top + 11, 2, 26), theme.TEXT, 0)
        canvas.hotspot(field, drag=point)
        canvas.type_at(field)


class Menu(Dialog):
    """Commands with their keys. Clicking one, or pressing its key, does it."""

    def __init__(
        self, title: str, commands: Sequence[Command], note: str = "", width: int = 420
    ) -> None:
        self.title, self.note, self._width = title, note, width
        self.commands = [command for command in commands if command.label]
        self._controls: Controls | None = None

    def draw(self, canvas: Canvas) -> None:
        self._controls = canvas.controls
        columns = -(-len(self.commands) // 15) or 1
        rows, width = -(-len(self.commands) // columns), min(self._width, 990 // columns)
        step = 40 if rows < 12 else 34
        note_height = canvas.height_of(self.note, 15, width * columns)
        keys_shown = map(shown_key, self.commands)
        caps = [canvas.measure(key, 13, Face.BOLD) + 16 if key else 0 for key in keys_shown]
        canvas.hotspot(canvas.rect, click=self.close)
        inside = frame(canvas, self.title, width * columns, rows * step + note_height + 6)
        for number, command in enumerate(self.commands):
            column, row = divmod(number, rows)
            strip = Rect(inside.left + column * width - 6, inside.top + row * step, width, step - 2)
            if canvas.is_hovering(strip):
                canvas.box(strip, theme.THREAD_PALE, 10)
            keys = shown_key(command)
            cap = Rect(strip.left + 6, strip.centery - 13, caps[number], 26)
            if keys:
                canvas.box(cap, theme.PAGE, 7, theme.OUTLINE)
                canvas.text(keys, cap.center, 13, theme.TEXT, Face.BOLD, "center")
            left = strip.left + 14 + max(caps[column * rows : (column + 1) * rows])
            label = Rect(left, strip.top, strip.right - left - 2, step - 2)
            size = 16 if canvas.measure(command.label, 16) <= label.width else 14
            canvas.text(command.label, label.midleft, size, width=label.width)
            canvas.hotspot(strip, command.label, click=self.closing(command.action))
        note = Rect(inside.left, inside.bottom - note_height, inside.width, note_height)
        canvas.paragraph(self.note, note, 15, theme.QUIET)
        close = Rect(inside.right - 30, inside.top - 48, 34, 34)
        canvas.icon("cross", close.center, 18, theme.QUIET)
        canvas.hotspot(close, _("Close"), click=self.close)

    def press(self, key: str) -> bool:
        if key in ("up", "down") and self._controls:
            self._controls.move_focus(1 if key == "down" else -1)
            return True
        if key in ("escape", "h", "f1", "?", "m"):
            self.close()
        elif command := next((c for c in self.commands if key in c.keys.split()), None):
            self.closing(command.action)()
        return not self.is_open


def shown_key(command: Command) -> str:
    key = command.keys.partition(" ")[0]
    return "+".join(KEY_LABELS.get(part, part.title()) for part in key.split("+"))


class Progress(Dialog):
    """Waits for a job, and hands it to `then` unless it is cancelled."""

    def __init__(self, title: str, job: Job[Any], then: Callable[[Job[Any]], object]) -> None:
        self.title, self.job, self._then = title, job, then

    def close(self) -> None:
        super().close()
        self.job.cancel()

    def update(self) -> bool:
        if self.job.done and self.is_open:
            self.close()
            self._then(self.job)
        return True

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, self.title, WIDTH, 84)
        meter(canvas, Rect(inside.left, inside.top + 6, WIDTH, 14), self.job.progress)
        buttons(canvas, inside, [(_("Cancel"), self.close)])
