"""Which part of the maze is in view, and how large. All lengths here are pixels."""

import math

from pygame import Rect

from ..maze.grid import Position
from ..ui.shapes import Point

LARGEST_SQUEEZE = 64
ZOOM_STEP = 1.4
FOLLOW_RATE = 5  # How keenly the view catches up with the ball, per second.


def crisp(size: float) -> float:
    """Whole pixels for a cell, or whole cells for a pixel, so that every wall is equally thick."""
    return (
        int(size) if size >= 1 else 1 / min(math.ceil(1 / max(size, 1e-6) - 1e-9), LARGEST_SQUEEZE)
    )


class Camera:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.following = True
        self._zoomed = 0.0  # 0 while the whole maze fits.
        self._centre = (cols / 2, rows / 2)  # In cells, as (x, y).
        self.place(Rect(0, 0, 1, 1), 100)

    def place(self, view: Rect, largest: float) -> None:
        """`largest` is how large a cell may be without zooming in."""
        self.view, self._largest = view, largest
        self._fitting = crisp(min(view.width / self.cols, view.height / self.rows, largest))
        self._look_at(self._centre)

    @property
    def is_zoomed(self) -> bool:
        return self.size > self._fitting

    def visible(self) -> tuple[range, range]:
        """The rows and the columns in view."""
        top, left = self.position_at(self.view.topleft)
        bottom, right = self.position_at(self.view.bottomright)
        return range(max(top, 0), min(bottom + 1, self.rows)), range(
            max(left, 0), min(right + 1, self.cols)
        )

    def centre_of(self, position: Point) -> Point:
        (row, col), bounds, size = position, self.bounds, self.size
        return bounds.left + (col + 0.5) * size, bounds.top + (row + 0.5) * size

    def position_at(self, pixel: Point) -> Position:
        bounds, size = self.bounds, self.size
        return int((pixel[1] - bounds.top) // size), int((pixel[0] - bounds.left) // size)

    def zoom(self, steps: int, around: Point | None = None) -> None:
        """Zoom in or out, keeping still whatever is under the pixel `around`."""
        old = size = self.size
        for _step in range(min(abs(steps), 10)):
            wanted = size * ZOOM_STEP if steps > 0 else size / ZOOM_STEP
            size = crisp(wanted) if crisp(wanted) != size or steps < 0 else crisp(size * 2)
        size = max(self._fitting, min(size, crisp(self._largest * 1.5)))
        dx, dy = (
            (around[0] - self.view.centerx, around[1] - self.view.centery) if around else (0, 0)
        )
        x, y = self._kept_in_view()
        self._zoomed = size if size > self._fitting else 0
        self._look_at((x + dx / old - dx / size, y + dy / old - dy / size))
        self.following = self.following and around is None

    def close_in(self, position: Position, size: int) -> None:
        self._zoomed = max(size, 1)
        self._look_at((position[1] + 0.5, position[0] + 0.5))

    def fit(self) -> None:
        self._zoomed, self.following = 0, True
        self._look_at(self._centre)

    def pan(self, dx: float, dy: float) -> None:
        x, y = self._kept_in_view()
        self._look_at((x - dx / self.size, y - dy / self.size))
        self.following = self.following and not self.is_zoomed

    def chase(self, position: Point, seconds: float) -> bool:
        """Glide towards a position without ever losing sight of it. Says whether the view moved."""
        before, share = self.bounds, min(1, seconds * FOLLOW_RATE)

        def towards(centre: float, target: float, span: int) -> float:
            reach = span / self.size * 0.35
            return max(target - reach, min(centre + (target - centre) * share, target + reach))

        x, y = self._centre
        x = towards(x, position[1] + 0.5, self.view.width)
        self._look_at((x, towards(y, position[0] + 0.5, self.view.height)))
        return self.bounds != before

    def _look_at(self, centre: Point) -> None:
        """`size` is a cell's, and `bounds` the whole maze's, which may reach outside the view."""
        self._centre, self.size = centre, max(self._zoomed, self._fitting)
        size, (x, y) = self.size, self._kept_in_view()
        left, top = round(self.view.centerx - x * size), round(self.view.centery - y * size)
        self.bounds = Rect(left, top, math.ceil(self.cols * size), math.ceil(self.rows * size))

    def _kept_in_view(self) -> Point:
        def kept(centre: float, cells: int, span: int) -> float:
            half = span / self.size / 2
            return cells / 2 if half >= cells / 2 else max(half, min(centre, cells - half))

        x, y = self._centre
        return kept(x, self.cols, self.view.width), kept(y, self.rows, self.view.height)
