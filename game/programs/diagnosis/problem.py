"""A mistake in a program, told so that a ten-year-old can mend it."""

from dataclasses import dataclass, field

from ...support.language import _


@dataclass
class Problem:
    kind: str
    title: str
    text: str
    question: str
    python_name: str = ""
    lines: list[int] = field(default_factory=list)  # The first is the one most to blame.
    position: tuple[int, int] | None = None  # Where the ball was.

    @property
    def line(self) -> int | None:
        return self.lines[0] if self.lines else None

    @property
    def message(self) -> str:
        return " ".join(filter(None, (self.title, self.text, self.question, self.small_print)))

    @property
    def small_print(self) -> str:
        name = self.python_name
        return _("Python's name for this is {name}.").format(name=name) if name else ""

    @property
    def place(self) -> str:
        parts = []
        if self.lines:
            numbers = _(", ").join(map(str, sorted(self.lines)))
            label = _("Line {numbers}") if len(self.lines) == 1 else _("Lines {numbers}")
            parts.append(label.format(numbers=numbers))
        if self.position:
            parts.append(_("I am at {position}").format(position=self.position))
        return " · ".join(parts)
