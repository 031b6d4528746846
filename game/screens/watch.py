"""Watch: a solver finds its way through a level."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..levels import Level, load_file, to_text
from ..maze.directions import TEXTBOOK_ORDER, Direction
from ..narration.base import SolverRecording
from ..narration.solvers import record_solver
from ..panels.cards import draw_file_error
from ..panels.replay_view import ReplayView
from ..replay.quiz import Quiz
from ..solvers import SOLVERS
from ..support.errors import InputError
from ..support.files import Watcher, save
from ..support.jobs import Job
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command, arrow_commands
from ..ui.fonts import Face
from ..ui.widgets import Bar, go_button, icon_button, pill_width
from .base import Desk, Screen
from .classes import open_lessons
from .places import Build, Explain, Orders, Play, Race, Watch
from .saving import ask_to_save, ask_where, copy_command, program_command, share_command

LOOP_RUN_SECONDS = 40
LOOP_REST_SECONDS = 3
EXPLANATION_SECONDS = 2.5
LEAST_TITLE_ROOM = 150


class WatchScreen(Screen):
    def __init__(self, desk: Desk, place: Watch) -> None:
        super().__init__(desk)
        level, playlist, self._is_welcome = place.level, place.playlist, place.is_welcome
        self.level, self.solver, self.playlist = level, place.solver, playlist
        self.replay = ReplayView(self._new_run(), desk.sounds, desk.speed, desk.skin)
        self.quiz: Quiz | None = None
        self.error: InputError | None = None  # Why the file's latest save could not be read.
        self._watcher = Watcher(level.path) if level.path and not playlist else None
        self._reloading: Job[Level] | None = None
        self._file_order = level.order
        self._rested = self._explaining = 0.0
        self._pace_loop()
        if level.notes and not level.bundled_name:
            desk.overlay.toast(" ".join(level.notes))

    def update(self, seconds: float) -> bool:
        has_changed = self._follow_file() or self._explaining > 0
        self._explaining -= seconds
        player = self.replay.player
        self._rested = self._rested + seconds if player.at_end else 0
        if self.playlist and self._rested > LOOP_REST_SECONDS:
            self._restart(next(self.playlist))
            self._pace_loop()
        return self.replay.update(seconds) or has_changed

    def work(self, seconds: float) -> bool:
        return self.replay.record(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._draw_top_bar(self.top_bar(canvas))
        if self.quiz:
            card = self._draw_quiz(canvas, self.quiz)
        elif self._is_welcome and self.replay.panels:
            card = self._draw_welcome(canvas)
        else:
            card = self.replay.draw(canvas)
        if self.error:
            draw_file_error(canvas, card, self.error)

    def commands(self) -> list[Command]:
        desk, level = self.desk, self.level
        answers = []

        def explain() -> None:
            if level.chars:
                desk.go(Explain(level.chars, level.title))

        if self.quiz:
            answers = [
                *arrow_commands("", "", lambda arrow: self._answer(Direction(arrow))),
                Command("escape", "", self._toggle_quiz),
            ]
        reorder = [
            Command(
                str(place + 1),
                "" if place else _("Reorder the arrows (1 to 4)"),
                partial(self._promote, place),
            )
            for place in range(len(level.order))
        ]
        return [
            *answers,
            *self.replay.commands(),
            *reorder,
            Command("v", _("Next solver"), self._next_solver),
            Command(
                "g",
                _("Stop guessing") if self.quiz else _("Guess the next move"),
                self._toggle_quiz,
                in_menu=True,
            ),
            Command("r", _("Race the solvers"), lambda: desk.go(Race(level)), in_menu=True),
            Command("a", _("Compare all 24 orders"), lambda: desk.go(Orders(level)), in_menu=True),
            Command("y", _("Steer the ball yourself"), lambda: desk.go(Play(level)), in_menu=True),
            Command("b", _("Change this maze"), lambda: desk.go(Build(level)), in_menu=True),
            Command("l", _("Learn to code"), partial(open_lessons, desk), in_menu=True),
            *([Command("ctrl+s", _("Save"), self._save, in_menu=True)] if level.is_pasted else []),
            *(
                [Command("i", _("Read it another way"), explain, in_menu=True)]
                if level.chars
                else []
            ),
            copy_command(desk, lambda: self.level),
            program_command(desk, lambda: self.level),
            share_command(desk, level.title, self._new_run),
        ]

    def unsaved_level(self) -> Level | None:
        return self.level if self.level.is_pasted else None

    def confirm_leaving(self, leave: Action) -> None:
        ask_to_save(self.desk, self.unsaved_level(), self._save, leave)

    def _save(self, then: Action | None = None) -> None:
        def write(path: Path, may_replace: bool) -> None:
            save(path, to_text(self.level).encode(), replace=may_replace)
            self.level = replace(self.level, is_pasted=False)
            self.overlay.toast(_("Saved {file}").format(file=path))
            if then:
                then()

        ask_where(self.desk, self.level.title, ".txt", write)

    def _new_run(self) -> SolverRecording:
        return record_solver(self.level.maze, self.solver, self.level.order)

    def _restart(self, level: Level) -> None:
        self.level, self._rested = level, 0
        self.replay.replace_recording(self._new_run())
        if self.quiz:
            self.quiz = None
            if self.solver == "backtrack":
                self._start_quiz()

    def _pace_loop(self) -> None:
        if self.playlist and not self.desk.speed:
            self.replay.recording.record(0.02)
            player = self.replay.player
            player.speed = max(
                4, len(player.recording.timeline) / LOOP_RUN_SECONDS, player.fastest / 15
            )

    def _follow_file(self) -> bool:
        if self._watcher and self.level.path and self._watcher.has_changed():
            self.close()
            self._reloading = Job(partial(load_file, self.level.path, self.level.reading))
            self._reloading.join(0.01)
        if not (self._reloading and self._reloading.done):
            return False
        job, self._reloading = self._reloading, None
        try:
            level, self.error = job.result(), None
        except InputError as error:
            self.error = error
            return True
        # An order chosen in the window outlasts a save, unless the save itself changes the order.
        order = self.level.order if level.order == self._file_order else level.order
        self._file_order = level.order
        self._restart(level.with_order(order))
        return True

    def close(self) -> None:
        if self._reloading:
            self._reloading.cancel()

    def _use_solver(self, solver: str) -> None:
        self.solver = solver
        self._restart(self.level)

    def _next_solver(self) -> None:
        names = list(SOLVERS)
        self._use_solver(names[(names.index(self.solver) + 1) % len(names)])

    def _promote(self, place: int) -> None:
        """Swap a direction with the one before it; the first goes to the back."""
        order = list(self.level.order)
        order.insert(place - 1 if place else len(order), order.pop(place))
        self._restart(self.level.with_order(tuple(order)))

    def _draw_top_bar(self, bar: Bar) -> None:
        canvas, order = bar.canvas, self.level.order
        bar.pill(
            "0123", self.replay.toggle_numbers, self.replay.animation.board.numbers, at_right=True
        )
        bar.right -= 6
        for place in reversed(range(len(order))):
            tip = _("Try {direction} sooner") if place else _("Try {direction} last")
            tip, name = tip.format(direction=order[place].word), order[place].name.lower()
            icon_button(
                canvas, bar.take(38, at_right=True), name, tip, partial(self._promote, place)
            )
            bar.right += 4
        names = {solver: _(SOLVERS[solver].title) for solver in SOLVERS}
        needed = sum(pill_width(canvas, name) + 8 for name in names.values()) + LEAST_TITLE_ROOM
        label = _("Try in this order")
        is_roomy = bar.room > needed + canvas.measure(label, 15) + 40
        bar.label(label if is_roomy else _("Order"), at_right=True)
        if bar.room < needed:
            bar.pill(names[self.solver], self._next_solver, chosen=True, at_right=True)
        else:
            for solver in reversed(names):
                bar.pill(
                    names[solver], partial(self._use_solver, solver), solver == self.solver, True
                )
        bar.title(self.level.title)

    def _toggle_quiz(self) -> None:
        if self.quiz:
            self.quiz = self.replay.player.should_wait = None
            return
        if self.solver != "backtrack" or self.replay.player.at_end:
            self._use_solver("backtrack")
        self._start_quiz()

    def _start_quiz(self) -> None:
        quiz = self.quiz = Quiz(self.replay.recording.timeline, self.level.order)
        player, self._explaining = self.replay.player, 0
        # After an answer the ball makes its move, then waits while the room reads why.
        player.should_wait = lambda: (
            quiz.is_asking() or (self._explaining > 0 and quiz.has_moved_on)
        )
        player.playing = True

    def _answer(self, direction: Direction) -> None:
        if self.quiz and self.quiz.is_asking():
            self.quiz.answer(direction)
            self._explaining = EXPLANATION_SECONDS
        elif not self.replay.player.at_end:
            self._explaining = 0
        self.replay.player.playing = True

    def _draw_welcome(self, canvas: Canvas) -> Rect:
        card = self.replay.draw(canvas, footer=44)
        bar = Bar(canvas, Rect(card.left + 20, card.bottom - 50, card.width - 40, 40))
        go_button(bar, _("Learn to code"), partial(open_lessons, self.desk))
        bar.label(_("You can write this search yourself."), at_right=True)
        return card

    def _draw_quiz(self, canvas: Canvas, quiz: Quiz) -> Rect:
        is_asking = quiz.is_asking()
        caption = quiz.explanation if self._explaining > 0 else self.replay.recording.caption()
        if is_asking:
            question = _("Which way will the ball roll next?")
            caption = f"{quiz.explanation}\n{question}" if self._explaining > 0 else question
        card = self.replay.draw(canvas, caption, footer=44)
        bar = Bar(canvas, Rect(card.left + 20, card.bottom - 50, card.width - 40, 40))
        canvas.text(quiz.score, (bar.right, bar.middle), 18, theme.GOOD, Face.BOLD, "midright")
        bar.pill(_("Stop guessing"), self._toggle_quiz)
        bar.left = card.centerx - 88
        for way in TEXTBOOK_ORDER:
            click = partial(self._answer, way) if is_asking else None
            icon_button(canvas, bar.take(38), way.name.lower(), way.word, click, is_asking)
        return card
