"""Painting a frame. Only what differs from the frame before is painted again."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect

from .shapes import rounded_box
from .theme import Colour

NEAR = 8  # Changes that are closer than this, in pixels, are painted in one go.
BACKGROUNDS = 4  # The page, a card and so on: the only strokes that may hide those before them.


class Box(NamedTuple):
    colour: Colour
    radius: int = 0
    border: Colour | None = None
    thick: int = 0


Area = tuple[int, ...]  # A Rect's four numbers, in pixels.
# Where it goes, what it is clipped to, and what it is. A picture must never change once it is used.
Stroke = tuple[Area, Area, pygame.Surface | Box]


def paint(
    surface: pygame.Surface, strokes: list[Stroke], before: Sequence[Stroke] = ()
) -> list[Rect]:
    """`before` are the strokes that the surface shows now. Returns the regions painted."""
    places = [Rect(place) for place, _clip, _what in strokes]
    regions = joined(Rect(place).clip(clip) for place, clip, _what in changes(strokes, before))
    for region in regions:
        layers = [strokes[number] for number in region.collidelistall(places)]
        hidden = max(
            (n for n, layer in enumerate(layers[:BACKGROUNDS]) if hides(layer, region)), default=0
        )
        for place, clip, what in layers[hidden:]:
            surface.set_clip(region.clip(clip))
            if isinstance(what, Box):
                paint_box(surface, Rect(place), what)
            else:
                surface.blit(what, place)
    surface.set_clip(None)
    return regions


def changes(strokes: list[Stroke], before: Sequence[Stroke]) -> set[Stroke]:
    """Those that have come or gone, and those that now lie in another order."""
    now, then = set(strokes), set(before)
    kept = zip_longest(filter(then.__contains__, strokes), filter(now.__contains__, before))
    return now ^ then | {each for pair in kept if pair[0] != pair[1] for each in pair if each}


def hides(stroke: Stroke, region: Rect) -> bool:
    place, clip, what = stroke
    if not isinstance(what, Box):
        return False
    return Rect(place).inflate(-what.radius - 2, -what.radius - 2).clip(clip).contains(region)


def paint_box(surface: pygame.Surface, rect: Rect, box: Box) -> None:
    if box.border:
        rounded_box(surface, rect, box.border, box.radius)
        rect = rect.inflate(-2 * box.thick, -2 * box.thick)
    rounded_box(surface, rect, box.colour, max(0, box.radius - box.thick))


def joined(rects: Iterable[Rect]) -> list[Rect]:
    """Fewer and larger rectangles that cover them all, and do not overlap."""
    regions: list[Rect] = []
    for rect in filter(None, rects):
        while (number := rect.inflate(NEAR, NEAR).collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(number))
        regions.append(rect)
    return regions
