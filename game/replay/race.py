"""Several searches of one maze on one clock. In each beat, every one of them searches one cell."""

from array import array

from ..maze.steps import GAVE_UP
from ..support.language import _
from .player import Player
from .recording import Recording

LAST_BEATS = 3  # For all that comes after a lane's last cell, such as rolling along its path.


class Lane:
    def __init__(self, name: str, recording: Recording, speed: float | None) -> None:
        self.name = name
        self.player = Player(recording, speed)
        self.has_arrived = False  # And with no mistake.
        self.moves: int | None = None  # The length of its path, if that is known.
        self.searched = 0
        self.is_over = False
        self._timeline = recording.timeline
        self._searches = array("I", [0])  # The position by which it has searched so many cells.
        self._has_searched = self._timeline.maze.zeros()
        self._counted_to = 0
        self._count_searches()

    @property
    def is_out(self) -> bool:
        """Whether it is a program that has gone off to a maze of its own."""
        return self.player.recording.timeline is not self._timeline

    @property
    def is_recorded(self) -> bool:
        return self.is_out or self._timeline.finished

    @property
    def beats_ready(self) -> int:
        return len(self._searches) - 1 + (LAST_BEATS if self.is_recorded else 0)

    def record(self, seconds: float) -> None:
        self.player.recording.record(seconds)
        self._count_searches()

    def _count_searches(self) -> None:
        recording, timeline = self.player.recording, self._timeline
        for position in timeline.positions_of(recording.searches_by, after=self._counted_to):
            cell = timeline.cells[position - 1]
            if not self._has_searched[cell] and position <= (timeline.found_at or position):
                self._has_searched[cell] = True
                self._searches.append(position)
        self._counted_to = len(timeline)

    def show(self, clock: float) -> None:
        """Whatever else it does between two cells, such as rolling back, fits into their beat."""
        timeline, searches = self._timeline, self._searches
        self.is_over = self.is_over or self.is_out
        if self.is_over:
            return
        self.searched = min(int(clock), len(searches) - 1)
        first, last = searches[self.searched], timeline.found_at or len(timeline)
        share = min(1, (clock - self.searched) / LAST_BEATS)
        if self.searched + 1 < len(searches):
            last, share = searches[self.searched + 1], clock - self.searched
        self.player.show(first + (last - first) * share)
        if self.is_recorded and clock >= self.beats_ready:
            self.is_over = True
            if timeline.found_at and not self.player.recording.mistake():
                self.player.since_found, self.has_arrived = 0, True
                self.moves = self.player.recording.path_length()

    def status(self) -> str:
        if self.is_out:
            return _("That is another maze!")
        searched = _("Cells searched: {n:,}").format(n=self.searched)
        if self.moves is not None:
            return searched + " · " + _("Moves: {n:,}").format(n=self.moves)
        if self.has_arrived:
            return searched + " · " + _("I arrived, but cannot tell how long my path is.")
        if not self.is_over:
            return searched
        if mistake := self.player.recording.mistake():
            return searched + " · " + mistake
        step = self.player.recording.timeline.step
        ending = _("gave up") if step and step[0] == GAVE_UP else _("no path found")
        return searched + " · " + ending


def latest_clock(lanes: list[Lane]) -> int:
    """The clock waits for any lane that is still being recorded."""
    waiting = [lane.beats_ready for lane in lanes if not lane.is_recorded]
    return min(waiting) if waiting else max(lane.beats_ready for lane in lanes)


def result(lanes: list[Lane]) -> list[str]:
    """Being quick to find a path and finding a short one are different prizes."""
    finishers = [lane for lane in lanes if lane.has_arrived]
    if not finishers:
        has_arrived = any(lane.player.recording.timeline.found_at for lane in lanes)
        return [_("Nobody has won.") if has_arrived else _("Nobody reached the flag.")]
    lengths = [lane.moves for lane in finishers if lane.moves is not None]
    if len(lengths) == len(lanes) and len({(lane.searched, lane.moves) for lane in lanes}) == 1:
        return [_("It is a draw! They searched as many cells, and their paths are as short.")]
    fewest = min(lane.searched for lane in finishers)
    thrifty = _(", ").join(lane.name for lane in finishers if lane.searched == fewest)
    lines = [_("Fewest cells searched ({n:,}): {names}").format(n=fewest, names=thrifty)]
    if lengths:
        direct = _(", ").join(lane.name for lane in finishers if lane.moves == min(lengths))
        lines.append(_("Shortest path ({n:,}): {names}").format(n=min(lengths), names=direct))
    return lines
