"""Changing a program by whole pieces and blocks. One that Python could read, it still can."""

import re
from itertools import count
from typing import NamedTuple

from ..programs.outline import HOLE, INDENT, LEAVES, Outline
from ..programs.source import syntax_error
from ..support.errors import InputError
from ..support.language import _
from .code import Code
from .pieces import (
    AND,
    ASK,
    DIRECTION_WORDS,
    ELSE,
    MOVE_WORDS,
    NEW_FUNCTION,
    NOT,
    ONE_MORE,
    RETURN_IT,
    Piece,
    directions_at,
)

CONDITION = re.compile(r"\s*(?:if|elif|while) +(.*):$")
QUESTIONS = re.compile(r"(?<= )(?!and |or )\S.*?(?= and | or |$)")
# These pieces go round a function's call of itself, which is the first group.
WRAPS = {
    RETURN_IT: re.compile(r"\s+((\w+)\(.*\))"),
    ONE_MORE: re.compile(r"\s+return ((\w+)\(.*\))"),
}
OPENS_THE_MAZE = re.compile(r"(\w+ = )?level\(")
NUMBERS = [str(number) for number in range(1, 13)]


class Spot(NamedTuple):
    """Where something would land: above a row, or with `span`, in place of a part of it."""

    row: int
    indent: int
    span: tuple[int, int] | None = None


class Choice(NamedTuple):
    """A part of a line that can be changed by a click, and what it could become."""

    row: int
    span: tuple[int, int]
    options: list[str]


def spot_at_caret(code: Code, piece: Piece) -> Spot:
    outline, (row, column) = code.outline, code.place_of(code.selection[0])
    line = outline.lines[row]
    if piece == AND and line.is_hole and row:  # The caret went on when the question was filled in.
        row -= 1
    if spot := spot_within(outline, piece, row, column):
        return spot
    if line.is_hole or not code.lines[row].strip():
        return spot_above(outline, row, line.indent)
    if not line.code:  # A comment says what is to come below it.
        return spot_above(outline, row + 1, line.indent)
    first = row if line.is_statement else outline.statement_before(row) or 0
    indent, around = outline.lines[first].indent, outline.headers_round(first + 1)[1:2]
    if outline.lines[first].first_word in LEAVES and around:  # Nothing can run after it.
        header = outline.lines[around[0]]
        indent = indent if header.first_word == "def" else header.indent
    return spot_above(outline, outline.end_of_statement(first), indent)


def spot_within(outline: Outline, piece: Piece, row: int, column: int) -> Spot | None:
    """The hole, or else the question, on this row that the piece would take the place of."""
    line = outline.lines[row]
    if call := piece in WRAPS and WRAPS[piece].fullmatch(line.code):
        headers = (outline.lines[header].code for header in outline.headers_round(row, line.indent))
        if any(f"def {call[2]}(" in header for header in headers):
            return Spot(row, line.indent, call.span(1))
    if not piece.is_value or line.is_hole:
        return None
    condition = CONDITION.match(line.code)
    if piece == AND:
        return Spot(row, line.indent, (condition.end(1),) * 2) if condition else None
    if line.holes:
        hole = min(line.holes, key=lambda hole: abs(hole + 1 - column))
        return Spot(row, line.indent, (hole, hole + len(HOLE)))
    if condition and not piece.is_statement:
        parts = [part.span() for part in QUESTIONS.finditer(line.code, *condition.span(1))]
        nearest = next((span for span in parts if column <= span[1]), parts[-1] if parts else None)
        return Spot(row, line.indent, nearest)
    return None


def spot_above(outline: Outline, row: int, wanted_indent: int) -> Spot:
    for line in outline.lines[row:]:
        if line.is_statement or not line.code:
            break
        row += 1
    return Spot(row, min(outline.indents_before(row), key=lambda each: abs(each - wanted_indent)))


def place(code: Code, piece: Piece, spot: Spot) -> None:
    outline, lines = code.outline, list(code.lines)
    near = directions_at(outline, spot.row, spot.indent)
    text = piece.code.replace("RIGHT", near[0]) if near else piece.code
    if spot.span:
        start, stop = spot.span
        old = lines[spot.row][start:stop]
        if piece == NOT and old != HOLE:
            text = old.removeprefix("not ") if old.startswith("not ") else f"not {old}"
        elif piece in WRAPS:
            text = text.replace(HOLE, old)
        elif piece == AND:
            text = " " + text
        lines[spot.row] = lines[spot.row][:start] + text + lines[spot.row][stop:]
        commit(code, lines, spot.row)
        return
    if piece == AND:
        raise InputError(_("Put “and” on a line that asks a question, such as an if."))
    opening = (n for n, line in enumerate(outline.lines) if OPENS_THE_MAZE.match(line.code))
    if (first := next(opening, -1)) >= spot.row and not spot.indent:
        spot = spot_above(outline, outline.end_of_statement(first), 0)
    if piece == ELSE:
        spot = spot_for_else(outline, spot)
    elif not piece.is_statement:
        text = f"if {text}:" if piece.group == ASK else f"return {text}"
    names = (NEW_FUNCTION + (f"_{number}" if number > 1 else "") for number in count(1))
    if text.startswith("def "):
        if around := outline.headers_round(spot.row, spot.indent):  # In there it would be hidden.
            spot = Spot(outline.end_of_block(around[-1], with_else=True), 0)
        text = text.replace(NEW_FUNCTION, next(name for name in names if name not in code.text))
    block = [text, " " * INDENT + HOLE] if text.endswith(":") else [text]
    commit(code, *inserted(lines, block, spot, takes_the_place=piece != ELSE))


