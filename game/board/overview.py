"""A maze too large for tiles, drawn as one pixel for each cell or for each square of cells."""

import time
from typing import cast

import pygame
from PIL import Image, ImageChops

from ..maze.grid import DEAD_END, EDGE, PATH, QUEUED, SEARCHED, WALL, WON, Maze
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
SECONDS_PER_FRAME = 0.001
BAND = 16  # Rows of pixels that are redrawn together.


class Overview:
    def __init__(self, maze: Maze, squeeze: int) -> None:
        """Each pixel stands for `squeeze` by `squeeze` cells."""
        self.squeeze, self.is_behind = squeeze, False
        self._width = maze.width
        self._size = -(-maze.width // squeeze), -(-(maze.rows + 2) // squeeze)
        self._pixels = Image.new("L", self._size if squeeze > 1 else (0, 0))
        self._unmarked = memoryview(maze.cells)
        self._drawn: dict[int, bytes | memoryview] = {}  # Each band's cells, the stalest first.
        # Averaging must not let any number of dark cells pass for a single bright one.
        dark = 255 // squeeze - 1
        self._levels = bytes(255 if look in BRIGHT else dark * (look in DARK) for look in LOOKS)
        self._restore = bytes([0] + [dark] * dark + [255] * (255 - dark))
        self._offsets = bytes([0] + [SHADES] * dark + [2 * SHADES] * (255 - dark))

    def picture(self, marks: bytearray, rows: range, may_lag: bool) -> pygame.Surface:
        """The whole maze with its ring, up to date at least in those rows of pixels.

        With `may_lag`, only the stalest bands are redrawn, and the others wait a few frames.
        """
        if self.squeeze == 1:
            picture = pygame.image.frombuffer(marks, self._size, "P")
            picture.set_palette(CELL_PALETTE)
            return picture
        length = BAND * self.squeeze * self._width
        in_view = range(rows.start // BAND, -(-min(rows.stop, self._size[1]) // BAND))
        for band in in_view:
            if band not in self._drawn:
                self._drawn[band] = self._unmarked[band * length : (band + 1) * length]
                self._pixels.paste(self._shaded(self._image(self._drawn[band])), (0, band * BAND))
        deadline, self.is_behind = time.perf_counter() + SECONDS_PER_FRAME, False
        for band, drawn in list(self._drawn.items()):
            if band in in_view and not marks.startswith(drawn, band * length):
                self._redraw(band, bytes(memoryview(marks)[band * length : (band + 1) * length]))
                if may_lag and time.perf_counter() > deadline:
                    self.is_behind = True
                    break
        picture = pygame.image.frombuffer(self._pixels.tobytes(), self._size, "P")
        picture.set_palette(SQUARE_PALETTE)
        return picture

    def _redraw(self, band: int, cells: bytes) -> None:
        """Only the columns that have changed."""
        old, new, squeeze = self._image(self._drawn.pop(band)), self._image(cells), self.squeeze
        self._drawn[band] = cells
        left, _top, right, _bottom = ImageChops.difference(old, new).getbbox() or (0, 0, 1, 1)
        left, right = left // squeeze, -(-right // squeeze)  # In pixels.
        part = new.crop((left * squeeze, 0, min(right * squeeze, new.width), new.height))
        levels = translated(translated(part, self._levels).reduce((1, squeeze)), self._restore)
        offsets = translated(levels.reduce((squeeze, 1)), self._offsets)
        self._pixels.paste(ImageChops.add(self._shaded(part), offsets), (left, band * BAND))

    def _image(self, cells: bytes | memoryview) -> Image.Image:
        size = self._width, len(cells) // self._width
        return Image.frombuffer("L", size, cast(bytes, cells))

    def _shaded(self, cells: Image.Image) -> Image.Image:
        return translated(cells, WALL_SHADE).reduce(self.squeeze)


def translated(picture: Image.Image, table: bytes) -> Image.Image:
    """As `point` does, but that goes through its whole table in Python every time."""
    return Image.frombuffer("L", picture.size, picture.tobytes().translate(table))
