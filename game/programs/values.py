"""Snapshots of values, and their text. Taking one never runs a program's code, nor takes long.

A snapshot is a small whole number, True, False or None as it is; text for any other single value;
and for a list or the like, (its brackets, its length, its first items, its id if it can change).
An object of the program's own is like a tuple of its attributes.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from ..maze.directions import Direction
from ..maze.grid import Position

Snapshot = Any

SHOWN, ATTRIBUTES_SHOWN = 4, 8
HUGE = 2**62
PAIR = ":"  # In place of brackets, for a key with its value.
SET = "{", "}"  # They look like a dictionary's, until it is empty.
BRACKETS: dict[Any, str | tuple[str, str]] = {
    list: "[]",
    deque: "[]",
    tuple: "()",
    set: SET,
    frozenset: SET,
    dict: "{}",
}


class Named:
    """A value that shows as a word, as the maze does."""

    shown_as = ""


def snapshot(value: Any, depth: int = 2, ids: set[int] | None = None) -> Snapshot:
    """The id of each list or the like in it is added to `ids`."""
    kind = type(value)
    if kind is int:
        return value if -HUGE < value < HUGE else "…"
    if kind is tuple and len(value) <= SHOWN:  # Such as a position, which can stand for itself.
        for item in value:
            if type(item) is not int or not -HUGE < item < HUGE:
                break
        else:
            return "()", len(value), value, 0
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
        return snapshot_of_object(value, depth, ids)
    identity = 0 if base is tuple else id(value)
    if ids is not None and identity:
        ids.add(identity)
    if depth < 0 or (not depth and base.__len__(value) > 2):  # A pair may be a position.
        items = []
    elif base is dict:
        pairs = islice(dict.items(value), SHOWN // 2)
        items = [(PAIR, 2, [snapshot(part, depth - 1, ids) for part in pair], 0) for pair in pairs]
    else:
        items = [snapshot(item, depth - 1, ids) for item in islice(base.__iter__(value), SHOWN)]
    return BRACKETS[base], base.__len__(value), items, identity


def snapshot_of_object(value: Any, depth: int, ids: set[int] | None) -> Snapshot:
    kind = type(value)
    if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        return str(item) if type(item := value.item()) is kind else snapshot(item)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if depth <= 0 or not (attributes := attributes_of(value)):
        return f"<{kind.__name__}>"
    items = [snapshot(each, 0, ids) for each in attributes[:ATTRIBUTES_SHOWN]]
    return (f"{kind.__name__}(", ")"), len(attributes), items, 0


def attributes_of(value: Any) -> list[Any]:
    """Only for an object of one of the program's own classes."""
    kind = type(value)
    if kind.__module__ != "__main__":
        return []
    try:
        return list(object.__getattribute__(value, "__dict__").values())
    except AttributeError:
        slots = (slot for slot in vars(kind).values() if type(slot) is MemberDescriptorType)
        with suppress(AttributeError):
            return [slot.__get__(value) for slot in slots]
        return []


def as_text(
    value: Snapshot, latest: Callable[[Snapshot], Snapshot] = lambda value: value, depth: int = 2
) -> str:
    """`latest` gives a later snapshot of a list that has changed since."""
    if not isinstance(value, tuple):
        return str(value)
    brackets, length, items, _id = latest(value)
    if brackets == PAIR:
        return ": ".join(as_text(part, latest, depth) for part in items)
    if brackets == SET and not length:
        return "set()"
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


def is_good_news(result: Snapshot) -> bool:
    """Whether a search's result is True, or a route."""
    if type(result) is tuple:  # As with `return False, []`, its first item may say no.
        return bool(result[1]) and not any(item is False or item is None for item in result[2][:1])
    return result is True
