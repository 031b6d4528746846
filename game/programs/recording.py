"""A run whose steps come from a child's program."""

import re
import time
from itertools import islice
from pathlib import Path
from typing import Any

from ..levels import load_bundled
from ..maze.grid import Maze
from ..maze.steps import (
    BACK,
    BUMP,
    CALL,
    CROSS,
    ENTER,
    ERASE,
    FOUND,
    LINE,
    MOVE,
    NOWHERE,
    PRINT,
    RETURN,
)
from ..replay.calls import CallTree
from ..replay.recording import Panel, Recording, Row, Tone
from ..replay.timeline import Timeline
from ..support.files import read_text
from ..support.language import _, current_language
from .diagnosis.problem import Problem
from .facts import MAX_SOURCE_BYTES, MAZE, Facts, Task, pack, unpack
from .interpret.trace import PROGRAM, Trace
from .process.process import Runner

EVENTS_AT_ONCE = 2000
SPEECH_STEPS = 12  # How long a bubble stays up.
CALLS_SEARCHED = 400
PAIR = re.compile(r"(-?\d+), (-?\d+)")


def task_for(path: Path, maze: Maze | None = None) -> Task:
    source = read_text(path, MAX_SOURCE_BYTES)
    return Task(source, str(path.absolute()), current_language(), pack(maze) if maze else None)


