"""Which values are walls, and whether this is a search of a maze at all."""

from collections.abc import Collection
from itertools import pairwise, product
from typing import Any

from ...maze.grid import Position
from ..values import as_position
from .evidence import Evidence, is_near

STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
SLANTING = ((1, 1), (1, -1), (-1, 1), (-1, -1))
RARE = 2  # A value in no more cells than this is a marker, such as S or E.
MOST_MARKERS = 6
CELLS_PER_JUMP = 12  # A search may begin again elsewhere, but not often.
MOST_KINDS_BUILT = 4  # Wall, floor and two markers. More, and it is a table of results.
LEAST_CELLS = 9


def find_walls(evidence: Evidence) -> set[Any]:
    """The values that it met but never went on from. Empty if this is no maze."""
    table, start = evidence.table, evidence.start
    counts = table.counts.copy()
    counts[table[start]] -= 1  # It may have been marked already.
    counts = +counts
    floors = {table[p] for p in evidence.stepped_from - {start} if table.holds(p)}
    floors |= set() if evidence.stepped_from else {table[start]}
    met = {table[p] for p in {*evidence.cells_read, *evidence.positions} - {start}}
    common = [value for value, count in counts.most_common() if count > RARE or len(counts) == 2]
    walls: set[Any] = set()
    for value in reversed(common):
        if value in met - floors and is_joined_up(evidence, walls | {value}):
            walls.add(value)
    if not (len(walls) == 1 and is_named(evidence, walls)):
        walls |= set(common) - met  # Such as the corners of "+--+".
    markers, kinds_of_floor = len(counts) - len(common), len(common) - len(walls)
    is_like_a_maze = markers <= MOST_MARKERS and (kinds_of_floor <= 2 or len(walls) == 1)
    return walls if is_like_a_maze and kinds_of_floor and stand_firm(evidence, walls) else set()


def stand_firm(evidence: Evidence, walls: set[Any]) -> bool:
    """Walls are there before the search, and stay. A queen on a board is no wall."""
    sample, table, began = evidence.sample, evidence.table, evidence.reads[0].moment
    before = {value for _cell, value in sample.marks_in(table.number, 0, began)}
    was_read = any(at[0] < began for (n, _site), at in sample.looks.items() if n == table.number)
    is_worked_out = was_read and len(before) > MOST_KINDS_BUILT
    is_one_piece = sum(table.counts[wall] for wall in walls) == 1 and walls <= before
    return not (is_worked_out or is_one_piece) and not any(
        table.holds(cell) and cell != evidence.start and table[cell] in walls and new not in walls
        for cell, new in sample.marks_in(table.number, began, evidence.reads[-1].moment)
    )


def is_named(evidence: Evidence, walls: set[Any]) -> bool:
    """A program that asks for its wall by name takes all else for floor."""
    values = (ask.sides[1] for ask in evidence.asks if type(ask.sides[1]) is not tuple)
    return not walls.isdisjoint(values)


def entered(evidence: Evidence, walls: Collection[Any]) -> list[Position]:
    table, start = evidence.table, evidence.start
    return [p for p in evidence.positions if p == start or table[p] not in walls]


def is_joined_up(evidence: Evidence, walls: Collection[Any]) -> bool:
    """Whether each position is next to an earlier one that is open."""
    ways, open_cells = ways_of(evidence), set(entered(evidence, walls))
    reached, jumps = {evidence.start}, 0
    for row, col in evidence.positions[1:]:
        jumps += not any((row + down, col + across) in reached for down, across in ways)
        if (row, col) in open_cells:
            reached.add((row, col))
    return jumps <= min(len(evidence.positions) // CELLS_PER_JUMP, 3)


def ways_of(evidence: Evidence) -> tuple[Position, ...]:
    return STRAIGHT + SLANTING if evidence.is_slanting else STRAIGHT


def is_a_search(evidence: Evidence, walls: Collection[Any]) -> bool:
    cells, table = entered(evidence, walls), evidence.table
    is_enough = len(cells) >= 2
    if not evidence.stepped_from:  # Then it may be the neighbours, which do not begin at the start.
        (row, col), second = cells[0], evidence.positions[1:2]
        is_beside = [abs(row - r) + abs(col - c) for r, c in second] == [1]
        is_enough = len(cells) >= 4 and is_beside
    if table[evidence.start] in walls:  # Unless the search itself has marked it so.
        marks = evidence.sample.marks_in(table.number, 0, evidence.reads[0].moment)
        is_enough &= any(cell == evidence.start for cell, _value in marks[-2:])
    if evidence.is_slanting:  # In a few cells, almost any two numbers seem to move like that.
        is_enough &= len(cells) >= 5
    is_large_enough = len(table.rows) * table.width >= LEAST_CELLS and len(table.rows) > 1
    return is_enough and is_large_enough and is_joined_up(evidence, walls) and not is_scan(evidence)


def is_scan(evidence: Evidence) -> bool:
    """Going through a table row by row, or column by column, is no search."""
    positions = evidence.positions
    is_in_order = positions in (sorted(positions), sorted(positions, key=lambda p: p[::-1]))
    is_a_walk = sum(not is_near(*pair) for pair in pairwise(positions)) < 2
    may_choose = evidence.stepped_from and not evidence.is_sweeping
    if not is_in_order or evidence.is_recursive:
        return False
    has_a_goal = any(all(map(as_position, ask.sides)) for ask in evidence.asks)
    return not (may_choose and (is_a_walk or has_a_goal or leaves_cells_out(evidence)))


def leaves_cells_out(evidence: Evidence) -> bool:
    """A search may take its cells in order by chance, as A* does, but seldom all of them."""
    table, positions = evidence.table, set(evidence.positions)
    (top, left), (bottom, right) = evidence.positions[0], evidence.positions[-1]
    kinds = {table[position] for position in positions}
    between = product(range(top, bottom + 1), range(left, right + 1))
    return any(table[each] in kinds and each not in positions for each in between)


def goes_depth_first(evidence: Evidence, walls: Collection[Any]) -> bool:
    """Whether each new cell is next to the thread, as with a stack and never with a queue."""
    ways, (first, *cells) = ways_of(evidence), entered(evidence, walls)
    thread = [first]
    for row, col in cells:
        while thread and (row - thread[-1][0], col - thread[-1][1]) not in ways:
            thread.pop()
        if not thread:
            return False
        thread.append((row, col))
    return not evidence.is_sweeping
