"""From a picture to the drawing that a level file would hold."""

import re
import warnings
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, ImageStat

from ...maze.grid import FLOOR, MAX_CELLS, WALL, Position
from ...support.errors import InputError
from ...support.language import _
from ..blanks import has_border
from ..level import Level, Reading
from ..reader import read
from .ink import Box, Ink, inks_in, without_captions
from .lattice import SMALL, Lattice, lattices_in, sampled

FORMATS = ("PNG", "JPEG", "BMP", "GIF")
MOST_PIXELS = 36_000_000
OWN_CHUNK = b"maZe"  # In a PNG that Mazeball exported: a version, the pixels' checksum, the level.
OWN_VERSION = b"\x01"
AROUND = ((0.27, 0.27), (0.27, 0.73), (0.73, 0.27), (0.73, 0.73))
MOST_WRITTEN_IN = 0.03  # The share of rooms that may hold a letter or an arrow.
LEAST_FLOOR = 0.3  # Squared paper has a quarter.
LITTLE_INK, MUCH_INK = 0.42, 0.72  # Of the picture. Thin lines are walls, and never corridors.
MOST_GAPS, MOST_GAPS_WITH_DOTS = 2, 4
LARGEST_DOT = 1.3  # In rooms, or in pairs of blocks.
AS_MARKS = bytes(255) + bytes([WALL])


class Seen(NamedTuple):
    drawing: str
    may_be_inside_out: bool


def own_chunk(picture: Image.Image, drawing: str) -> tuple[bytes, bytes]:
    """The ball and its thread hide part of an exported maze, so the level goes along as text."""
    return OWN_CHUNK, checksum(picture) + zlib.compress(drawing.encode())


def checksum(picture: Image.Image) -> bytes:
    return OWN_VERSION + zlib.crc32(picture.tobytes()).to_bytes(4, "big")


def drawings_in(path: Path) -> Iterator[Seen]:
    """Usually one. There are two if the walls could be either the dark parts or the light."""
    picture = opened(path)
    for name, data, *_place in getattr(picture, "private_chunks", []):
        if name == OWN_CHUNK and data.startswith(checksum(picture)):
            with suppress(zlib.error, UnicodeError):
                yield Seen(zlib.decompressobj().decompress(data[5:], 2 * MAX_CELLS).decode(), False)
    yield from filter(None, map(drawing_of, inks_in(picture)))


def read_picture(path: Path, reading: Reading) -> Level:
    drawings = drawings_in(path)
    seen = next(drawings, None)
    if seen is None:
        message = _("I see no maze in this picture. It needs a border, and walls on a square grid.")
        raise InputError(message)
    if seen.may_be_inside_out:
        seen = next((other for other in drawings if not other.may_be_inside_out), seen)
    return level_in(seen.drawing, reading)


def is_inside_out(drawing: str) -> bool:
    """With walls taken for floor, the border is full of gaps, or has a corridor all round."""
    rows = drawing.split("\n")
    gaps, ring = count_gaps(rows), ring_of(rows)
    while not ring.strip("#") and min(len(rows), len(rows[0])) > 2:  # That may be a margin.
        rows = [row[1:-1] for row in rows[1:-1]]
        ring = ring_of(rows)
    return gaps > MOST_GAPS or ring.count("#") <= MOST_GAPS


def count_gaps(rows: list[str]) -> int:
    sides = rows[0], rows[-1], *("".join(row[n] for row in rows) for n in (0, -1))
    return sum(len(re.findall("[^#]+", side)) for side in sides)


def ring_of(rows: list[str]) -> str:
    return rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])


def level_in(drawing: str, reading: Reading) -> Level:
    message = _(
        "I cannot see where this maze starts and ends. "
        "Draw a green dot and a red dot, or leave two gaps in its border."
    )
    try:
        level = read(drawing, "", reading, may_use_corners=False)
    except InputError as error:
        error.line = error.column = 0  # A picture has no lines.
        error.message = error.message if any(reading) else message
        raise
    return replace(level, plain=False, is_picture=True)


def opened(path: Path) -> Image.Image:
    too_large = InputError(_("this picture has more pixels than 6000 x 6000, which is the limit."))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(path, formats=FORMATS) as picture:
                if picture.width * picture.height > MOST_PIXELS:
                    raise too_large
                ImageOps.exif_transpose(picture, in_place=True)
                return picture
    except Image.DecompressionBombError:
        raise too_large from None
    except OSError, ValueError, SyntaxError:
        raise InputError(_("this picture is damaged. Save it again as a PNG.")) from None


