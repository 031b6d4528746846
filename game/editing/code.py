"""Python that is being edited: indentation, comments and names to complete."""

import keyword
import re
from collections.abc import Callable
from functools import partial

from ..programs.outline import CARRIES_ON, HOLE, INDENT, LEAVES, OPENERS, Outline, indent_of
from ..support.text import CONTROLS
from .glossary import GLOSSARY
from .text import Text

ENDS_A_BLOCK = (*LEAVES, "pass")
HAS_A_BODY = re.compile(r":|(\)|\belse\b)[\s：;]*(?!(and|or|in|is|not|if)\b)\w")
MOST_COMPLETIONS = 4
LONGEST_STARTER = 30


class Code(Text):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self._outline = text, Outline(self.lines)
        self._indented: tuple[int, str] | None = None  # A row that Enter has indented, and how.
        self._spaced_by_hand: int | None = None  # A row whose spaces were typed.
        self._typed_at: tuple[int, str] | None = None

    @property
    def outline(self) -> Outline:
        if self._outline[0] != self.text:
            self._outline = self.text, Outline(self.lines)
        return self._outline[1]

    @property
    def row(self) -> int:
        return self.place_of(self.caret)[0]

    @property
    def before_caret(self) -> str:
        row, column = self.place_of(self.caret)
        return self.lines[row][:column]

    def type(self, text: str) -> None:
        """Whoever copies a printed line types its spaces too, and those replace our own."""
        row, line = self.row, self.lines[self.row]
        is_as_indented = self._indented == (row, indent_of(line))
        if text.isspace() and (
            not self.before_caret or (is_as_indented and self.before_caret.isspace())
        ):
            self._spaced_by_hand = row
            if is_as_indented:
                self.select(self.index_at(row, 0), self.caret)
                self._indented = None
        if text == ":" and not self.selected and line[len(self.before_caret) :] == ":":
            self.select(self.caret, self.caret + 1)  # A piece has brought its own.
        super().type(text)
        if text == ":" and is_as_indented and CARRIES_ON.match(line.lstrip()):
            self._line_up_with_its_if(row)
        self._typed_at = self.caret, self.text

    def cleaned(self, text: str) -> str:
        return CONTROLS.sub("", re.sub(r"\r\n?", "\n", text))

    def edits(self) -> dict[str, Callable[[], None]]:
        edits = super().edits()
        edits |= dict.fromkeys(("return", "shift+return"), self._new_line)
        # On many keyboards, / needs Shift, and then the key goes by its other sign.
        edits |= dict.fromkeys(("ctrl+/", "ctrl+shift+7", "ctrl+shift+:"), self._toggle_comment)
        edits |= {"tab": self._tab, "shift+tab": partial(self._change_lines, dedented)}
        spaces = len(self.before_caret)
        if not self.selected and spaces and not self.before_caret.strip(" "):
            first = self.caret - (spaces % INDENT or INDENT)
            edits["backspace"] = partial(self.replace, first, self.caret, "")
        return edits

    def completions(self) -> list[str]:
        """The names that the word being typed could become."""
        if self._typed_at != (self.caret, self.text):
            return []
        row, column = self.place_of(self.caret)
        code = self.outline.lines[row].code
        word = re.search(r"(?<![\w.])[^\W\d]\w+$", code[:column]) if len(code) >= column else None
        if not word or keyword.iskeyword(word[0]) or re.match(r"\w", code[column:]):
            return []
        start = word[0].lower()
        lines = (line.code for line in self.outline.lines if start in line.code.lower())
        own = sorted(name for code in lines for name in re.findall(r"(?<![\w.])\w+", code))
        own.remove(word[0])
        names = [n for n in dict.fromkeys([*GLOSSARY, *own]) if n.lower().startswith(start)]
        if word[0] in names:
            return []
        names = [name for name in names if not keyword.iskeyword(name) and name != "mazeball"]
        return sorted(names, key=lambda name: not name.startswith(word[0]))[:MOST_COMPLETIONS]

    def dismiss_completions(self) -> None:
        self._typed_at = None

    def move_to_where_work_begins(self) -> None:
        """A starter's last remark says what comes next. A long program is read from the top."""
        lines = self.outline.lines
        remarks = [
            row for row, line in enumerate(lines) if "#" in self.lines[row][len(line.code) :]
        ]
        row = 0 if len(lines) > LONGEST_STARTER else remarks[-1] if remarks else len(lines) - 1
        if row == len(lines) - 2 and not self.lines[-1] and not self.lines[row].startswith(" "):
            row += 1
        # Not in the remark itself, and before any colon, after which a question cannot go on.
        column = len(lines[row].code.removesuffix(":")) or lines[row].indent
        self.move_to(self.index_at(row, column) if row else 0)

    def select_hole(self, row: int, column: int) -> None:
        self.select(self.index_at(row, column), self.index_at(row, column + len(HOLE)))

    def complete(self, name: str) -> None:
        typed = re.findall(r"\w*", self.before_caret[::-1])[0]
        self.replace(self.caret - len(typed), self.caret, name)

    def word_at(self, row: int, column: int) -> re.Match[str] | None:
        words = re.finditer(r"\w+", self.outline.lines[row].code)
        return next((word for word in words if word.start() <= column < word.end()), None)

    def _tab(self) -> None:
        if names := self.completions():
            self.complete(names[0])
        elif self.selected or self.before_caret.strip():
            self._change_lines(lambda line: " " * INDENT + line if line else line)
        else:
            if self.outline.lines[self.row - 1].first_word in ENDS_A_BLOCK:
                self._indented = None  # Enter stepped out of the block, and this steps back in.
            self.type(" " * (INDENT - len(self.before_caret) % INDENT))

    def _new_line(self) -> None:
        row, column = self.place_of(self.caret)
        if not self.selected and self.outline.lines[row].code[column:] == ":":
            self.move_to(self.index_at(row, len(self.lines[row])))  # A colon stays with its line.
        start, stop = self.selection
        row, column = self.place_of(start)
        line, code = self.lines[row], self.outline.lines[row].code[:column].rstrip()
        below = self.outline.lines[row + 1 : row + 2]
        is_after_header = line.endswith(":") and column == len(line) and start == stop
        if is_after_header and below and below[0].is_hole:
            self.select_hole(row + 1, below[0].holes[0])
            return
        indent = indent_of(line)[:column]
        if not line.strip():  # An empty line ends the block, as it does in print.
            start, indent = start - column, ""
        elif code.endswith(":") or self._lacks_its_colon(row, code):
            indent += "\t" if "\t" in indent else " " * INDENT
        elif self._spaced_by_hand == row and start == self.index_at(row, len(line)):
            indent = ""  # The next line's spaces will be typed too, if it has any.
        elif code and self.outline.lines[row].first_word in ENDS_A_BLOCK:
            indent = dedented(indent)
        if code:
            stop += len(re.findall(" *", self.text[stop : stop + 200])[0])
        self.replace(start, stop, "\n" + indent)
        self._indented = (row + 1, indent) if indent else None
        self._spaced_by_hand = None

    def _lacks_its_colon(self, row: int, code: str) -> bool:
        line = self.outline.lines[row]
        is_whole = line.is_statement and code == line.code and code.count("(") <= code.count(")")
        return is_whole and line.first_word in OPENERS and not HAS_A_BODY.search(code)

    def _line_up_with_its_if(self, row: int) -> None:
        outline = self.outline
        indent, headers = outline.lines[row].indent, outline.headers_round(row)
        for header in (outline.lines[number] for number in headers):
            if header.first_word in ("if", "elif", "try", "except") and header.indent <= indent:
                start, caret = self.index_at(row, 0), self.caret - indent + header.indent
                if self.lines[row].startswith(" " * indent):
                    self.replace(start + header.indent, start + indent, "", "typing")
                    self.move_to(caret)
                return

    def _toggle_comment(self) -> None:
        filled = [line for line in self.lines[self._selected_rows()] if line.strip()]
        if all(line.lstrip().startswith("#") for line in filled):
            self._change_lines(lambda line: re.sub("# ?", "", line, count=1))
            return
        at = min(len(indent_of(line)) for line in filled)
        self._change_lines(lambda line: f"{line[:at]}# {line[at:]}" if line.strip() else line)

    def _selected_rows(self) -> slice:
        start, stop = self.selection
        return slice(self.place_of(start)[0], self.place_of(max(start, stop - 1))[0] + 1)

    def _change_lines(self, change: Callable[[str], str]) -> None:
        rows, caret, had_selection = self._selected_rows(), self.caret, bool(self.selected)
        old, start = "\n".join(self.lines[rows]), self.index_at(rows.start, 0)
        new = "\n".join(map(change, self.lines[rows]))
        if new != old:
            self.replace(start, start + len(old), new)
            if had_selection:
                self.select(start, start + len(new))
            else:
                self.move_to(max(start, caret + len(new) - len(old)))


def dedented(line: str) -> str:
    return re.sub(rf"^(\t| {{1,{INDENT}}})", "", line)
