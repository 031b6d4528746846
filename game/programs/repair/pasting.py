"""Slips of pasting, which spoil many lines at once."""

import re
from collections.abc import Iterator

from ..outline import Line, Outline, indent_of
from .edit import Change, Edit, Step
from .typing_slips import plain

NUMBER = re.compile(r"^\s*(\d+)[.:|)]?(?:\s|$)")
PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |$)")
FENCE = re.compile(r"```\w*\s*$")


def pasting_edits(lines: list[str]) -> Iterator[Change]:
    """Each takes the place of all the lines from the first that it changes to the last."""
    cleaned = {
        "line-numbers": without_numbers(lines),
        "prompts": without_prompts(lines),
        "fences": ["" if FENCE.match(line) else line for line in lines],
        "all-invisible": with_plain_spaces(lines),
    }
    for slip, new in cleaned.items():
        rows = [row for row, line in enumerate(lines) if line != new[row]]
        if len(rows) > 1:
            text = new[rows[0] : rows[-1] + 1]
            yield rows[0], Edit("\n".join(text), 0.5, (Step(slip),), len(text))


def without_numbers(lines: list[str]) -> list[str]:
    found = [NUMBER.match(line) for line in lines if line.strip()]
    numbers = [int(each[1][:9]) for each in found if each]
    if len(numbers) < len(found) or numbers != sorted(set(numbers)):
        return lines
    bare = with_plain_spaces([NUMBER.sub("", line, count=1) for line in lines])
    margin = len(indent_of(next(filter(str.strip, bare), "")))
    return [line[min(margin, len(indent_of(line))) :] for line in bare]


def without_prompts(lines: list[str]) -> list[str]:
    is_from_the_shell = any(line.startswith(">>>") for line in lines)
    return [line[4:] if is_from_the_shell and PROMPT.match(line) else line for line in lines]


def with_plain_spaces(lines: list[str]) -> list[str]:
    """Strings and comments stay as they are."""

    def cleaned(text: str, line: Line) -> str:
        code = line.code if text.strip() or line.open_quote else text
        pairs = zip(text, code, strict=False)
        chars = (
            char if seen.isprintable() or seen == "\t" else plain(char) for char, seen in pairs
        )
        return "".join(chars) + text[len(code) :]

    return list(map(cleaned, lines, Outline(lines).lines, strict=True))
