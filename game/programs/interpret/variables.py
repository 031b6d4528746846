"""What each call's variables held at any moment.

A list is followed by its id, apart from the variables that hold it. So when one call changes it,
every other variable that holds the same list shows the change too.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ...replay.calls import NEVER, ROOT, CallTree
from ...replay.history import History
from ..facts import IN_CALL, IN_FILE, Fact, Function, Variable
from ..values import Snapshot, as_text

# By call: a position, a value, a position, a value ... A History for each would take too long.
Values = dict[int, list[Any]]


class Variables:
    def __init__(self, calls: CallTree, functions: list[Function]) -> None:
        self.blurred_at = math.inf
        self._calls, self._functions = calls, functions
        self._outline: list[Function] = []
        self._named: dict[tuple[str, int], Values] = {}  # By name and function.
        self._numbered: list[tuple[int, Values]] = []  # Each with its owner.
        self._contents: dict[int, History[Snapshot]] = defaultdict(History)  # By id.
        self._owners: dict[int, int] = {}

    def outline(self, variables: list[Variable], functions: list[Function]) -> None:
        self._outline = functions
        for name, owner, function, _counts in variables:
            key = name, owner if owner >= 0 else function
            self._numbered.append((owner, self._named.setdefault(key, defaultdict(list))))

    def assign(self, fact: Fact, position: int) -> None:
        _kind, variable, value = fact
        owner, values = self._numbered[variable]
        if owner == IN_CALL:
            call = self._calls.open[-1]
        else:
            call = ROOT if owner == IN_FILE else self._call_of(owner)
        values[call] += position, value
        if type(value) is tuple:
            self.note_contents(value, position)

    def note_contents(self, value: Snapshot, position: int) -> None:
        _brackets, length, items, identity = value
        if identity and (items or not length):
            self._contents[identity].add(position, value)
        for item in items:
            if type(item) is tuple and type(item[2]) is list:  # Not a tuple of plain numbers.
                self.note_contents(item, position)

    def of(self, call: int, position: int) -> dict[str, str]:
        def latest(value: Snapshot) -> Snapshot:
            brackets, _length, _items, identity = value
            if identity and position >= self.blurred_at:
                return brackets, 1, [], identity
            return (identity in self._contents and self._contents[identity].at(position)) or value

        texts = {name: as_text(value, latest) for name, _at, value in self._held(call, position)}
        return {name: text for name, text in texts.items() if text not in ("", name)}

    def last_set(self, call: int, position: int) -> dict[str, int]:
        """The position at which each variable got the value that it has."""
        return {name: at for name, at, _value in self._held(call, position)}

    def _held(self, call: int, position: int) -> Iterator[tuple[str, int, Snapshot]]:
        """Each variable that has a value, oldest first: its name, since when, and that value."""
        named = [(name, each[call]) for (name, _), each in self._named.items() if call in each]
        for name, history in sorted(named, key=lambda pair: pair[1][0]):
            if count := bisect_right(range(0, len(history), 2), position, key=history.__getitem__):
                yield name, history[2 * count - 2], history[2 * count - 1]

    def _call_of(self, function: int) -> int:
        """The newest call of an outer function, whose variable an inner one has changed."""
        known = self._owners.get(function, ROOT)
        if known == ROOT or self._calls.ended[known] != NEVER:
            wanted = self._outline[function]
            calls = (call for call in reversed(self._calls.open) if self._functions[call] is wanted)
            self._owners[function] = next(calls, known)
        return self._owners[function]
