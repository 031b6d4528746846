"""A learner's name and hand, and the page behind everything, which shows across the room."""

from functools import lru_cache

import pygame
from pygame import Rect

from ..board.ball import Skin, ball_picture
from ..classroom.seat import Seat
from ..classroom.status import HELP, STUCK, Status
from ..support.language import N_, _
from ..ui import shapes, theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.widgets import Bar, button_face, icon_button, pill_width

ROOMY = 1250  # In a narrower window, the hand has no words beside it.
LONGEST_NAME = 120
DONE = "done"
SIGNALS = {HELP: (0xFF8E7A, "hand"), STUCK: (0xFFC53D, "pause"), DONE: (0x74DCA6, "star")}

MEANINGS = {
    HELP: N_("Your hand is up. Anyone nearby can see the red edge. F2 puts it down."),
    STUCK: N_(
        "This one is tricky. Try Hint! The yellow edge asks for help, until your program works."
    ),
}


def draw_badge(bar: Bar, seat: Seat, skin: Skin) -> None:
    canvas, is_raised = bar.canvas, seat.activity.status.state == HELP
    label = _("Hand down") if is_raised else _("I need help")
    if canvas.rect.width < ROOMY:
        icon_button(canvas, bar.take(38, True), "hand", label, seat.activity.toggle_hand, is_raised)
    else:
        rect = bar.take(pill_width(canvas, label) + 22, at_right=True)
        ink = button_face(canvas, rect, rect.height // 2, is_raised)
        canvas.icon("hand", (rect.left + 21, rect.centery), 20, ink)
        canvas.text(label, (rect.left + 36, rect.centery), 16, ink, Face.BOLD)
        canvas.hotspot(rect, label, click=seat.activity.toggle_hand)
    width = min(canvas.measure(seat.person.name, 17, Face.BOLD), LONGEST_NAME)
    rect = bar.take(width + 42, at_right=True)
    canvas.picture(ball_picture(canvas.px(32), skin=skin), (rect.left + 18, rect.centery))
    canvas.text(seat.person.name, (rect.left + 39, rect.centery), 17, face=Face.BOLD, width=width)


def signal_of(status: Status) -> str | None:
    return (
        status.state if status.state in SIGNALS else DONE if status.has_finished_chapter else None
    )


def draw_page(canvas: Canvas, signal: str | None) -> None:
    if signal:
        canvas.blit(page(signal, canvas.size, max(2, canvas.px(20))))
    else:
        canvas.fill(theme.PAGE)


@lru_cache(maxsize=1)
def page(signal: str, size: tuple[int, int], edge: int) -> pygame.Surface:
    """Each signal has its own sign down both sides, so that colour is not all that tells them."""
    (code, sign), picture = SIGNALS[signal], pygame.Surface(size)
    picture.fill(theme.rgb(code))
    icon = shapes.icon(sign, edge * 9 // 10, theme.TEXT)
    for top in range(edge // 2, size[1], 3 * edge // 2):
        for left in (0, size[0] - edge):
            picture.blit(icon, icon.get_rect(center=Rect(left, top, edge, edge).center))
    return picture
