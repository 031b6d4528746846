"""A child's program in the replay, with what went wrong."""

import math
from dataclasses import replace

import pygame
from pygame import Rect

from ..board.sounds import Sounds
from ..maze.steps import CALL, LINE, RETURN
from ..programs.diagnosis.problem import Problem
from ..programs.recording import ProgramRecording
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.widgets import MARGIN
from .cards import draw_message, message_height
from .details import HEADER, ROOMY_HEIGHT, Tab
from .editor.painting import Lights
from .replay_view import Layout, ReplayView

RUNAWAYS = ("endless-loop", "endless-recursion", "too-much-memory")
SECONDS_BEFORE_HURRYING = 4
HURRY = 12  # How many times faster a runaway's replay gets each second after that.
BEATS_PER_STEP = 0.4  # On average, as most steps are lines.
LONGEST_OPENING = 60
UNSEEN = (LINE, CALL, RETURN)
USUAL_HEIGHT, TALLEST_MESSAGE = 164, 300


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
        self.notice: Problem | None = None  # Why it was not run, which comes before even that.
        self.is_good_news = False
        self.longest_replay = math.inf  # In seconds, unless the user has chosen a speed.
        self.seen_before = 0  # After an answer, the steps up to its question.
        self._is_opening = False
        self._is_put_away = False
        self._played = 0.0

    @property
    def message(self) -> Problem | None:
        """What the ball has to say now."""
        if self.notice or not self.replay.player.at_end or self._is_put_away:
            return self.notice
        return self.verdict or self.recording.problem

    def show(self, recording: ProgramRecording) -> None:
        self.recording, self.verdict, self.is_good_news = recording, None, False
        self.replay.replace_recording(recording)
        self._is_put_away, self._is_opening, self._played = False, True, 0

    def update(self, seconds: float) -> bool:
        replay, recording = self.replay, self.recording
        if not (recording.trace.has_maze or recording.timeline.finished):
            return False  # The replay waits for the maze that it belongs to.
        if self._is_opening and replay.player.playing:
            self._skip_the_opening()
        self._is_put_away &= replay.player.at_end
        self._played = self._played + seconds if replay.player.playing else 0
        is_runaway = recording.problem is not None and recording.problem.kind in RUNAWAYS
        boost = HURRY ** min(6, max(0, self._played - SECONDS_BEFORE_HURRYING)) if is_runaway else 1
        if replay.has_usual_speed and not is_runaway:
            usual_seconds = len(recording.timeline) * BEATS_PER_STEP / replay.player.speed
            boost = max(1, usual_seconds / self.longest_replay)
        return replay.update(seconds, boost)

    def record(self, seconds: float) -> bool:
        has_recorded = self.replay.record(seconds)
        # A program opens its maze while it runs, and then the animation has to change too.
        if self.replay.animation.board.maze is not self.recording.timeline.maze:
            self.replay.replace_recording(self.recording)
        return has_recorded

    def layout(self, canvas: Canvas, palette: int, lower_height: int = 0) -> Layout:
        details, width = self.replay.details, canvas.rect.width - 2 * MARGIN
        side = min(width * (48 if palette else 52) // 100, 760)
        if self.message and not lower_height:
            lower_height = message_height(canvas, width if details.is_wide else side, self.message)
        elif not lower_height:
            heights = {None: HEADER, Tab.STACK: ROOMY_HEIGHT, Tab.VARIABLES: ROOMY_HEIGHT}
            lower_height = heights.get(details.tab, USUAL_HEIGHT)
        return self.replay.layout(canvas, side, min(lower_height, TALLEST_MESSAGE), palette)

    def draw_lower_panel(self, canvas: Canvas, area: Rect) -> int:
        """Returns the line of a call that is pointed at."""
        if message := self.message:
            is_good_news = self.is_good_news and not self.notice
            draw_message(canvas, area, message, is_good_news, self._put_away)
            return 0
        return self.replay.draw_details(canvas, area)

    def lights(self, text: str, pointed_line: int) -> Lights:
        """Once the text has changed, the run's lines are no longer its lines."""
        recording, message = self.recording, self.message
        if self.notice or text != recording.task.source:
            return Lights()
        if message and message.lines and not self.is_good_news:
            return Lights(dict.fromkeys(message.lines, theme.BALL), recording.values_by_line())
        running, calling = (0, 0) if self.replay.player.at_end else recording.lit_lines()
        lit = [(pointed_line, theme.ACCENT), (running, theme.THREAD), (calling, theme.ACCENT)]
        lines: dict[int, theme.Colour] = {}
        for line, colour in lit:
            if line:
                lines.setdefault(line, colour)
        return Lights(lines, recording.values_by_line())

    def caption(self) -> str:
        message = self.notice or (self.verdict if self.replay.player.at_end else None)
        return message.title if message else self.recording.caption()

    def commands(self) -> list[Command]:
        put_away = [Command("t", "", self._put_away)] if self.message else []
        # One stray letter must not make the editor vanish.
        others = (replace(c, keys="f8") if c.keys == "p" else c for c in self.replay.commands())
        return [*put_away, *others]

    def _skip_the_opening(self) -> None:
        """A run starts where there is first something new to see. It can be rewound from there."""
        timeline, seen = self.recording.timeline, self.seen_before
        opening = timeline.kinds[seen : seen + LONGEST_OPENING]
        first = next((n for n, kind in enumerate(opening) if kind not in UNSEEN), None)
        if first is not None or timeline.finished or len(opening) == LONGEST_OPENING:
            timeline.seek(max(timeline.position, seen + (first or 0)))
            self._is_opening = False

    def _put_away(self) -> None:
        self.notice, self._is_put_away = None, True
