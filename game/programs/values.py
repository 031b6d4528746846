"""Short descriptions of values. They never run a program's own code, and never take long."""

from collections import deque
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

from ..maze.directions import Direction
from .inside.grid import Grid, GridRow

SHOWN = 4
BRACKETS: dict[type, str] = {
    list: "[]",
    GridRow: "[]",
    deque: "[]",
    tuple: "()",
    set: "{}",
    frozenset: "{}",
    dict: "{}",
}
SIMPLE = (bool, float, type(None), Direction, range)


def describe(value: Any, depth: int = 2) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 80 else "…"
    if kind is str:
        return repr(value) if len(value) <= 24 else repr(value[:23] + "…")
    if kind in SIMPLE:
        return repr(value)
    if kind is Grid:
        return "maze"
    if kind is FunctionType or kind is ModuleType:
        return str(value.__name__)
    brackets = BRACKETS.get(kind)
    if brackets is None:
        return f"<{kind.__name__}>"
    if not depth or (depth == 1 and len(value) > SHOWN):
        return f"{brackets[0]}…{brackets[1]}"
    if kind is dict:
        pairs = islice(value.items(), 2)
        items = [f"{describe(key, depth - 1)}: {describe(item, depth - 1)}" for key, item in pairs]
    else:
        items = [describe(item, depth - 1) for item in islice(value, SHOWN)]
    if len(value) > len(items):
        items.append(f"… +{len(value) - len(items)}")
    return brackets[0] + ", ".join(items) + brackets[1]
