"""Several runs of one maze on one clock."""

from itertools import compress

from ..maze.steps import ENTER, GAVE_UP, VISIT
from ..support.language import _
from .player import Player
from .recording import Recording

IS_ENTER = bytes(kind == ENTER for kind in range(256))


class Lane:
    def __init__(self, name: str, recording: Recording, speed: float | None) -> None:
        self.name = name
        self.player = Player(recording, speed)
        self.moves: int | None = None  # The length of its path, once it has one.
        self.searched = 0
        self._timeline = recording.timeline
        self._has_stopped = False
        self._counted_to = self._visited = 0
        self._entered: set[int] = set()

    @property
    def is_out(self) -> bool:
        """Whether it is a program that has gone off to a maze of its own."""
        return self.player.recording.timeline is not self._timeline

    @property
    def is_over(self) -> bool:
        return self._has_stopped or self.is_out or self.player.at_end

    def keep_count(self) -> None:
        """Call this after the player has moved. A lane stops at the goal."""
        recording, timeline = self.player.recording, self._timeline
        if timeline.found_at and timeline.position >= timeline.found_at and not self._has_stopped:
            self.player.seek(timeline.found_at)
            self.player.since_found, self._has_stopped = 0, True
            self.moves = recording.path_length()
        new = slice(self._counted_to, timeline.position)
        kinds, self._counted_to = timeline.kinds[new], timeline.position
        if recording.may_revisit:
            self._entered.update(compress(timeline.cells[new], kinds.translate(IS_ENTER)))
            self.searched = len(self._entered)
        else:  # A spreading search visits cells, and only then enters those on the path.
            self._visited += kinds.count(VISIT)
            self.searched = self._visited or self.searched + kinds.count(ENTER)

    def status(self) -> str:
        if self.is_out:
            return _("That is another maze!")
        searched = _("Cells searched: {n:,}").format(n=self.searched)
        if self.moves is not None:
            return searched + " · " + _("Moves: {n:,}").format(n=self.moves)
        if not self.is_over:
            return searched
        step = self.player.recording.timeline.step
        return (
            searched + " · " + (_("gave up") if step and step[0] == GAVE_UP else _("no path found"))
        )


def result(lanes: list[Lane]) -> list[str]:
    """Being quick to find a path and finding a short one are different prizes."""
    finishers = [lane for lane in lanes if lane.moves is not None]
    if not finishers:
        return [_("Nobody reached the flag.")]
    fewest = min(lane.searched for lane in finishers)
    shortest = min(lane.moves or 0 for lane in finishers)
    thrifty = _(", ").join(lane.name for lane in finishers if lane.searched == fewest)
    direct = _(", ").join(lane.name for lane in finishers if lane.moves == shortest)
    return [
        _("Fewest cells searched ({n:,}): {names}").format(n=fewest, names=thrifty),
        _("Shortest path ({n:,}): {names}").format(n=shortest, names=direct),
    ]