class ProgramRecording(Recording):
    calls: CallTree

    def __init__(self, task: Task, runner: Runner | None = None) -> None:
        """With no `runner`, the program has a process to itself."""
        self._runner, self._is_own_runner = runner or Runner(), runner is None
        self._runner.submit(task)
        self.title = Path(task.path).name
        self.listing = re.split(r"\r\n?|\n", task.source.rstrip())
        self.has_maze = False
        # Until the program opens a maze, there has to be something to show.
        self.timeline = Timeline(unpack(task.maze) if task.maze else load_bundled("classic").maze)
        self.problem: Problem | None = None
        self.facts = Facts()
        self.was_stopped = False
        self._trace, self.calls = Trace(), CallTree()
        self._waiting: list[Any] = []

    @property
    def found(self) -> bool:
        return self.facts.found or self.timeline.found_at is not None

    @property
    def whole_output(self) -> str:
        return "".join(self._trace.printed.values)

    @property
    def has_printed(self) -> bool:
        return bool(self._trace.printed.values)

    def record(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.timeline.finished:
            if self._waiting:
                self._take(self._waiting[:EVENTS_AT_ONCE])
                del self._waiting[:EVENTS_AT_ONCE]
            elif (message := self._runner.receive(deadline - time.perf_counter())) is None:
                return
            elif "events" in message:
                self._waiting = message["events"]
            else:
                self.facts = Facts(**message.get("facts", {}))
                self.problem = Problem(**message["problem"]) if message.get("problem") else None
                self.timeline.finished = True
                self.close()
            if time.perf_counter() > deadline:
                return

    def close(self) -> None:
        if not self.timeline.finished:
            self.timeline.finished = self.was_stopped = True
        if self._is_own_runner or self.was_stopped:
            self._runner.close()

    def _take(self, events: list[Any]) -> None:
        kinds, values = events[::2], events[1::2]
        steps = (kind for kind in kinds if kind < 100)
        for position, kind in enumerate(steps, len(self.timeline) + 1):
            if kind in (CALL, RETURN):
                (self.calls.begin if kind == CALL else self.calls.end)(position)
        while MAZE in kinds:
            at = kinds.index(MAZE)
            self.timeline.extend(self._trace.take(zip(kinds[:at], values[:at], strict=True)))
            self._use(unpack(values[at]))
            kinds, values = kinds[at + 1 :], values[at + 1 :]
        self.timeline.extend(self._trace.take(zip(kinds, values, strict=True)))

    def _use(self, maze: Maze) -> None:
        earlier, self.has_maze = self.timeline.kinds, True
        if maze != self.timeline.maze or min(earlier, default=LINE) < LINE:
            self.timeline = Timeline(maze)
            # Moves in another maze mean nothing in this one.
            self.timeline.extend((max(kind, LINE), NOWHERE) for kind in earlier)

    def ending(self) -> str:
        if self.was_stopped:
            return _("You stopped the program.")
        if self.problem:
            return self.problem.title
        if not self.facts.moves and not self.found:
            return _("The program never moved me. Write maze[row][col] = 2 to see its search.")
        return (
            _("I reached the flag!")
            if self.found
            else _("The program ended, and I am not at the flag.")
        )

    def caption(self) -> str:
        timeline, trace = self.timeline, self._trace
        position = timeline.position
        if timeline.finished and position == len(timeline):
            return self.ending()
        if not timeline.step:
            return _("The program is about to start.")
        (kind, cell), call = timeline.step, trace.running[position]
        sentences = {
            ENTER: _("Line {line} rolls me to {here}."),
            MOVE: _("Line {line} rolls me to {here}."),
            BACK: _("Line {line} crosses out {here}."),
            CROSS: _("Line {line} crosses out {here}."),
            ERASE: _("Line {line} rubs out the mark on {here}."),
            BUMP: _("Line {line} bumps me into {here}."),
            FOUND: _("I reached the flag!"),
            CALL: _("Line {line} calls {call}."),
            RETURN: _("{call} returns {value}."),
            PRINT: _("Line {line} prints: {text}"),
        }
        return sentences.get(kind, _("Line {line} is running.")).format(
            line=trace.lines[position],
            here=timeline.maze.position(cell),
            call=trace.labels[call],
            value=trace.results.get(call),
            text=(trace.printed.at(position) or "").strip().partition("\n")[0][:80],
        )

    def lit_lines(self) -> tuple[int, int]:
        trace, position = self._trace, self.timeline.position
        return trace.lines[position], trace.lines[trace.began[trace.running[position]]]

    def panel(self) -> Panel:
        calls = self.depth_at(self.timeline.position) + self._is_returning()
        return Panel(_("Call stack"), str(calls), calls + 1, self.title)

    def rows(self, first: int, count: int) -> list[Row]:
        calls = islice(self._trace.stack(self.timeline.position), first, first + count)
        return [self._row(call, number == 0) for number, call in enumerate(calls, first)]

    def row_of(self, cell: int) -> int | None:
        calls = islice(self._trace.stack(self.timeline.position), CALLS_SEARCHED)
        return next((row for row, call in enumerate(calls) if self._cell_of(call) == cell), None)

    def focus(self) -> int:
        call = self._trace.running[self.timeline.position]
        return self._cell_of(call) if PAIR.search(self._trace.labels[call]) else NOWHERE

    def speech(self) -> str:
        said, position = self._trace.said, self.timeline.position
        count = said.count_at(position)
        is_fresh = count and position - said.positions[count - 1] < SPEECH_STEPS
        return str(said.values[count - 1]) if is_fresh else ""

    def output(self) -> str:
        """The last lines printed so far."""
        count = self._trace.printed.count_at(self.timeline.position)
        return "".join(self._trace.printed.values[max(0, count - 500) : count])

    def pause(self) -> float:
        return float(self._trace.pauses.at(self.timeline.position) or 0)

    def next_time_at(self, line: int) -> int | None:
        lines, positions = self._trace.lines, self.timeline.positions_of(LINE)
        times = [at for at in positions if lines[at] == line]
        return min(times, key=lambda at: at <= self.timeline.position, default=None)

    def depth_at(self, position: int) -> int:
        return self.calls.depth_at(position)

    def _is_returning(self) -> bool:
        return self.timeline.step is not None and self.timeline.step[0] == RETURN

    def _row(self, call: int, is_top: bool) -> Row:
        status, tone = (_("running"), Tone.RUNNING) if is_top else (_("waiting"), Tone.WAITING)
        if is_top and self._is_returning():
            result = self._trace.results[call]
            status = _("returns {value}").format(value=result)
            tone = {"True": Tone.SUCCEEDED, "False": Tone.FAILED}.get(result, Tone.RUNNING)
        variables = self._trace.variables_of(call, self.timeline.position)
        return Row(
            self._trace.labels[call] or self.title,
            status,
            tone,
            self._cell_of(call),
            variables=variables,
        )

    def _cell_of(self, call: int) -> int:
        """The cell named in a call's brackets, or else where the ball was when it began."""
        maze = self.timeline.maze
        if pair := PAIR.search(self._trace.labels[call]):
            position = int(pair[1]), int(pair[2])
            return maze.cell(position) if maze.contains(position) else NOWHERE
        return NOWHERE if call == PROGRAM else self.timeline.balls[self._trace.began[call]]
