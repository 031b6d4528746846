"""A recording of calls. Its call tree gives the stack, the depth and the cell of each call."""

from abc import abstractmethod
from itertools import islice

from ..maze.steps import PRINT, SAY
from ..support.language import _, ngettext
from .calls import CallTree
from .recording import Panel, Recording, Row, Tone

DEEPEST_ROW = 5000  # Finding a call takes longer the further down the stack it is.
MOST_ASIDES = 12
TONES = {"True": Tone.SUCCEEDED, "False": Tone.FAILED}


class CallRecording(Recording):
    calls: CallTree

    @abstractmethod
    def label(self, call: int) -> str:
        """Such as "find_way(1, 2)"."""

    @abstractmethod
    def cell_of(self, call: int) -> int:
        """The cell that a call is about, or NOWHERE."""

    @abstractmethod
    def result_of(self, call: int) -> str:
        """What a call that has ended returned."""

    @abstractmethod
    def line_of(self, call: int) -> int:
        """The line that made a call."""

    @property
    def shares_results(self) -> bool:
        """Whether a chain of calls hands one result back, as in a search."""
        return True

    def short_label(self, call: int) -> str:
        """For the call tree."""
        return "{},{}".format(*self.timeline.maze.position(self.cell_of(call)))

    def is_aside(self, call: int) -> bool:
        """Whether it is only a question that a search asks on its way, such as `is_safe(1, 2)`."""
        return False

    def did_nothing(self, call: int) -> bool:
        """Whether a call came back at once, without a move, a call, or anything to tell."""
        below = range(call + 1, call + 1 + self.calls.count_below(call))
        is_over = self.calls.ended[call] <= self.timeline.position
        is_slight = is_over and all(map(self.is_aside, below[:MOST_ASIDES]))
        return is_slight and not self.has_acted(call) and self.result_of(call) in ("False", "None")

    def has_acted(self, call: int) -> bool:
        """Whether a call moved the ball, spoke or printed. Only its first steps are looked at."""
        began = self.calls.began[call]
        ended, timeline = min(self.calls.ended[call], began + 200), self.timeline
        kinds = timeline.kinds[began:ended]
        return len(set(timeline.balls[began - 1 : ended + 1])) > 1 or PRINT in kinds or SAY in kinds

    def depth_at(self, position: int) -> int:
        return self.calls.depth_at(position)

    def panel(self) -> Panel:
        depth = self.calls.stack_height_at(self.timeline.position)
        summary = ngettext("{n:,} call deep", "{n:,} calls deep", depth).format(n=depth)
        return Panel(_("Call stack"), summary, depth, self.label(1) if depth else "")

    def rows(self, first: int, count: int) -> list[Row]:
        stack = list(islice(self.calls.stack_at(self.timeline.position), first + count))
        return [self.row(stack[n], stack[n - 1] if n else None) for n in range(first, len(stack))]

    def row(self, call: int, awaited: int | None) -> Row:
        """`awaited` is the call that this one is waiting for."""
        status, tone = (_("waiting"), Tone.WAITING) if awaited else (_("running"), Tone.RUNNING)
        if self.calls.ended[call] == self.timeline.position:
            result = self.result_of(call)
            status, tone = _("returns {value}").format(value=result), TONES.get(result, tone)
        return Row(self.label(call), status, tone, self.cell_of(call))

    def row_of(self, cell: int) -> int | None:
        stack = islice(self.calls.stack_at(self.timeline.position), DEEPEST_ROW)
        return next((row for row, call in enumerate(stack) if self.cell_of(call) == cell), None)
