"""Snapshots of values, and their text. Taking one never runs a program's code, nor takes long.

A snapshot is a small whole number, True, False or None as it is; text for any other single value;
and for a list or the like, (its brackets, its length, its first items, its id if it can change).
"""

from collections import deque
from collections.abc import Callable
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

from ..maze.directions import Direction
from ..maze.grid import Position

Snapshot = Any

SHOWN = 4
HUGE = 2**62
PAIR = ":"  # In place of brackets, for a key with its value.
BRACKETS: dict[Any, str] = {
    list: "[]",
    deque: "[]",
    tuple: "()",
    set: "{}",
    frozenset: "{}",
    dict: "{}",
}


class Named:
    """A value that shows as a word, as the maze does."""

    shown_as = ""


def snapshot(value: Any, depth: int = 2) -> Snapshot:
    kind = type(value)
    if kind is int:
        return value if -HUGE < value < HUGE else "…"
    if kind is bool or value is None:
        return value
    if kind is str:
        return repr(value) if len(value) <= 24 else repr(value[:23] + "…")
    if kind is Direction or kind is float or kind is range:
        return repr(value)
    if issubclass(kind, Named):
        return kind.shown_as
    if kind is FunctionType or kind is ModuleType:
        return str(value.__name__)
    base: Any = kind if kind in BRACKETS else next(filter(BRACKETS.get, kind.__mro__), None)
    if base is None:
        is_numpy_number = kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0
        return snapshot(value.item()) if is_numpy_number else f"<{kind.__name__}>"
    if not depth:
        items = []
    elif base is dict:
        pairs = islice(dict.items(value), SHOWN // 2)
        items = [(PAIR, 2, [snapshot(part, depth - 1) for part in pair], 0) for pair in pairs]
    else:
        items = [snapshot(item, depth - 1) for item in islice(base.__iter__(value), SHOWN)]
    return BRACKETS[base], base.__len__(value), items, 0 if base is tuple else id(value)


def as_text(
    value: Snapshot, latest: Callable[[Snapshot], Snapshot] = lambda value: value, depth: int = 2
) -> str:
    """`latest` gives a later snapshot of a list that has changed since."""
    if not isinstance(value, tuple):
        return str(value)
    brackets, length, items, _id = latest(value)
    if brackets == PAIR:
        return ": ".join(as_text(part, latest, depth) for part in items)
    if length and not (depth and items):
        return f"{brackets[0]}…{brackets[1]}"
    texts = [as_text(item, latest, depth - 1) for item in items]
    if length > len(items):
        texts.append(f"… +{length - len(items)}")
    return f"{brackets[0]}{', '.join(texts)}{brackets[1]}"


def as_position(value: Snapshot) -> Position | None:
    """The row and column in a snapshot of two whole numbers."""
    if isinstance(value, tuple) and value[1] == 2 and list(map(type, value[2])) == [int, int]:
        return value[2][0], value[2][1]
    return None
