"""A maze too large for tiles, drawn as one pixel for each cell or for each square of cells."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

import pygame
from PIL import Image, ImageChops
from pygame import Rect

from ..maze.grid import DEAD_END, EDGE, PATH, QUEUED, SEARCHED, WALL, WON, Marks, Maze
from ..ui import theme
from .tiles import FOGGED, SHORTEST, SHUT_IN, look_of

COLOURS = {
    WALL: theme.WALL,
    PATH: theme.THREAD,
    WON: theme.rgb(0x35F0A8),
    DEAD_END: theme.mix(theme.DEAD_END, theme.CROSS, 0.35),
    QUEUED: theme.BALL,
    SEARCHED: theme.rgb(0x9FD0F5),
    EDGE: theme.CARD,
    SHORTEST: theme.THREAD,
    SHUT_IN: theme.CROSS,
    FOGGED: theme.FOG,
}
LOOKS = [look_of(byte) for byte in range(256)]
CELL_PALETTE = [COLOURS.get(look, theme.FLOORS[0]) for look in LOOKS]

# A square of cells has one of 16 shades by its walls: darker if searched, bright on the path.
SHADES = 16
UNTOUCHED = [
    theme.mix(theme.FLOORS[0], theme.WALL, shade / (SHADES - 1)) for shade in range(SHADES)
]
SQUARE_PALETTE = (
    UNTOUCHED + [theme.mix(c, theme.FOG, 0.6) for c in UNTOUCHED] + [theme.THREAD] * SHADES
)
BRIGHT = (PATH, WON, QUEUED, SHORTEST)
DARK = (DEAD_END, SEARCHED, SHUT_IN, FOGGED)
WALL_SHADE = bytes(SHADES - 1 if look in (WALL, EDGE, FOGGED) else 0 for look in LOOKS)
SECONDS_PER_FRAME, SECONDS_FOR_NEW = 0.001, 0.002
BAND = 16  # Rows of pixels that are redrawn together.


@dataclass
class Band:
    cells: bytes | memoryview  # As they were when it was drawn.
    pixels: Image.Image
    strip: pygame.Surface | None = None  # The part that is in view, as large as it is shown.


class Overview:
    def __init__(self, maze: Maze, squeeze: int, is_opening: bool) -> None:
        """Each pixel stands for `squeeze` by `squeeze` cells.

        While a screen is opening, a maze may appear band by band. Later that would be a flash.
        """
        self._is_opening = is_opening
        self.squeeze, self.is_behind = squeeze, False
        self._width, self._length = maze.width, BAND * squeeze * maze.width
        self._maze = maze
        self._bands: dict[int, Band] = {}  # By number, the stalest first.
        self._view = (0, 0, 0)
        # Averaging must not let any number of dark cells pass for a single bright one.
        dark = 255 // squeeze - 1
        self._levels = bytes(255 if look in BRIGHT else dark * (look in DARK) for look in LOOKS)
        self._restore = bytes([0] + [dark] * dark + [255] * (255 - dark))
        self._offsets = bytes([0] + [SHADES] * dark + [2 * SHADES] * (255 - dark))

    def strips(
        self, marks: Marks, part: Rect, stretch: int, may_lag: bool
    ) -> Iterator[tuple[int, pygame.Surface]]:
        """Each band of that part of the pixels, with its first row.

        With `may_lag`, only the stalest bands are redrawn, and the others wait a few frames.
        """
        count = -(-len(marks) // self._length)
        in_view = range(part.top // BAND, min(-(-part.bottom // BAND), count))
        self._catch_up(marks, in_view, may_lag and self.squeeze > 1)
        if self._view != (view := (part.left, part.right, stretch)):
            self._view = view
            for each in self._bands.values():
                each.strip = None
        for number in in_view:
            if band := self._bands.get(number):
                band.strip = band.strip or self._strip(band.pixels)
                yield number * BAND, band.strip

    def _catch_up(self, marks: Marks, in_view: range, may_lag: bool) -> None:
        new = [number for number in in_view if number not in self._bands]
        deadline = time.perf_counter() + (SECONDS_FOR_NEW if new else SECONDS_PER_FRAME)
        self.is_behind = has_drawn = False
        for number in [*new, *filter(in_view.__contains__, self._bands)]:
            span = slice(number * self._length, (number + 1) * self._length)
            band = self._bands.get(number)
            if band is None or not marks.startswith(band.cells, span.start):
                self.is_behind = may_lag and has_drawn and time.perf_counter() > deadline
                if self.is_behind and (band or self._is_opening):
                    return
                self._bands.pop(number, None)
                # With no time for its marks, a new band at least has its walls.
                cells = self._maze.cells if self.is_behind else marks
                self._bands[number], has_drawn = self._redrawn(band, cells, span), True
        self._is_opening = False

    def _redrawn(self, band: Band | None, marks: Marks, span: slice) -> Band:
        """Only the columns that have changed are worked out again."""
        squeeze, unmarked = self.squeeze, memoryview(self._maze.cells)[span]
        cells = unmarked if marks.startswith(unmarked, span.start) else bytes(marks[span])
        new = self._image(cells)
        if squeeze == 1:
            return Band(cells, new)
        band = band or Band(unmarked, self._shaded(self._image(unmarked)))
        if band.cells is not cells and (
            box := ImageChops.difference(self._image(band.cells), new).getbbox()
        ):
            left, right = box[0] // squeeze, -(-box[2] // squeeze)  # In pixels.
            part = new.crop((left * squeeze, 0, min(right * squeeze, new.width), new.height))
            levels = translated(translated(part, self._levels).reduce((1, squeeze)), self._restore)
            offsets = translated(levels.reduce((squeeze, 1)), self._offsets)
            band.pixels.paste(ImageChops.add(self._shaded(part), offsets), (left, 0))
        return Band(cells, band.pixels)

    def _strip(self, pixels: Image.Image) -> pygame.Surface:
        left, right, stretch = self._view
        part = pixels.crop((left, 0, min(right, pixels.width), pixels.height))
        strip = pygame.image.frombuffer(part.tobytes(), part.size, "P")
        strip.set_palette(CELL_PALETTE if self.squeeze == 1 else SQUARE_PALETTE)
        return pygame.transform.scale_by(strip, stretch)

    def _image(self, cells: bytes | memoryview) -> Image.Image:
        size = self._width, len(cells) // self._width
        return Image.frombuffer("L", size, cast(bytes, cells))

    def _shaded(self, cells: Image.Image) -> Image.Image:
        return translated(cells, WALL_SHADE).reduce(self.squeeze)


def translated(picture: Image.Image, table: bytes) -> Image.Image:
    """As `point` does, but that goes through its whole table in Python every time."""
    return Image.frombuffer("L", picture.size, picture.tobytes().translate(table))
