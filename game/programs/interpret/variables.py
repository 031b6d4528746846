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
from ..facts import IN_CALL, IN_FILE, Function, Variable
from ..values import Snapshot, as_text

MOST_NAMES = 1_000_003  # More than a program has room for.


class Variables:
    def __init__(self, calls: CallTree, functions: list[Function]) -> None:
        self.blurred_at = math.inf
        self._calls, self._functions = calls, functions
        self._outline: list[Function] = []
        self._places: list[tuple[int, int]] = []  # By variable: its owner, and its name's number.
        self._names: list[str] = []
        # By call and name, as one number: a position, a value, a position, a value ...
        self._values: dict[int, list[Any]] = defaultdict(list)
        self._contents: dict[int, History[Snapshot]] = defaultdict(History)  # By id.
        self._owners: dict[int, int] = {}

    def outline(self, variables: list[Variable], functions: list[Function]) -> None:
        self._names, self._outline = list(dict.fromkeys(each.name for each in variables)), functions
        numbers = {name: number for number, name in enumerate(self._names)}
        self._places = [(each.owner, numbers[each.name]) for each in variables]

    def assign(self, variable: int, value: Snapshot, position: int, call: int) -> None:
        owner, name = self._places[variable]
        if owner != IN_CALL:
            call = ROOT if owner == IN_FILE else self._call_of(owner)
        self._values[call * MOST_NAMES + name] += position, value
        if type(value) is tuple:
            self.note_contents(value, position)

    def note_contents(self, value: Snapshot, position: int) -> None:
        _brackets, length, items, identity = value
        if identity and (items or not length):
            self._contents[identity].add(position, value)
        for item in items:
            if type(item) is tuple:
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
        names = enumerate(self._names, call * MOST_NAMES)
        known = [(name, self._values[key]) for key, name in names if key in self._values]
        for name, history in sorted(known, key=lambda each: each[1][0]):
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
