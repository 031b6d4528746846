"""One change to a line or a block, with how unlikely the slip is that it undoes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..outline import indent_of, scan

LONGEST_BLOCK = 40  # The most lines that one change moves.


class Step(NamedTuple):
    slip: str  # Its words are in `assets/slips.ini`.
    old: str = ""
    new: str = ""


class Edit(NamedTuple):
    text: str  # The whole new line.
    cost: float  # 1 for an everyday slip, and more for a rarer one.
    steps: tuple[Step, ...] = ()
    rows: int = 1  # How many lines it takes the place of.


Change = tuple[int, Edit]  # With its first row.


class Rule(NamedTuple):
    slip: str
    cost: float
    find: str
    put: str


def code_of(line: str) -> str:
    """Without its comment, and with each string blanked out, so that no rule looks into those."""
    return scan(line, "")[0]


def replaced(line: str, span: tuple[int, int], new: str, slip: str, cost: float) -> Edit:
    start, stop = span
    step = Step(slip, line[start:stop].strip(), new.strip())
    return Edit(line[:start] + new + line[stop:], cost, (step,))


def applied(rule: Rule, line: str, within: str | None = None) -> Iterator[Edit]:
    """At each place where it fits; and at all of them, since a habit is no rarer for repeating."""

    def filled(match: re.Match[str]) -> str:
        put = rule.put.replace("\n", "\n" + indent_of(line))
        return re.sub(r"\\(\d)", lambda group: line[slice(*match.span(int(group[1])))], put)

    matches = list(re.finditer(rule.find, code_of(line) if within is None else within))
    edits = [replaced(line, match.span(), filled(match), *rule[:2]) for match in matches]
    yield from edits
    if len(matches) > 1:
        text = line
        for match in reversed(matches):
            text = text[: match.start()] + filled(match) + text[match.end() :]
        yield Edit(text, rule.cost + 0.3, edits[0].steps)
