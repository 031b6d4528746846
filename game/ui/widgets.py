"""Buttons and the other small parts that screens are made of."""

from collections.abc import Callable

from pygame import Rect

from . import theme
from .canvas import Canvas
from .controls import Action, Drag
from .fonts import Face
from .shapes import Point

MARGIN = 20
GAP = 8
PILL_HEIGHT = 38
BAR_MIDDLE = 32
BODY_TOP = 62


def body_of(canvas: Canvas, foot: int = 0) -> Rect:
    """The room below the top bar, and above a strip as tall as `foot`."""
    width, height = canvas.rect.size
    return Rect(MARGIN, BODY_TOP, width - 2 * MARGIN, height - BODY_TOP - 18 - foot)


def pill_width(canvas: Canvas, label: str) -> int:
    return canvas.measure(label, 16, Face.BOLD) + 28


def button_face(
    canvas: Canvas, rect: Rect, radius: int, chosen: bool, enabled: bool = True
) -> theme.Colour:
    """Draw a button's background, and return the colour for what goes on it."""
    is_lit = enabled and canvas.is_hovering(rect)
    if chosen:
        canvas.box(rect, theme.WALL_SIDE if is_lit else theme.ACCENT, radius)
        return theme.WHITE
    canvas.box(rect, theme.THREAD_PALE if is_lit else theme.CARD, radius, theme.OUTLINE)
    return theme.TEXT if enabled else theme.FAINT


