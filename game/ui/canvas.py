"""Drawing in layout units, which grow with the window so that everything stays sharp."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import pygame
from pygame import Rect

from . import fonts, shapes, theme
from .controls import Controls, Hotspot, Pixel
from .fonts import Face
from .shapes import Point
from .theme import Colour

LEAST_ROOM = (1080, 720)  # Every screen is laid out in at least this many units.
LINE_HEIGHT = 1.36


class Canvas:
    def __init__(
        self, surface: pygame.Surface, controls: Controls | None = None, scale: float = 0
    ) -> None:
        width, height = surface.get_size()
        self.surface = surface
        self.controls = controls or Controls()
        self.scale = scale or min(width / LEAST_ROOM[0], height / LEAST_ROOM[1])
        self.rect = Rect(0, 0, round(width / self.scale), round(height / self.scale))
        self.mouse: Pixel = self.controls.mouse
        self.density = 1.0  # Pixels for each of the window's own units.

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        return scaled(rect, self.scale)

    def units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def is_hovering(self, rect: Rect) -> bool:
        is_in_view = self.surface.get_clip().collidepoint(self.mouse)
        return is_in_view and self.pixels(rect).collidepoint(self.mouse)

    def hotspot(self, rect: Rect, name: str = "", **handlers: Any) -> None:
        visible = self.pixels(rect).clip(self.surface.get_clip())
        if visible:
            self.controls.hotspots.append(Hotspot(visible, name, **handlers))

    def type_at(self, rect: Rect) -> None:
        """Tell an input method where to put its list of candidates."""
        pygame.key.set_text_input_rect([round(n / self.density) for n in self.pixels(rect)])

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def box(
        self,
        rect: Rect,
        colour: Colour,
        radius: int = 12,
        border: Colour | None = None,
        thick: int = 1,
    ) -> None:
        for corners, shade, strips in box_parts(
            tuple(rect), self.scale, colour, radius, border, thick
        ):
            self.surface.blits(corners, False)
            for strip in strips:
                self.surface.fill(shade, strip)

    def card(self, rect: Rect, colour: Colour = theme.CARD) -> None:
        self.box(Rect(rect.left, rect.bottom - 38, rect.width, 40), theme.OUTLINE, 18)
        self.box(rect, colour, 18)

    def picture(self, picture: pygame.Surface, at: Point, anchor: str = "center") -> Rect:
        """Returns the place that it took, in units."""
        pixels, units = place_of(picture.get_size(), at, anchor, self.scale)
        self.surface.blit(picture, pixels)
        return units.copy()

    def icon(self, name: str, centre: Point, size: int, colour: Colour = theme.TEXT) -> None:
        self.picture(shapes.icon(name, self.px(size), colour), centre)

    def measure(self, text: str, size: float, face: Face = Face.PLAIN) -> int:
        return round(fonts.width_of(text, self.px(size), face) / self.scale) + 1

    def text(
        self,
        text: str,
        at: Point,
        size: float = 16,
        colour: Colour = theme.TEXT,
        face: Face = Face.PLAIN,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> Rect:
        """One line, cut short with "…" if it is wider than `width`."""
        pixels = round(size * self.scale)
        if width is not None:
            text = fonts.shorten(text, pixels, face, self.px(width))
        return self.picture(fonts.render(text, pixels, face, colour), at, anchor)

    def wrap(self, text: str, size: float, width: int, face: Face = Face.PLAIN) -> tuple[str, ...]:
        return fonts.wrap(text, self.px(size), face, self.px(width))

    def height_of(self, text: str, size: float, width: int, face: Face = Face.PLAIN) -> int:
        return round(len(self.wrap(text, size, width, face)) * size * LINE_HEIGHT) if text else 0

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 16,
        colour: Colour = theme.TEXT,
        face: Face = Face.PLAIN,
        centred: bool = False,
    ) -> int:
        """Wrapped text, made a little smaller if it must be. Returns where it ends."""
        smallest = size * 0.75
        while size - 1 >= smallest and self.height_of(text, size, rect.width, face) > rect.height:
            size -= 1
        lines, step = list(self.wrap(text, size, rect.width, face)), size * LINE_HEIGHT
        room = max(1, int((rect.height + 1) / step))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        top = rect.centery - len(lines) * step / 2 if centred else rect.top
        x, anchor = (rect.centerx, "center") if centred else (rect.left, "midleft")
        for number, line in enumerate(lines):
            self.text(
                line, (x, top + (number + 0.5) * step), size, colour, face, anchor, rect.width
            )
        return round(top + len(lines) * step)


def scaled(rect: Iterable[int], scale: float) -> Rect:
    left, top, width, height = rect
    x, y = round(left * scale), round(top * scale)
    return Rect(x, y, round((left + width) * scale) - x, round((top + height) * scale) - y)


# Most things are where they were in the last frame, so these two remember their answers.
@lru_cache(maxsize=2048)
def place_of(size: tuple[int, int], at: Point, anchor: str, scale: float) -> tuple[Rect, Rect]:
    """In pixels, and in units."""
    place = Rect((0, 0), size)
    setattr(place, anchor, (round(at[0] * scale), round(at[1] * scale)))
    return place, Rect([length / scale for length in place])


@lru_cache(maxsize=1024)
def box_parts(
    rect: tuple[int, ...],
    scale: float,
    colour: Colour,
    radius: int,
    border: Colour | None,
    thick: int,
) -> list[shapes.RoundedBox]:
    area, corner = scaled(rect, scale), round(radius * scale)
    if not border:
        return [shapes.rounded_box(area, colour, corner)]
    inset = max(1, round(thick * scale))
    inside = shapes.rounded_box(area.inflate(-2 * inset, -2 * inset), colour, corner - inset)
    return [shapes.rounded_box(area, border, corner), inside]
