"""What can be said for certain of a search that was followed. A guess accuses nobody."""

import ast
from collections.abc import Iterable
from operator import ne

from ...maze.directions import TEXTBOOK_ORDER
from ...maze.grid import Position
from ...maze.steps import BACK
from ..follow.walk import Walk
from ..follow.walls import STRAIGHT
from ..interpret.search import Search
from ..source import holds, name_of
from .catalogue import problem
from .problem import Problem


def misstep(search: Search) -> Problem | None:
    """It marked a wall, or went on from a cell that Python counted from the far end."""
    walk = search.walk
    if walk is None or walk.mistake is None:
        return None
    key, position, line = walk.mistake
    return problem(key, [line], position=position)


def gave_up_too_soon(search: Search, walk: Walk) -> Problem | None:
    """It did not arrive, though there is a path. A rule of its own puzzle may be why."""
    maze, source, evidence = search.maze, search.source, walk.reading.evidence
    if site := walk.sample.site_sharing_rows:
        line = source.shared_rows_line() or source.line_setting(site.name) or site.line
        return problem("shared-rows", [line])
    if evidence is None:
        return None
    tried = {way[::-1] if walk.reading.table.is_by_column else way for way in walk.tried}
    lines = search.source.recursive_calls(sorted(search.recursive))[:4]
    is_hasty = returns_first_try(search) and not has_turned_back(search)
    # Many puzzles allow only two ways, such as down and right.
    if len(tried) <= 2 and not (is_hasty or evidence.repeats_a_direction):
        return None
    missed = [miss for miss in search.misses() if is_hasty or tuple(miss[1]) not in tried]
    missed.sort(key=lambda miss: TEXTBOOK_ORDER.index(miss[1]))
    if not missed:
        return None
    on_the_way = set(search.shortest.path_cells)
    cell, direction = min(missed, key=lambda miss: miss[0] + maze.move(miss[1]) not in on_the_way)
    reading = sorted({walk.sample.sites[read.site].line for read in evidence.reads})
    loops = (n.lineno for n in source.nodes if isinstance(n, ast.For) and holds(n, reading[-1]))
    lines = lines or sorted(loops)[-1:] or reading[:4]
    return problem("direction-missed", lines, here=maze.position(cell), direction=direction.word)


def is_mere_luck(mended: Search, before: Search) -> bool:
    """It has no other maze to be tried in, and a change may only steer it round its trouble."""
    assert mended.walk and before.walk
    now, then = (each.tried & set(STRAIGHT) for each in (mended.walk, before.walk))
    evidence, leaps = mended.walk.reading.evidence, mended.walk.tried - before.walk.tried - now
    if leaps or (evidence and evidence.repeats_a_direction):
        return True
    has_raised = before.trace.ending and before.trace.ending.how == "raised"
    if has_raised and differ(cells_read(mended.walk), cells_read(before.walk)):
        return True  # It may never have come to where it failed.
    if has_turned_back(mended):  # A dead end makes it try every direction that it has.
        return not now >= then
    return returns_first_try(mended) or (differ(mended.route, before.route) and now <= then)


def differ(one: Iterable[object], other: Iterable[object]) -> bool:
    """As far as both go."""
    return any(map(ne, one, other, strict=False))


def cells_read(walk: Walk) -> Iterable[Position]:
    """Those in the maze, in the order in which the search first read them."""
    reads = walk.reading.evidence.reads if walk.reading.evidence else []
    return filter(walk.reading.table.holds, dict.fromkeys(read.cell for read in reads))


def has_turned_back(search: Search) -> bool:
    """Whether the ball ever went somewhere new after rolling back."""
    first = next(search.timeline.positions_of(BACK), None)
    return first is not None and search.entries[-1] > first


def returns_first_try(search: Search) -> bool:
    """`return search(...)` gives up if that one way fails, unless it is the last to be tried."""
    return any(
        isinstance(node, ast.Return)
        and isinstance(node.value, ast.Call)
        and name_of(node.value.func) == function.name
        for function in search.source.functions
        if function.name in search.recursive
        for node in ast.walk(function)
        if node is not function.body[-1]
    )
