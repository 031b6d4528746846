"""The ways in which a sample can be taken as a search of a maze, best first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ...maze.grid import Maze, Position
from ...support.language import N_, _
from ..facts import MARK, MAZE, WATCHED
from ..marks import changes_a_wall, labelled, labels_an_end, usual_wall
from .evidence import Evidence, gather
from .goals import Goal, find_goal
from .margins import spans_in_use
from .places import Place, likely_places, name_of
from .sample import MISSING, Sample, Table
from .walls import RARE, find_walls, is_a_search, is_scan

NO_TABLE = N_("I saw no grid that could be a maze.")
NO_POSITION = N_("I saw no position that moves through {table} step by step, so I show no maze.")
NO_WALLS = N_("I cannot tell what a wall is in {table}, so I show no maze.")
NEARLY_ALL, SOME = 0.8, 0.25  # Of the cells that the best reading explains.


class Told(NamedTuple):
    """What `watch` was given, and need not be worked out."""

    table: int | None = None
    wall: Any = None
    start: Position | None = None
    goal: Position | None = None


@dataclass(frozen=True)
class Reading:
    table: Table
    name: str
    walls: frozenset[Any]
    start: Position
    goal: Goal | None
    evidence: Evidence | None
    first_mark: int | None = None  # The moment from which marks move the ball, if they do.

    @cached_property
    def maze(self) -> Maze:
        table, goals = self.table, self.goal.positions if self.goal else []
        rows = [
            bytearray(map(self.walls.__contains__, row)).ljust(table.width, b"\1")
            for row in table.rows
        ]
        if self.evidence and self.first_mark is None:
            down, across = spans_in_use(self.evidence, self.walls, goals)
            for number, line in enumerate(rows):
                kept = line[across.start : across.stop] if number in down else b""
                line[:] = (b"\1" * across.start + kept).ljust(table.width, b"\1")
        for row, col in (self.start, *goals):
            rows[row][col] = 0
        if table.is_by_column:
            return Maze.from_rows(
                zip(*rows, strict=True), self.start[::-1], [g[::-1] for g in goals]
            )
        return Maze.from_rows(rows, self.start, goals)

    @property
    def in_words(self) -> str:
        words = _("I took {table} as the maze, {wall} as a wall and {place} as the ball.")
        return words.format(**self._names)

    @property
    def in_brief(self) -> str:
        words = _("Grid: {table} · Wall: {wall} · Ball: {place} · Start: {start}")
        return words.format(**self._names, start=self.start)

    @property
    def _names(self) -> dict[str, str]:
        walls = _(" or ").join(sorted(map(repr, self.walls - {MISSING}))[:4]) or _("no value")
        evidence = self.evidence if self.first_mark is None else None
        place = name_of(evidence.place, evidence.sample) if evidence else _("its marks")
        return {"table": self.name, "wall": walls, "place": place}


class Readings:
    def __init__(self, sample: Sample) -> None:
        self.sample, self.why_none = sample, ""
        said = [
            fact for fact in sample.facts if fact[0] == WATCHED or (fact[0] == MAZE and fact[2])
        ][-1:]
        self.told = Told(*said[0][1:]) if said and said[0][0] == WATCHED else Told()
        self.level = Maze(*said[0][1]) if said and said[0][0] == MAZE else None
        self._names = {table: sample.sites[site].name for table, site in reversed(sample.looks)}
        self.all = self._inferred()
        if self.level:
            self.all = [each for each in self.all if each.maze.cells == self.level.cells]
        elif self.told.table is not None:
            self.all = self._as_watched(self.told.table) + self.all
        distinct: dict[tuple[int, str], Reading] = {}
        for each in [*self.all, *(with_other_walls(self.all[0]) if self.all else ())]:
            distinct.setdefault((each.table.number, each.in_words), each)
        self.all = list(distinct.values())

    def _inferred(self) -> list[Reading]:
        tables = set(filter(self._may_be_a_maze, self._names))
        found: list[tuple[Evidence, Reading]] = []
        self.why_none = _(NO_TABLE) if self._names else ""
        # The first table that it met is tried last, so that `why_none` speaks of that one.
        for table, places in sorted(likely_places(self.sample, tables).items(), reverse=True):
            self.why_none = _(NO_POSITION).format(table=self._names[table])
            found += self._try(table, places)
        most = max((len(evidence.cells_read) for evidence, _reading in found), default=0)
        firsts: dict[int, tuple[bool, int]] = {}
        for evidence, _reading in found:
            is_slight = len(evidence.cells_read) < SOME * most
            firsts.setdefault(evidence.table.number, (is_slight, evidence.reads[0].moment))
        return sorted((reading for _e, reading in found), key=lambda r: firsts[r.table.number])

    def _may_be_a_maze(self, number: int) -> bool:
        """A table that holds one value all the time that it is first read is for notes."""
        if self.told.table is not None:
            return number == self.told.table
        firsts = [at[0] for (table, _site), at in self.sample.looks.items() if table == number]
        return any(len(self.sample.table_at(number, at).counts) > 1 for at in firsts)

    def _try(self, number: int, places: dict[Place, int]) -> Iterator[tuple[Evidence, Reading]]:
        told = self.told
        gathered = (gather(self.sample, number, *each) for each in places.items())
        inside = (e for e in gathered if e and e.table.holds(e.start))
        ranked = best_first([e for e in inside if e.stepped_from or not is_scan(e)])
        if ranked and is_scan(ranked[0]) and len(ranked[0].stepped_from) > ranked[0].table.width:
            return  # It looks round from every cell in turn, as the game of life does.
        for evidence in ranked:
            walls = find_walls(evidence) if told.wall is None else {told.wall}
            if not is_a_search(evidence, walls):
                continue
            if walls - {MISSING} or told.table is not None:
                table, start, goal = evidence.table, evidence.start, self._goal(evidence, walls)
                name = self._names[number]
                yield evidence, Reading(table, name, frozenset(walls), start, goal, evidence)
            else:
                self.why_none = _(NO_WALLS).format(table=self._names[number])

    def _goal(self, evidence: Evidence, walls: set[Any]) -> Goal | None:
        goal = find_goal(evidence, walls)
        told = list(self.level.goals) if self.level else [self.told.goal] if self.told.goal else []
        if told and not (goal and goal.positions and set(goal.positions) <= set(told)):
            return Goal([position for position in told if evidence.table.holds(position)])
        return goal

    def _as_watched(self, number: int) -> list[Reading]:
        """The marks in a watched grid move the ball. With no search in it, it is shown as it is."""
        sample, told, best = self.sample, self.told, self.all[0] if self.all else None
        first = (
            sample.table_at(number, sample.changes[number][0]) if sample.changes[number] else None
        )
        if first is None:
            return []
        wall = usual_wall(first.rows) if told.wall is None else told.wall
        walls = best.walls if best and best.walls else frozenset([wall])
        moment = first_mark(sample, first, walls, [told.goal] if told.goal else [])
        if best and moment is None:
            return []
        table = sample.table_at(number, len(sample.facts) if moment is None else moment - 1)
        ends = [
            end for end in [told.goal or labelled(table.rows, "EG")] if end and table.holds(end)
        ]
        goal = best.goal if best and best.goal else Goal(ends) if ends else None
        floor = (
            p for value in table.counts if value not in walls for p in table.positions_of(value)
        )
        marked = None if moment is None else sample.facts[moment][3:5]
        starts = (told.start, marked, labelled(table.rows, "S"), min(floor, default=(0, 0)))
        start = next(p for p in starts if p and table.holds(p))
        marking = sample.sites[sample.facts[moment][1]].name if moment else "watch(…)"
        name = self._names.get(number) or marking
        return [Reading(table, name, walls, start, goal, best.evidence if best else None, moment)]


def first_mark(
    sample: Sample, table: Table, walls: frozenset[Any], goals: list[Position]
) -> int | None:
    """Before it searches, a program may build walls, knock them down, or label the ends."""
    written: dict[Position, Any] = {}
    for moment in sample.changes[table.number]:
        if sample.facts[moment][0] == MARK:
            *_where, row, col, new = sample.facts[moment]
            position = row % len(table.rows), col % table.width
            old, written[position] = written.get(position, table[position]), new
            if not (
                new == old or changes_a_wall(old, new, walls) or labels_an_end(position, new, goals)
            ):
                return moment
    return None


def best_first(found: list[Evidence]) -> list[Evidence]:
    """The best place explains nearly all that is read, and looks round or calls from each cell."""
    most = max((len(evidence.cells_read) for evidence in found), default=0)

    def rank(evidence: Evidence) -> tuple[int, ...]:
        sample, (row, col, _first) = evidence.sample, evidence.place
        return (
            len(evidence.cells_read) >= NEARLY_ALL * most,
            sample.times_set[row.variable] == sample.times_set[col.variable],
            not evidence.is_slanting,
            evidence.is_recursive and sample.is_set_once_a_call(row.variable),
            bool(evidence.stepped_from),
            len(evidence.reads),
            -evidence.visits[0].moment,
            len(evidence.positions),
        )

    return sorted(found, key=rank, reverse=True)


def with_other_walls(reading: Reading) -> Iterator[Reading]:
    """For the user to choose, if a kind of cell has been taken the wrong way."""
    common = {value for value, count in reading.table.counts.most_common(5) if count > RARE}
    for value in sorted(common - {MISSING}, key=repr):
        walls = reading.walls ^ {value}
        if walls - {MISSING}:
            yield replace(reading, walls=walls if common - walls else frozenset([value]))
