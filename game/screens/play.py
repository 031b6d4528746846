"""Play: steer the ball yourself."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..board.animated_board import AnimatedBoard, pose_of
from ..board.ball import rival_skin
from ..course.game import Challenge, challenge_of, keep_best, level_after, with_gems
from ..course.progress import Best, Progress
from ..levels import Level, load_bundled
from ..maze.directions import DOWN, LEFT, RIGHT, UP, Direction
from ..narration.play import PlayRecording
from ..narration.solvers import record_solver
from ..panels.code import CodePanel
from ..replay.player import Player
from ..support.files import save
from ..support.jobs import Job
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command, Drag, arrow_commands
from ..ui.dialogs import Question
from ..ui.fonts import Face
from ..ui.widgets import Bar, body_of, grid_of, pill, stars
from .base import Desk, Screen
from .places import Play, Program
from .saving import ask_where, copy_command, name_beside

LETTERS = {"w": UP, "a": LEFT, "s": DOWN, "d": RIGHT}
ROLL_SPEED = 9
RIVAL_SPEED = 4
PANEL_WIDTH, RESULT_HEIGHT = 380, 204
CLOSE_UP = 18  # A large maze is zoomed in until a cell is this many units wide.


class PlayScreen(Screen):
    def __init__(self, desk: Desk, level: Level) -> None:
        super().__init__(desk)
        self.level, self.challenge = with_gems(level), Challenge(None, 0)
        self.best = Progress.read(desk.folder).bests.get(level.maze.fingerprint)
        self.has_rival = self.has_fog = False
        self.rival: Player | None = None
        self._start()
        self._rating: Job[Challenge] | None = Job(partial(challenge_of, level.maze))

    def update(self, seconds: float) -> bool:
        player, timeline = self.animation.player, self.recording.timeline
        before = player.position
        player.speed = ROLL_SPEED * max(1, len(timeline) - player.position)  # It never lags far.
        has_changed = self.animation.update(seconds)
        if self._rating and self._rating.done:
            self.challenge, self._rating, has_changed = self._rating.result(), None, True
        self.desk.sounds.follow(player, before)
        self._look_round(timeline.balls[before : player.position + 1])
        if (
            self.rival
            and self.recording.moves
            and not timeline.finished
            and not self._has_rival_won()
        ):
            if self.rival.position + RIVAL_SPEED > len(self.rival.recording.timeline):
                self.rival.recording.record(0)
            self.rival.update(seconds)
            return True
        return has_changed

    def draw(self, canvas: Canvas) -> None:
        bar = self.top_bar(canvas)
        bar.pill(_("Start again"), self._start, at_right=True)
        bar.pill(_("Fog"), self._toggle_fog, self.has_fog, at_right=True)
        bar.pill(_("Race the solver"), self._toggle_rival, self.has_rival, at_right=True)
        bar.title(self.level.title)
        card = body_of(canvas)
        if self.animation.player.at_end:
            card.width -= PANEL_WIDTH + 14
            result = Rect(card.right + 14, card.top, PANEL_WIDTH, RESULT_HEIGHT)
            self._draw_result(canvas, result)
            rest = card.height - RESULT_HEIGHT - 12
            self._draw_program(canvas, Rect(result.left, result.bottom + 12, PANEL_WIDTH, rest))
        canvas.card(card)
        self._draw_score(canvas, Rect(card.left + 24, card.top + 8, card.width - 48, 40))
        area, board = (
            Rect(card.left + 10, card.top + 46, card.width - 20, card.height - 102),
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
            Command(
                "n return" if self.recording.timeline.finished else "n",
                _("Next level"),
                self._next,
                in_menu=True,
            ),
            copy_command(self.desk, lambda: self.level),
        ]
        return commands + self.animation.board.commands()

    def close(self) -> None:
        if self._rating:
            self._rating.cancel()

    def _start(self) -> None:
        maze = self.level.maze
        self.recording = PlayRecording(maze)
        self.animation = AnimatedBoard(Player(self.recording), self.desk.skin)
        self._set_up_fog()
        self._set_up_rival()
        self._code, self._is_record = CodePanel(), False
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
        recording, was_over = self.recording, self.recording.timeline.finished
        recording.steer(direction)
        self.animation.board.camera.following = True
        if recording.timeline.finished and not was_over:
            result = Best(len(recording.moves), recording.gems_taken)
            self._is_record = self.best is not None and result.moves < self.best.moves
            self.best = result.merged_with(self.best)
            keep_best(self.desk.folder, self.level.maze, result)

    def _next(self) -> None:
        if name := level_after(self.level.maze, self.challenge):
            self.desk.back()
            self.desk.go(Play(load_bundled(name)))
        else:
            self.overlay.toast(_("No level is harder than this one. Can you build one?"))

    def _draw_score(self, canvas: Canvas, area: Rect) -> None:
        par, gems = self.challenge.par, len(self.level.maze.gems)
        parts = [_("Moves: {n:,}").format(n=len(self.recording.moves))]
        if par is not None:
            parts.append(_("Shortest: {n:,}").format(n=par))
        if gems:
            parts.append(_("Gems: {n} of {total}").format(n=self.recording.gems_taken, total=gems))
        if self.best:
            parts.append(_("Best: {n:,}").format(n=self.best.moves))
        for rect, text in zip(grid_of(area, len(parts), 1), parts, strict=True):
            canvas.text(text, rect.center, 19, face=Face.BOLD, anchor="center", width=rect.width)

    def _draw_result(self, canvas: Canvas, area: Rect) -> None:
        canvas.card(area, theme.GOOD_PALE)
        best, gems = self.best or Best(0, 0), len(self.level.maze.gems)
        won = self.challenge.stars(best, gems)
        stars(canvas, (area.centerx - 70, area.top + 40), won, 44)
        if best.moves != self.challenge.par and self.challenge.par:
            words = _("For another star, get there in {n:,} moves.").format(n=self.challenge.par)
        elif best.gems < gems:
            words = _("For another star, collect every gem. Take as long as you like.")
        else:
            words = _("You have all three stars!")
        text = Rect(area.left + 20, area.top + 70, area.width - 40, 70)
        canvas.paragraph((_("A new best!") + " ") * self._is_record + words, text, 18, centred=True)
        button = Rect(area.left + 20, area.bottom - 56, area.width - 40, 40)
        pill(canvas, button, _("Next level"), self._next, chosen=True)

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
        if self.rival and not self.recording.moves:
            return _("The solver sets off when you do.") + " " + caption
        return caption

    def _draw_program(self, canvas: Canvas, area: Rect) -> None:
        code = Rect(area.topleft, (area.width, area.height - 52))
        self._program = self._program or self.recording.program(
            self.level.bundled_name or "maze.txt"
        )
        self._code.draw(canvas, code, self.recording.title, self._program)
        bar = Bar(canvas, Rect(area.left, area.bottom - 40, area.width, 40))
        bar.pill(_("Save as a program"), self._ask_to_save)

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
