"""Rows whose cells have spaces, commas, semicolons or tabs between them."""

import re
from collections import Counter
from itertools import islice

from ...support.jobs import checkpoint
from ...support.language import _
from ..char_grid import BOTTOM, LEFT, RIGHT, TOP, CharGrid, Line, check_size, wrong_length
from ..remarks import no_maze
from .drawing import WRITTEN_FLOORS

SAMPLE = 50  # Rows enough to tell a table from a drawing.
LONG_LINE = 100_000
WHOLE_NUMBER = re.compile(r"(\d)(?:\.0*)?(?:[eE]\+00)?")
SPACED_NUMBERS = re.compile(r"\s*(?:[^\s](?:\.0*(?:e\+00)?)?(?:\s+|$)){2,}")


def is_table(lines: list[Line]) -> bool:
    lines = list(islice((line for line in lines if not line.is_blank), SAMPLE))
    if sum(
        line.text.strip(" ").count("\t") > 1 and not re.search(r"\S\S", line.text[:200])
        for line in lines
    ) * 2 > len(lines):
        return True  # From a spreadsheet, where most cells may be empty.
    texts = [line.text[:200].strip() for line in lines]
    separated = sum(
        separator(text) is not None
        or bool(re.search(r"\d", text) and SPACED_NUMBERS.fullmatch(text.rpartition(" ")[0] + " 0"))
        for text in texts
    )
    return separated * 2 > len(texts)


def separator(text: str) -> str | None:
    """What separates a row's cells; None stands for any run of spaces."""
    if "\t" in text and " " in text.strip() and not re.search("[,;]", text):
        return None
    return next((char for char in ",;\t" if char in text), None)


def read_table(typed: list[Line]) -> CharGrid:
    filled = [index for index, line in enumerate(typed) if not line.is_blank]
    if not filled:
        raise no_maze()
    lines = [line for line in typed[filled[0] : filled[-1] + 1] if line.text.strip(" \f")]
    middle = lines[len(lines) // 2]
    # A first rough look, so that a huge file that is no maze is not read to its end.
    if len(middle.text) > LONG_LINE:
        head = middle.text[:LONG_LINE]
        read_row(middle._replace(text=head.rpartition(separator(head) or " ")[0]))
    check_size(len(lines) * 9 // 10, len(middle.text.split(separator(middle.text))), middle)
    rows: list[str] = []
    cells = 0
    for line in lines:
        checkpoint(len(rows) / len(lines))
        rows.append(read_row(line))
        cells += len(rows[-1].strip())
        check_size(1, cells, line)

    # An empty cell is floor, unless the file writes its floor out: then it is only padding.
    writes_floor = any("0" in row for row in rows)
    if writes_floor:
        lines = [line for line, row in zip(lines, rows, strict=True) if row.strip()]
        rows = [row for row in rows if row.strip()]
    lengths = Counter(len(row.rstrip()) for row in rows)
    width = lengths.most_common(1)[0][0] if writes_floor else max(lengths)
    margin = min((len(row) - len(row.lstrip()) for row in rows if row.strip()), default=0)
    check_size(len(rows), width - margin, lines[0])
    for line, row in zip(lines, rows, strict=True):
        if not len(row.rstrip()) <= width <= len(row):
            raise wrong_length(line, len(row.rstrip()) - margin, width - margin)
    kept = list(range(margin, width))
    has_spare_column = len(rows[0]) > width
    is_blank_floor = not any(char in row for row in rows for char in WRITTEN_FLOORS)
    if writes_floor and " " in rows[0][margin:width]:
        kept = [col for col in kept if any(row[col] != " " for row in rows)]
    is_whole = len(kept) == width - margin
    rows = [row[margin:width] if is_whole else "".join(row[col] for col in kept) for row in rows]
    has_margin = {
        TOP: any(line.text.strip(" ") for line in typed[: filled[0]]),
        BOTTOM: any(line.text.strip(" ") for line in typed[filled[-1] + 1 :]),
        LEFT: margin > 0,
        RIGHT: has_spare_column,
    }
    margins = [side for side in has_margin if has_margin[side] and is_blank_floor]
    return CharGrid(
        rows, lambda row, col: (lines[row], column_of(lines[row], kept[col])), margins=margins
    )


def read_row(line: Line) -> str:
    between = separator(line.text)
    text = line.text.rstrip("; \t") if between == "," else line.text
    cells = (text.replace(" ", "") if between else text).split(between)
    row = "".join(cells)
    if len(row) == len(cells) and "" not in cells:
        return row
    cells = [bare(cell) for cell in text.split(between)]
    for col, cell in enumerate(cells):
        if len(cell) > 1:
            message = _("“{cell}” is not one cell. Put one digit or letter between separators.")
            raise line.error(message.format(cell=cell[:20]), column_of(line, col))
    return "".join(cells)


def bare(cell: str) -> str:
    """A cell without its quotes or its `.0`; a space if it is empty."""
    cell = cell.strip().strip("\"'").strip()
    number = WHOLE_NUMBER.fullmatch(cell) if len(cell) > 1 else None
    return number[1] if number else cell or " "


def column_of(line: Line, col: int) -> int:
    between = separator(line.text)
    cells = re.finditer(f"(?:^|{between}) *()" if between else r"(?<!\S)()\S", line.text)
    return next((cell.start(1) for index, cell in enumerate(cells) if index == col), 0)
