"""Race: two to four searches of one maze, on one clock."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..board.animated_board import AnimatedBoard
from ..levels import Level
from ..maze.directions import Order
from ..maze.grid import Maze
from ..narration.solvers import record_solver
from ..panels import time_bar
from ..programs.facts import Task
from ..programs.recording import ProgramRecording, task_for
from ..replay.race import Lane, latest_clock, result
from ..replay.recording import Recording
from ..solvers import SOLVERS
from ..solvers.orders import ALL_ORDERS
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.dialogs import Menu
from ..ui.fonts import Face
from ..ui.widgets import Bar, body_of, grid_of, icon_button, pill, pill_width
from .base import Desk, Screen

FEWEST, MOST = 2, 4
SEED = 1  # So that a program which makes its own maze makes the same one each time.
MOST_PROGRAMS_LISTED = 24


@dataclass(frozen=True)
class Racer:
    name: str
    start: Callable[[Maze], Recording]


class RaceScreen(Screen):
    def __init__(self, desk: Desk, level: Level, program: Task | None = None) -> None:
        super().__init__(desk)
        self.level = level
        self.racers = [self._solver("backtrack"), self._solver("bfs")]
        if program:
            self.racers.append(self._program(Path(program.path), program))
        self.lanes: list[Lane] = []
        self._newcomer: Lane | None = None
        self.animations: list[AnimatedBoard] = []
        self.clock, self.playing, self._is_skipping = 0.0, True, False
        self._start()

    @property
    def is_over(self) -> bool:
        return all(lane.is_over for lane in self.lanes)

    def update(self, seconds: float) -> bool:
        before, latest = self.clock, latest_clock(self.lanes)
        beats = seconds * self.lanes[0].player.speed if self.playing else 0
        self.clock = latest if self._is_skipping else min(self.clock + beats, latest)
        has_changed = self.clock != before or any(each.board.is_behind for each in self.animations)
        for lane, animation in zip(self.lanes, self.animations, strict=True):
            if lane.is_over and not lane.is_out:
                has_changed |= animation.update(seconds)  # For the confetti.
            lane.show(self.clock)
        return has_changed

    def work(self, seconds: float) -> bool:
        self._follow_newcomer()
        lanes = [lane for lane in self.lanes if not lane.is_recorded or lane is self._newcomer]
        for lane in lanes:
            lane.record(seconds / len(lanes))
        return bool(lanes)

    def draw(self, canvas: Canvas) -> None:
        bar = self.top_bar(canvas)
        bar.pill(_("Add a racer"), self._add if len(self.racers) < MOST else None, at_right=True)
        bar.title(_("Race: {title}").format(title=self.level.title))
        bottom = time_bar.place(canvas)
        area = body_of(canvas, bottom.height + 14)
        places = grid_of(area, *((2, 2) if len(self.lanes) == MOST else (len(self.lanes), 1)))
        for number, rect in enumerate(places):
            self._draw_lane(canvas, rect, number)

        canvas.card(bottom)
        controls = Bar(canvas, bottom.inflate(-32, 0))
        is_running = self.playing and not self.is_over
        icon_button(canvas, controls.take(38), "first", _("Back to the start"), self._start)
        icon_button(
            canvas,
            controls.take(38),
            "pause" if is_running else "play",
            _("Play or pause"),
            self._toggle,
            True,
        )
        icon_button(canvas, controls.take(38), "last", _("On to the end"), self._skip)
        right = time_bar.draw_speed(canvas, bottom, self.lanes[0].player)
        lines = (
            result(self.lanes)
            if self.is_over
            else [_("Who searches the fewest cells? Who finds the shortest path?")]
        )
        text = Rect(
            controls.left + 8, bottom.top + 6, right - controls.left - 24, bottom.height - 12
        )
        canvas.paragraph("\n".join(lines), text, 19, face=Face.BOLD, centred=True)

    def commands(self) -> list[Command]:
        return [
            Command("space", _("Play or pause"), self._toggle),
            Command("home", _("Back to the start"), self._start),
            Command("end", _("On to the end"), self._skip),
            *time_bar.speed_commands(self.lanes[0].player),
            Command("a", _("Add a racer"), self._add),
            *(
                Command(str(n + 1), _("Change racer {n}").format(n=n + 1), partial(self._choose, n))
                for n in range(len(self.racers))
            ),
        ]

    def accept(self, path: Path) -> bool:
        if path.suffix.lower() == ".py":
            self._enter(min(len(self.racers), MOST - 1), self._program(path))
        return path.suffix.lower() == ".py"

    def close(self) -> None:
        for lane in self.lanes:
            lane.player.recording.close()

    def _solver(self, solver: str, order: Order | None = None) -> Racer:
        name = _(SOLVERS[solver].title)
        if order:
            name += " (" + _(", ").join(direction.word for direction in order) + ")"
        return Racer(
            name, lambda maze: record_solver(maze, solver, order or self.level.order, False)
        )

    def _program(self, path: Path, task: Task | None = None) -> Racer:
        def start(maze: Maze) -> Recording:
            given = task or replace(task_for(path), seed=SEED)
            return ProgramRecording(
                replace(given, maze=maze, with_variables=False), self.desk.runner
            )

        return Racer(path.name, start)

    def _follow_newcomer(self) -> None:
        """A program that has a maze of its own cannot come to ours, so the race goes to it."""
        if (lane := self._newcomer) and lane.player.recording.timeline.finished:
            self._newcomer, recording = None, lane.player.recording
            is_followed = isinstance(recording, ProgramRecording) and recording.assumption
            if lane.is_out and is_followed and recording.timeline.maze.goals:
                self.level = Level(recording.timeline.maze, lane.name)
                self._start()

    def _start(self, racers: list[Racer] | None = None) -> None:
        speed = self.lanes[0].player.speed if self.lanes else self.desk.speed
        with ExitStack() as started:  # If one program cannot be read, stop those before it.
            recordings = [
                started.enter_context(closing(racer.start(self.level.maze)))
                for racer in racers or self.racers
            ]
            started.pop_all()
        names = (racer.name for racer in racers or self.racers)
        lanes = [
            Lane(name, recording, speed) for name, recording in zip(names, recordings, strict=True)
        ]
        self.close()
        self.racers, self.lanes, self._newcomer = racers or self.racers, lanes, None
        self.animations = [AnimatedBoard(lane.player, self.desk.skin) for lane in lanes]
        self.clock, self.playing, self._is_skipping = 0.0, True, False

    def _toggle(self) -> None:
        if self.is_over:
            self._start()
        else:
            self.playing = not self.playing

    def _skip(self) -> None:
        self._is_skipping = True

    def _enter(self, number: int, racer: Racer | None) -> None:
        self._start(
            [*self.racers[:number], *([racer] if racer else []), *self.racers[number + 1 :]]
        )
        self._newcomer = self.lanes[number] if racer else None

    def _add(self) -> None:
        if len(self.racers) < MOST:
            self._choose(len(self.racers))

    def _choose(self, number: int) -> None:
        def offering(racers: list[Racer]) -> list[Command]:
            return [
                Command("", racer.name, partial(self._enter, number, racer)) for racer in racers
            ]

        def submenu(title: str, racers: list[Racer], note: str = "") -> Command:
            return Command(
                "", title + "…", lambda: self.overlay.ask(Menu(title, offering(racers), note))
            )

        programs = sorted(self.desk.folder.glob("*.py"))[-MOST_PROGRAMS_LISTED:]
        note = _("These are in {folder}. You can also drop a .py file on the race.").format(
            folder=self.desk.folder
        )
        choices = [
            *offering([self._solver(solver) for solver in SOLVERS]),
            submenu(
                _("Backtrack in another order"),
                [self._solver("backtrack", order) for order in ALL_ORDERS],
            ),
            submenu(_("A program of yours"), [self._program(path) for path in programs], note),
        ]
        if len(self.racers) > FEWEST and number < len(self.racers):
            choices.append(
                Command("", _("Take this racer out"), partial(self._enter, number, None))
            )
        keyed = [replace(choice, keys=str(n)) for n, choice in enumerate(choices, 1)]
        self.overlay.ask(Menu(_("Choose a racer"), keyed))

    def _draw_lane(self, canvas: Canvas, rect: Rect, number: int) -> None:
        lane, is_wide = self.lanes[number], rect.width > 1.6 * rect.height
        canvas.card(rect)
        width = min(
            pill_width(canvas, lane.name), rect.width // 2 - 40 if is_wide else rect.width - 24
        )
        name = Rect(rect.left + 12, rect.top + 10, width, 34)
        colour = theme.GOOD if lane.has_arrived else theme.TEXT
        if is_wide:
            status = Rect(name.right + 8, name.top, rect.right - name.right - 24, name.height)
        else:
            name.centerx = rect.centerx
            status = Rect(rect.left + 10, rect.bottom - 58, rect.width - 20, 50)
        pill(canvas, name, lane.name, partial(self._choose, number))
        canvas.paragraph(lane.status(), status, 18, colour, Face.BOLD, centred=True)
        bottom = rect.bottom - 10 if is_wide else status.top
        area = Rect(rect.left + 12, name.bottom + 6, rect.width - 24, bottom - name.bottom - 8)
        if not lane.is_out:
            self.animations[number].draw(canvas, area, with_axes=False)
