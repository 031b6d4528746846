"""A child's program in the theatre, with what it printed and what went wrong."""

import math
from functools import partial

import pygame
from pygame import Rect

from ..board.sounds import Sounds
from ..programs.problem import Problem
from ..programs.run import ProgramRun
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.widgets import Bar
from .cards import draw_message, message_height
from .output import OutputPanel
from .replay_view import LEAST_STACK_HEIGHT, Layout, Theatre

RUNAWAYS = ("endless-loop", "endless-recursion", "too-much-memory")
SECONDS_BEFORE_HURRYING = 4
HURRY = 12  # How many times faster a runaway's replay gets each second after that.
BEATS_PER_STEP = 0.4  # On average, as most steps are lines.
TAB_HEIGHT = 46
TALLEST_MESSAGE = 330
CALLS, PRINTED, MESSAGE = range(3)


class ProgramView:
    def __init__(
        self, run: ProgramRun, sounds: Sounds, speed: float | None, skin: pygame.Surface | None
    ) -> None:
        self.run = run
        self.theatre = Theatre(run, sounds, speed, skin)
        self.verdict: Problem | None = None  # What a lesson has to say, which comes first.
        self.is_good_news = False
        self.longest_replay = math.inf  # In seconds, unless the user has chosen a speed.
        self._output = OutputPanel()
        self._tab: int | None = None  # None until the user chooses one.
        self._played = 0.0

    @property
    def message(self) -> Problem | None:
        return self.verdict or self.run.problem

    def show(
        self, run: ProgramRun, verdict: Problem | None = None, is_good_news: bool = False
    ) -> None:
        self.run, self.verdict, self.is_good_news = run, verdict, is_good_news
        self.theatre.replace_run(run)
        self._tab, self._played = None, 0

    def update(self, seconds: float) -> bool:
        theatre, run = self.theatre, self.run
        if not (run.has_maze or run.timeline.finished):
            return False  # The replay waits for the maze that it belongs to.
        self._played = self._played + seconds if theatre.player.playing else 0
        is_runaway = run.problem is not None and run.problem.kind in RUNAWAYS
        boost = HURRY ** min(6, max(0, self._played - SECONDS_BEFORE_HURRYING)) if is_runaway else 1
        if theatre.has_usual_speed and not is_runaway:
            usual_seconds = len(run.timeline) * BEATS_PER_STEP / theatre.player.speed
            boost = max(1, usual_seconds / self.longest_replay)
        return theatre.update(seconds, boost)

    def record(self, seconds: float) -> bool:
        has_recorded = self.theatre.record(seconds)
        self._follow_maze()
        return has_recorded

    def draw_panels(self, canvas: Canvas, has_guest: bool = False) -> Layout:
        """Draw all but the maze's card, which each screen fills in its own way.

        `has_guest` says that the screen wants the lower panel's place for something of its own.
        """
        theatre, message = self.theatre, self.message
        tabs, tab = ({}, CALLS) if has_guest else (self._tabs(), self._shown_tab())
        tab_height = TAB_HEIGHT if len(tabs) > 1 else 0
        wanted = LEAST_STACK_HEIGHT
        if message and tab == MESSAGE:
            wanted = min(
                message_height(canvas, theatre.layout(canvas).stack.width, message), TALLEST_MESSAGE
            )
        layout = theatre.layout(canvas, wanted + tab_height)
        theatre.draw_bar(canvas, layout.bar)
        if not (theatre.panels or has_guest or tab == MESSAGE):
            return layout
        layout.card.width = layout.code.left - layout.card.left - 14
        if tab_height:
            bar = Bar(canvas, Rect(layout.stack.left, layout.stack.top - 4, layout.stack.width, 40))
            for number, label in tabs.items():
                bar.pill(label, partial(self._choose, number), number == tab)
            layout.stack.top += tab_height - 4
            layout.stack.height -= tab_height - 4
        is_blaming = message is not None and tab == MESSAGE and not self.is_good_news
        theatre.draw_code(
            canvas, layout.code, tuple(message.lines) if message and is_blaming else ()
        )
        return layout

    def draw_lower_panel(self, canvas: Canvas, layout: Layout) -> None:
        """Comes after the maze, because pointing at a call lights its cell."""
        tab = self._shown_tab()
        if self.message and tab == MESSAGE:
            draw_message(canvas, layout.stack, self.message, self.is_good_news)
        elif self.theatre.panels and tab == PRINTED:
            self._output.draw(canvas, layout.stack, self.run.output())
        elif self.theatre.panels:
            self.theatre.draw_stack(canvas, layout.stack)

    def caption(self) -> str:
        message = self.message
        return message.title if message and self.theatre.player.at_end else self.run.caption()

    def draw_status(self, bar: Bar, least_room: int = 520) -> None:
        if not self.run.timeline.finished:
            bar.pill(_("Stop"), self.run.close, at_right=True)
        elif bar.room > least_room:
            bar.label(
                _("Save {file} to run it again").format(file=self.run.title[:40]), at_right=True
            )
            bar.canvas.icon("disc", (bar.right - 2, bar.middle), 10, theme.GOAL)
            bar.right -= 16

    def commands(self) -> list[Command]:
        def next_tab() -> None:
            tabs = list(self._tabs())
            self._choose(tabs[(tabs.index(self._shown_tab()) + 1) % len(tabs)])

        return [
            *self.theatre.commands(),
            Command("k", _("Stop the program"), self.run.close),
            Command("t", _("Switch the lower panel"), next_tab),
        ]

    def _follow_maze(self) -> None:
        """A program opens its maze while it runs, and then the stage has to change too."""
        if self.theatre.stage.board.maze is not self.run.timeline.maze:
            self.theatre.replace_run(self.run)

    def _tabs(self) -> dict[int, str]:
        tabs = {CALLS: _("Calls")}
        if self.run.has_printed:
            tabs[PRINTED] = _("Printed")
        if self.message and self.theatre.player.at_end:
            tabs[MESSAGE] = _("What happened")
        return tabs

    def _shown_tab(self) -> int:
        tabs, at_end = self._tabs(), self.theatre.player.at_end
        if not at_end and self._tab == MESSAGE:
            self._tab = None
        if self._tab is not None and self._tab in tabs:
            return self._tab
        return max(tabs) if at_end else CALLS

    def _choose(self, tab: int) -> None:
        self._tab = tab
