"""Slips of indenting: a line, or a whole block, that starts too far left or right."""

from collections.abc import Iterator

from ..outline import INDENT, LEAVES, Outline
from ..source import MOVES
from .edit import LONGEST_BLOCK, Edit, Step

LOOPS = {"for", "while"}
BLOCK_SLIPS = {
    "needs-indent": "block-needs-indent",
    "extra-indent": "block-extra-indent",
    "belongs-inside": "block-belongs-inside",
    "belongs-outside": "block-belongs-outside",
}


class Indents:
    def __init__(self, lines: list[str], outline: Outline) -> None:
        self.lines, self.outline = lines, outline

    def edits(self, row: int, edit: Edit, are_legal: bool = False) -> Iterator[Edit]:
        """`are_legal` if Python can read the program as it stands."""
        for moved in self._of_one_line(row, edit, are_legal):
            yield moved
            if not edit.steps and moved.steps[0].slip in BLOCK_SLIPS:
                yield from self._with_lines_below(row, moved, are_legal)
        if not (edit.steps or are_legal):
            yield from self._nested(row)

    def may_lack_a_line(self, row: int) -> bool:
        """Whether this line may be in the right place, and one above it has not been written."""
        outline, word = self.outline, self.outline.lines[row].first_word
        above = outline.statement_before(row)
        if word in ("else", "elif"):
            return outline.if_for(row) is None
        if above is None or not outline.is_header(above):
            return outline.follows_a_stray_word(row)
        header = outline.lines[above]
        is_own = any(line.code.startswith(f"def {word}(") for line in outline.lines)
        if self._follows_a_gap(row) or (is_own and outline.lines[row].indent < header.indent):
            return True
        if word in MOVES and header.code.strip().startswith("if can_go("):
            return False  # Nothing else is as likely to go there.
        if header.first_word == "def":
            return word == "def" or header.code.strip().startswith(f"def {word}(")
        usual = ("for", "while") if word in ("return", "break", "continue") else ("if",)
        return header.first_word in usual or header.first_word == word == "while"

    def _of_one_line(self, row: int, edit: Edit, are_legal: bool) -> Iterator[Edit]:
        """The same line, starting further left or further right."""
        outline, text = self.outline, edit.text.lstrip(" \t")
        old, own = start_of(edit.text), outline.lines[row].indent
        nearby = [outline.statement_before(row), outline.statement_from(row + 1)]
        rows = [*outline.headers_round(row), *(r for r in nearby if r is not None)]
        starts = {start_of(self.lines[r]) for r in rows}
        unit = min((start for start in starts if start), key=len, default=" " * INDENT)
        unit = unit if unit in ("\t", "  ") and unit != old else " " * INDENT
        for start in sorted({"", *starts, *(start + unit for start in starts)} - {old}):
            width = len(start.expandtabs(INDENT))
            slip = "needs-indent" if width > own else "extra-indent"
            if are_legal and width > own + INDENT and self._follows_a_gap(row):
                continue  # Nobody strays that far by accident.
            if are_legal:
                slip = "belongs-inside" if width > own else "belongs-outside"
            elif width == own or own % len(unit.expandtabs(INDENT)):
                slip = "tabs" if width == own else "uneven-indent"
            cost = 0.7 + 0.08 * abs(width - own) + 0.6 * bool(len(start) % len(unit))
            # A block's first line that is two steps in is odder than the lines that disagree.
            cost -= 0.5 * (own == width + len(unit) and self._opens_a_block(row, width - len(unit)))
            # One that is just one step in is right, whatever those below it say.
            cost += 0.5 * (
                not are_legal and width > own and self._opens_a_block(row, own - len(unit))
            )
            step = Step(slip, str(own), str(width))
            yield Edit(start + text, edit.cost + cost, (*edit.steps, step))

    def _with_lines_below(self, row: int, moved: Edit, are_legal: bool) -> Iterator[Edit]:
        """The same move, for each run of lines that could be one block with it."""
        outline, (step,) = self.outline, moved.steps
        old, new = start_of(self.lines[row]), start_of(moved.text)
        is_a_move = outline.lines[row].first_word in MOVES and not self._follows_a_gap(row)
        may_lack_a_header = step.slip == "extra-indent" and not is_a_move
        texts, natural, odd = [moved.text], 0, 0
        for last in range(row + 1, min(row + LONGEST_BLOCK, len(self.lines))):
            text, line = self.lines[last], outline.lines[last]
            if line.is_statement and not text.startswith(old):
                return
            stays = line.open_quote or not text.strip() or not text.startswith(old)
            texts.append(text if stays else new + text.removeprefix(old))
            if not line.code or line.code.endswith(":"):
                continue
            if not may_lack_a_header and self._ends_a_paragraph(last, old):
                natural += 1
                cost = 0.05 + 0.1 * natural
            else:  # Dear enough to be offered only if the program then works.
                odd += 1
                cost = 0.4 + 0.1 * min(odd, 9)
            spaces = str(abs(int(step.new) - int(step.old)))
            block = Step(BLOCK_SLIPS[step.slip], new=spaces)
            yield Edit("\n".join(texts), moved.cost + cost + are_legal, (block,), len(texts))

    def _nested(self, row: int) -> Iterator[Edit]:
        """Lines that all start at the same place, each put inside the block opened above it."""
        outline, above = self.outline, self.outline.statement_before(row)
        if above is None or not outline.is_header(above):
            return
        start, texts = start_of(self.lines[above]), list[str]()
        opened = [outline.lines[above].first_word]
        for text, line in zip(
            self.lines[row:], outline.lines[row : row + LONGEST_BLOCK], strict=False
        ):
            if not text.strip() or line.open_quote or start_of(text) != start:
                return
            is_next = line.first_word in LOOPS and {*opened} & LOOPS and texts
            if line.first_word == "def" or (is_next and not texts[-1].endswith(":")):
                return  # It more likely comes after this block.
            if line.first_word in ("else", "elif"):
                while opened and opened.pop() not in ("if", "elif"):
                    pass
            texts.append(start + " " * INDENT * len(opened) + text.removeprefix(start))
            if line.code.endswith(":"):
                opened.append(line.first_word)
            elif line.code and len(texts) > 1:  # Dear enough to be offered only if it then works.
                yield Edit("\n".join(texts), 2.4, (Step("all-flat"),), len(texts))
            if line.first_word in LEAVES:
                opened = opened[:-1] or opened

    def _ends_a_paragraph(self, row: int, start: str) -> bool:
        below = "".join(self.lines[row + 1 : row + 2])
        return not (below.strip() and below.startswith(start))

    def _follows_a_gap(self, row: int) -> bool:
        return row > 0 and not self.lines[row - 1].strip()

    def _opens_a_block(self, row: int, header_indent: int) -> bool:
        outline, above = self.outline, self.outline.statement_before(row)
        is_header = above is not None and outline.is_header(above)
        return is_header and outline.lines[above or 0].indent == header_indent


def start_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]
