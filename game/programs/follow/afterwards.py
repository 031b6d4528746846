"""Whether a search arrived, when it never asked about one goal. Only its end can tell."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ...maze.grid import Position
from ...maze.steps import NOWHERE
from ..values import as_position, is_good_news
from .sample import Table
from .trails import Shown


class Afterwards:
    def __init__(self, table: Table) -> None:
        self.moves = 0
        self.looked_at: Position | None = None  # Since the last move.
        self.edge: Position | None = None  # A cell on the border that was asked for, just now.
        self.failed_at = 0, 0  # The level and the move at which a call last failed.
        self._table = table
        self._borders = (0, len(table.rows) - 1, table.width - 1)
        self._first_uses: dict[int, tuple[int, Position]] = {}  # By site: the move, and the cell.
        self._uses = Counter[int]()
        self._edge_sites: dict[int, bool] = {}  # Whether each has ever been answered yes.
        self._news_at = -1  # The move after which a call first succeeded.
        self._is_an_afterthought = False
        self._call_began = 0
        self._answer: bool | None = None

    @property
    def has_answered_yes(self) -> bool:
        """A call that says yes only after all its own calls said no has found nothing."""
        return bool(self._answer) and self._news_at == self.moves and not self._is_an_afterthought

    def consulted(self, site: int, position: Position) -> None:
        self._uses[site] += 1
        if site not in self._first_uses:
            self._first_uses[site] = self.moves, position

    def asked(self, site: int, is_hit: bool, left: Any, right: Any, here: Position | None) -> None:
        if right is None and (position := as_position(left)):  # As in `goal in seen`.
            self.consulted(site, position)
        elif type(left) is int and (right is None or right in self._borders):
            cell = next((p for p in (self.looked_at, here) if p and left in p), None)
            if cell and is_hit and self._edge_sites.get(site) is False and left in self._borders:
                self.edge = cell
            if cell and not self._edge_sites.get(site):
                self._edge_sites[site] = is_hit

    def returned(self, result: Any, level: int) -> None:
        if self._news_at < 0 and (result is True or (level > 1 and is_good_news(result))):
            self._news_at = self.moves
            self._is_an_afterthought = self.failed_at == (level + 1, self.moves)
        if level == 1:
            if self.moves > self._call_began + 1:  # It is the search, and not a helper.
                self._answer = False if result is False else is_good_news(result) or None
            self._call_began = self.moves

    def verdict(
        self, open_cell: Callable[[Position], int], shown: Shown
    ) -> tuple[bool | None, int]:
        """Whether it arrived, and the goal's cell if that is known."""
        table, last = self._table, self.looked_at
        is_marker = last and table.holds(last) and table.counts[table[last]] == 1
        stop = last if is_marker else self.edge
        stopped_at = open_cell(stop) if stop else NOWHERE
        if self.has_answered_yes:
            return True, stopped_at or shown.latest
        for site, (move, position) in self._first_uses.items():  # It consulted one cell.
            if move == self.moves and self._uses[site] == 1 and (cell := open_cell(position)):
                return shown.touches(cell), cell
        if self._answer is False:
            return False, NOWHERE
        if stopped_at:  # It stopped at a marker, or on the border.
            return True, stopped_at
        wanted_out = len(self._edge_sites) > 1 and not any(self._edge_sites.values())
        return False if wanted_out else None, NOWHERE
