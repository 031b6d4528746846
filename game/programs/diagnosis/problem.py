"""A mistake in a program, told so that a ten-year-old can mend it."""

from dataclasses import dataclass, field, replace

from ...support.language import _


@dataclass(frozen=True)
class Fix:
    """A change to a line or a block that has been run, and mends the problem."""

    line: int
    old: str
    text: str
    title: str  # Empty for a slip of thinking, where the child should first have a go.
    reason: str
    question: str = ""  # For a slip of thinking: it points the way, and gives nothing away.

    @property
    def is_typing(self) -> bool:
        return bool(self.title)

    @property
    def lines(self) -> list[int]:
        """Those that it changes."""
        return list(range(self.line, self.line + self.old.count("\n") + 1))


@dataclass
class Problem:
    kind: str
    title: str
    text: str
    question: str
    python_name: str = ""
    lines: list[int] = field(default_factory=list)  # The first is the one most to blame.
    position: tuple[int, int] | None = None  # Where the ball was.
    fix: Fix | None = None

    def mended_by(self, fix: Fix | None) -> Problem:
        """A fix knows better which line is to blame and, for a slip of typing, what to say."""
        if fix and fix.is_typing:
            meant = _(", and on the next line ").join(map(str.strip, fix.text.split("\n")))
            question = "" if fix.lines[1:] else _("Did you mean {line}?").format(line=meant)
            if question and meant == fix.old.strip():
                question = _("Can you change the spaces at its start?")
            return Problem(
                self.kind, fix.title, fix.reason, question, self.python_name, fix.lines, None, fix
            )
        if fix is None:
            return self
        question = fix.question or self.question
        if not fix.question and fix.line not in self.lines:
            question = question + " " + _("Look at line {line}.").format(line=fix.line)
        return replace(self, question=question, lines=fix.lines, fix=fix)

    @property
    def line(self) -> int | None:
        return self.lines[0] if self.lines else None

    @property
    def message(self) -> str:
        return " ".join(
            filter(None, (self.title, self.text, self.question, self.small_print))
        ).replace("\n", " ")

    @property
    def small_print(self) -> str:
        name = self.python_name
        return _("Python's name for this is {name}.").format(name=name) if name else ""

    @property
    def place(self) -> str:
        parts = []
        if self.lines:
            numbers = _(", ").join(map(str, sorted(self.lines)))
            if len(self.lines) == max(self.lines) - min(self.lines) + 1 > 2:
                numbers = _("{first} to {last}").format(first=min(self.lines), last=max(self.lines))
            label = _("Line {numbers}") if len(self.lines) == 1 else _("Lines {numbers}")
            parts.append(label.format(numbers=numbers))
        if self.position:
            parts.append(_("I am at {position}").format(position=self.position))
        return " · ".join(parts)
