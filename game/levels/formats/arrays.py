"""Finding the rows in a pasted Python, Java or C array."""

import re
from bisect import bisect_right
from itertools import accumulate

from ...support.errors import InputError
from ...support.language import _
from ..char_grid import Line, check_size, second_maze
from .drawing import is_spaced_out
from .table import is_table

HAS_ARRAY = re.compile(r"""[\[{(]\s*(?:\d\.?0?[,\s]|["'])""")
COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|/\*[^*]*\*/|(?://|#)[^\n]*""")
WRAPPING = re.compile(r"""list\((?=["'])|(?<=["'])\)(?=\s*[,\]])|\.toCharArray\(\)|new \w+ ?\[\]""")
OPENING = re.compile(r"[\[{]\s*(?=[\[{(])|\(\s*(?=\(\s*\d)")
CLOSING = re.compile(r"[\]})]\s*(?:,\s*)?(?=[\]})])")
GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
STRING = re.compile(r"""["']([^"'\n,]{2,})["']""")
MORE_ROWS = re.compile(r"[\]})][\s,]*([\[{]\s*\d\s*,|\d\s*,)")
NOT_A_GAP = re.compile(r"[^\s,;]")
# Beside a maze, programs often keep an empty grid for the solution, or a list of pairs.
SPARE = re.compile(r"[0\[\]{}(),\s]*|(?:[\[{(]\s*\d+\s*,\s*\d+\s*[\]})][\s,]*)*")
LEAST_STRINGS = 2


class Code:
    """Pasted code as one text, with all but the data blanked so that no column moves."""

    def __init__(self, lines: list[Line], text: str) -> None:
        self._lines = lines
        self._starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
        if "list(" in text or "toCharArray" in text or "new " in text:
            text = WRAPPING.sub(lambda found: " " * len(found[0]), text)
        self.text = COMMENT.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)

    def line_at(self, start: int, text: str = "") -> Line:
        index = bisect_right(self._starts, start) - 1
        return Line(self._lines[index].number, text.replace("\n", " "), start - self._starts[index])

    def rows_in(self, pattern: re.Pattern[str], start: int, stop: int) -> list[Line]:
        """Every match is a row. Anything else between them is a slip that may hide a row."""
        rows = []
        for row in [*pattern.finditer(self.text, start, stop), None]:
            if stray := NOT_A_GAP.search(self.text, start, row.start() if row else stop):
                raise self.slip(stray.start())
            if row:
                rows.append(self.line_at(row.start(1), row[1]))
                start = row.end()
        return rows

    def slip(self, at: int) -> InputError:
        message = _(
            "this is not part of a row. Check its brackets and quotes, and write out every cell."
        )
        return self.line_at(at).error(message)

    def nested_arrays(self) -> list[tuple[int, int]]:
        """The inside of each array of arrays that could be a maze."""
        spans, start = [], 0
        while opening := OPENING.search(self.text, start):
            closing = CLOSING.search(self.text, opening.end())
            start = closing.end() if closing else len(self.text)
            inside = self.text[opening.end() : start]
            if HAS_ARRAY.search(inside) and "-1" not in inside:  # With -1, they are directions.
                spans.append((opening.end(), start))
        return [span for span in spans if not SPARE.fullmatch(self.text, *span)] or spans


def unwrap(lines: list[Line]) -> list[Line] | None:
    """One Line for each row of the array in these lines, or None if there is no array."""
    text = "\n".join(line.text for line in lines)
    if not any(bracket in text for bracket in "[{("):
        return None
    check_size(1, text.count(",") - len(lines) - 1000, lines[0])
    code = Code(lines, text)
    text = code.text
    if not HAS_ARRAY.search(text):
        return None
    if spans := code.nested_arrays():
        if len(spans) > 1:
            raise second_maze(code.line_at(spans[1][0]))
        if more := MORE_ROWS.match(text, spans[0][1]):
            raise code.slip(more.start(1))
        return code.rows_in(GROUP, *spans[0])

    groups = [group for group in GROUP.finditer(text) if HAS_ARRAY.match(group[0])]
    largest = max(groups, key=lambda group: len(group[1]), default=None)
    if largest is None:
        return None
    if len(STRING.findall(largest[1])) >= LEAST_STRINGS:
        return code.rows_in(STRING, *largest.span(1))
    if "\n" in largest[1].strip():  # A flat array, with a row on each line.
        return code.rows_in(re.compile(r"(\S[^\n]*)"), *largest.span(1))
    # A row on each line, as print(row) gives; or else only a remark, such as "From (1, 1)".
    printed = [group for group in groups if group[0][0] != "(" or group[1].count(",") > 1]
    if len(printed) < 2:
        return None
    above = text[: printed[0].start()].rstrip()
    if above.endswith(",") and above[:-1].rstrip()[-1:].isdigit():  # The first row lost a bracket.
        raise code.slip(len(above) - 1)
    if more := MORE_ROWS.match(text, printed[-1].end() - 1):
        raise code.slip(more.start(1))
    return code.rows_in(GROUP, printed[0].start(), printed[-1].end())


def with_floor_written(rows: list[Line]) -> list[Line]:
    """Within quotes, a space at the edge of the maze is surely floor. Write it so."""
    if is_table(rows):
        return [row._replace(text=re.sub(r"""(["']) \1""", r"\1_\1", row.text)) for row in rows]
    if is_spaced_out([row.text.rstrip() for row in rows]):
        return rows
    return [row._replace(text=row.text.replace(" ", "_")) for row in rows]
