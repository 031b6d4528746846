"""A child's program in the replay, with what it printed and what went wrong."""

import math
from functools import partial

import pygame
from pygame import Rect

from ..board.sounds import Sounds
from ..programs.diagnosis.problem import Problem
from ..programs.recording import ProgramRecording
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.widgets import Bar
from .cards import draw_message, message_height
from .output import OutputPanel
from .replay_view import LEAST_STACK_HEIGHT, Layout, ReplayView

RUNAWAYS = ("endless-loop", "endless-recursion", "too-much-memory")
SECONDS_BEFORE_HURRYING = 4
HURRY = 12  # How many times faster a runaway's replay gets each second after that.
BEATS_PER_STEP = 0.4  # On average, as most steps are lines.
TAB_HEIGHT = 46
TALLEST_MESSAGE = 330
CALLS, PRINTED, MESSAGE = range(3)


class ProgramView:
    def __init__(
        self,
        recording: ProgramRecording,
        sounds: Sounds,
        speed: float | None,
        skin: pygame.Surface | None,
    ) -> None:
        self.recording = recording
        self.replay = ReplayView(recording, sounds, speed, skin)
        self.verdict: Problem | None = None  # What a lesson has to say, which comes first.
        self.is_good_news = False
        self.longest_replay = math.inf  # In seconds, unless the user has chosen a speed.
        self._output = OutputPanel()
        self._tab: int | None = None  # None until the user chooses one.
        self._played = 0.0

    @property
    def message(self) -> Problem | None:
        return self.verdict or self.recording.problem

    def show(self, recording: ProgramRecording) -> None:
        self.recording, self.verdict, self.is_good_news = recording, None, False
        self.replay.replace_recording(recording)
        self._tab, self._played = None, 0

    def update(self, seconds: float) -> bool:
        replay, recording = self.replay, self.recording
        if not (recording.trace.has_maze or recording.timeline.finished):
            return False  # The replay waits for the maze that it belongs to.
        self._played = self._played + seconds if replay.player.playing else 0
        is_runaway = recording.problem is not None and recording.problem.kind in RUNAWAYS
        boost = HURRY ** min(6, max(0, self._played - SECONDS_BEFORE_HURRYING)) if is_runaway else 1
        if replay.has_usual_speed and not is_runaway:
            usual_seconds = len(recording.timeline) * BEATS_PER_STEP / replay.player.speed
            boost = max(1, usual_seconds / self.longest_replay)
        return replay.update(seconds, boost)

    def record(self, seconds: float) -> bool:
        has_recorded = self.replay.record(seconds)
        self._follow_maze()
        return has_recorded

    def draw_panels(self, canvas: Canvas, has_guest: bool = False) -> Layout:
        """Draw all but the maze's card, which each screen fills in its own way.

        `has_guest` says that the screen wants the lower panel's place for something of its own.
        """
        replay, message = self.replay, self.message
        tabs, tab = ({}, CALLS) if has_guest else (self._tabs(), self._shown_tab())
        tab_height = TAB_HEIGHT if len(tabs) > 1 else 0
        wanted = LEAST_STACK_HEIGHT
        if message and tab == MESSAGE:
            wanted = min(
                message_height(canvas, replay.layout(canvas).stack.width, message), TALLEST_MESSAGE
            )
        layout = replay.layout(canvas, wanted + tab_height)
        replay.draw_bar(canvas, layout.bar)
        if not (replay.panels or has_guest or tab == MESSAGE):
            return layout
        layout.card.width = layout.code.left - layout.card.left - 14
        if tab_height:
            bar = Bar(canvas, Rect(layout.stack.left, layout.stack.top - 4, layout.stack.width, 40))
            for number, label in tabs.items():
                bar.pill(label, partial(self._choose, number), number == tab)
            layout.stack.top += tab_height - 4
            layout.stack.height -= tab_height - 4
        is_blaming = message is not None and tab == MESSAGE and not self.is_good_news
        replay.draw_code(
            canvas, layout.code, tuple(message.lines) if message and is_blaming else ()
        )
        return layout

    def draw_lower_panel(self, canvas: Canvas, layout: Layout) -> None:
        """Comes after the maze, because pointing at a call lights its cell."""
        tab = self._shown_tab()
        if self.message and tab == MESSAGE:
            draw_message(canvas, layout.stack, self.message, self.is_good_news)
        elif self.replay.panels and tab == PRINTED:
            self._output.draw(canvas, layout.stack, self.recording.output())
        elif self.replay.panels:
            self.replay.draw_stack(canvas, layout.stack)

    def caption(self) -> str:
        message = self.message
        return message.title if message and self.replay.player.at_end else self.recording.caption()

    def draw_status(self, bar: Bar, least_room: int = 520) -> None:
        if not self.recording.timeline.finished:
            bar.pill(_("Stop"), self.recording.close, at_right=True)
        elif bar.room > least_room:
            bar.label(
                _("Save {file} to run it again").format(file=self.recording.title[:40]),
                at_right=True,
            )
            bar.canvas.icon("disc", (bar.right - 2, bar.middle), 10, theme.GOAL)
            bar.right -= 16

    def commands(self) -> list[Command]:
        def next_tab() -> None:
            tabs = list(self._tabs())
            self._choose(tabs[(tabs.index(self._shown_tab()) + 1) % len(tabs)])

        return [
            *self.replay.commands(),
            Command("k", _("Stop the program"), self.recording.close),
            Command("t", _("Switch the lower panel"), next_tab),
        ]

    def _follow_maze(self) -> None:
        """A program opens its maze while it runs, and then the animation has to change too."""
        if self.replay.animation.board.maze is not self.recording.timeline.maze:
            self.replay.replace_recording(self.recording)

    def _tabs(self) -> dict[int, str]:
        tabs = {CALLS: _("Calls")}
        if self.recording.trace.printed.values:
            tabs[PRINTED] = _("Printed")
        if self.message and self.replay.player.at_end:
            tabs[MESSAGE] = _("What happened")
        return tabs

    def _shown_tab(self) -> int:
        tabs, at_end = self._tabs(), self.replay.player.at_end
        if not at_end and self._tab == MESSAGE:
            self._tab = None
        if self._tab is not None and self._tab in tabs:
            return self._tab
        return max(tabs) if at_end else CALLS

    def _choose(self, tab: int) -> None:
        self._tab = tab
