"""Slips of order: every line is right, but one stands in the wrong place in its block."""

from collections.abc import Iterator

from ..outline import CARRIES_ON, Outline, indent_of
from .edit import LONGEST_BLOCK, Change, Edit, Step

FARTHEST = 3  # How many statements one may have strayed past.
COST = 2.2  # More than any change within a line, so those are tried first.


def reorderings(lines: list[str], outline: Outline, row: int) -> Iterator[Change]:
    """This statement moved down past those below it, and each of those moved up above it."""

    def with_comments(first: int) -> int:
        mark = indent_of(lines[first]) + "#"
        while first and lines[first - 1].startswith(mark) and not outline.lines[first - 1].code:
            first -= 1
        return first

    if CARRIES_ON.match(outline.lines[row].code.lstrip()):
        return
    indent = outline.lines[row].indent
    end = stop = outline.end_of_block(row, with_else=True)
    second = outline.statement_from(end)
    for distance in range(FARTHEST):
        last = outline.statement_from(stop)
        if second is None or last is None or outline.lines[last].indent != indent:
            return
        above, stop = stop, outline.end_of_block(last, with_else=True)
        if stop - row > LONGEST_BLOCK:
            return
        for gap, rising in dict.fromkeys([(end, second), (above, last)]):
            start = with_comments(rising)
            top = with_comments(row) if start < rising else row  # Or it is a note on them all.
            text = "\n".join([*lines[start:stop], *lines[gap:start], *lines[top:gap]])
            old, new = (lines[n][: len(outline.lines[n].code)].strip() for n in (row, rising))
            step = Step("out-of-order", old, new)
            yield top, Edit(text, COST + 0.1 * distance, (step,), stop - top)
