"""A lesson's program that has lost the lines at its top, as happens after Select all."""

import re

from .edit import Change, Edit, Step, code_of

IMPORT, LEVEL = re.compile(r".*\bmazeball\b"), re.compile(r".*\blevel\b")


def lost_opening(lines: list[str], starter: str) -> Change | None:
    """The starter's import and level lines, unless the program has anything like them."""

    def first_like(pattern: re.Pattern[str], texts: list[str]) -> int | None:
        return next((row for row, text in enumerate(texts) if pattern.match(code_of(text))), None)

    given = starter.split("\n")
    rows = (first_like(each, given) for each in (IMPORT, LEVEL) if first_like(each, lines) is None)
    if not (lost := [given[row] for row in rows if row is not None]):
        return None
    kept = first_like(IMPORT, lines)
    text = [*lost, lines[0]] if kept is None else [lines[kept], *lost]
    return kept or 0, Edit("\n".join(text), 0.5, (Step("lost-opening"),))
