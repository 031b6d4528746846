"""The error for anything that a user can put right."""

from .text import printable


class InputError(Exception):
    """Bad input. Its text is `FILE:LINE:COLUMN: what is wrong and how to fix it`."""

    def __init__(
        self, message: str, file: str = "", line: int = 0, column: int = 0, excerpt: str = ""
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.excerpt = excerpt  # The offending line, which the window shows with a pointer.

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.message}" if place else self.message

    def for_terminal(self) -> str:
        return printable(str(self)).replace("\n", " ")
