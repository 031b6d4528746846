"""All 24 orders of the directions, side by side."""

from dataclasses import replace
from functools import partial
from queue import SimpleQueue

import pygame
from pygame import Rect

from ..board.board import MOST_TILES, thumbnail
from ..levels import Level
from ..maze.steps import TRUE
from ..replay.timeline import Timeline
from ..solvers import Solution, search
from ..solvers.orders import ALL_ORDERS, OrderResult, best_first, try_all_orders
from ..support.jobs import Job
from ..support.language import _, ngettext
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.card_grid import CardGrid
from ..ui.controls import Command
from ..ui.fonts import Face
from ..ui.widgets import body_of, meter
from .base import Desk, Screen
from .places import Watch

COLUMNS, ROWS = 6, 4
FOOTER = 36


class OrdersScreen(Screen):
    def __init__(self, desk: Desk, level: Level) -> None:
        super().__init__(desk)
        self.level = level
        self.results: list[OrderResult[pygame.Surface]] = []
        self.shortest: int | None = None
        self.cards = CardGrid(len(ALL_ORDERS), COLUMNS, ROWS, gap=10)
        self._arrived: SimpleQueue[OrderResult[pygame.Surface]] = SimpleQueue()
        self._job: Job[None] | None = None
        self._picture_size = (0, 0)

    def update(self, seconds: float) -> bool:
        if self._arrived.empty():
            return False
        while not self._arrived.empty():
            self.results = best_first([*self.results, self._arrived.get()])
        return True

    def draw(self, canvas: Canvas) -> None:
        bar = self.top_bar(canvas)
        if len(self.results) < len(ALL_ORDERS):
            meter(
                canvas,
                bar.take(200, at_right=True).inflate(0, -28),
                len(self.results) / len(ALL_ORDERS),
            )
        elif self.shortest is not None:
            text = _("The shortest path has {moves:,} moves.").format(moves=self.shortest)
            bar.label(text, at_right=True, colour=theme.GOOD)
        bar.title(_("“{title}” in all 24 orders").format(title=self.level.title))
        area = body_of(canvas)
        width, height = self.cards.card_size(area)
        size = canvas.px(width - 16), canvas.px(height - FOOTER - 8)
        if self._job is None or (size != self._picture_size and self._job.done):
            self._picture_size, self.results, self._arrived = size, [], SimpleQueue()
            self._job = Job(partial(self._solve_all, size))
        for number, rect in self.cards.draw(canvas, area):
            if number < len(self.results):
                self._draw_result(canvas, rect, self.results[number], number)

    def commands(self) -> list[Command]:
        return [
            *self.cards.commands(_("Choose an order (any arrow)")),
            Command("return space", _("Watch it"), lambda: self._watch(self.cards.selected)),
        ]

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _solve_all(self, size: tuple[int, int]) -> None:
        maze = self.level.maze
        self.shortest = Solution(maze, "bfs").moves
        for result in try_all_orders(
            maze, lambda solution: thumbnail(maze, threaded(solution), size)
        ):
            self._arrived.put(result)

    def _watch(self, number: int) -> None:
        if number < len(self.results):
            self.cards.select(number)
            self.desk.go(
                Watch(replace(self.level, order=self.results[number].order, is_pasted=False))
            )

    def _draw_result(
        self, canvas: Canvas, rect: Rect, result: OrderResult[pygame.Surface], number: int
    ) -> None:
        with canvas.clipped(rect):
            canvas.picture(result.kept, (rect.centerx, rect.top + 8), "midtop")
        line = rect.bottom - FOOTER // 2 - 1
        for place, direction in enumerate(result.order):
            canvas.icon(
                direction.name.lower(), (rect.left + 18 + 17 * place, line), 15, theme.ACCENT
            )
        moves = result.moves
        text = (
            _("no path")
            if moves is None
            else ngettext("{n:,} move", "{n:,} moves", moves).format(n=moves)
        )
        is_best = moves is not None and moves == self.shortest
        colour, width = theme.GOOD if is_best else theme.TEXT, rect.width - 90
        text = (
            text if canvas.measure(text, 14, Face.BOLD) <= width or moves is None else f"{moves:,}"
        )
        canvas.text(text, (rect.right - 10, line), 14, colour, Face.BOLD, "midright", width)
        if is_best:
            canvas.icon("disc", (rect.right - 16, rect.top + 16), 26, theme.WHITE)
            canvas.icon("star", (rect.right - 16, rect.top + 16), 22, theme.THREAD)
        canvas.hotspot(rect, text, click=partial(self._watch, number))


def threaded(solution: Solution) -> bytearray:
    """Its marks, with the links that draw a thread if the cells are large enough for one."""
    if len(solution.marks) > MOST_TILES:
        return solution.marks
    timeline = Timeline(solution.maze)
    timeline.seek(
        timeline.extend(
            s for s in search(solution.maze, "backtrack", solution.order) if s[0] != TRUE
        )
    )
    return timeline.marks
