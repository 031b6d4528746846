"""Several runs of one maze on one clock."""

from ..language import _
from ..maze.steps import ENTER, GAVE_UP, VISIT
from .player import Player
from .run import Run


class Lane:
    def __init__(self, name: str, run: Run, speed: float | None) -> None:
        self.name = name
        self.player = Player(run, speed)
        self.moves: int | None = None  # The length of its path, once it has one.
        self._counted_to = self._entered = self._visited = 0

    @property
    def searched(self) -> int:
        """A spreading search visits cells, and only then rolls into those on the path."""
        return self._visited or self._entered

    @property
    def is_over(self) -> bool:
        return self.moves is not None or self.player.at_end

    def keep_count(self) -> None:
        """Call this after the player has moved. A lane stops at the goal."""
        timeline = self.player.run.timeline
        if timeline.found_at and timeline.position >= timeline.found_at and self.moves is None:
            self.player.seek(timeline.found_at)
            self.player.since_found = 0
            self.moves = self.player.run.path_length()
        self._entered += timeline.kinds.count(ENTER, self._counted_to, timeline.position)
        self._visited += timeline.kinds.count(VISIT, self._counted_to, timeline.position)
        self._counted_to = timeline.position

    def status(self) -> str:
        searched = _("Cells searched: {n:,}").format(n=self.searched)
        if self.moves is not None:
            return searched + " · " + _("Moves: {n:,}").format(n=self.moves)
        if not self.is_over:
            return searched
        step = self.player.run.timeline.step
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
