"""Spare rows and columns, as when a maze is counted from 1 in a table that is larger than it."""

from collections.abc import Collection
from typing import Any

from ...maze.grid import Position
from .evidence import Evidence
from .walls import STRAIGHT, goes_depth_first


def spans_in_use(
    evidence: Evidence, walls: Collection[Any], goals: list[Position]
) -> tuple[range, range]:
    """The rows and the columns of the maze. The search kept out of any others of its own accord."""
    table, done = evidence.table, finished_with(evidence, walls)
    met = {*evidence.cells_read, *evidence.stepped_from, *goals}
    usual = {(there[0] - here[0], there[1] - here[1]) for _moment, here, there in tries(evidence)}
    ends = [[0, len(table.rows) - 1], [0, table.width - 1]]
    for way in usual & {*STRAIGHT} if done else ():
        axis, is_forward = int(way[0] == 0), sum(way) > 0
        edge = (max if is_forward else min)(position[axis] for position in met)
        beyond = range(edge + 1, ends[axis][1] + 1) if is_forward else range(edge)
        rows = (table.rows[row] for row in beyond) if axis == 0 else table.rows
        values = {
            v for row in rows for v in (row if axis == 0 else row[beyond.start : beyond.stop])
        }
        if len(values) == 1 and any(position[axis] == edge for position in done):
            ends[axis][is_forward] = edge
    (top, bottom), (left, right) = ends
    if (top, left) != (1, 1):  # It may have had no need of them, or a bound that is one out.
        return range(len(table.rows)), range(table.width)
    return range(top, bottom + 1), range(left, right + 1)


def tries(evidence: Evidence) -> list[tuple[int, Position, Position]]:
    """Each look at a neighbour, or call about one: when, from where and at where."""
    found = [(read.moment, read.position, read.cell) for read in evidence.reads]
    found += [(v.moment, v.caller, v.position) for v in evidence.visits if v.caller]
    return sorted(each for each in found if each[1] != each[2])


def finished_with(evidence: Evidence, walls: Collection[Any]) -> set[Position]:
    """The positions from which it has tried all that it ever will."""
    order = [here for _moment, here, _there in tries(evidence)]
    if not evidence.is_recursive:  # One that walks about may yet come back to any of them.
        return set() if goes_depth_first(evidence, walls) else set(order) - set(order[-1:])
    thread: dict[Position, None] = {}
    done = set()
    for here in order:
        while here in thread and next(reversed(thread)) != here:
            done.add(thread.popitem()[0])
        thread[here] = None
    return done
