"""A board that can be drawn on, and that shows what a survey of the drawing finds."""

from functools import partial

import pygame
from pygame import Rect

from ..levels.draft import Draft, line_between
from ..levels.survey import Survey, survey
from ..maze.grid import EDGE, FLOOR, WALL, Marks, Maze, Position
from ..support.jobs import Job
from ..support.language import N_, _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, Drag, arrow_commands
from ..ui.fonts import Face
from .ball import Skin, ball_picture
from .board import Board
from .tiles import SHORTEST, SHUT_IN

TOOLS = {
    "wall": N_("Wall"),
    "floor": N_("Rub out"),
    "start": N_("Start"),
    "goal": N_("Flag"),
    "extra": N_("Extra flag"),
    "gem": N_("Gem"),
}
PAINTS = {"wall": WALL, "floor": FLOOR}
AFTER_FLOOD = bytes(
    {FLOOR: SHUT_IN, WALL: WALL, EDGE: EDGE}.get(mark, FLOOR) for mark in range(256)
)
QUICK_SURVEY_SECONDS = 0.003
LARGE = 2000  # A maze with more cells is surveyed only when the brush rests.
REST_SECONDS = 0.1


def surveyed(maze: Maze) -> tuple[Survey, bytearray]:
    findings = survey(maze)
    marks = findings.flooded.translate(AFTER_FLOOD)
    for cell in findings.shortest.path_cells:
        marks[cell] = SHORTEST
    return findings, marks


class MazeEditor:
    def __init__(self, draft: Draft, skin: Skin) -> None:
        self.draft, self._skin = draft, skin
        self.board = Board(draft.maze)
        self.tool = "wall"
        self.findings: Survey | None = None
        self._marks: Marks = draft.maze.cells
        self._job: Job[tuple[Survey, bytearray]] | None = None
        self._rested = REST_SECONDS
        self._cursor: Position | None = None
        self._stroke_tool, self._held_goal = self.tool, 0

    def choose(self, tool: str) -> None:
        self.tool = tool

    def update(self, seconds: float) -> bool:
        has_changed = self._catch_up()
        self._rested += seconds
        is_small = len(self._marks) < LARGE
        is_due = is_small or self._rested > REST_SECONDS
        if self.findings is None and self._job is None and is_due:
            self._job = Job(partial(surveyed, self.draft.maze))
            self._job.join(QUICK_SURVEY_SECONDS * is_small)
        if self._job and self._job.done:
            (self.findings, self._marks), self._job = self._job.result(), None
            return True
        return has_changed

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self._catch_up()
        board = self.board
        board.place(canvas, area)
        pointed = board.position_under(canvas.mouse) or self._cursor
        board.draw_cells(canvas, self._marks)
        board.draw_axes(canvas, pointed)
        board.draw_gems(canvas, board.maze.gems)
        board.draw_flags(canvas)
        board.stamp(
            canvas,
            ball_picture(board.marker_size(canvas) * 5 // 6, skin=self._skin),
            board.maze.start,
        )
        for position in {pointed, self._cursor}:
            if position:
                board.frame(canvas, position, theme.BALL)
        canvas.hotspot(area, drag=self._drag, release=self.draft.commit)
        board.draw_zoom_buttons(canvas, area, can_follow=False)

    def draw_findings(self, canvas: Canvas, area: Rect) -> None:
        findings = self.findings
        is_good = findings is not None and findings.shortest.found
        box = Rect(area.topleft, (area.width, min(area.height, 112)))
        canvas.box(box, theme.GOOD_PALE if is_good else theme.BAD_PALE if findings else theme.PAGE)
        colour = theme.GOOD if is_good else theme.BAD if findings else theme.QUIET
        if findings:
            canvas.icon("tick" if is_good else "cross", (box.left + 22, box.top + 26), 18, colour)
        for number, text in enumerate(findings.sentences() if findings else [_("Checking")]):
            at, face = (
                (box.left + 40, box.top + 26 + 30 * number),
                Face.PLAIN if number else Face.BOLD,
            )
            canvas.text(text, at, 16, theme.TEXT if number else colour, face, width=box.width - 46)

    def commands(self) -> list[Command]:
        commands = [
            *arrow_commands("", _("Move the pen (any arrow)"), partial(self._move, draws=False)),
            *arrow_commands("shift+", _("Draw while moving"), partial(self._move, draws=True)),
            Command("space return", _("Draw here"), self._dab),
        ]
        for number, (tool, label) in enumerate(TOOLS.items(), 1):
            commands.append(Command(str(number), _(label), partial(self.choose, tool)))
        return commands + self.board.commands()

    def _catch_up(self) -> bool:
        maze, old = self.draft.maze, self.board.maze
        if maze is old:
            return False
        if (maze.rows, maze.cols) != (old.rows, old.cols):
            self.board, self._cursor = Board(maze), None
        self.close()
        self.board.maze, self._marks, self.findings, self._rested = maze, maze.cells, None, 0
        return True

    def _drag(self, drag: Drag) -> None:
        maze, camera = self.draft.maze, self.board.camera
        here = camera.position_at(drag.now)
        if drag.is_first:
            self.draft.commit()  # In case a dialog cut the last stroke short.
            self._cursor, self._held_goal = (
                None,
                maze.goals.index(here) if here in maze.goals else 0,
            )
            held = "start" if here == maze.start else "goal" if here in maze.goals else self.tool
            is_spare_flag = held == "goal" and len(maze.goals) > 1 and self.tool == "floor"
            self._stroke_tool = (
                "floor" if drag.button == pygame.BUTTON_RIGHT or is_spare_flag else held
            )
        if drag.button == pygame.BUTTON_MIDDLE:
            self.board.pan(drag)
        elif camera.view.collidepoint(drag.now):
            self._apply(self._stroke_tool, line_between(camera.position_at(drag.previous), here))

    def _apply(self, tool: str, stroke: list[Position]) -> None:
        if tool in PAINTS:
            self.draft.paint(stroke, PAINTS[tool])
        elif tool == "gem":
            self.draft.add_gems(stroke)
        elif self.draft.maze.contains(stroke[-1]):
            if tool == "start":
                self.draft.move_start(stroke[-1])
            elif tool == "extra":
                self.draft.add_goal(stroke[-1])
            else:
                self.draft.move_goal(
                    stroke[-1], min(self._held_goal, len(self.draft.maze.goals) - 1)
                )

    def _move(self, way: Arrow, draws: bool) -> None:
        self._catch_up()
        self._cursor = self.board.pointed_on(self._cursor or self.draft.maze.start, way)
        if draws:
            self._dab()

    def _dab(self) -> None:
        if self._cursor:
            self._apply(self.tool, [self._cursor])
            self.draft.commit()
