"""The changes that are worth trying on a program, each with the row that it is for."""

import heapq
import re
from collections.abc import Iterable, Iterator
from itertools import count

from ...levels import bundled, level_files
from ...support.jobs import checkpoint
from ..diagnosis.problem import Problem
from ..outline import INDENT, Outline, indent_of
from ..recording import ProgramRecording
from ..source import EXPORTED, NAMED_LEVEL, lines_of
from .edit import Change, Edit, Step, replaced
from .indents import Indents
from .names import COMMON_WORDS, NAME, SPELLING_COSTS, Names, near, variables_bound_by
from .order import reorderings
from .sense import makes_sense, read_alone, slips_in_sight
from .thinking_slips import thinking_edits
from .typing_slips import typing_edits

NEVER_THINKING = ("syntax", "unknown-name", "missing-parentheses")
UNRUNNABLE = (*NEVER_THINKING, "error")
MOST_STEPS, DEAREST, MOST_EXPANDED = 4, 4.0, 60
LEAST_COST = 0.6  # Of any one slip.
LONGEST_LINE = 200
AFTER_A_SENTENCE = re.compile(r"(\s*#.*?[.?!。？！]) *(\w+\(.*\)|(?:if|return)\b.*?) *")
REST_OF_A_QUESTION = re.compile(r"(\s*#.*?[?？]) *((?:and|or) .*?):? *")
TYPED_MARK = re.compile(r"maze\[\d+\]\[\d+\] = 2")
ELSEWHERE = 0.4  # What it costs for the slip to be on another line than Python's.


