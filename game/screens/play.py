"""Play: steer the ball yourself."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..board.animated_board import AnimatedBoard, pose_of
from ..board.ball import rival_skin
from ..levels import Level
from ..maze.directions import DOWN, LEFT, RIGHT, UP, Direction
from ..narration.play import PlayRecording
from ..narration.solvers import record_solver
from ..panels.code import CodePanel
from ..replay.player import Player
from ..support.files import save
from ..support.language import _
from ..ui.canvas import Canvas
from ..ui.controls import Command, Drag, arrow_commands
from ..ui.dialogs import Question
from ..ui.fonts import Face
from ..ui.widgets import BODY_TOP, MARGIN, Bar
from .base import Desk, Screen
from .places import Program
from .saving import ask_where, name_beside

LETTERS = {"w": UP, "a": LEFT, "s": DOWN, "d": RIGHT}
ROLL_SPEED = 9
RIVAL_SPEED = 4
PANEL_WIDTH = 380
CLOSE_UP = 18  # A large maze is zoomed in until a cell is this many units wide.


class PlayScreen(Screen):
    def __init__(self, desk: Desk, level: Level) -> None:
        super().__init__(desk)
        self.level = level
        self.has_rival = self.has_fog = False
        self.rival: Player | None = None
        self._start()

    def update(self, seconds: float) -> bool:
        player, timeline = self.animation.player, self.recording.timeline
        before = player.position
        player.speed = ROLL_SPEED * max(1, len(timeline) - player.position)  # It never lags far.
        has_changed = self.animation.update(seconds)
        self.desk.sounds.follow(player, before)
        self._look_round(timeline.balls[before : player.position + 1])
        if (
            self.rival
            and self.recording.moves
            and not timeline.finished
            and not self._has_rival_won()
        ):
            self.rival.recording.record(0.001)
            self.rival.update(seconds)
            return True
        return has_changed

    def draw(self, canvas: Canvas) -> None:
        bar = self.top_bar(canvas)
        bar.pill(_("Start again"), self._start, at_right=True)
        bar.pill(_("Fog"), self._toggle_fog, self.has_fog, at_right=True)
        bar.pill(_("Race the solver"), self._toggle_rival, self.has_rival, at_right=True)
        bar.title(self.level.title)
        card = Rect(
            MARGIN, BODY_TOP, canvas.rect.width - 2 * MARGIN, canvas.rect.height - BODY_TOP - 18
        )
        if self.animation.player.at_end:
            card.width -= PANEL_WIDTH + 14
            self._draw_program(canvas, Rect(card.right + 14, card.top, PANEL_WIDTH, card.height))
        canvas.card(card)
        area, board = (
            Rect(card.left + 10, card.top + 6, card.width - 20, card.height - 62),
            self.animation.board,
        )
        if board.camera.view.width == 1:  # The first time that it is drawn.
            board.place(canvas, area)
            board.camera.close_in(self.level.maze.start, canvas.px(CLOSE_UP))
        self.animation.draw(canvas, area)
        if self.rival:
            self.animation.draw_ball(canvas, replace(pose_of(self.rival), phase=None), rival_skin())
            self.animation.draw_ball(canvas, pose_of(self.animation.player), self.desk.skin)
        canvas.hotspot(area, drag=self._roll_towards)
        board.draw_zoom_buttons(canvas, area, can_follow=True)
        line = Rect(card.left + 18, area.bottom + 3, card.width - 36, 50)
        canvas.paragraph(self._caption(), line, 20, face=Face.BOLD, centred=True)

    def commands(self) -> list[Command]:
        commands = arrow_commands(
            "", _("Roll (any arrow, or WASD)"), lambda arrow: self._steer(Direction(arrow))
        )
        commands += [Command(key, "", partial(self._steer, way)) for key, way in LETTERS.items()]
        commands += [
            Command("home r", _("Start again"), self._start),
            Command("f", _("Fog"), self._toggle_fog),
            Command("v", _("Race the solver"), self._toggle_rival),
            Command("ctrl+s", _("Save as a program"), self._ask_to_save),
        ]
        return commands + self.animation.board.commands()

    def _start(self) -> None:
        maze = self.level.maze
        self.recording = PlayRecording(maze)
        self.animation = AnimatedBoard(Player(self.recording), self.desk.skin)
        self._set_up_fog()
        self._set_up_rival()
        self._code = CodePanel()
        self._program: list[str] = []

    def _toggle_fog(self) -> None:
        self.has_fog = not self.has_fog
        self._set_up_fog()

    def _set_up_fog(self) -> None:
        self.animation.seen = set() if self.has_fog else None
        self._look_round(self.recording.timeline.balls[: self.recording.timeline.position + 1])

    def _look_round(self, cells: Iterable[int]) -> None:
        if self.animation.seen is not None:
            moves = (0, *self.level.maze.moves(tuple(Direction)))
            self.animation.seen.update(cell + move for cell in cells for move in moves)

    def _toggle_rival(self) -> None:
        self.has_rival = not self.has_rival
        if self.recording.timeline.finished:
            self._start()
        self._set_up_rival()

    def _set_up_rival(self) -> None:
        recording = (
            record_solver(self.level.maze, "backtrack", self.level.order, bumps=False)
            if self.has_rival
            else None
        )
        self.rival = Player(recording, RIVAL_SPEED) if recording else None

    def _steer(self, direction: Direction) -> None:
        self.recording.steer(direction)
        self.animation.board.camera.following = True

    def _roll_towards(self, drag: Drag) -> None:
        """Roll along the row or the column towards the pointer, as far as the walls allow."""
        maze = self.level.maze
        row, col = self.animation.board.camera.position_at(drag.now)
        here_row, here_col = maze.position(self.recording.here)
        legs = [
            (abs(row - here_row), DOWN if row > here_row else UP),
            (abs(col - here_col), RIGHT if col > here_col else LEFT),
        ]
        legs = [leg for leg in sorted(legs, reverse=True) if leg[0]]
        for cells, way in legs:
            if self.recording.can_go(way):
                for _cell in range(1 if self.has_fog else cells):
                    if self.recording.can_go(way):
                        self._steer(way)
                return
        if legs and drag.is_first:
            self._steer(legs[0][1])

    def _has_rival_won(self) -> bool:
        found_at = self.rival and self.rival.recording.timeline.found_at
        return bool(self.rival and found_at and self.rival.position >= found_at)

    def _caption(self) -> str:
        caption = self.recording.caption()
        if self._has_rival_won():
            return caption + " " + _("The solver got there first.")
        if self.rival and self.recording.timeline.finished:
            return caption + " " + _("You beat the solver!")
        return caption

    def _draw_program(self, canvas: Canvas, area: Rect) -> None:
        code = Rect(area.topleft, (area.width, area.height - 52))
        self._program = self._program or self.recording.program(
            self.level.bundled_name or "maze.txt"
        )
        self._code.draw(canvas, code, self.recording.title, self._program)
        bar = Bar(canvas, Rect(area.left, area.bottom - 40, area.width, 40))
        bar.pill(_("Save as a program"), self._ask_to_save, chosen=True)

    def _ask_to_save(self) -> None:
        ask_where(self.desk, _("my moves"), ".py", self._save)

    def _save(self, path: Path, may_replace: bool) -> None:
        lines = self.recording.program(name_beside(path, self.level))
        save(path, "\n".join([*lines, ""]).encode(), replace=may_replace)
        text = _("Saved {file}").format(file=path)
        self.overlay.ask(
            Question(
                _("Saved"),
                text,
                (_("Run it"), partial(self.desk.go, Program(path))),
                (_("OK"), None),
            )
        )