def spot_for_else(outline: Outline, spot: Spot) -> Spot:
    """After the nearest `if` that has no `else` yet."""
    is_on_a_hole = spot.row < len(outline.lines) and outline.lines[spot.row].is_hole
    for row in outline.headers_round(spot.row + is_on_a_hole):
        line, stop = outline.lines[row], outline.end_of_block(row)
        if line.first_word in ("if", "elif") and stop == outline.end_of_block(row, with_else=True):
            return Spot(stop, line.indent)
    raise InputError(_("An else needs an if just above it."))


def inserted(
    lines: list[str], block: list[str], spot: Spot, takes_the_place: bool = True
) -> tuple[list[str], int]:
    """The lines with the block in them, in place of any hole there; and its first row."""
    row, block = spot.row, [" " * spot.indent + line if line.strip() else line for line in block]
    hole = " " * spot.indent + HOLE
    if any(line.startswith("\t") for line in lines):
        hole, *block = (with_tabs(line) for line in (hole, *block))
    if takes_the_place and lines[row - 1 : row] == [hole]:
        row -= 1
    old = lines[row] if row < len(lines) else ""
    is_replaced = takes_the_place and (old == hole or old.isspace())
    return [*lines[:row], *block, *lines[row + is_replaced :]], row


def with_tabs(line: str) -> str:
    text = line.lstrip(" ")
    return "\t" * ((len(line) - len(text)) // INDENT) + text


def rows_of_block(outline: Outline, row: int) -> range:
    line = outline.lines[row]
    if line.code and not line.is_statement:
        row = outline.statement_before(row) or 0
    return range(row, outline.end_of_block(row, with_else=True) if line.code else row + 1)


def without(lines: list[str], rows: range) -> list[str]:
    return lines[: rows.start] + lines[rows.stop :] or [""]


def spot_for_block(code: Code, rows: range, row: int, wanted_indent: int) -> Spot:
    """Where a dragged block would land. Its row counts the lines as they are without the block."""
    row = row if row <= rows.start else max(rows.start, row - len(rows))
    return spot_above(Outline(without(code.lines, rows)), row, wanted_indent)


def move_block(code: Code, rows: range, spot: Spot | None) -> None:
    """With no spot, it is deleted."""
    lines, row = without(code.lines, rows), rows.start
    if spot:
        indent = code.outline.lines[rows.start].indent
        block = [
            re.sub(r"^[ \t]+", lambda margin: margin[0].expandtabs(INDENT), line)
            for line in code.lines[rows.start : rows.stop]
        ]
        block = [re.sub(rf"^ {{,{indent}}}", "", line) for line in block]
        lines, row = inserted(lines, block, spot)
    outline = Outline(lines)
    for header in reversed(range(len(lines))):  # A block that has lost all its lines gets a hole.
        line = outline.lines[header]
        if line.is_statement and outline.is_header(header):
            stop = outline.end_of_statement(header)
            if outline.end_of_block(header) == stop:
                lines.insert(stop, " " * (line.indent + INDENT) + HOLE)
                row += stop <= row and spot is not None
    commit(code, lines, min(row, len(lines) - 1))


def choice_at(code: Code, row: int, column: int) -> Choice | None:
    line, word = code.outline.lines[row], code.word_at(row, column)
    near = directions_at(code.outline, row, line.indent)
    for move in re.finditer(rf"\b(?:{'|'.join(MOVE_WORDS)})\(()\)", line.code):
        if abs(move.start(1) - 0.5 - column) < 1:
            return Choice(row, move.span(1), NUMBERS)
    if word is None:
        return None
    if word[0].isdecimal() and "." not in line.code[max(0, word.start() - 1) : word.end() + 1]:
        return Choice(row, word.span(), NUMBERS)
    if word[0] in MOVE_WORDS and line.code[word.end() :].startswith("("):
        return Choice(row, word.span(), list(MOVE_WORDS))
    is_given = line.code[: word.start()].endswith("(") and line.first_word != "def"
    if word[0] in DIRECTION_WORDS or (word[0] in near and is_given):
        return Choice(row, word.span(), [*DIRECTION_WORDS, *near])
    return None


def choose(code: Code, choice: Choice, option: str) -> None:
    start = code.index_at(choice.row, 0)
    code.replace(start + choice.span[0], start + choice.span[1], option)
    code.press("end")


def commit(code: Code, lines: list[str], row: int) -> None:
    """Make the change, and put the caret on the next hole in that block, or else after the row."""
    text = "\n".join(lines)
    if text == code.text:
        return
    if syntax_error(text) and not syntax_error(code.text):
        if "return" in lines[row].split():
            raise InputError(_("A return only works inside a def."))
        raise InputError(_("Python could not read the program with that there."))
    code.replace(0, len(code.text), text)
    hole = code.outline.first_hole(row)
    if hole and hole[0] < rows_of_block(code.outline, row).stop:
        code.select_hole(*hole)
    else:
        end = len(code.outline.lines[row].code) or len(lines[row])  # Before any comment.
        code.move_to(code.index_at(row, end))