def drawing_of(ink: Ink) -> Seen | None:
    if (box := without_captions(ink.walls)) is None:
        return None
    walls = ink.walls.crop(box)
    for lattice in lattices_in(walls):
        if len(lattice.rows) * len(lattice.cols) > MAX_CELLS:
            raise InputError(
                _("this maze has more cells than 4096 x 4096, which is the limit. Cut it down.")
            )
        if (
            ends := ends_in({name: mask.crop(box) for name, mask in ink.colours.items()}, lattice)
        ) is None:
            continue
        rows = cells_of(walls, lattice, set(ends.values()))
        if rows and is_like_a_maze(list(map(bytes, rows))):
            rows = [row.translate(b".#".ljust(256)) for row in rows]
            for letter, cell in ends.items():
                rows[cell[0]][cell[1]] = ord(letter)
            drawing, inked = b"\n".join(rows).decode(), ImageStat.Stat(walls).mean[0] / 255
            if count_gaps(drawing.split("\n")) > MOST_GAPS_WITH_DOTS:  # Its walls may be corridors.
                return None
            return Seen(
                drawing, inked > MUCH_INK or (inked > LITTLE_INK and is_inside_out(drawing))
            )
    return None


def is_like_a_maze(rows: list[bytes]) -> bool:
    height, width = len(rows), len(rows[0])
    has_floor = sum(row.count(FLOOR) for row in rows) > LEAST_FLOOR * (height - 1) * (width - 1)
    is_varied = height <= SMALL or len(set(rows)) > height // 2  # A chart repeats its rows.
    return min(height, width) >= 3 and is_varied and has_floor and has_border(rows)


def cells_of(walls: Image.Image, lattice: Lattice, ends: set[Position]) -> list[bytearray] | None:
    """None unless each cell is all ink or all paper."""
    middles = sampled(walls, lattice, 0.5, 0.5)
    mixed: set[Position] = set()
    for spot in AROUND if walls.width > 2 * len(lattice.cols) else ():
        for row, lines in enumerate(zip(middles, sampled(walls, lattice, *spot), strict=True)):
            if lines[0] != lines[1]:
                mixed |= {
                    (row, col) for col, (a, b) in enumerate(zip(*lines, strict=True)) if a != b
                }
    rows = [bytearray(line.translate(AS_MARKS)) for line in middles]
    if lattice.has_thin_walls:
        rooms, odd_rows = len(rows[0]) // 2, range(1, len(rows), 2)
        written = {(row, col) for row, col in mixed if row % 2 and col % 2}
        count = len(written) + sum(rows[row][1::2].count(WALL) for row in odd_rows)
        if count > 4 + MOST_WRITTEN_IN * rooms * len(odd_rows):
            return None
        mixed = {(row, col) for row, col in mixed if (row + col) % 2}
        for number, cells in enumerate(rows):  # Every post is a wall, and every room is floor.
            cells[number % 2 :: 2] = bytes(rooms) if number % 2 else bytes([WALL]) * (rooms + 1)
    return None if mixed - ends else rows


def ends_in(colours: dict[str, Image.Image], lattice: Lattice) -> dict[str, Position] | None:
    """None if some colour is neither a dot nor a line from gap to gap. It might be a wall."""
    ends = {}
    for name, mask in sorted(colours.items()):  # Green comes after blue, and so wins.
        if dot := mask.getbbox():
            marked = sampled(mask, lattice, 0.5, 0.5)
            cell, is_dot = cell_under(dot, lattice)
            if lattice.has_thin_walls and any(any(row[::2]) for row in marked[::2]):
                return None  # It covers a post.
            if is_dot and lattice.has_thin_walls and hides_a_wall(marked, cell):
                return None
            if is_dot:
                ends["G" if name == "red" else "S"] = cell
            elif not leads_through(marked):
                return None
    return ends


def cell_under(dot: Box, lattice: Lattice) -> tuple[Position, bool]:
    """Also says whether it is small enough to be a dot."""
    cell, is_small = [], True
    for axis, bands in (1, lattice.rows), (0, lattice.cols):
        first, stop = dot[axis], dot[axis + 2]
        is_small &= stop - first <= LARGEST_DOT * 2 * bands[-1][1] / len(bands)
        cell.append(max(0, bisect_right(bands, (first + stop) / 2, key=lambda band: band[0]) - 1))
    return (cell[0], cell[1]), is_small


def hides_a_wall(marked: list[bytes], dot: Position) -> bool:
    return sum(len(row) - row.count(0) for row in marked) > bool(marked[dot[0]][dot[1]])


def leads_through(marked: list[bytes]) -> bool:
    """Whether a line is at, or just inside, the border in two places or more."""
    near = [marked[0] + marked[1], marked[-1] + marked[-2]]
    near += [b"".join(row[:2] for row in marked), b"".join(row[-2:] for row in marked)]
    return sum(map(any, near)) >= 2
