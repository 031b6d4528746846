"""How long a program may take, in its own processor time, so that a suspended laptop is no fault.

Counting lines stops an ordinary runaway. This is only for a program that is stuck in one line, or
waits for ever, or whose every line is very slow. It allows more on a slow computer.
"""

import time

from ..facts import STUCK_SECONDS

HEARTBEAT = 0.05
IDLE_SHARE = 0.1  # A program that uses less of a heartbeat than this is waiting for something.
GRACE_SECONDS = 2.0
SECONDS_PER_LINE = 3e-6
YARDSTICK_SECONDS = 0.0003


class Allowance:
    def __init__(self) -> None:
        self._began = self._last_beat = self._progressed_at = time.process_time()
        self._lines = self._idle_beats = 0
        self._slowness = 0.0

    def is_used_up(self, lines: int) -> bool:
        """Call this at each heartbeat."""
        now = time.process_time()
        if lines != self._lines:
            self._lines, self._progressed_at, self._idle_beats = lines, now, 0
        elif now - self._last_beat < IDLE_SHARE * HEARTBEAT:
            self._idle_beats += 1  # However long the laptop slept, that was one beat.
        self._last_beat, spent = now, now - self._began
        if spent > GRACE_SECONDS / 4 and not self._slowness:
            self._slowness = measure_slowness()
        allowed = (GRACE_SECONDS + lines * SECONDS_PER_LINE) * (self._slowness or 1)
        in_one_line = now - self._progressed_at + self._idle_beats * HEARTBEAT
        return spent > allowed or in_one_line > STUCK_SECONDS


def measure_slowness() -> float:
    """How many times slower this computer is than a recent one."""

    def time_once() -> float:
        began = time.perf_counter()
        for _turn in range(10_000):
            began += 0
        return time.perf_counter() - began

    return max(1, min(time_once() for _try in range(3)) / YARDSTICK_SECONDS)
