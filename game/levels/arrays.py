"""Finding the rows in a pasted Python, Java or C array."""

import re
from bisect import bisect_right
from itertools import accumulate, pairwise

from ..language import _
from .sheet import Line

HAS_ARRAY = re.compile(r"""[\[{(]\s*(?:\d\.?0?[,\s]|["'])""")
COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|/\*[^*]*\*/|(?://|#)[^\n]*""")
OPENING = re.compile(r"[\[{]\s*[\[{(]|\(\s*\((?=\s*\d)")
CLOSING = re.compile(r"[\]})]\s*(?:,\s*)?[\]})]")
GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
STRING = re.compile(r"""["']([^"'\n]*)["']""")
STRING_ROW = re.compile(r"""["']([^"'\n,]{2,})["']""")
BETWEEN_ROWS = re.compile(r"[^\s,;]")


def unwrap(lines: list[Line]) -> list[Line] | None:
    """One Line for each row of the array in these lines, or None if there is no array."""
    text = "\n".join(line.text for line in lines)
    if not any(bracket in text for bracket in "[{("):
        return None
    # Blanking comments, rather than cutting them, keeps every column where it was.
    text = COMMENT.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)
    if not HAS_ARRAY.search(text):
        return None
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))

    def line_at(start: int, row: str) -> Line:
        index = bisect_right(starts, start) - 1
        return Line(lines[index].number, row.replace("\n", " "), start - starts[index])

    groups = [group for group in GROUP.finditer(text, *outer_span(text)) if is_row(group[1])]
    if not groups:
        return None
    largest = max(groups, key=lambda group: len(group[1]))
    if len(groups) == 1 or "\n" in largest[1].strip():
        strings = list(STRING.finditer(text, *largest.span(1)))
        if strings and all(STRING_ROW.fullmatch(row[0]) for row in strings):
            return [line_at(row.start(1), row[1]) for row in strings]
    if len(groups) == 1:  # A flat array with a row on each line, or only a title's "(5, 5)".
        flat = re.compile(r"[^\n]*\S[^\n]*").finditer(text, *largest.span(1))
        rows = [line_at(row.start(), row[0]) for row in flat]
        return rows if len(rows) > 1 or OPENING.search(text) else None
    for above, below in pairwise(groups):
        if stray := BETWEEN_ROWS.search(text, above.end(), below.start()):
            if not OPENING.search(text):
                return None  # Brackets in a remark, as in "From (1, 1) to (6, 5)".
            message = _("this is between two rows of the array. Is a bracket missing?")
            raise line_at(stray.start(), text[stray.start() :].partition("\n")[0]).error(message)
    return [line_at(group.start(1), group[1]) for group in groups]


def is_row(content: str) -> bool:
    """Brackets round one thing, as in `int maze[8][7]`, hold no row."""
    return "," in content or len(content.split(maxsplit=1)) > 1


def outer_span(text: str) -> tuple[int, int]:
    """Where the largest array of arrays is, since pasted code may hold others."""
    spans, start = [], 0
    while opening := OPENING.search(text, start):
        closing = CLOSING.search(text, opening.end())
        start = closing.end() if closing else len(text)
        spans.append((opening.start(), start))
    return max(spans, key=lambda span: span[1] - span[0], default=(0, len(text)))
