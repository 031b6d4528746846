"""Drawing in layout units, which grow with the window so that everything stays sharp.

A canvas only lists its strokes. `painter.py` turns them into pixels.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Any

import pygame
from pygame import Rect

from . import fonts, shapes, theme
from .controls import Controls, Hotspot, Pixel
from .fonts import Face
from .painter import Area, Box, Stroke, paint
from .shapes import Point
from .theme import Colour

LEAST_ROOM = (1080, 720)  # Every screen is laid out in at least this many units.
LINE_HEIGHT = 1.36


class Canvas:
    def __init__(
        self, size: tuple[int, int], controls: Controls | None = None, scale: float = 0
    ) -> None:
        width, height = self.size = size
        self.strokes: list[Stroke] = []
        self.clip: Area = (0, 0, *size)  # In pixels.
        self.controls = controls or Controls()
        self.scale = scale or min(width / LEAST_ROOM[0], height / LEAST_ROOM[1])
        self.rect = Rect(0, 0, round(width / self.scale), round(height / self.scale))
        self.mouse: Pixel = self.controls.mouse
        self.density = 1.0  # Pixels for each of the window's own units.

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        return Rect(in_pixels(*rect, self.scale))

    def units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def is_hovering(self, rect: Rect) -> bool:
        return self.pixels(rect).clip(self.clip).collidepoint(self.mouse)

    def hotspot(self, rect: Rect, name: str = "", **handlers: Any) -> None:
        if visible := self.pixels(rect).clip(self.clip):
            self.controls.hotspots.append(Hotspot(visible, name, **handlers))

    def type_at(self, rect: Rect) -> None:
        """Tell an input method where to put its list of candidates."""
        pygame.key.set_text_input_rect([round(n / self.density) for n in self.pixels(rect)])

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        return self.clipped_to_pixels(self.pixels(rect))

    @contextmanager
    def clipped_to_pixels(self, pixels: Rect) -> Iterator[None]:
        before, self.clip = self.clip, tuple(pixels.clip(self.clip))
        try:
            yield
        finally:
            self.clip = before

    def fill(self, colour: Colour, pixels: Rect | None = None) -> None:
        self.strokes.append(
            (self.clip if pixels is None else tuple(pixels), self.clip, Box(colour))
        )

    def blit(
        self, picture: pygame.Surface, pixel: tuple[int, int] = (0, 0), within: Rect | None = None
    ) -> None:
        clip = self.clip if within is None else tuple(within.clip(self.clip))
        self.strokes.append(((*pixel, *picture.get_size()), clip, picture))

    def painted(self) -> pygame.Surface:
        surface = pygame.Surface(self.size, 0, 32)
        paint(surface, self.strokes)
        return surface

    def box(
        self,
        rect: Rect,
        colour: Colour,
        radius: int = 12,
        border: Colour | None = None,
        thick: int = 1,
    ) -> None:
        box = box_of(colour, radius, border, thick, self.scale)
        self.strokes.append((in_pixels(*rect, self.scale), self.clip, box))

    def card(self, rect: Rect, colour: Colour = theme.CARD) -> None:
        self.box(Rect(rect.left, rect.bottom - 38, rect.width, 40), theme.OUTLINE, 18)
        self.box(rect, colour, 18)

    def picture(self, picture: pygame.Surface, at: Point, anchor: str = "center") -> Rect:
        """Returns the place that it took, in units."""
        pixels, units = place_of(picture.get_size(), at, anchor, self.scale)
        self.strokes.append((pixels, self.clip, picture))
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

    def code(self, pieces: fonts.Pieces, at: Point, size: float) -> None:
        self.picture(fonts.render_code(pieces, self.px(size)), at, "midleft")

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


# Most things are just as they were in the last frame, so these three remember their answers.
@lru_cache(maxsize=2048)
def in_pixels(left: int, top: int, width: int, height: int, scale: float) -> Area:
    x, y = round(left * scale), round(top * scale)
    return x, y, round((left + width) * scale) - x, round((top + height) * scale) - y


@lru_cache(maxsize=256)
def box_of(colour: Colour, radius: int, border: Colour | None, thick: int, scale: float) -> Box:
    return Box(colour, round(radius * scale), border, max(1, round(thick * scale)) if border else 0)


@lru_cache(maxsize=2048)
def place_of(size: tuple[int, int], at: Point, anchor: str, scale: float) -> tuple[Area, Rect]:
    """In pixels, and in units."""
    place = Rect((0, 0), size)
    setattr(place, anchor, (round(at[0] * scale), round(at[1] * scale)))
    return tuple(place), Rect([length / scale for length in place])
