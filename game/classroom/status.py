"""What a learner is doing now. Times are lengths, never dates, as laptops' clocks disagree."""

import math
import time
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from ..programs.diagnosis.catalogue import in_english
from ..programs.diagnosis.problem import Problem
from ..programs.source import lines_of
from ..support.files import read_note
from ..support.text import printable

WORKING, STUCK, HELP, AWAY = "working", "stuck", "help", "away"
ELSEWHERE = "?"  # In place of the name of a program that is not in the learner's folder.
PREFIX = "live-"  # Each laptop has a file of its own.
BEAT_SECONDS = 2.0
STUCK_RUNS, STUCK_SECONDS = 4, 300
DONE_SECONDS = 180
LONGEST_TEXT = 300


@dataclass(frozen=True)
class Status:
    state: str = AWAY
    lesson: str = ""
    file: str = ""  # Its program, in the learner's folder.
    minutes: int = 0  # With a raised hand, or else since the first of the failed runs.
    runs: int = 0  # Failed, in a row.
    has_finished_chapter: bool = False
    problem: str = ""
    title: str = ""
    question: str = ""
    code: str = ""  # The lines round the one that was blamed.

    @property
    def is_own_program(self) -> bool:
        """Then `lesson` is only the last that they had open."""
        return bool(self.file) and self.lesson != Path(self.file).stem.partition(" (backup ")[0]

    @classmethod
    def read(cls, file: Path) -> Status | None:
        note = read_note(file) or {}
        values: dict[str, Any] = {}
        for field in fields(cls):
            match note.get(field.name):
                case value if type(value) is not type(field.default):
                    return None
                case str(text):
                    values[field.name] = printable(text[:LONGEST_TEXT])
                case int(number):
                    values[field.name] = min(max(number, 0), 999)
        return cls(**values) if values["state"] in (WORKING, STUCK, HELP, AWAY) else None


class Activity:
    """The learner's own side, which needs no class at all."""

    def __init__(self) -> None:
        self.lesson = self._own_file = ""
        self._raised_at: float | None = None
        self._failing_since = self._finished_at = -math.inf
        self._runs = 0
        self._trouble: dict[str, Any] = {}

    def toggle_hand(self) -> None:
        self._raised_at = time.monotonic() if self._raised_at is None else None

    def open(self, lesson: str, own_file: str = "") -> None:
        if (lesson, own_file) != (self.lesson, self._own_file):
            self.lesson, self._own_file, self._runs, self._trouble = lesson, own_file, 0, {}

    def note_run(self, problem: Problem | None, source: str, ends_chapter: bool = False) -> None:
        if problem is None:
            self._runs, self._trouble = 0, {}
            self._finished_at = time.monotonic() if ends_chapter else -math.inf
            return
        if not self._runs:
            self._failing_since = time.monotonic()
        self._runs += not self._own_file  # Nobody is stuck on what they only try out.
        line = problem.line
        lines = [each[:60] for each in lines_of(source)[line - 1 : line + 2]] if line else []
        self._trouble = {"problem": problem.kind, "title": in_english(problem.title)}
        self._trouble |= {"question": in_english(problem.question), "code": "\n".join(lines)}

    @property
    def status(self) -> Status:
        now, raised_at = time.monotonic(), self._raised_at
        failing = now - self._failing_since if self._runs else 0
        is_stuck = self._runs >= STUCK_RUNS or failing > STUCK_SECONDS
        state = HELP if raised_at is not None else STUCK if is_stuck else WORKING
        minutes = int((failing if raised_at is None else now - raised_at) // 60)
        has_finished = now - self._finished_at < DONE_SECONDS
        return Status(
            state, self.lesson, self._own_file, minutes, self._runs, has_finished, **self._trouble
        )
