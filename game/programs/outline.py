"""The shape of a program, read from its lines alone, so that a broken one has a shape too."""

import re
from functools import lru_cache
from typing import NamedTuple

INDENT = 4
DEEPEST = 99  # An indent that is inside every block still open.
HOLE = "..."  # Real Python, which stands for whatever is still missing.
OPENING, CLOSING = "([{", ")]}"
TOKEN = re.compile(r"""#.*|"{3}|'{3}|"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?""")
HOLES = re.compile(r"(?<![.\[])\.\.\.(?![.\]])")
OPENERS = ("if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with")
LEAVES = ("return", "break", "continue")
CARRIES_ON = re.compile(r"(else|elif|except|finally)\b")


class Line(NamedTuple):
    code: str  # With comments left out, and each character of a string turned into a quote mark.
    indent: int
    is_statement: bool  # Not blank, not only a comment, and not the rest of an earlier line.
    open_quote: str  # Of a string that began on an earlier line.

    @property
    def first_word(self) -> str:
        word = re.match(r"\s*(\w+)", self.code)
        return word[1] if word else ""

    @property
    def holes(self) -> list[int]:
        return [hole.start() for hole in HOLES.finditer(self.code)] if HOLE in self.code else []

    @property
    def is_hole(self) -> bool:
        return self.code.strip() == HOLE


def indent_of(text: str) -> str:
    """The spaces and tabs that a line begins with."""
    return text[: len(text) - len(text.lstrip())]


@lru_cache(maxsize=20_000)
def scan(text: str, quote: str) -> tuple[str, int, str, int]:
    """A line's code and indent, any string that it leaves open, and the brackets that it does."""
    code = ""
    while len(code) < len(text):
        if quote:
            end = text.find(quote, len(code))
            stop, quote = (len(text), quote) if end < 0 else (end + 3, "")
            code = code.ljust(stop, '"')
        elif (token := TOKEN.search(text, len(code))) is None or token[0][0] == "#":
            code += text[len(code) : token.start() if token else None]
            break
        else:
            code = (code + text[len(code) : token.start()]).ljust(token.end(), '"')
            quote = token[0] if token[0] in ('"""', "'''") else ""
    opened = sum(map(code.count, OPENING)) - sum(map(code.count, CLOSING))
    return code.rstrip(), len(indent_of(text).expandtabs(INDENT)), quote, opened


shared_line = lru_cache(maxsize=20_000)(Line)  # A key changes one line; the rest need not be new.


class Outline:
    def __init__(self, texts: list[str]) -> None:
        self.lines: list[Line] = []
        quote, brackets, began_at, is_joined = "", 0, 0, False
        for text in texts:
            code, indent, next_quote, opened = scan(text, quote)
            # A bracket that was never closed must not swallow the rest of the program.
            if brackets > 0 and code and indent <= began_at and code.lstrip()[0] not in CLOSING:
                brackets = 0
            is_statement = bool(code) and not (quote or brackets > 0 or is_joined)
            if is_statement:
                brackets, began_at = 0, indent
            self.lines.append(shared_line(code, indent, is_statement, quote))
            quote, brackets, is_joined = next_quote, brackets + opened, code.endswith("\\")

    @property
    def has_lost_its_indents(self) -> bool:
        """A function that makes choices, and not one line that starts with a space."""
        statements = [line for line in self.lines if line.is_statement]
        words = [line.first_word for line in statements]
        is_involved = "return" in words and sum(word in OPENERS for word in words) > 2
        return is_involved and not any(line.indent for line in statements)

    def statement_before(self, row: int) -> int | None:
        return next((r for r in range(row - 1, -1, -1) if self.lines[r].is_statement), None)

    def statement_from(self, row: int) -> int | None:
        return next((r for r in range(row, len(self.lines)) if self.lines[r].is_statement), None)

    def end_of_statement(self, row: int) -> int:
        """The row after its last line."""
        following = self.statement_from(row + 1) or len(self.lines)
        return next((r + 1 for r in range(following - 1, row, -1) if self.lines[r].code), row + 1)

    def is_header(self, row: int) -> bool:
        return self.lines[self.end_of_statement(row) - 1].code.endswith(":")

    def follows_a_stray_word(self, row: int) -> bool:
        """As in `if at_goal(): then`, which Python takes for a whole block."""
        above = self.statement_before(row)
        if above is None or self.lines[above].first_word not in OPENERS:
            return False
        return bool(re.search(r": *(?!(return|break|continue|pass)$)\w+$", self.lines[above].code))

    def end_of_block(self, row: int, with_else: bool = False) -> int:
        """The row after the last line that belongs to a statement."""
        indent, stop = self.lines[row].indent, row + 1
        for number in range(row + 1, len(self.lines)):
            line = self.lines[number]
            if line.is_statement and line.indent <= indent:
                is_else = line.indent == indent and CARRIES_ON.match(line.code.lstrip())
                if not (with_else and is_else):
                    break
            if line.code:
                stop = number + 1
        return stop

    def headers_round(self, row: int, indent: int = DEEPEST) -> list[int]:
        """The rows of the blocks that a line here, with that indent, is in; innermost first."""
        headers = []
        for number in range(row - 1, -1, -1):
            if indent == 0:
                break
            if self.lines[number].is_statement and self.lines[number].indent < indent:
                headers.append(number)
                indent = self.lines[number].indent
        return headers

    def if_for(self, row: int) -> int | None:
        """The nearest `if` whose block reaches down to this row, so that an `else` could follow."""
        headers = self.headers_round(row)
        return next((r for r in headers if self.lines[r].first_word in ("if", "elif")), None)

    def indents_before(self, row: int) -> list[int]:
        """The indents that a new statement could have, just above this row."""
        above, below = self.statement_before(row), self.statement_from(row)
        least = 0 if below is None else self.lines[below].indent
        if above is None:
            return [0]
        indent = self.lines[above].indent
        if self.is_header(above):
            return [least if least > indent else indent + INDENT]
        if below is not None and CARRIES_ON.match(self.lines[below].code.lstrip()):
            least += 1
        outer = (self.lines[header].indent for header in self.headers_round(above, indent))
        return sorted(each for each in (indent, *outer) if each >= least) or [indent]

    def first_hole(self, from_row: int = 0) -> tuple[int, int] | None:
        rows = range(from_row, len(self.lines))
        return next(((row, holes[0]) for row in rows if (holes := self.lines[row].holes)), None)

    def partner(self, row: int, column: int, reach: int = 60) -> tuple[int, int] | None:
        """Where the bracket that matches this one is."""
        bracket = self.lines[row].code[column : column + 1]
        if not bracket or bracket not in OPENING + CLOSING:
            return None
        way, depth = 1 if bracket in OPENING else -1, 0
        for number in range(row, row + way * reach, way):
            if not 0 <= number < len(self.lines):
                break
            for place, char in list(enumerate(self.lines[number].code))[::way]:
                if number != row or (place - column) * way >= 0:
                    depth += (char in OPENING) - (char in CLOSING)
                    if depth == 0:
                        is_pair = {bracket, char} in map(set, ("()", "[]", "{}"))
                        return (number, place) if is_pair else None
        return None
