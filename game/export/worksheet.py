"""A black-and-white worksheet to print: the maze to solve, then the answer."""

import io

import pygame
from PIL import Image
from pygame import Rect

from ..board.board import Board
from ..maze.grid import DEAD_END, MARK_BITS, PATH, WALL, WON
from ..replay.recording import Recording
from ..support.errors import InputError
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face

DOTS_PER_INCH = 300
A4 = (2480, 3508)
SCALE = 3
BLACK = (0, 0, 0)
LARGEST_SIDE = 250  # Beyond this, a cell is too small for a pencil.


def as_pdf(recording: Recording, title: str, instructions: str) -> bytes:
    maze = recording.timeline.maze
    if max(maze.rows, maze.cols) > LARGEST_SIDE:
        recording.close()
        raise InputError(_("a worksheet has room for 250 rows and columns. Export a .png instead."))
    recording.finish().timeline.seek(0)
    task = page(recording, title, instructions, _("Name:") + " " + "_" * 24)
    recording.timeline.seek(len(recording.timeline))
    answer = page(recording, title, recording.caption(), _("Answer"))
    file = io.BytesIO()
    task.save(
        file, "PDF", save_all=True, append_images=[answer], resolution=DOTS_PER_INCH, title=title
    )
    return file.getvalue()


def page(recording: Recording, title: str, text: str, corner: str) -> Image.Image:
    maze = recording.timeline.maze
    paper = A4[::-1] if maze.cols > maze.rows else A4
    canvas, sheet = Canvas(paper, scale=SCALE), pygame.Surface(paper, 0, 32)
    sheet.fill(theme.WHITE)
    canvas.blit(sheet)
    area = canvas.rect.inflate(-110, -130)
    taken = canvas.text(corner, (area.right, area.top + 18), 16, BLACK, anchor="midright")
    room = taken.left - area.left - 20
    canvas.text(title, (area.left, area.top + 16), 30, BLACK, Face.BOLD, width=room)
    top = canvas.paragraph(text, Rect(area.left, area.top + 54, area.width, 100), 17, BLACK) + 16
    board = Board(maze)
    height = min(area.bottom - top, area.width * maze.rows // maze.cols + 24)
    board.place(canvas, Rect(area.left, top, area.width + 30, max(height, 60)))
    draw_maze(canvas, sheet, board, recording)
    board.draw_axes(canvas, None)
    picture = Image.frombytes("RGB", paper, pygame.image.tobytes(canvas.painted(), "RGB"))
    return picture.convert("1", dither=Image.Dither.NONE)


def draw_maze(canvas: Canvas, surface: pygame.Surface, board: Board, recording: Recording) -> None:
    maze, timeline = board.maze, recording.timeline
    size, bounds = int(board.camera.size), board.camera.bounds
    pen, wall = max(2, size // 9), hatched(size)
    thread = max(pen, min(size // 2, 10))  # In a large maze, a thin path would be lost.
    for row, marks in enumerate(maze.split(timeline.marks)):
        for col, byte in enumerate(marks):
            square = Rect(bounds.left + col * size, bounds.top + row * size, size + 1, size + 1)
            if byte == WALL:
                surface.blit(wall, square)
            pygame.draw.rect(surface, BLACK, square, 2 if size > 30 else 1)
            if byte & MARK_BITS == DEAD_END:
                cross = square.inflate(-size * 0.6, -size * 0.6)
                pygame.draw.line(surface, BLACK, cross.topleft, cross.bottomright, pen // 2)
                pygame.draw.line(surface, BLACK, cross.topright, cross.bottomleft, pen // 2)
            elif byte & MARK_BITS in (PATH, WON) and (
                before := timeline.before(maze.cell((row, col)))
            ):
                ends = map(board.camera.centre_of, ((row, col), maze.position(before)))
                one, other = (Rect(x, y, 0, 0).inflate(thread, thread) for x, y in ends)
                surface.fill(BLACK, one.union(other))
    for letter, position in (*(("G", goal) for goal in maze.goals), ("S", maze.start)):
        centre, radius = board.camera.centre_of(position), max(size * 0.4, 20)
        pygame.draw.circle(surface, theme.WHITE, centre, radius)
        pygame.draw.circle(surface, BLACK, centre, radius, max(2, pen // 3))
        canvas.text(letter, canvas.units(centre), radius * 1.3 / SCALE, BLACK, Face.BOLD, "center")


def hatched(size: int) -> pygame.Surface:
    """A wall in stripes, which spares the school's toner and survives its copier."""
    picture, stripes = pygame.Surface((size, size), 0, 32), max(2, size // 20)
    picture.fill(theme.WHITE)
    for number in range(2 * stripes + 1):
        at = number * size / stripes
        pygame.draw.line(
            picture,
            BLACK,
            (at + size, -size),
            (at - 2 * size, 2 * size),
            max(2, size // stripes // 3),
        )
    return picture
