"""A recording whose steps come from a child's program, and what the window shows of it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..maze.grid import Maze
from ..maze.steps import ENTER, FOUND, LINE, NOWHERE
from ..replay.calls import ROOT
from ..replay.recording import Panel, Row
from ..support.files import read_text
from ..support.language import _
from ..support.text import without_colours
from .captions import CAPTIONS, last_words
from .diagnosis.catalogue import problem
from .facts import MAX_SOURCE_BYTES, Task
from .running import RunningProgram
from .values import as_text

LONGEST_LABELS = (9, 18)  # With no maze, a label has its result too.
SPEECH_STEPS = 12  # How long a bubble stays up.


def task_for(path: Path, maze: Maze | None = None, with_variables: bool = True) -> Task:
    return Task(read_text(path, MAX_SOURCE_BYTES), str(path.absolute()), maze, with_variables)


class ProgramRecording(RunningProgram):
    @property
    def whole_output(self) -> str:
        return self._printed(on_standard_error=False)

    @property
    def has_maze(self) -> bool:
        """Before it has run, it may still have been given one."""
        return self.trace.has_maze or self.task.maze is not None

    @property
    def complaints(self) -> str:
        return self._printed(on_standard_error=True)

    @property
    def assumption(self) -> str:
        """What was taken for the maze, or why nothing was. Empty if the program itself said."""
        readings, walk = self.follower.readings, self.follower.walk
        if readings is None or readings.level or not self.follower.has_decided:
            return ""
        if walk:
            return walk.reading.in_words
        if "huge grid" in self.trace.used:
            return _("I can follow a grid of about a million cells, and this one has more.")
        return _("No maze is shown, as you chose.") if readings.all else readings.why_none

    def _printed(self, on_standard_error: bool) -> str:
        texts, complaints = enumerate(self.trace.printed.values), self.trace.complaints
        return "".join(text for n, text in texts if (n in complaints) == on_standard_error)

    def ending(self) -> str:
        return last_words(self.search, self.problem)

    def mistake(self) -> str:
        is_waiting = self.search.found and self.trace.ending and self.trace.ending.how == "asked"
        if self.problem and not is_waiting:
            return self.problem.title
        evidence = self.follower.walk and self.follower.walk.reading.evidence
        has_jumped = self.search.found and not self.search.is_joined_up
        is_slanting = evidence and evidence.is_slanting  # Its path has gaps, but by its own rules.
        return problem("jumped", []).title if has_jumped and not is_slanting else ""

    def path_length(self) -> int | None:
        """None if the ball's thread may not be the path that the program settled on."""
        walk = self.follower.walk
        is_unsure = self.timeline.kinds.count(FOUND) > 1 or (walk and walk.has_spread_twice)
        return None if is_unsure else super().path_length()

    def caption(self) -> str:
        timeline, trace = self.timeline, self.trace
        position = timeline.position
        if timeline.finished and position == len(timeline):
            return self.ending()
        if not timeline.step:
            return _("The program is about to start.")
        (kind, cell), call = timeline.step, self.newest_call()
        if kind == ENTER and timeline.balls[position - 1] == cell == timeline.maze.start_cell:
            return _("I start from {here}.").format(here=timeline.maze.start)
        printed = without_colours(trace.printed.at(position) or "")
        return _(CAPTIONS.get(kind, CAPTIONS[LINE])).format(
            line=trace.lines[position],
            here=timeline.maze.position(cell),
            call=self.label(call),
            value=self.result_of(call),
            text=printed.strip().partition("\n")[0][:80],
        )

    def lit_lines(self) -> tuple[int, int]:
        return self.trace.lines[self.timeline.position], self.trace.calling_line(self.newest_call())

    def label(self, call: int) -> str:
        return self.title if call == ROOT else self.trace.label(call)

    def cell_of(self, call: int) -> int:
        """The cell that its arguments name, or else where the ball was when it began."""
        maze = self.timeline.maze
        if self.trace.has_maze and (position := self.trace.cells.position_of(call)):
            return maze.cell(position) if maze.contains(position) else NOWHERE
        has_none = call == ROOT or not self.trace.has_maze
        return NOWHERE if has_none else self.timeline.balls[self.calls.began[call]]

    def line_of(self, call: int) -> int:
        return self.trace.calling_line(call)

    def short_label(self, call: int) -> str:
        trace = self.trace
        if trace.has_maze and (position := trace.cells.position_of(call)):
            return "{},{}".format(*position)
        function, caller = trace.functions[call], self.calls.callers[call]
        has_called = call + 1 < len(self.calls) and self.calls.callers[call + 1] == call
        relatives = trace.functions[caller], *trace.functions[call + 1 : call + 1 + has_called]
        is_exploring = not trace.arguments[call] and function in relatives and "look" in trace.used
        if is_exploring:
            return super().short_label(call)
        label = self.label(call)
        if trace.arguments[call] and len(label) > LONGEST_LABELS[self.has_maze]:
            given = zip(function.parameters, trace.argument_texts(call), strict=True)
            values = ",".join(text for name, text in given if text != name)
            label = values if values and function in relatives else f"{function.name}({values})"
        result = (
            self.result_of(call) if self.calls.ended[call] <= self.timeline.position else "None"
        )
        return label if self.shares_results or result == "None" else f"{label} → {result}"

    @property
    def shares_results(self) -> bool:
        return self.has_maze

    def is_aside(self, call: int) -> bool:
        trace, source = self.trace, self.source
        helper, asker = trace.functions[call].name, trace.functions[self.calls.callers[call]].name
        recursive = source.calling_themselves
        if not self.has_maze or asker not in recursive or helper in recursive:
            return False
        if self.follower.walk and asker not in source.calls_made.get(helper, ()):
            return True
        # In a program that steers, a helper may be what moves the ball.
        is_question = type(trace.results.get(call)) is bool and not self.calls.count_below(call)
        return is_question and not self.has_acted(call)

    def did_nothing(self, call: int) -> bool:
        return self.has_maze and super().did_nothing(call)

    def variables_of(self, call: int) -> dict[str, str]:
        """With what it was given, unless it has changed that since."""
        parameters, arguments = self.trace.functions[call].parameters, self.trace.arguments[call]
        given = {name: as_text(value) for name, value in zip(parameters, arguments, strict=True)}
        return given | self.trace.variables.of(call, self.timeline.position)

    def values_by_line(self) -> dict[int, str]:
        """The running call's variables, each beside the line that gave it its value."""
        call, trace = self.newest_call(), self.trace
        set_at = trace.variables.last_set(call, self.timeline.position)
        values: dict[int, list[str]] = {}
        for name, text in self.variables_of(call).items():
            at = set_at.get(name, 0) - 1
            line = trace.lines[at] if at > self.calls.began[call] else trace.functions[call].line
            values.setdefault(line, []).append(f"{name} = {text}")
        return {line: "  ".join(texts) for line, texts in values.items()}

    def result_of(self, call: int) -> str:
        return as_text(self.trace.results.get(call), depth=1)

    def panel(self) -> Panel:
        """The file itself has the last row."""
        panel = super().panel()
        return replace(panel, length=panel.length + 1, footer=self.title)

    def rows(self, first: int, count: int) -> list[Row]:
        rows, depth = super().rows(first, count), super().panel().length
        is_in_view = first <= depth < first + count
        return [*rows, self.row(ROOT, depth)] if is_in_view else rows

    def row(self, call: int, awaited: int | None) -> Row:
        variables = self.trace.variables.of(call, self.timeline.position)
        texts = tuple(f"{name} = {value}" for name, value in variables.items())
        return replace(super().row(call, awaited), variables=texts)

    def focus(self) -> int:
        call = self.newest_call()
        if self.follower.walk and not self.source.calling_themselves:  # It was given the start.
            return NOWHERE
        return self.cell_of(call) if self.trace.cells.position_of(call) else NOWHERE

    def speech(self) -> str:
        said, position = self.trace.said, self.timeline.position
        count = said.count_at(position)
        is_fresh = count and position - said.positions[count - 1] < SPEECH_STEPS
        return said.values[count - 1] if is_fresh else ""

    def output(self) -> str:
        """The last lines printed so far."""
        count = self.trace.printed.count_at(self.timeline.position)
        return without_colours("".join(self.trace.printed.values[max(0, count - 500) : count]))

    def pause(self) -> float:
        return self.trace.pauses.at(self.timeline.position) or 0

    def next_time_at(self, line: int) -> int | None:
        lines, kinds = self.trace.lines, self.timeline.kinds
        for start in (self.timeline.position + 1, 1):
            with suppress(ValueError):
                at = lines.index(line, start)
                while kinds[at - 1] != LINE:
                    at = lines.index(line, at + 1)
                return at
        return None

    def newest_call(self) -> int:
        return next(self.calls.stack_at(self.timeline.position), ROOT)
