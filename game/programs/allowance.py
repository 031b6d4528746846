"""How long a program may take.

Counting lines stops an ordinary runaway. The clock is only for a program stuck in one line, or one
whose every line is very slow, and it allows more on a slow computer.
"""

import time

from .protocol import STUCK_SECONDS

GRACE_SECONDS = 2.0
SECONDS_PER_LINE = 2.2e-6
SECONDS_TO_RECORD_A_LINE = 0.6e-6
YARDSTICK_SECONDS = 0.0003


class Allowance:
    def __init__(self, is_detailed: bool) -> None:
        self._per_line = SECONDS_PER_LINE + (SECONDS_TO_RECORD_A_LINE if is_detailed else 0)
        self._began = time.process_time()
        self._lines, self._progressed_at = 0, time.monotonic()
        self._slowness = 0.0

    def seconds_left(self, lines: int) -> float:
        if lines != self._lines:
            self._lines, self._progressed_at = lines, time.monotonic()
        spent = time.process_time() - self._began
        if spent > GRACE_SECONDS / 4 and not self._slowness:
            self._slowness = measure_slowness()
        allowed = (GRACE_SECONDS + lines * self._per_line) * (self._slowness or 1)
        return min(allowed - spent, self._progressed_at + STUCK_SECONDS - time.monotonic())


def measure_slowness() -> float:
    """How many times slower this computer is than a recent one."""

    def time_once() -> float:
        began = time.perf_counter()
        for _turn in range(10_000):
            began += 0
        return time.perf_counter() - began

    return max(1, min(time_once() for _try in range(3)) / YARDSTICK_SECONDS)
