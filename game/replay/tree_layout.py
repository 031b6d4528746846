"""Where each call goes in the picture of the call tree. Only what is in view is laid out.

The waiting calls run along the top row. The finished ones hang below whichever made them, and a
long chain of those is folded into one bud that says how many calls it stands for.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice

from .call_recording import DEEPEST_ROW, CallRecording
from .calls import ROOT

CHAIN = 5  # Calls shown before a fold; each unfolding shows this many more, twice.
MOST_CHILDREN = 12
LOOK_BACK = 8  # Calls to the left of the view whose finished calls may reach into it.


@dataclass
class Node:
    call: int
    column: int
    row: int
    caller: Node | None
    folded: int = 0  # If it is a bud: how many calls it stands for.
    result: str = ""  # Shown after the last of a chain.
    failures: list[int] = field(default_factory=list)  # Calls that it made which ended at once.


class TreeLayout:
    def __init__(
        self, recording: CallRecording, columns: int, rows: int, back: int, unfolded: set[int]
    ) -> None:
        """The view ends `back` columns before the running call."""
        self._recording, self._calls = recording, recording.calls
        self._rows, self._unfolded = rows, unfolded
        self._position = position = recording.timeline.position
        self._free: dict[int, int] = defaultdict(lambda: 1)  # By column: its first free row.
        self.nodes: list[Node] = []
        self.depth = self._calls.stack_height_at(position)
        wanted = min(max(back, 0) + columns + LOOK_BACK, DEEPEST_ROW)
        stack = [*islice(self._calls.stack_at(position), wanted), ROOT][:wanted]
        for index, call in reversed(list(enumerate(stack))[-columns - LOOK_BACK :]):
            caller = self.nodes[-1] if self.nodes else None
            self.nodes.append(Node(call, self.depth - index, 0, caller))
        if self._calls.ended[stack[0]] == position and recording.shares_results:
            self.nodes[-1].result = recording.result_of(stack[0])
        # For each waiting call, the last moment before it handed over to the next.
        for node in self.nodes[::-1]:
            index = self.depth - node.column
            until = self._calls.began[stack[index - 1]] - 1 if index else position
            self._hang(node, self._children(node, until))

    def _children(self, node: Node, until: int) -> list[int]:
        children: list[int] = []
        newest = islice(self._calls.children_of(node.call, until), MOST_CHILDREN)
        for child in dict.fromkeys(newest):
            if self._recording.is_aside(child):
                continue
            is_slight = node.call != ROOT and self._recording.did_nothing(child)
            (node.failures if is_slight else children).append(child)
        return children

    def _hang(self, parent: Node, children: list[int]) -> None:
        for child in reversed(children):
            if self._free[parent.column + 1] < self._rows:
                self._place_chain(child, parent)

    def _place_chain(self, call: int, parent: Node) -> None:
        chain: list[tuple[Node, list[int]]] = []
        room, node = CHAIN, parent
        while True:
            node = Node(call, node.column + 1, 0, node)
            room += 2 * CHAIN * (call in self._unfolded)
            is_ended = self._calls.ended[call] <= self._position
            if len(chain) >= room and is_ended and (below := self._calls.count_below(call)) > 4:
                node.folded, children = below + 1, []
            else:
                children = self._children(node, self._position)
            if not self._recording.shares_results:
                children = children[-1:] + children[:-1]  # In the order in which they were made.
            chain.append((node, children[1:]))
            if not children or len(chain) > room + 4:
                break
            call = children[0]
        has_ended = self._calls.ended[node.call] <= self._position
        is_shared = self._recording.shares_results
        node.result = self._recording.result_of(node.call) if has_ended and is_shared else ""
        span = range(parent.column + 1, node.column + 2 + is_shared)  # With room for that.
        row = max(parent.row + 1, *(self._free[column] for column in span))
        for column in span:
            self._free[column] = row + 1
        for node, _others in chain:
            node.row = row
            self.nodes.append(node)
        for node, others in reversed(chain):
            self._hang(node, others)