class Suspects:
    def __init__(self, run: ProgramRecording, problem: Problem, met: Iterable[str] | None) -> None:
        self.lines, self._run, self._problem = lines_of(run.task.source), run, problem
        self._details = run.trace.ending.details if run.trace.ending else {}
        self.complaint = self._details.get("line"), self._details.get("message")
        self.outline = Outline(self.lines)
        self.indents = Indents(self.lines, self.outline)
        self.names = Names(self.outline, met, self._details.get("known", []))
        self.row = min(problem.line or 1, len(self.lines)) - 1
        self._rows_run = {number - 1 for number in run.trace.lines_run - {0}}
        self.senseless = [
            row
            for row in sorted(self._rows_run)
            if self._stands_alone(row)
            and not makes_sense(self.lines[row], self.names, has_run=True)
        ]

    def of_typing(self) -> Iterator[Change]:
        kind, row = self._problem.kind, self.row
        rows = dict.fromkeys(self.senseless[:3], 0.0)
        if kind in UNRUNNABLE:
            rows[row] = 0
        if kind == "syntax":  # Python often notices only on the next line.
            above = [r for r in range(row) if self.outline.lines[r].code][-1:]
            if self.outline.lines[row].code and not self.outline.lines[row].is_statement:
                above.append(self.outline.statement_before(row) or 0)
            headers = self.outline.headers_round(row)
            rows = dict.fromkeys([*above, *headers], ELSEWHERE) | rows
        if kind == "error":  # A row of a grid, say, in a statement that is many lines long.
            rows = dict.fromkeys(range(row, self.outline.end_of_statement(row))[:30], 0.0) | rows
        for suspect, extra in rows.items():
            is_sound = makes_sense(self.lines[suspect][:LONGEST_LINE], self.names)
            for edit in self._readings(suspect):
                edits = [edit] if edit.steps else []
                if kind == "syntax" and not (edit.steps and is_sound):
                    edits += self.indents.edits(suspect, edit)
                yield from ((suspect, each._replace(cost=each.cost + extra)) for each in edits)
        yield from self._lines_in_comments()
        if "globals" in self._details:
            for missing in re.findall(r"'(\w+)'", self._details["message"])[:1]:
                yield from self._definitions(missing)
        if kind == "error":
            yield from self._level_names()
            yield from self._earlier_values()
        if kind in ("error", "unknown-name"):
            yield from self._parameters()

    def of_thinking(self) -> Iterator[Change]:
        has_run = False  # What a line says cannot matter unless it does.
        for row, (text, line) in enumerate(zip(self.lines, self.outline.lines, strict=True)):
            has_run = row in self._rows_run if line.is_statement else has_run
            if not text.strip() or len(text) > LONGEST_LINE or line.open_quote:
                continue
            if row < self.row and TYPED_MARK.match(text):  # Had it been wrong, it would have shown.
                continue
            below = self.outline.statement_from(row + 1) or row + 1
            others = [*self.lines[max(0, row - 12) : row], "".join(self.lines[below : below + 1])]
            if has_run or not line.code:
                for edit in thinking_edits(text, others, self.names):
                    if not self._stands_alone(row) or makes_sense(edit.text, self.names):
                        yield row, edit
            if line.is_statement:
                yield from ((row, edit) for edit in self.indents.edits(row, Edit(text, 0), True))
            if line.is_statement and has_run:
                yield from reorderings(self.lines, self.outline, row)

    def _stands_alone(self, row: int) -> bool:
        line = self.outline.lines[row]
        is_whole = line.is_statement and self.outline.end_of_statement(row) == row + 1
        return len(self.lines[row]) <= LONGEST_LINE and (is_whole or not line.code)

    def _readings(self, row: int) -> Iterator[Edit]:
        """What the line may have been meant to be, likeliest first. It may have several slips."""
        line, order = self.lines[row], count()
        if len(line) > LONGEST_LINE:
            return
        is_a_part = not self._stands_alone(row)
        if row != self.row and makes_sense(line, self.names) and row not in self.senseless:
            yield Edit(line, 0)
            return
        frontier, seen, dearest = [(0.0, next(order), Edit(line, 0))], set(), DEAREST
        for _expanded in range(MOST_EXPANDED):
            checkpoint()
            while frontier and frontier[0][0] <= dearest:
                edit = heapq.heappop(frontier)[2]
                if edit.text in seen:
                    continue
                seen.add(edit.text)
                has_sense = makes_sense(edit.text, self.names)
                if has_sense or (is_a_part and len(edit.steps) < 2 and not read_alone(edit.text)):
                    yield edit
                if has_sense and edit.steps:
                    dearest = min(dearest, edit.cost + 1.2)
                elif len(edit.steps) < MOST_STEPS:
                    break
            else:
                return
            for more in typing_edits(edit.text, self.names):
                if more.steps[0].slip == "needs-quotes" and not self._may_be_text(edit):
                    continue
                total = Edit(more.text, edit.cost + more.cost, edit.steps + more.steps)
                guess = total.cost + LEAST_COST * slips_in_sight(total.text, self.names)
                heapq.heappush(frontier, (guess, next(order), total))

    def _may_be_text(self, edit: Edit) -> bool:
        """Words that were meant as text need no mending first, and Python cannot work them out."""
        slips = ("extra-words", "extra-sign", "not-a-comma", "no-comma", "not-a-dot")
        is_unchanged = not any(step.slip in slips for step in edit.steps)
        return is_unchanged and self._problem.kind != "error"

    def _definitions(self, missing: str) -> Iterator[Change]:
        """The name may be right where it is used, and wrong where it was given."""
        for row, line in enumerate(self.outline.lines):
            text, code = self.lines[row], line.code
            given = {*variables_bound_by(code), *re.findall(rf"def +({NAME})", code)}
            for word in re.finditer(NAME, code):
                for _name, wrong in near(word[0], [missing]) if word[0] in given else ():
                    is_a_word = missing in COMMON_WORDS and word[0] not in COMMON_WORDS
                    cost = SPELLING_COSTS[wrong] + (-0.2 if is_a_word else ELSEWHERE)
                    yield row, replaced(text, word.span(), missing, "named-otherwise", cost)
            if re.match(rf"\s+def {missing}\(", code):  # It is hidden inside another function.
                edits = self.indents.edits(row, Edit(text, 0), True)
                yield from ((row, edit) for edit in edits if edit.rows > 1)
            if found := re.match(rf"\s*(# ?)(?:def )?{missing}\b", text):
                yield row, replaced(text, found.span(1), "", "commented-out", 0.8)
            if missing in EXPORTED and (found := re.match(r"\s*(?:from|import) mazeball.*", code)):
                new = "from mazeball import *"
                yield row, replaced(text, found.span(), new, "import-line", 0.5)

    def _lines_in_comments(self) -> Iterator[Change]:
        """A starter's comment asks a question, and the answer is typed straight after it."""
        for row, (text, line) in enumerate(zip(self.lines, self.outline.lines, strict=True)):
            comment = "" if line.open_quote else text[len(line.code) : LONGEST_LINE]
            if (found := AFTER_A_SENTENCE.fullmatch(comment)) and makes_sense(found[2], self.names):
                indent = indent_of(text) + " " * INDENT * line.code.endswith(":")
                parted = f"{text[: len(line.code)]}{found[1]}\n{indent}{found[2]}"
                cost = 0.9 if found[1][-1] in "?？" else 1.5  # It may be only a note.
                yield row, Edit(parted, cost, (Step("in-a-comment", found[2]),))
            elif line.code.endswith(":") and (found := REST_OF_A_QUESTION.fullmatch(comment)):
                joined = f"{text[: len(line.code) - 1]} {found[2]}:{found[1]}"
                if makes_sense(joined, self.names):
                    yield row, Edit(joined, 0.9, (Step("asked-in-a-comment", found[2]),))

    def _earlier_values(self) -> Iterator[Change]:
        """A value that was mistyped does its harm only where it is used."""
        for row in sorted(self._rows_run - {self.row}):
            for edit in typing_edits(self.lines[row][:LONGEST_LINE], self.names):
                is_a_value = edit.steps[0].slip in ("not-text", "not-a-comma", "not-called")
                if is_a_value and self._stands_alone(row) and makes_sense(edit.text, self.names):
                    yield row, edit._replace(cost=edit.cost + ELSEWHERE)

    def _parameters(self) -> Iterator[Change]:
        """A function may use a name that its def forgot to ask for."""
        for row, line in enumerate(self.outline.lines):
            if found := re.fullmatch(r"\s*def \w+\(([\w, ]*)\):", line.code):
                body = self.outline.lines[row + 1 : self.outline.end_of_block(row)]
                used = re.findall(rf"(?<![\w.]){NAME}", " ".join(each.code for each in body))
                if lost := [name for name in dict.fromkeys(used) if name not in self.names.known]:
                    new = ", ".join(filter(None, [found[1], *lost]))
                    yield row, replaced(self.lines[row], found.span(1), new, "no-parameter", 1.7)

    def _level_names(self) -> Iterator[Change]:
        line, folder = self.lines[self.row], self._run.folder
        if named := NAMED_LEVEL.search(line):
            for name, wrong in near(named[1], [*bundled(), *(f.name for f in level_files(folder))]):
                yield self.row, replaced(line, named.span(1), name, "level-name", 0.7 + 0.3 * wrong)
