"""The maze on the screen: its cells, flags and row and column numbers, at any zoom."""

from collections.abc import Iterable
from itertools import count, cycle, islice, repeat

import pygame
from pygame import Rect

from ..maze.grid import FLOOR, Marks, Maze, Position
from ..maze.steps import NOWHERE
from ..support.language import _
from ..ui import shapes, theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, Drag, arrow_commands
from ..ui.fonts import Face
from ..ui.widgets import icon_button
from . import tiles
from .camera import Camera
from .overview import Overview

SMALLEST_TILE = 4
MOST_TILES = 6000  # More than this in view, and one frame could not redraw them all.
CHUNK_PIXELS = 128
SMALLEST_MARKER = 16
MOST_FLAGS, MOST_GEMS = 300, 2000
PAN_STEP = 80
ZOOM_ROOM = 36


class Board:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.camera = Camera(maze.rows, maze.cols)
        self.numbers = False  # Show the textbook's 0, 1, 2 and 3.
        self.may_lag = False  # While a run plays, parts of a huge maze may be a few frames late.
        self._chunks: dict[tuple[int, int, int, bool], tuple[list[Marks], pygame.Surface]] = {}
        self._overview: Overview | None = None

    @property
    def is_behind(self) -> bool:
        return self._overview is not None and self._overview.is_behind

    def place(self, canvas: Canvas, area: Rect, with_axes: bool = True) -> None:
        if with_axes:
            side = 14 + 9 * len(str(self.maze.rows))
            area = Rect(area.left + side, area.top + 24, area.width - side, area.height - 24)
            above = (area.height - self.maze.rows * area.width / self.maze.cols) / 2
            if above < ZOOM_ROOM:  # A wide maze passes below the zoom button.
                area.width -= ZOOM_ROOM
        self.camera.place(canvas.pixels(area), 84 * canvas.scale)

    def position_under(self, pixel: shapes.Point) -> Position | None:
        position = self.camera.position_at(pixel)
        return (
            position
            if self.camera.view.collidepoint(pixel) and self.maze.contains(position)
            else None
        )

    def draw_cells(self, canvas: Canvas, marks: Marks, bare: int = NOWHERE) -> None:
        """The cell `bare` is drawn as plain floor, whatever its mark."""
        rows, cols = self.camera.visible()
        with canvas.clipped_to_pixels(self.camera.view.clip(self.camera.bounds)):
            if self.camera.size >= SMALLEST_TILE and len(rows) * len(cols) <= MOST_TILES:
                self._draw_tiles(canvas, marks, rows, cols, bare)
            elif rows and cols:
                self._draw_overview(canvas, marks, rows, cols)

    def marker_size(self, canvas: Canvas) -> int:
        """The ball and the flags stay large enough to find, however small the cells are."""
        return max(int(self.camera.size), canvas.px(SMALLEST_MARKER))

    def stamp(self, canvas: Canvas, picture: pygame.Surface, position: shapes.Point) -> None:
        x, y = self.camera.centre_of(position)
        view, (width, height) = self.camera.view, picture.get_size()
        if view.inflate(width, height).collidepoint(x, y):
            corner = round(x - width / 2), round(y - height / 2)
            canvas.blit(picture, corner, view if self.camera.is_zoomed else None)

    def draw_flags(self, canvas: Canvas, in_fog: bool = False) -> None:
        size = self.marker_size(canvas)
        for goal in self.maze.goals[:: len(self.maze.goals) // MOST_FLAGS + 1]:
            if in_fog or size > self.camera.size:
                self.stamp(
                    canvas,
                    shapes.icon("disc", size if in_fog else size * 5 // 4, theme.WHITE),
                    goal,
                )
            self.stamp(canvas, tiles.flag(size), goal)

    def draw_gems(self, canvas: Canvas, gems: Iterable[Position]) -> None:
        rows, cols = self.camera.visible()
        in_view = (gem for gem in gems if gem[0] in rows and gem[1] in cols)
        for gem in islice(in_view, MOST_GEMS):
            self.stamp(canvas, tiles.gem(max(int(self.camera.size), 8)), gem)

    def frame(self, canvas: Canvas, position: Position, colour: theme.Colour) -> None:
        self.stamp(canvas, shapes.ring(self.marker_size(canvas) * 9 // 8, colour), position)

    def draw_axes(self, canvas: Canvas, lit: Position | None) -> None:
        camera = self.camera
        size, shown = camera.size, camera.bounds.clip(camera.view)
        left, top = canvas.units(shown.topleft)
        for axis, numbers in enumerate(camera.visible()):
            room = 9 * len(str(numbers.stop)) + 7 if axis else 18
            every = next(
                step
                for power in count()
                for step in (10**power, 2 * 10**power, 5 * 10**power)
                if step * size >= canvas.px(room * (1 if step == 1 else 1.5))
            )
            for number in numbers[-numbers.start % every :: every]:
                x, y = camera.centre_of((number, number))
                if shown.left <= x <= shown.right if axis else shown.top <= y <= shown.bottom:
                    x, y = canvas.units((x, y))
                    at, anchor = ((x, top - 12), "center") if axis else ((left - 6, y), "midright")
                    colour = theme.BAD if lit and lit[axis] == number else theme.QUIET
                    canvas.text(str(number), at, 13, colour, Face.BOLD, anchor)

    def pointed_on(self, position: Position, way: Arrow) -> Position:
        """Where an arrow key takes a cursor. It stays in the maze, and in view."""
        if self.maze.contains(moved := (position[0] + way[0], position[1] + way[1])):
            position = moved
        self.camera.following = not self.camera.is_zoomed
        self.camera.chase(position, 0)
        return position

    def pan(self, drag: Drag) -> None:
        self.camera.pan(drag.now[0] - drag.previous[0], drag.now[1] - drag.previous[1])

    def draw_zoom_buttons(self, canvas: Canvas, area: Rect, can_follow: bool) -> None:
        camera = self.camera
        buttons = [("plus", _("Zoom in"), lambda: camera.zoom(1), False)]
        if camera.is_zoomed:
            buttons.append(("minus", _("Zoom out"), lambda: camera.zoom(-1), False))
            buttons.append(("fit", _("Show the whole maze"), camera.fit, False))
            if can_follow:
                buttons.append(
                    ("follow", _("Follow the ball"), self.toggle_following, camera.following)
                )
        for number, button in enumerate(buttons):
            icon_button(canvas, Rect(area.right - 30, area.top + 4 + 34 * number, 30, 30), *button)
        controls = canvas.controls
        canvas.hotspot(area, wheel=lambda turns: camera.zoom(turns, controls.mouse))

    def toggle_following(self) -> None:
        self.camera.following = not self.camera.following

    def commands(self) -> list[Command]:
        camera = self.camera

        def look(way: Arrow) -> None:
            camera.pan(-way[1] * PAN_STEP, -way[0] * PAN_STEP)

        return [
            Command("z ctrl+= ctrl++", _("Zoom in"), lambda: camera.zoom(1)),
            Command("x ctrl+-", _("Zoom out"), lambda: camera.zoom(-1)),
            Command("c ctrl+0", _("Show the whole maze"), camera.fit),
            *arrow_commands("ctrl+", _("Move the view (any arrow)"), look),
        ]

    def _draw_tiles(
        self, canvas: Canvas, marks: Marks, rows: range, cols: range, bare: int
    ) -> None:
        """Draw in square chunks, and paint again only those whose cells have changed."""
        maze, size, bounds = self.maze, int(self.camera.size), self.camera.bounds
        self._overview = None
        side, width = max(1, CHUNK_PIXELS // size), maze.width
        in_view = {}
        for top in range(rows.start - rows.start % side, rows.stop, side):
            for left in range(cols.start - cols.start % side, cols.stop, side):
                across, down = min(side, maze.cols - left) + 2, min(side, maze.rows - top) + 2
                first = top * width + left  # With one cell more on every side.
                cells = [
                    marks[at : at + across] for at in range(first, first + down * width, width)
                ]
                bare_row, bare_col = divmod(bare - first, width)
                if bare != NOWHERE and 0 <= bare_row < down and bare_col < across:
                    cells[bare_row] = row = bytearray(cells[bare_row])
                    row[bare_col] = FLOOR
                key = (top, left, size, self.numbers)
                chunk = self._chunks.get(key)
                if chunk is None or chunk[0] != cells:
                    chunk = cells, self._paint(cells, size, (top + left) % 2, chunk)
                in_view[key] = chunk
                canvas.blit(chunk[1], (bounds.left + left * size, bounds.top + top * size))
        self._chunks = in_view

    def _paint(
        self,
        cells: list[Marks],
        size: int,
        odd: int,
        old: tuple[list[Marks], pygame.Surface] | None,
    ) -> pygame.Surface:
        across, down = len(cells[0]) - 2, len(cells) - 2
        picture = old[1].copy() if old else pygame.Surface((across * size, down * size), 0, 32)
        for number in range(down):
            above, row, below = three = cells[number : number + 3]
            if not old or old[0][number : number + 3] != three:
                odds = cycle((1, 0) if (odd + number) % 2 else (0, 1))
                near = row[1:], below[1:], row[2:], above[1:], row
                strip = map(tiles.tile_for, repeat(size), repeat(self.numbers), odds, *near)
                places = zip(count(0, size), repeat(number * size))
                picture.fblits(list(zip(strip, places, strict=False)))
        return picture

    def _draw_overview(self, canvas: Canvas, marks: Marks, rows: range, cols: range) -> None:
        size, bounds = self.camera.size, self.camera.bounds
        squeeze, stretch = max(1, round(1 / size)), max(1, int(size))
        if self._overview is None or self._overview.squeeze != squeeze:
            self._overview = Overview(self.maze, squeeze, not (self._overview or self._chunks))
        left, top = (cols.start + 1) // squeeze, (rows.start + 1) // squeeze  # The ring counts too.
        part = Rect(left, top, cols.stop // squeeze + 1 - left, rows.stop // squeeze + 1 - top)
        x, y = bounds.left + left * stretch - int(size), bounds.top - int(size)
        for row, strip in self._overview.strips(marks, part, stretch, self.may_lag):
            canvas.blit(strip, (x, y + row * stretch))


def thumbnail(maze: Maze, marks: Marks, size: tuple[int, int]) -> pygame.Surface:
    """A small still picture of a maze."""
    board = Board(maze)
    # Small cells look better drawn large and then shrunk.
    factor = 2 if maze.rows * maze.cols <= MOST_TILES else 1
    view = Rect(0, 0, max(1, size[0]) * factor, max(1, size[1]) * factor)
    board.camera.place(view, view.height)
    canvas = Canvas(view.size, scale=1)
    canvas.fill(theme.CARD)
    board.draw_cells(canvas, marks)
    dot = max(int(board.camera.size * 0.75), view.height // 18)
    board.draw_gems(canvas, maze.gems)
    for goal in maze.goals[:MOST_FLAGS]:
        board.stamp(canvas, tiles.flag(dot * 5 // 3), goal)
    board.stamp(canvas, shapes.icon("disc", dot, theme.BALL), maze.start)
    # In a large maze, cells of a whole number of pixels may leave half of the room unused.
    used = view if factor > 1 else board.camera.bounds.inflate(dot, dot).clip(view)
    picture = pygame.Surface((view.width // factor, view.height // factor), 0, 32)
    picture.fill(theme.CARD)
    place = used.fit(picture.get_rect())
    picture.blit(pygame.transform.smoothscale(canvas.painted().subsurface(used), place.size), place)
    return picture
