"""A run whose steps come from a person."""

import json
from itertools import groupby

from ..maze.directions import Direction
from ..maze.grid import FLOOR, Maze
from ..maze.steps import BUMP, ENTER, FOUND, SOLVED
from ..replay.recording import Recording
from ..replay.steering import Trail
from ..replay.timeline import Timeline
from ..support.language import _, ngettext


def opening_lines(level_name: str) -> list[str]:
    quoted = json.dumps(level_name, ensure_ascii=False)
    return ["from mazeball import *", "", f"maze = level({quoted})", ""]


class PlayRecording(Recording):
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.timeline = Timeline(self.maze)
        self.title = _("Your moves, in Python")
        self.listing = []
        self.moves: list[str] = []  # The name of the command for each move.
        self._gems: set[int] = set()
        self._trail = Trail(self.maze.start_cell)
        self.timeline.extend([(ENTER, self.maze.start_cell)])
        self._finish_at_goal()

    @property
    def here(self) -> int:
        return self._trail.cells[-1]

    @property
    def gems_taken(self) -> int:
        return len(self._gems)

    def can_go(self, direction: Direction) -> bool:
        return self.maze.cells[self.here + self.maze.move(direction)] == FLOOR

    def steer(self, direction: Direction) -> None:
        if self.timeline.finished:
            return
        there = self.here + self.maze.move(direction)
        if not self.can_go(direction):
            self.timeline.extend([(BUMP, there)])
            return
        is_back = self._trail.cells[-2:-1] == [there]
        self.timeline.extend([self._trail.back() if is_back else self._trail.forward(there)])
        if self.maze.position(there) in self.maze.gems:
            self._gems.add(there)
        self.moves.append("back" if is_back else direction.name.lower())
        self._finish_at_goal()

    def program(self, level_name: str) -> list[str]:
        lines = opening_lines(level_name)
        for command, repeats in groupby(self.moves):
            count = len(list(repeats))
            if count == 1:
                lines.append(f"{command}()")
            elif command == "back":
                lines += [f"for _ in range({count}):", "    back()"]
            else:
                lines.append(f"{command}({count})")
        return lines

    def record(self, seconds: float) -> None:
        """Nothing to do: `steer` records each step as it is made."""

    def caption(self) -> str:
        count = len(self.moves)
        if self.timeline.finished:
            sentence = ngettext("You made it in {n:,} move!", "You made it in {n:,} moves!", count)
            return sentence.format(n=count)
        if not count:
            return _("Roll to the flag with the arrow keys, WASD or the mouse.")
        return ngettext("{n:,} move so far.", "{n:,} moves so far.", count).format(n=count)

    def _finish_at_goal(self) -> None:
        if self.here in self.maze.goal_cells:
            self.timeline.extend([(FOUND, self.here), (SOLVED, self.here)])
            self.timeline.finished = True
