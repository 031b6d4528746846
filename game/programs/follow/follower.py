"""The facts pass through here. They wait until the maze is known, and then go on with steps."""

from dataclasses import replace

from ...maze.grid import Maze
from ...maze.steps import LINE
from ..facts import ENDED, MAZE, OUTLINE, Fact, Task, pack
from .readings import Reading, Readings
from .sample import Sample
from .walk import MarkWalk, PositionWalk, Walk

FIRST_SAMPLE, LAST_SAMPLE = 8000, 512_000  # In facts. Each is four times the one before.
ENOUGH_CELLS = 20  # To go by, before the program has ended.
NO_MAZE = -1  # As a task's reading.


class Follower:
    def __init__(self, task: Task) -> None:
        self.walk: Walk | None = None
        self.readings: Readings | None = None
        self._task = task
        self._held: list[Fact] | None = []  # None once it has made up its mind.
        self._wanted = FIRST_SAMPLE

    @property
    def has_decided(self) -> bool:
        return self._held is None

    def pass_on(self, facts: list[Fact]) -> list[Fact]:
        ending = facts[-1] if facts and type(facts[-1]) is tuple and facts[-1][0] == ENDED else None
        if self._held is not None:
            self._held += facts
            if not self._decide(self._held, facts, has_ended=ending is not None):
                return []
            facts, self._held = self._held, None
            if self.walk and self.readings and not self.readings.level:
                others = (fact for fact in facts if type(fact) is int or fact[0] != MAZE)
                facts = [(MAZE, pack(self.walk.maze), True), *others]
        if self.walk is None:
            return facts
        if ending is None:
            return self.walk.with_steps(facts)
        facts = self.walk.with_steps(facts[:-1])
        return [*facts, *(self.walk.last_steps() if ending[1] == "finished" else ()), ending]

    def _decide(self, held: list[Fact], new: list[Fact], has_ended: bool) -> bool:
        if not held:
            return False
        has_sites = held[0][0] == OUTLINE and held[0][3]
        if not has_sites or any(type(fact) is tuple and fact[0] < LINE for fact in new):
            return True  # It has no table, or moves the ball itself.
        # The samples are the same however the facts arrive, and so is the verdict.
        while len(held) > self._wanted or has_ended:
            is_patient = "watch(" in self._task.source  # However late it is told, it listens.
            is_last = len(held) <= self._wanted or (self._wanted >= LAST_SAMPLE and not is_patient)
            self.readings = readings = Readings(Sample(held[: self._wanted]))
            best = readings.all[0].evidence if readings.all else None
            if is_last or (best and len(best.positions) >= ENOUGH_CELLS):
                if readings.all and self._task.reading != NO_MAZE:
                    number = self._task.reading if self._task.reading < len(readings.all) else 0
                    self.walk = self._walk_for(readings.all[number], readings)
                return True
            self._wanted *= 4
        return False

    def _walk_for(self, reading: Reading, readings: Readings) -> Walk:
        maze = readings.level or in_place_of(reading.maze, self._task.maze)
        is_by_marks = reading.evidence is None or reading.first_mark is not None
        walk = (MarkWalk if is_by_marks else PositionWalk)(reading, maze, readings.sample)
        walk.is_told = bool(readings.level or readings.told.goal)
        return walk


def in_place_of(own: Maze, given: Maze | None) -> Maze:
    """A race gives the program its own maze, with a goal that may be learnt only at the end."""
    return given if given and not own.goals and replace(given, goals=()) == own else own
