"""The opening of a run, from which everything is worked out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...maze.grid import Position
from ...maze.steps import CALL
from ..facts import LOOK, MARK, OUTLINE, TABLE, VARIABLE, Fact, Function, Site, Variable

MISSING = None  # What a short row holds past its end.


@dataclass(frozen=True)
class Table:
    """One of the program's tables, as it was at some moment."""

    number: int
    rows: list[list[Any]]
    is_by_column: bool  # Whether its first index counts columns.

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @cached_property
    def counts(self) -> Counter[Any]:
        counts = Counter[Any]()
        for row in self.rows:
            counts.update(row)
        return counts

    def holds(self, position: Position) -> bool:
        return 0 <= position[0] < len(self.rows) and 0 <= position[1] < self.width

    def __getitem__(self, position: Position) -> Any:
        row = self.rows[position[0]]
        return row[position[1]] if position[1] < len(row) else MISSING

    def positions_of(self, value: Any) -> list[Position]:
        rows = ((r, row) for r, row in enumerate(self.rows) if value in row)
        return [(r, c) for r, row in rows for c, cell in enumerate(row) if cell == value]


class Sample:
    def __init__(self, facts: list[Fact]) -> None:
        """Lines are left out, and a moment is an index into the facts that remain."""
        self.facts = [fact for fact in facts if type(fact) is tuple]
        _kind, functions, variables, sites = next(f for f in self.facts if f[0] == OUTLINE)
        self.functions = [Function(*each) for each in functions]
        self.variables = [Variable(*each) for each in variables]
        self.sites = [Site(*each) for each in sites]
        self.looks: dict[tuple[int, int], list[int]] = defaultdict(list)  # By table and site.
        self.changes: dict[int, list[int]] = defaultdict(list)  # By table.
        for moment, fact in enumerate(self.facts):
            if fact[0] == LOOK:
                self.looks[fact[2], fact[1]].append(moment)
            elif fact[0] == MARK or (fact[0] == TABLE and fact[3]):
                self.changes[fact[2]].append(moment)
        self.times_set = Counter(fact[1] for fact in self.facts if fact[0] == VARIABLE)
        self._times_called = Counter(fact[1] for fact in self.facts if fact[0] == CALL)
        self._tables: dict[tuple[int, int], Table] = {}

    @cached_property
    def fixed_sites(self) -> dict[int, Position]:
        """Those that look at one cell again and again."""
        fixed = {}
        for (_table, site), moments in self.looks.items():
            first = self.facts[moments[0]]
            if len(moments) > 2 and all(self.facts[moment] == first for moment in moments):
                fixed[site] = first[3:5]
        return fixed

    @property
    def site_sharing_rows(self) -> Site | None:
        """One that writes in a table that is read too, and whose rows are all the same list."""
        tables = {fact[2] for fact in self.facts if fact[0] == TABLE and fact[5]}
        tables &= {table for table, _site in self.looks}
        marks = (fact for fact in self.facts if fact[0] == MARK and fact[2] in tables)
        return next((self.sites[mark[1]] for mark in marks), None)

    def is_set_once_a_call(self, variable: int) -> bool:
        """Or less often. One that is set more often may only be going through the neighbours."""
        return self.times_set[variable] <= self._times_called[self.variables[variable].function]

    def marks_in(self, number: int, since: int, until: int) -> list[tuple[Position, Any]]:
        changes = (self.facts[at] for at in self.changes[number] if since <= at < until)
        return [(fact[3:5], fact[5]) for fact in changes if fact[0] == MARK]

    def table_at(self, number: int, moment: int) -> Table:
        changes = [self.facts[at] for at in self.changes[number] if at <= moment]
        key = number, len(changes)
        if key not in self._tables:
            whole = max((n for n, fact in enumerate(changes) if fact[0] == TABLE), default=None)
            rows, is_by_column = ([], False) if whole is None else changes[whole][3:5]
            rows = [row[:-1] if row[-1:] == ["\n"] else row[:] for row in rows]
            for *_where, row, col, value in changes[(whole or 0) + 1 :]:
                if -len(rows) <= row < len(rows) and -len(rows[row]) <= col < len(rows[row]):
                    rows[row][col] = value
            while rows and not rows[-1]:
                rows.pop()
            self._tables[key] = Table(number, rows, is_by_column)
        return self._tables[key]
