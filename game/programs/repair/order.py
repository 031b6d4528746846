"""Slips of order: every line is right, but one stands in the wrong place in its block."""

from collections.abc import Iterator

from ..outline import CARRIES_ON, Outline
from .edit import Edit, Step
from .indents import LONGEST_BLOCK

FARTHEST = 3  # How many statements one may have strayed past.
COST = 2.2  # More than any change within a line, so those are tried first.


def reorderings(lines: list[str], outline: Outline, row: int) -> Iterator[Edit]:
    """This statement moved down past those below it, and each of those moved up above it."""
    if CARRIES_ON.match(outline.lines[row].code.lstrip()):
        return
    end = stop = outline.end_of_block(row, with_else=True)
    second = outline.statement_from(end)
    for distance in range(FARTHEST):
        last = outline.statement_from(stop)
        if (
            second is None
            or last is None
            or outline.lines[last].indent != outline.lines[row].indent
        ):
            return
        above, stop = stop, outline.end_of_block(last, with_else=True)
        if stop - row > LONGEST_BLOCK:
            return
        for gap, rising in dict.fromkeys([(end, second), (above, last)]):
            swapped = [*lines[rising:stop], *lines[gap:rising], *lines[row:gap]]
            first, later = (outline.lines[each].code for each in (row, rising))
            step = Step(
                "out-of-order",
                lines[row][: len(first)].strip(),
                lines[rising][: len(later)].strip(),
            )
            yield Edit("\n".join(swapped), COST + 0.1 * distance, (step,), stop - row)
