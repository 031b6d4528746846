"""The call tree: the maze unfolded. Waiting calls are gold, and finished ones show their result."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..replay.call_recording import DEEPEST_ROW, CallRecording
from ..replay.calls import ROOT
from ..replay.tree_layout import Node, TreeLayout
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Drag
from ..ui.fonts import Face

ROW, HEIGHT, GAP = 38, 24, 10
TEXT_SIZE = 13
NARROWEST, WIDEST = 46, 176
LEADING = 3  # Columns with widths of their own, as what starts a search often has a long name.
AHEAD = 2  # Columns kept free after the running call.
FINISHED, BRANCH = theme.rgb(0xE9E7F2), theme.rgb(0xC6C2DA)
MARKS = {"True": ("tick", theme.GOOD), "False": ("cross", theme.BAD)}


class CallTreePanel:
    def __init__(self, go_to: Callable[[int], None]) -> None:
        self.go_to = go_to  # Takes the replay to the moment at which a call begins.
        self.selected: int | None = None  # The call chosen with the keyboard.
        self._unfolded: set[int] = set()
        self._pan = (0.0, 0.0)  # In units, from where following the running call would put it.
        self._origin = (0, 0)  # Of the first column and row.
        self._moment: object = None
        self._nodes: list[Node] = []
        self._widths = [NARROWEST] * (LEADING + 1)  # The last is for all the other columns.

    def select(self, by: int) -> None:
        calls = sorted({node.call for node in self._nodes} - {ROOT}, reverse=True)
        place = calls.index(self.selected) + by if self.selected in calls else 0
        self.selected = calls[min(place, len(calls) - 1)] if calls and place >= 0 else None

    def pan(self, right: float, down: float) -> None:
        self._pan = self._pan[0] + right, min(0, self._pan[1] + down)

    def draw(self, canvas: Canvas, area: Rect, recording: CallRecording, cell: int) -> int | None:
        """Light the calls about `cell`. Returns the call that is pointed at."""
        moment = recording, recording.calls.running_at(recording.timeline.position)
        if moment != self._moment:  # It follows the running call.
            self._moment, self._pan = moment, (0, 0)
        nodes = self._lay_out(area, recording)
        if self._widen_for_labels(canvas, recording):
            nodes = self._lay_out(area, recording)

        def drag(drag: Drag) -> None:
            self.pan(
                *canvas.units((drag.now[0] - drag.previous[0], drag.now[1] - drag.previous[1]))
            )

        canvas.hotspot(area, drag=drag, wheel=lambda turns: self.pan(0, turns * ROW))
        pointed = self.selected if self.selected in [node.call for node in self._nodes] else None
        with canvas.clipped(area):
            for node in nodes:
                if (
                    node.caller
                    and area.left <= (rect := self._place(node)).left <= area.right + WIDEST
                ):
                    draw_branch(canvas, self._place(node.caller), rect, node.row == 0)
            for node in self._nodes:
                rect, label = self._place(node), label_of(node, recording)
                is_lit = node.call == pointed or (cell and recording.cell_of(node.call) == cell)
                pointed = self._draw_node(canvas, rect, node, recording, bool(is_lit)) or pointed
                draw_result(canvas, rect, node.result, area.right)
                canvas.hotspot(rect, label, click=partial(self._click, node), drag=drag)
            self._draw_earlier_calls(canvas, area)
        return pointed

    def _lay_out(self, area: Rect, recording: CallRecording) -> list[Node]:
        depth = recording.calls.stack_height_at(recording.timeline.position)
        pitch = self._widths[LEADING] + GAP
        columns = area.width // pitch
        overhang = self._left_of(depth + 1 + min(AHEAD, columns // 4)) - area.width
        hidden = self._left_of(self._column_at(overhang - 1) + 1) if overhang > 0 else 0
        self._pan = min(self._pan[0], hidden, (DEEPEST_ROW - 2 * columns) * pitch), self._pan[1]
        self._origin = area.left - hidden + round(self._pan[0]), area.top + 2 + round(self._pan[1])
        rows, back = (area.bottom - self._origin[1]) // ROW + 1, int(self._pan[0] // pitch) - AHEAD
        nodes = TreeLayout(recording, columns + AHEAD, rows, back, self._unfolded).nodes
        # A call that an edge would cut shows only as its branch.
        self._nodes = [node for node in nodes if area.contains(self._place(node))]
        return nodes

    def _widen_for_labels(self, canvas: Canvas, recording: CallRecording) -> bool:
        """Says whether any column grew. None shrinks, so that the tree keeps still."""
        before = self._widths[:]
        for node in self._nodes:
            wanted = canvas.measure(label_of(node, recording), TEXT_SIZE, Face.CODE) + 14
            column = min(node.column, LEADING)
            self._widths[column] = max(self._widths[column], min(wanted, WIDEST))
        return self._widths != before

    def _draw_earlier_calls(self, canvas: Canvas, area: Rect) -> None:
        """One bud, for the waiting calls that are out of view to the left."""
        left, top = self._origin
        if (folded := self._column_at(area.left - left)) > 0 and top >= area.top:
            label, usual = f"+{folded:,}", self._widths[min(folded, LEADING)]
            bud = Rect(
                area.left, top, max(usual, canvas.measure(label, 14, Face.BOLD) + 10), HEIGHT
            )
            canvas.box(bud.inflate(0, 2), theme.CARD, 0)
            canvas.box(bud, theme.THREAD, 12)
            canvas.text(label, bud.center, 14, face=Face.BOLD, anchor="center")
            canvas.hotspot(bud, click=partial(self.pan, area.width - 2 * (usual + GAP), 0))

    def _place(self, node: Node) -> Rect:
        (left, top), width = self._origin, self._widths[min(node.column, LEADING)]
        return Rect(left + self._left_of(node.column), top + node.row * ROW, width, HEIGHT)

    def _left_of(self, column: int) -> int:
        leading = self._widths[: min(column, LEADING)]
        return sum(leading) + (column - len(leading)) * self._widths[LEADING] + column * GAP

    def _column_at(self, x: int) -> int:
        return bisect_right(range(x // NARROWEST + 1), x, key=self._left_of) - 1

    def _click(self, node: Node) -> None:
        if node.folded:
            self._unfolded.add(node.call)
        else:
            self.go_to(node.call)

    def _draw_node(
        self, canvas: Canvas, rect: Rect, node: Node, recording: CallRecording, is_lit: bool
    ) -> int | None:
        text = label_of(node, recording)
        is_running = node.row == 0 and node.call == next(
            recording.calls.stack_at(recording.timeline.position), ROOT
        )
        fill, edge, ink = FINISHED, None, theme.QUIET
        if is_running:
            fill, ink = theme.BAD, theme.WHITE
        elif node.row == 0:
            fill, edge, ink = theme.THREAD_PALE, theme.THREAD, theme.TEXT
        elif node.folded:
            fill, edge = theme.CARD, BRANCH
        is_pointed_at = canvas.is_hovering(rect)
        canvas.box(rect, fill, 12, theme.ACCENT if is_lit or is_pointed_at else edge, 2)
        canvas.text(text, rect.center, TEXT_SIZE, ink, Face.CODE, "center", rect.width - 8)
        pointed = node.call if is_pointed_at else None
        for number, failure in enumerate(reversed(node.failures[:4])):
            spot = Rect(rect.left + 2 + 9 * number, rect.bottom + 1, 9, 11)
            canvas.icon("cross", spot.center, 8, theme.CROSS)
            canvas.hotspot(spot, click=partial(self.go_to, failure))
            pointed = failure if canvas.is_hovering(spot) else pointed
        return pointed


def label_of(node: Node, recording: CallRecording) -> str:
    if node.folded:
        return f"+{node.folded:,}"
    return _("start") if node.call == ROOT else recording.short_label(node.call)


def draw_branch(canvas: Canvas, caller: Rect, call: Rect, is_waiting: bool) -> None:
    colour = theme.THREAD if is_waiting else BRANCH
    x = caller.right
    if call.top != caller.top:
        x -= 6
        canvas.box(Rect(x, caller.centery, 3, call.centery - caller.centery + 1), colour, 1)
    canvas.box(Rect(x, call.centery - 1, call.left - x + 2, 3), colour, 1)


def draw_result(canvas: Canvas, call: Rect, result: str, edge: int) -> None:
    """As much of it as there is room for: a sign, and then the value."""
    icon, colour = MARKS.get(result, ("right", theme.QUIET))
    if result and call.right + 20 <= edge:
        canvas.icon(icon, (call.right + 12, call.centery), 14, colour)
    if result and call.right + 22 + min(canvas.measure(result, 14, Face.BOLD), 90) <= edge:
        canvas.text(result, (call.right + 22, call.centery), 14, colour, Face.BOLD, width=90)
