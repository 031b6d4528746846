"""A new idea, before its lesson: watch a tiny example, and then guess where another will end."""

from pygame import Rect

from ..course.lesson import Lesson
from ..maze.grid import Position
from ..panels.replay_view import ReplayView
from ..programs.facts import Task
from ..programs.recording import ProgramRecording
from ..programs.source import named_maze
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Arrow, Command, arrow_commands
from ..ui.fonts import Face
from ..ui.widgets import Bar, body_of, grid_of
from .base import Desk, Screen

SPEED = 2.5
FOOT = 96


class IntroScreen(Screen):
    is_in_the_course = True

    def __init__(self, desk: Desk, lesson: Lesson) -> None:
        super().__init__(desk)
        self.lesson = lesson
        self._show("example")

    @property
    def is_asking(self) -> bool:
        return self._is_question and self.guess is None

    def update(self, seconds: float) -> bool:
        return self.replay.update(seconds)

    def work(self, seconds: float) -> bool:
        return self.replay.record(seconds)

    def close(self) -> None:
        self.replay.recording.close()

    def draw(self, canvas: Canvas) -> None:
        bar = self.top_bar(canvas, _("Skip"))
        bar.title(self.lesson.heading)
        body = body_of(canvas, FOOT + 10)
        card, code = grid_of(body, 2, 1, 12)
        replay, recording, board = self.replay, self.replay.recording, self.replay.animation.board
        canvas.card(card)
        replay.draw_board(
            canvas, card, "" if self.is_asking or replay.player.at_end else recording.caption()
        )
        if chosen := self.guess or self._cursor:
            board.frame(canvas, chosen, theme.RIVAL)
        if self.is_asking:
            canvas.hotspot(
                card, click=lambda: self._answer(board.position_under(canvas.controls.mouse))
            )
        lit = (0, 0) if replay.player.at_end else recording.lit_lines()
        title = _("Guess") if self._is_question else _("Example")
        replay.code.draw(canvas, code, title, recording.listing, lit)

        foot = Rect(body.left, body.bottom + 10, body.width, FOOT)
        canvas.card(foot, theme.THREAD_PALE)
        bar = Bar(canvas, foot.inflate(-40, 0))
        if not self.is_asking:
            bar.pill(_("My turn") if self._is_question else _("Next"), self._go_on, True, True)
            bar.pill(_("Watch again"), self._play, at_right=True)
        words = Rect(bar.left, foot.top + 8, bar.room - 10, FOOT - 16)
        canvas.paragraph(self._words(), words, 22, face=Face.BOLD, centred=True)

    def commands(self) -> list[Command]:
        if self.is_asking:
            return [
                *arrow_commands("", _("Point at a cell (any arrow)"), self._move),
                Command("return space", _("Guess"), lambda: self._answer(self._cursor)),
            ]
        return [
            Command("return", _("Next"), self._go_on),
            Command("space", _("Watch again"), self._play),
        ]

    def _show(self, which: str) -> None:
        source, folder = self.lesson.program(which), self.lesson.folder
        task = Task(source, str(folder / f"{which}.py"), named_maze(source, folder))
        recording = ProgramRecording(task, self.desk.runner)
        self.replay = ReplayView(recording, self.desk.sounds, SPEED, self.desk.skin)
        self.replay.code.largest = 24
        self.replay.animation.board.numbers = "marks" in self.lesson.needs and "[" in task.source
        self._is_question = which == "predict"
        self.replay.player.playing = not self._is_question
        self.guess: Position | None = None
        self._cursor: Position | None = None

    def _words(self) -> str:
        if not self._is_question:
            return _(self.lesson.idea)
        if self.guess is None:
            return _("Read this program. Click the cell where the ball will end.")
        if not self.replay.player.at_end:
            return _("Let us see!")
        timeline = self.replay.recording.timeline
        if self.guess == (end := timeline.maze.position(timeline.ball)):
            return _("You were right!")
        return _("It ended at {position}. Watch again to see why.").format(position=end)

    def _move(self, way: Arrow) -> None:
        board = self.replay.animation.board
        self._cursor = board.pointed_on(self._cursor or board.maze.start, way)

    def _answer(self, position: Position | None) -> None:
        if position:
            self.guess = position
            self._play()

    def _play(self) -> None:
        self.replay.player.seek(0)
        self.replay.player.playing = True

    def _go_on(self) -> None:
        if self._is_question:
            self.desk.back()
        else:
            self.close()
            self._show("predict")