def pill(
    canvas: Canvas, rect: Rect, label: str, click: Action | None, chosen: bool = False
) -> None:
    colour = button_face(canvas, rect, rect.height // 2, chosen, click is not None)
    canvas.text(label, rect.center, 16, colour, Face.BOLD, "center", rect.width - 12)
    canvas.hotspot(rect, label, click=click)


def go_button(bar: Bar, label: str, click: Action, stops: bool = False) -> None:
    """The one button on a screen that sets things going, at the right of a bar."""
    canvas, (icon, colour) = bar.canvas, ("cross", theme.BAD) if stops else ("play", theme.GO)
    rect = bar.take(canvas.measure(label, 18, Face.BOLD) + 58, at_right=True)
    canvas.box(rect, theme.mix(colour, theme.TEXT, 0.2 * canvas.is_hovering(rect)), 19)
    canvas.icon(icon, (rect.left + 24, rect.centery), 18, theme.WHITE)
    canvas.text(label, (rect.left + 40, rect.centery), 18, theme.WHITE, Face.BOLD)
    canvas.hotspot(rect, label, click=click)


def icon_button(
    canvas: Canvas, rect: Rect, icon: str, tip: str, click: Action | None, chosen: bool = False
) -> None:
    colour = button_face(canvas, rect, 11, chosen, click is not None)
    canvas.icon(icon, rect.center, rect.height // 2 + 1, colour)
    canvas.hotspot(rect, tip, click=click, has_tip=True)


class Bar:
    """A row of buttons, filled from both ends."""

    def __init__(self, canvas: Canvas, area: Rect | None = None) -> None:
        area = area or Rect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, 2 * BAR_MIDDLE)
        self.canvas, self.left, self.right, self.middle = (
            canvas,
            area.left,
            area.right,
            area.centery,
        )

    @property
    def room(self) -> int:
        return self.right - self.left

    def take(self, width: int, at_right: bool = False) -> Rect:
        rect = Rect(self.left, self.middle - PILL_HEIGHT // 2, width, PILL_HEIGHT)
        if at_right:
            rect.right = self.right
            self.right -= width + GAP
        else:
            self.left += width + GAP
        return rect

    def pill(
        self, label: str, click: Action | None, chosen: bool = False, at_right: bool = False
    ) -> None:
        pill(self.canvas, self.take(pill_width(self.canvas, label), at_right), label, click, chosen)

    def label(self, text: str, at_right: bool = False, colour: theme.Colour = theme.QUIET) -> None:
        rect = self.take(min(self.canvas.measure(text, 15) + 4, self.room), at_right)
        self.canvas.text(text, rect.center, 15, colour, anchor="center", width=rect.width)

    def title(self, text: str, spare: int = 0) -> None:
        """Comes last, as it takes whatever room is left."""
        at, width = (self.left + GAP, self.middle), self.room - GAP - spare
        size = 25 if self.canvas.measure(text, 25, Face.BOLD) <= width else 19
        self.left = self.canvas.text(text, at, size, face=Face.BOLD, width=width).right + 2 * GAP


def dragging_along(
    canvas: Canvas, rect: Rect, change: Callable[[float], object]
) -> Callable[[Drag], object]:
    """A drag handler that reports how far along `rect` the pointer is, from 0 to 1."""
    track = canvas.pixels(rect)
    return lambda drag: change(max(0, min(1, (drag.now[0] - track.left) / max(1, track.width))))


def meter(canvas: Canvas, rect: Rect, share: float) -> None:
    canvas.box(rect, theme.OUTLINE, rect.height)
    filled = max(rect.height, round(rect.width * share))
    canvas.box(Rect(rect.topleft, (filled, rect.height)), theme.ACCENT, rect.height)


def slider(canvas: Canvas, rect: Rect, share: float, change: Callable[[float], object]) -> None:
    meter(canvas, rect, share)
    knob = (rect.left + rect.width * share, rect.centery)
    canvas.icon("disc", knob, 20, theme.ACCENT)
    canvas.icon("disc", knob, 14, theme.WHITE)
    canvas.hotspot(rect.inflate(20, 30), drag=dragging_along(canvas, rect, change))


def stars(canvas: Canvas, left: Point, earned: int, size: int = 24) -> None:
    """Stars not yet earned are smaller as well as paler."""
    for number in range(3):
        centre = (left[0] + size / 2 + number * (size + 3), left[1])
        if number < earned:
            canvas.icon("star", centre, size, theme.THREAD)
        else:
            canvas.icon("star", centre, size * 2 // 3, theme.FAINT)


def bubble(
    canvas: Canvas,
    text: str,
    tip: Point,
    within: Rect,
    colour: theme.Colour = theme.TEXT,
    width: int = 300,
) -> None:
    """A few words in a box above a point."""
    lines = canvas.wrap(text, 16, width, Face.BOLD)[:4]
    width = max(canvas.measure(line, 16, Face.BOLD) for line in lines) + 22
    rect = Rect(0, 0, width, 22 * len(lines) + 10)
    rect.midbottom = round(tip[0]), round(tip[1]) - 4
    rect.clamp_ip(within)
    canvas.box(rect, colour, 11)
    for number, line in enumerate(lines):
        at = (rect.centerx, rect.top + 16 + 22 * number)
        canvas.text(line, at, 16, theme.WHITE, Face.BOLD, "center")


def focus_and_tip(canvas: Canvas) -> None:
    """Frame what Tab has reached, and name the icon under the pointer."""
    controls = canvas.controls
    if focused := controls.focused:
        thick = max(2, canvas.px(3))
        left, top, width, height = outside = focused.rect.inflate(2 * thick, 2 * thick)
        for y in (top, outside.bottom - thick):
            canvas.fill(theme.BALL, Rect(left, y, width, thick))
        for x in (left, outside.right - thick):
            canvas.fill(theme.BALL, Rect(x, top, thick, height))
    spot = focused or controls.hovered
    if spot and spot.has_tip:
        across, down = canvas.units(spot.rect.midtop)
        bubble(
            canvas,
            spot.name,
            (across, down if down > BODY_TOP else down + 82),
            canvas.rect.inflate(-8, 0),
        )


def grid_of(area: Rect, columns: int, rows: int, gap: int = 14) -> list[Rect]:
    """Equal places in reading order."""
    width, height = (area.width + gap) / columns, (area.height + gap) / rows
    return [
        Rect(
            area.left + round(col * width),
            area.top + round(row * height),
            round(width) - gap,
            round(height) - gap,
        )
        for row in range(rows)
        for col in range(columns)
    ]
