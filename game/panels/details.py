"""The panel under the code. Its tabs are the call tree, the stack, variables and printing."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from pygame import Rect

from ..maze.steps import NOWHERE, VISIT
from ..programs.recording import ProgramRecording
from ..replay.call_recording import CallRecording
from ..replay.recording import Recording
from ..support.language import N_, _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command, arrow_commands
from ..ui.fonts import Face
from ..ui.widgets import icon_button
from .call_tree import CallTreePanel
from .output import OutputPanel
from .stack import StackPanel
from .variables import VariablesPanel

HEADER = 40
ROOMY_HEIGHT = HEADER + 8 * 22 + 24  # Eight calls, and the line that counts the rest.
PAN_STEP = 80


class Tab(Enum):
    TREE = N_("Call tree")
    STACK = N_("Stack")
    VARIABLES = N_("Variables")
    PRINTED = N_("Printed")


class Details:
    def __init__(self, recording: Recording, seek: Callable[[int], None]) -> None:
        self.chosen: Tab | None = None  # None until the user chooses one.
        self.is_wide = False
        self._seek = seek
        self.show(recording)

    def show(self, recording: Recording) -> None:
        self._recording = recording
        self._tree, self._stack = CallTreePanel(self._go_to_call), StackPanel()
        self._variables, self._output = VariablesPanel(), OutputPanel()

    @property
    def tabs(self) -> list[Tab]:
        if isinstance(self._recording, ProgramRecording):
            return list(Tab)[not self._recording.has_maze :]
        return [Tab.STACK] if self._recording.calls is None else [Tab.TREE, Tab.STACK]

    @property
    def tab(self) -> Tab | None:
        """None while a program has nothing to show here."""
        recording = self._recording
        if self.chosen in self.tabs:
            return self.chosen
        if not isinstance(recording, ProgramRecording):
            return Tab.STACK
        has_tree = len(recording.calls) > 1 and recording.has_maze
        # A search that spreads is all in one call, so its tree says little.
        if recording.trace.printed.values and (not has_tree or recording.searches_by == VISIT):
            return Tab.PRINTED
        return Tab.TREE if has_tree else None

    def draw(self, canvas: Canvas, area: Rect, cell: int) -> tuple[int, int]:
        """Light the call about `cell`. Returns the cell and line of a call that is pointed at."""
        recording, tab = self._recording, self.tab
        canvas.card(area)
        self._draw_header(canvas, Rect(area.left + 10, area.top + 6, area.width - 18, 30))
        body = Rect(area.left + 14, area.top + HEADER, area.width - 28, area.height - HEADER - 6)
        if body.height < 30:
            return NOWHERE, 0
        if tab is Tab.STACK:
            return self._stack.draw(canvas, body, recording, cell), 0
        if tab is Tab.TREE and isinstance(recording, CallRecording):
            if call := self._tree.draw(canvas, body, recording, cell):
                return recording.cell_of(call), recording.line_of(call)
        elif tab is Tab.VARIABLES and isinstance(recording, ProgramRecording):
            self._variables.draw(canvas, body, recording)
        elif tab is Tab.PRINTED and isinstance(recording, ProgramRecording):
            self._output.draw(canvas, body, recording.output())
        return NOWHERE, 0

    def draw_large_tree(self, canvas: Canvas, area: Rect) -> int:
        """In place of a maze. Returns the line of a call that is pointed at."""
        recording = self._recording
        if not isinstance(recording, CallRecording) or len(recording.calls) < 2:
            return 0
        call = self._tree.draw(canvas, area, recording, NOWHERE)
        return recording.line_of(call) if call else 0

    def commands(self) -> list[Command]:
        def next_tab() -> None:
            tabs = self.tabs
            self.chosen = tabs[(tabs.index(self.tab) + 1) % len(tabs) if self.tab else 0]

        return [
            Command("down", _("Point at the next call down"), partial(self._select, 1)),
            Command("up", "", partial(self._select, -1)),
            *arrow_commands(
                "ctrl+shift+",
                "",
                lambda way: self._tree.pan(-way[1] * PAN_STEP, -way[0] * PAN_STEP / 2),
            ),
            Command("t", _("Switch the lower panel"), next_tab),
            Command("w", _("Widen the lower panel"), self._toggle_width),
        ]

    def go_to_selected(self) -> None:
        if self._tree.selected:
            self._go_to_call(self._tree.selected)

    def _select(self, by: int) -> None:
        is_tree_large = len(self.tabs) == len(Tab) - 1 and self.chosen is None
        if self.tab in (Tab.TREE, Tab.STACK) or is_tree_large:
            (self._stack if self.tab is Tab.STACK else self._tree).select(by)
        else:
            (self._variables if self.tab is Tab.VARIABLES else self._output).scroll.turn(-by)

    def _go_to_call(self, call: int) -> None:
        if self._recording.calls is not None:
            self._seek(self._recording.calls.began[call])

    def _toggle_width(self) -> None:
        self.is_wide = not self.is_wide

    def _draw_header(self, canvas: Canvas, area: Rect) -> None:
        panel, left = self._recording.panel(), area.left
        for tab in self.tabs:
            label = panel.title if tab is Tab.STACK and len(self.tabs) < 3 else _(tab.value)
            rect = Rect(left, area.top, canvas.measure(label, 15, Face.BOLD) + 20, area.height)
            is_chosen = tab is self.tab and len(self.tabs) > 1
            if is_chosen or (canvas.is_hovering(rect) and len(self.tabs) > 1):
                canvas.box(rect, theme.ACCENT if is_chosen else theme.THREAD_PALE, 15)
            canvas.text(
                label,
                rect.center,
                15,
                theme.WHITE if is_chosen else theme.TEXT,
                Face.BOLD,
                "center",
            )
            if len(self.tabs) > 1:
                canvas.hotspot(rect, label, click=partial(setattr, self, "chosen", tab))
            left = rect.right + 2
        button = Rect(area.right - 30, area.top, 30, 30)
        icon_button(
            canvas, button, "fit", _("Widen the lower panel"), self._toggle_width, self.is_wide
        )
        if self.tab and canvas.measure(panel.summary, 15) < button.left - left - 12:
            canvas.text(
                panel.summary, (button.left - 10, area.centery), 15, theme.QUIET, anchor="midright"
            )
