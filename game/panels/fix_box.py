"""The part of a card that shows a line before and after its fix, with what differs marked."""

from difflib import SequenceMatcher

from pygame import Rect

from ..programs.diagnosis.problem import Fix
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face
from ..ui.widgets import PILL_HEIGHT

ROW = 26
SIZES = range(17, 12, -1)
MOST_BY_CHANCE = 2
MARKS = theme.rgb(0xFBB8AA), theme.rgb(0xA5E5C6)


def fix_height(fix: Fix) -> int:
    return max(ROW * len(shown_lines(fix)) + 10, PILL_HEIGHT)


def shown_lines(fix: Fix) -> list[str]:
    """The line as it is, and then as it will be. A block's first line stands for them all."""
    old, new = fix.old.split("\n"), fix.text.split("\n")
    if old[1:] and old[0].strip() != new[0].strip():
        return []  # Lines that change places would look as if one replaced the other.
    if not old[1:] and old[0] in new:  # It stays, and others are added.
        old, new = [""], [line for line in new if line != old[0]]
    return [line.expandtabs(4).rstrip() for line in (old[0], *(new[:1] if old[1:] else new))]


def draw_fix(canvas: Canvas, box: Rect, fix: Fix) -> None:
    if not (lines := shown_lines(fix)):
        return
    canvas.box(box, theme.CARD, 12)
    old, *new = lines
    shared = old[
        : next(
            (n for n, pair in enumerate(zip(old, new[0], strict=False)) if len({*pair}) > 1),
            len(old),
        )
    ]
    start = len(shared) - len(shared.lstrip())
    room = box.width - 46
    widest = max(canvas.measure(line[start:], SIZES[-1], Face.CODE) for line in (old, *new))
    if widest > room and len(shared) - 16 > start:  # What differs must be in view.
        old, new[0] = (f"{' ' * start}…{line[len(shared) - 16 :]}" for line in (old, new[0]))
    longest = max((line[start:] for line in (old, *new)), key=len)
    size = next((n for n in SIZES if canvas.measure(longest, n, Face.CODE) <= room), SIZES[-1])
    for row, (line, other) in enumerate([(old, new[0]), *((each, old) for each in new)]):
        at = box.left + 36, box.top + 5 + ROW * row + ROW // 2
        icon, colour = ("tick", theme.GOOD) if row else ("cross", theme.BAD)
        canvas.icon(icon, (box.left + 18, at[1]), 14, colour)
        if not line:
            canvas.text(_("(no line)"), at, 16, theme.QUIET)
        with canvas.clipped(box.inflate(-12, 0)):
            draw_line(canvas, line[start:], other[start:], at, size, MARKS[row > 0], room)


def draw_line(
    canvas: Canvas,
    line: str,
    other: str,
    at: tuple[int, int],
    size: int,
    mark: theme.Colour,
    room: int,
) -> None:
    for span in differences(line, other):
        left, right = (canvas.measure(line[:n], size, Face.CODE) for n in span)
        canvas.box(Rect(at[0] + left - 2, at[1] - 11, right - left + 2, 22), mark, 4)
    canvas.text(line, at, size, face=Face.CODE, width=room + 4)


def differences(line: str, other: str) -> list[tuple[int, int]]:
    """A letter or two in common between changes is chance, and would make a patchwork."""
    spans: list[tuple[int, int]] = []
    for change, start, stop, *_other in SequenceMatcher(None, line, other).get_opcodes():
        if change != "equal":
            is_near = spans and start - spans[-1][1] <= MOST_BY_CHANCE
            spans.append((spans.pop()[0] if is_near else start, stop))
    return [(start, stop) for start, stop in spans if start < stop]
