"""Starts and goals that a remark or some pasted code states, such as `int[] start = {2, 0}`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .char_grid import UNLIKE_A_ROW, Line
from .remarks import MOST_REMARKS

REACH = 100_000  # Characters at each end of a file. Between them there is only the maze.
MOST_STATEMENTS = 100
STARTS = "start|begin|source|src|entry|entrance|起点|入口"
GOALS = "goal|end|finish|exit|dest|destination|target|终点|出口"
NAME = rf"(?:(?P<start>{STARTS})|{GOALS})(?:ing)?(?:[_ ]?(?:position|pos|point|cell|node))?"
LABEL = r"""(?:["']?(rows?|r|y|col(?:umn)?s?|c|x)["']? {0,9}[:=]? {0,9})?"""
NUMBER = rf"{LABEL}(-?\d{{1,9}})"
PAIR = (
    rf"(?:[(\[{{]\s{{0,99}})?{NUMBER}(?: {{0,9}}[,;](?:\n {{1,99}}| *)| +(?:and )?){NUMBER}"
    r"(?:\s{0,99}[)\]}])?"
)
POSITION = re.compile(PAIR, re.I)

ONE_END = re.compile(
    rf"""(?<![a-z]){NAME}["' \t]{{0,9}}(?:[:=][ \t]*|(?:is )?(?:at |in )?)"""
    rf"(?P<at>{PAIR})(?!\d|\.\d|,? ?\d)",
    re.I,
)
BOTH_ENDS = re.compile(
    rf"(?:{STARTS}) *, *(?:{GOALS}) *= *(?P<start>{PAIR}) *, *(?P<goal>{PAIR})", re.I
)
# Some other way to say where an end is: `start_row = 3`, `end = (n - 1, 0)`, `from (1, 1)` ...
HINT = re.compile(
    rf"""(?:(?<![a-z])|(?-i:(?=[A-Z]))){NAME}(?:_?(?:row|col|column|[rcxyij])\b["' ]*[:=, ] *\S"""
    rf"""|s?["' ]*[:=] *(?:new )?\w*[(\[{{]|(?![a-z])[^\d\n]{{0,25}}\(\d+, ?\d+\))"""
    rf"""|(?:\b(?:(?P<origin>from|s)|to|g|e)\b|(?P<chinese>从)|到)["' :=]*[(\[]\d+, ?\d+[)\]]""",
    re.I,
)
WORDS = re.compile("(?i)[a-w]{2}|[=:点口从]")
WORD_BEFORE = re.compile(r"([^\W\d_]+)([ _-]*)$")
HARMLESS_WORDS = {"the", "and", "maze", "from", "to", "with"}


class Statement(NamedTuple):
    name: str  # "start" or "goal"
    value: Line
    is_sure: bool  # False for "dead end (1, 3)" and "old goal: 3,5", or if it cannot be read.


def take_statements(lines: list[Line]) -> tuple[list[Statement], list[Line]]:
    """The statements, and the lines with those blanked so that none is taken for an array."""
    statements, blanked = [], list(lines)
    indices = lines_to_search(lines)
    text = "\n".join(lines[index].text for index in indices)
    for pattern in (BOTH_ENDS, ONE_END, HINT):
        for found in list(islice(near_the_ends(pattern, text), MOST_STATEMENTS)):
            for name, group in groups_of(found).items():
                at = found.start(group)
                number = lines[indices[text.count("\n", 0, at)]].number
                value = Line(number, found[group], at - text.rfind("\n", 0, at) - 1)
                statements.append(Statement(name, value, is_sure(found)))
            if pattern is not HINT:
                text = text[: found.start()] + re.sub(".", " ", found[0]) + text[found.end() :]
    if statements:
        for index, part in zip(indices, text.split("\n"), strict=True):
            blanked[index] = Line(lines[index].number, part)
    return statements, blanked


def lines_to_search(lines: list[Line]) -> list[int]:
    """Those near either end of the file, but not the long ones that are plainly rows."""
    near = set(range(len(lines))[:MOST_REMARKS]) | set(range(len(lines))[-MOST_REMARKS:])
    texts = ((index, lines[index].text) for index in sorted(near))
    return [n for n, text in texts if len(text) < 40 or has_words(text[:200] + text[-200:])]


def has_words(text: str) -> bool:
    return bool(UNLIKE_A_ROW.search(text) and WORDS.search(text))


def near_the_ends(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A single line of JSON may hold millions of cells."""
    if len(text) <= 4 * REACH:
        yield from pattern.finditer(text)
    else:
        yield from pattern.finditer(text, 0, REACH)
        yield from pattern.finditer(text, len(text) - REACH)


def groups_of(found: re.Match[str]) -> dict[str, str | int]:
    if found.re is BOTH_ENDS:
        return {"start": "start", "goal": "goal"}
    groups = found.groupdict()
    name = "start" if any(map(groups.get, ("start", "origin", "chinese"))) else "goal"
    return {name: "at" if found.re is ONE_END else 0}


def is_sure(found: re.Match[str]) -> bool:
    lead = found.string[max(0, found.start() - 80) : found.start()].rpartition("\n")[2]
    before, is_code = WORD_BEFORE.search(lead), "=" in found[0] and not re.search("#|//", lead)
    is_declared = before is not None and before[2] == " " and is_code
    return found.re is not HINT and (
        before is None or is_declared or before[1].lower() in HARMLESS_WORDS
    )


def meanings_of(text: str) -> list[tuple[int, int]]:
    """Each (row, column) that a position could mean. Some programs call the row x, and some y."""
    found = POSITION.fullmatch(text)
    if found is None:
        return []
    label, pair = (found[1] or (found[3] and "?") or "r")[0].lower(), (int(found[2]), int(found[4]))
    return {"r": [pair], "c": [pair[::-1]]}.get(label, list(dict.fromkeys([pair, pair[::-1]])))
