"""The player holds the clock: it moves a run's timeline on as time passes."""

import math
from collections.abc import Callable

from ..maze.grid import Maze
from ..maze.steps import (
    BUMP,
    CALL,
    CROSS,
    FOUND,
    LINE,
    PAUSE,
    PRINT,
    QUEUE,
    RESUME,
    RETURN,
    SAY,
    TRUE,
    YIELD,
)
from .recording import Recording

SLOWEST = 0.5  # Steps a second.
WHOLE_RUN_SECONDS = 3
SETTLE_RATE = 5  # While paused, a half-done step finishes at this many steps a second.
BLUR = 400  # Above this speed, nobody can see how long a single step takes.

# A move takes one beat; these take more or less.
BEATS = {BUMP: 0.6, CROSS: 0.3, QUEUE: 0.5, TRUE: 0.5, FOUND: 3}
BEATS |= {LINE: 0.3, CALL: 0.3, RETURN: 0.3, YIELD: 0.3, RESUME: 0.3, PRINT: 0.3, SAY: 5}


def comfortable_speed(maze: Maze) -> float:
    """Slow enough to follow in a small maze, and done in about a minute in a large one."""
    return max(4.0, maze.rows * maze.cols / 60)


class Player:
    def __init__(self, recording: Recording, speed: float | None = None) -> None:
        self.recording = recording
        self.speed = speed or comfortable_speed(recording.timeline.maze)
        self.playing = True
        self.progress = 1.0  # How far the latest step has got, from 0 to 1.
        self.since_found: float | None = None  # Seconds since playing reached the goal.
        self.should_wait: Callable[[], bool] | None = None  # Asked before each step.
        self._wants_end = self._was_fast = False

    @property
    def is_a_blur(self) -> bool:
        return self.playing and self._was_fast

    @property
    def position(self) -> int:
        return self.recording.timeline.position

    @property
    def at_end(self) -> bool:
        timeline = self.recording.timeline
        return timeline.finished and timeline.position == len(timeline)

    @property
    def fastest(self) -> float:
        timeline = self.recording.timeline
        expected = 0 if timeline.finished else len(timeline.marks)
        return max(60, max(len(timeline), expected) / WHOLE_RUN_SECONDS)

    def set_speed(self, speed: float) -> None:
        self.speed = max(SLOWEST, min(speed, self.fastest))

    def update(self, seconds: float, boost: float = 1) -> None:
        if self._wants_end:
            self.seek_end()
        before = self.position
        self._was_fast = self.speed * boost > BLUR and not self.should_wait
        if self.since_found is not None:
            self.since_found += seconds
        if not self.playing:
            self.progress = min(1, self.progress + seconds * SETTLE_RATE)
        elif self._was_fast:
            due = self.progress + seconds * self.speed * boost
            self.recording.timeline.seek(before + int(due))
            self.progress = due % 1 if self.position < len(self.recording.timeline) else 1
        else:
            self._play(seconds * min(self.speed * boost, BLUR))
        self._notice_goal(before)
        if self.at_end and self.progress == 1:
            self.playing = False

    def toggle(self) -> None:
        if self.at_end and not self.playing:
            self.seek(0)
        self.playing, self._wants_end = not self.playing, False

    def seek(self, position: int) -> None:
        """Jump to a position, and pause there."""
        self.recording.timeline.seek(position)
        self.playing, self.progress, self.since_found = False, 1, None
        self._wants_end = False

    def show(self, moment: float) -> None:
        """Pause at a moment that may be part of the way through a step."""
        self.seek(math.ceil(moment))
        self.progress = moment % 1 or 1

    def seek_end(self) -> None:
        """Jump to the end. If that is still being recorded, keep up with it until it is."""
        self.seek(len(self.recording.timeline))
        self._wants_end = not self.recording.timeline.finished

    def step_forward(self) -> None:
        before = self.position
        self.seek(before + 1)
        self.progress = 0 if self.position > before else 1
        self._notice_goal(before)

    def step_back(self) -> None:
        self.seek(self.position - 1)

    def step_over(self) -> None:
        """One step on; if that starts a call, on to the moment when it returns."""
        depth = self.recording.depth_at(self.position)
        self.step_forward()
        if self.recording.depth_at(self.position) > depth:
            self.step_out()

    def step_out(self) -> None:
        if self.recording.calls is not None:
            self.seek(self.recording.calls.way_out(self.position))

    def _play(self, beats: float) -> None:
        timeline = self.recording.timeline
        while True:
            length = self._beats_of_latest_step()
            left = (1 - self.progress) * length
            if beats < left:
                self.progress += beats / length
                return
            beats, self.progress = beats - left, 1
            if self.position == len(timeline) or (self.should_wait and self.should_wait()):
                return
            timeline.seek(self.position + 1)
            self.progress = 0

    def _beats_of_latest_step(self) -> float:
        step = self.recording.timeline.step
        if step and step[0] == PAUSE:
            # A pause takes its real time at the usual speed.
            return max(0.1, self.recording.pause() * min(self.speed, 4))
        return BEATS.get(step[0], 1) if step else 1

    def _notice_goal(self, before: int) -> None:
        if before < (self.recording.timeline.found_at or 0) <= self.position:
            self.since_found = 0
