"""Smooth shapes. pygame draws jagged edges, so each is drawn large once, shrunk and kept."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from .theme import Colour

Point = tuple[float, float]


class Pen:
    """Draws on a square that runs from 0 to 1 each way."""

    def __init__(self, size: int, background: Colour, opaque: bool = False) -> None:
        self.size = size
        self.large = size * (4 if size < 56 else 2)  # Other factors shift the colours a little.
        self.surface = pygame.Surface(
            (self.large, self.large), 0 if opaque else pygame.SRCALPHA, 32
        )
        self.surface.fill((*background, 255 if opaque else 0))

    def at(self, point: Point) -> Point:
        return point[0] * self.large, point[1] * self.large

    def rect(self, left: float, top: float, right: float, bottom: float) -> pygame.Rect:
        x, y, far_x, far_y = (round(edge * self.large) for edge in (left, top, right, bottom))
        return pygame.Rect(x, y, far_x - x, far_y - y)

    def box(self, colour: Colour, rect: pygame.Rect, radii: Sequence[float] = (0, 0, 0, 0)) -> None:
        """The radii go top left, top right, bottom left, bottom right."""
        a, b, c, d = (round(radius * self.large) for radius in radii)
        pygame.draw.rect(self.surface, colour, rect, 0, 0, a, b, c, d)

    def oval(self, colour: tuple[int, ...], centre: Point, across: float, down: float = 0) -> None:
        (x, y), down = centre, down or across
        pygame.draw.ellipse(
            self.surface, colour, self.rect(x - across, y - down, x + across, y + down)
        )

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, [self.at(point) for point in points])

    def stroke(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        for (x, y), (next_x, next_y) in pairwise(points):
            angle = math.atan2(next_y - y, next_x - x)
            dx, dy = math.sin(angle) * width / 2, -math.cos(angle) * width / 2
            ends = [(next_x + dx, next_y + dy), (next_x - dx, next_y - dy)]
            self.polygon(colour, [(x + dx, y + dy), *ends, (x - dx, y - dy)])
        for point in points:
            self.oval(colour, point, width / 2)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, (self.size, self.size))


def arc(centre: Point, radius: float, first: float, last: float) -> list[Point]:
    """Points round a circle, by degrees clockwise from the right."""
    angles = (math.radians(first + (last - first) * step / 12) for step in range(13))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def strokes(*paths: Sequence[Point], width: float = 0.12) -> Callable[[Pen, Colour], None]:
    def draw(pen: Pen, colour: Colour) -> None:
        for path in paths:
            pen.stroke(colour, path, width)

    return draw


def solids(*outlines: Sequence[Point]) -> Callable[[Pen, Colour], None]:
    def draw(pen: Pen, colour: Colour) -> None:
        for outline in outlines:
            pen.polygon(colour, outline)
            pen.stroke(colour, [*outline, outline[0]], 0.08)

    return draw


def bar(left: float, right: float, top: float = 0.16, bottom: float = 0.84) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


STAR = [
    (0.5 + radius * math.sin(point * math.pi / 5), 0.53 - radius * math.cos(point * math.pi / 5))
    for point, radius in enumerate([0.46, 0.21] * 5)
]
ICONS: dict[str, Callable[[Pen, Colour], None]] = {
    "disc": lambda pen, colour: pen.oval(colour, (0.5, 0.5), 0.5),
    "right": strokes([(0.14, 0.5), (0.86, 0.5)], [(0.56, 0.2), (0.86, 0.5), (0.56, 0.8)]),
    "tick": strokes([(0.14, 0.54), (0.4, 0.8), (0.86, 0.2)], width=0.15),
    "cross": strokes([(0.2, 0.2), (0.8, 0.8)], [(0.8, 0.2), (0.2, 0.8)], width=0.15),
    "plus": strokes([(0.15, 0.5), (0.85, 0.5)], [(0.5, 0.15), (0.5, 0.85)]),
    "minus": strokes([(0.15, 0.5), (0.85, 0.5)]),
    "fit": strokes(
        [(0.88, 0.62), (0.88, 0.88), (0.62, 0.88)],
        [(0.12, 0.38), (0.12, 0.12), (0.38, 0.12)],
        [(0.62, 0.12), (0.88, 0.12), (0.88, 0.38)],
        [(0.12, 0.62), (0.12, 0.88), (0.38, 0.88)],
    ),
    "follow": strokes(
        arc((0.5, 0.5), 0.38, 0, 180),
        arc((0.5, 0.5), 0.38, 180, 360),
        arc((0.5, 0.5), 0.06, 0, 360),
    ),
    "over": strokes(
        arc((0.5, 0.56), 0.38, 190, 350),
        [(0.64, 0.44), (0.88, 0.52), (0.93, 0.26)],
        arc((0.5, 0.78), 0.05, 0, 360),
    ),
    "out": strokes(
        [(0.5, 0.58), (0.5, 0.1)],
        [(0.28, 0.3), (0.5, 0.1), (0.72, 0.3)],
        arc((0.5, 0.86), 0.05, 0, 360),
    ),
    "play": solids([(0.26, 0.14), (0.88, 0.5), (0.26, 0.86)]),
    "pause": solids(bar(0.24, 0.38), bar(0.62, 0.76)),
    "forward": solids([(0.26, 0.2), (0.78, 0.5), (0.26, 0.8)]),
    "last": solids([(0.14, 0.2), (0.66, 0.5), (0.14, 0.8)], bar(0.8, 0.85)),
    "hand": strokes(
        *(
            [(x, 0.62), (x, top)]
            for x, top in ((0.36, 0.2), (0.5, 0.12), (0.64, 0.16), (0.78, 0.28))
        ),
        [(0.14, 0.5), (0.36, 0.8), (0.46, 0.88), (0.68, 0.88), (0.78, 0.76), (0.78, 0.6)],
        *([(0.38, y), (0.74, y)] for y in (0.58, 0.68, 0.78)),
        width=0.115,
    ),
    "star": solids(STAR),
}
TURNED = {"down": ("right", -90), "up": ("right", 90), "left": ("right", 180)}
TURNED |= {"backward": ("forward", 180), "first": ("last", 180)}


@lru_cache(maxsize=512)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    name, degrees = TURNED.get(name, (name, 0))
    pen = Pen(max(size, 1), colour)
    ICONS[name](pen, colour)
    return pygame.transform.rotate(pen.finish(), degrees)


@lru_cache(maxsize=32)
def ring(size: int, colour: Colour) -> pygame.Surface:
    """A frame to put round a cell."""
    pen = Pen(size, colour)
    whole = pen.surface.get_rect()
    pygame.draw.rect(pen.surface, colour, whole, max(pen.large // 11, 8), pen.large // 4)
    return pen.finish()


def rounded_box(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    r = min(radius, rect.width // 2, rect.height // 2)
    if r < 0:
        return
    if rect.inflate(-r - 2, -r - 2).contains(surface.get_clip()):  # No corner is in view.
        surface.fill(colour)
        return
    corners = icon("disc", 2 * r, colour)
    for x, from_x in ((rect.left, 0), (rect.right - r, r)):
        for y, from_y in ((rect.top, 0), (rect.bottom - r, r)):
            surface.blit(corners, (x, y), (from_x, from_y, r, r))
    whole = surface.get_rect()  # Filling past the top or left edge would shift the fill.
    surface.fill(colour, rect.inflate(0, -2 * r).clip(whole))
    for y in (rect.top, rect.bottom - r):
        surface.fill(colour, whole.clip(rect.left + r, y, rect.width - 2 * r, r))
