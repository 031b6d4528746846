"""The calls that the table rewriter adds. Each does what the program asked, and logs it."""

__lazy_modules__ = ["inspect"]  # A program's process seldom needs it, and starts sooner.

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..facts import ASKED, LOOK, MARK, TABLE
from ..values import HUGE, snapshot
from .log import Log
from .recorder import Recorder
from .tables import MOST_CELLS, as_pair, described, is_numpy, plain, shape_of

HOOKS = "look look_up get pen equal unequal within both peek"
MISSES_NOTED, HITS_NOTED = 8, 50  # For each comparison, in each new table.
MOST_TABLES = 10  # For each site.
NO_SITE = NO_TABLE = -1
NOTHING = object()


class Lookups:
    def __init__(self, log: Log, recorder: Recorder, sites: int) -> None:
        self.pen = self
        self._log, self._add, self._recorder = log, log.facts.append, recorder
        self._tables: list[Any] = [NOTHING] * sites  # By site: the table that it met last,
        self._numbers = [NO_TABLE] * sites  # and its number.
        self._met: list[dict[int, tuple[object, int]]] = [{} for _site in range(sites)]
        self._known: dict[int, tuple[int, Any, int]] = {}  # By id: its number, itself, its depth.
        self._row: tuple[Any, Any, int] = NOTHING, None, 0  # The latest row taken from a table.
        self._watched_rows: dict[int, tuple[Any, int]] = {}  # By id.
        self._room = 3 * MOST_CELLS
        self._misses, self._hits = [MISSES_NOTED] * sites, [HITS_NOTED] * sites

    def look(self, site: int, table: Any, row: Any, col: Any) -> Any:
        number = self._numbers[site] if table is self._tables[site] else self._meet(site, table)
        if number != NO_TABLE:
            if type(row) is int is type(col):
                self._add((LOOK, site, number, row, col))
            elif pair := as_pair((row, col)):
                self._add((LOOK, site, number, *pair))
        return table[row][col]

    def look_up(self, site: int, table: Any, key: Any) -> Any:
        """One index may be a pair, or the second half of `line = grid[r]` and `line[c]`."""
        if type(key) is not int or table is self._row[0]:
            self._note(LOOK, site, table, key)
            return table[key]
        value = table[key]
        if type(value) is list or (type(value) is str and len(value) > 1):
            self._row = value, table, key
        return value

    def get(self, site: int, table: Any, key: Any, *default: Any) -> Any:
        self._note(LOOK, site, table, key)
        return table.get(key, *default)

    def __getitem__(self, where: tuple[Any, ...]) -> Any:
        """The pen reads too, for `+=`."""
        return where[1][where[2]] if len(where) == 3 else where[1][where[2]][where[3]]

    def __setitem__(self, where: tuple[Any, ...], value: Any) -> None:
        site, table, *keys = where
        self._note(MARK, site, table, keys if len(keys) == 2 else keys[0], plain(value))
        written = table[keys[0]] if len(keys) == 2 else table
        written[keys[-1]] = value
        self._recorder.note_change(written)

    def equal(self, site: int, left: Any, right: Any) -> Any:
        outcome = left == right
        if (self._misses if outcome is False else self._hits)[site]:
            self._asked(site, outcome, True, lambda: (left, right))
        return outcome

    def unequal(self, site: int, left: Any, right: Any) -> Any:
        outcome = left != right
        if (self._misses if outcome is True else self._hits)[site]:
            self._asked(site, outcome, False, lambda: (left, right))
        return outcome

    def within(self, site: int, item: Any, items: Any) -> bool:
        outcome = item in items
        if (self._hits if outcome else self._misses)[site]:
            self._asked(site, outcome, True, lambda: (item, None))
        return outcome

    def both(self, site: int, outcome: Any, if_equal: bool, sides: Callable[[], Any]) -> Any:
        if (self._misses if outcome is (not if_equal) else self._hits)[site]:
            self._asked(site, outcome, if_equal, sides)
        return outcome

    def peek(self, owner: Any, part: Any) -> Any:
        """An attribute, an item or, for None, the length. It fails if that might run any code."""
        if type(part) is str and type(owner) is not dict:
            value = inspect.getattr_static(owner, part)
            is_slot = inspect.isdatadescriptor(value) and type(value).__module__ != "__main__"
            return value.__get__(owner) if is_slot and type(value) is not property else value
        base: Any = next(
            kind for kind in (tuple, list, str, dict, object) if isinstance(owner, kind)
        )
        base = type(owner) if is_numpy(owner) else base
        if part is None:
            return base.__len__(owner)
        return dict.get(owner, part) if base is dict else base.__getitem__(owner, part)

    def watch(self, table: Any) -> int:
        number = self._number_of(table)
        if isinstance(table, list):
            self._watched_rows = {id(row): (table, r) for r, row in enumerate(table)}
        self._add((TABLE, NO_SITE, number, *described(table)))
        return number

    def alias(self, table: Any, number: int) -> Any:
        self._known[id(table)] = number, table, 0
        return table

    def _asked(self, site: int, outcome: Any, if_equal: bool, sides: Callable[[], Any]) -> None:
        outcome = plain(outcome) if is_numpy(outcome) else outcome
        is_hit = outcome is if_equal
        left = self._hits if is_hit else self._misses
        if left[site]:
            left[site] -= 1
            with suppress(Exception):  # The second half of an `and` may not work yet.
                self._add((ASKED, site, is_hit, *map(compared, sides())))

    def _note(self, kind: int, site: int, table: Any, key: Any, *value: Any) -> None:
        if self._watched_rows and type(key) is int and id(table) in self._watched_rows:
            table, row = self._watched_rows[id(table)]
            key = row, key
        elif table is self._row[0] and type(key) is int:
            table, key = self._row[1], (self._row[2], key)
        if pair := as_pair(key):
            number = self._numbers[site] if table is self._tables[site] else self._meet(site, table)
            if number != NO_TABLE:
                self._add((kind, site, number, *pair, *value))

    def _meet(self, site: int, table: Any) -> int:
        met, shape, depth = self._met[site], shape_of(table), self._recorder.depth
        number, _table, born = self._known.get(id(table), (NO_TABLE, None, depth))
        # One of the same size that is made during a recursion, and handed down, is a copy.
        older = (n for n, (size, at) in met.items() if size == shape and at < depth and at <= born)
        number = number if number in met else next(older, number)
        if number not in met and shape and len(met) < MOST_TABLES:
            is_new, number = number == NO_TABLE, self._number_of(table)
            met[number] = shape, depth
            self._room -= shape[0] * shape[1]
            if shape[0] * shape[1] > MOST_CELLS:
                self._log.note_use("huge grid")
            self._add((TABLE, site, number, *described(table if self._room > 0 else None)))
            if is_new:
                self._misses[:] = [MISSES_NOTED] * len(self._misses)
                self._hits[:] = [HITS_NOTED] * len(self._hits)
        self._tables[site], self._numbers[site] = table, number
        return number

    def _number_of(self, table: Any) -> int:
        new = len(self._known), table, self._recorder.depth  # Holding it keeps its id its own.
        return self._known.setdefault(id(table), new)[0]


def compared(value: Any) -> Any:
    """A single value as a table's rows would give it; a snapshot of anything larger."""
    picture = snapshot(value)
    if type(picture) is tuple or (type(value) is int and abs(value) >= HUGE):
        return picture
    return value[:100] if type(value) is str else plain(value)
