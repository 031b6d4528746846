"""A child's program in the replay, with what went wrong."""

import math
from dataclasses import replace

from pygame import Rect

from ..board.ball import Skin
from ..board.sounds import Sounds
from ..maze.steps import CALL, LINE, RETURN
from ..programs.recording import ProgramRecording
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Command
from ..ui.widgets import MARGIN
from .cards import Card
from .details import HEADER, ROOMY_HEIGHT, Tab
from .editor.painting import Lights
from .replay_view import Layout, ReplayView

RUNAWAYS = ("endless-loop", "endless-recursion", "too-much-memory")
SECONDS_BEFORE_HURRYING = 4
HURRY = 12  # How many times faster a runaway's replay gets each second after that.
BEATS_PER_STEP = 0.4  # On average, as most steps are lines.
LONGEST_OPENING = 60
FEW_ROUNDS = 50  # Steps of a runaway that are shown after it last got anywhere new.
UNSEEN = (LINE, CALL, RETURN)
USUAL_HEIGHT, TALLEST_MESSAGE = 164, 300


class ProgramView:
    def __init__(
        self,
        recording: ProgramRecording,
        sounds: Sounds,
        speed: float | None,
        skin: Skin,
    ) -> None:
        self.recording = recording
        self.replay = ReplayView(recording, sounds, speed, skin)
        self.card: Card | None = None  # What the ball has to say about this run.
        self.notice: Card | None = None  # Why it was not run, which comes first.
        self.longest_replay = math.inf  # In seconds, unless the user has chosen a speed.
        self.seen_before = 0  # After an answer, the steps up to its question.
        self._is_opening = False
        self.cuts_runaways = True
        self._cut: ProgramRecording | None = None
        self._is_put_away = False
        self._played = 0.0

    @property
    def message(self) -> Card | None:
        """What the ball has to say now. A slip of typing needs no replay first."""
        if self.notice or self._is_put_away or self.card is None:
            return self.notice
        return self.card if self.replay.player.at_end or self.card.fix else None

    def show(self, recording: ProgramRecording) -> None:
        self.recording = recording
        self.replay.replace_recording(recording)
        self._is_put_away, self._is_opening, self._played = False, True, 0

    def update(self, seconds: float) -> bool:
        replay, recording = self.replay, self.recording
        if not (recording.trace.has_maze or recording.timeline.finished):
            return False  # The replay waits for any maze that it belongs to.
        if self._is_opening and replay.player.playing:
            self._skip_the_opening()
        self._is_put_away &= replay.player.at_end or bool(self.card and self.card.fix)
        self._played = self._played + seconds if replay.player.playing else 0
        is_runaway = recording.problem is not None and recording.problem.kind in RUNAWAYS
        boost = HURRY ** min(6, max(0, self._played - SECONDS_BEFORE_HURRYING)) if is_runaway else 1
        if is_runaway and self.cuts_runaways and self._cut is not recording:
            self._cut = recording
            recording.timeline.cut(recording.search.last_news + FEW_ROUNDS)
        if replay.has_usual_speed and not is_runaway:
            usual_seconds = len(recording.timeline) * BEATS_PER_STEP / replay.player.speed
            boost = max(1, usual_seconds / self.longest_replay)
        has_changed = replay.update(seconds, boost)
        if self.card and not self.card.is_good_news:
            replay.player.since_found = None  # No confetti, though it may roll over the flag.
        return has_changed

    def layout(self, canvas: Canvas, palette: int, lower_height: int = 0) -> Layout:
        details, width = self.replay.details, canvas.rect.width - 2 * MARGIN
        side = min(width * (48 if palette else 52) // 100, 760)
        if self.message and not lower_height:
            lower_height = self.message.height(canvas, width if details.is_wide else side)
        elif not lower_height:
            heights = {None: HEADER, Tab.STACK: ROOMY_HEIGHT, Tab.VARIABLES: ROOMY_HEIGHT}
            lower_height = heights.get(
                details.tab, ROOMY_HEIGHT if details.is_wide else USUAL_HEIGHT
            )
        return self.replay.layout(canvas, side, min(lower_height, TALLEST_MESSAGE), palette)

    def draw_main_panel(self, canvas: Canvas, area: Rect, caption: str) -> int:
        """With no maze, the call tree takes its place. Returns the line of a call pointed at."""
        if self.recording.has_maze:
            self.replay.draw_board(canvas, area, caption)
            return 0
        room = self.replay.draw_caption(canvas, area, caption).inflate(-16, -24)
        return self.replay.details.draw_large_tree(canvas, room)

    def draw_lower_panel(self, canvas: Canvas, area: Rect) -> int:
        """Returns the line of a call that is pointed at."""
        if message := self.message:
            message.draw(canvas, area, self._put_away, self.replay.animation.skin)
            return 0
        return self.replay.draw_details(canvas, area)

    def lights(self, text: str, pointed_line: int) -> Lights:
        """Once the text has changed, the run's lines are no longer its lines."""
        recording, message = self.recording, self.message
        if self.notice or text != recording.task.source:
            return Lights()
        if message and message.problem.lines:
            return Lights(
                dict.fromkeys(message.problem.lines, theme.BALL), recording.values_by_line()
            )
        running, calling = (0, 0) if self.replay.player.at_end else recording.lit_lines()
        lit = [(pointed_line, theme.ACCENT), (running, theme.THREAD), (calling, theme.ACCENT)]
        lines: dict[int, theme.Colour] = {}
        for line, colour in lit:
            if line:
                lines.setdefault(line, colour)
        return Lights(lines, recording.values_by_line())

    def caption(self) -> str:
        message = self.notice or (self.card if self.replay.player.at_end else None)
        return message.problem.title if message else self.recording.caption()

    def commands(self) -> list[Command]:
        own = [Command("t", "", self._put_away)] if self.message else []
        if self.message and self.message.button and (press := self.message.button[1]):
            own.append(Command("f4 ctrl+.", self.message.button[0], press))
        # One stray letter must not make the editor vanish.
        others = (replace(c, keys="f8") if c.keys == "p" else c for c in self.replay.commands())
        return [*own, *others]

    def _skip_the_opening(self) -> None:
        """A run starts where there is first something new to see. It can be rewound from there."""
        timeline, seen = self.recording.timeline, self.seen_before
        opening = timeline.kinds[seen : seen + LONGEST_OPENING]
        first = next((n for n, kind in enumerate(opening) if kind not in UNSEEN), None)
        if first is not None or timeline.finished or len(opening) == LONGEST_OPENING:
            timeline.seek(max(timeline.position, seen + (first or 0)))
            self._is_opening = False

    def _put_away(self) -> None:
        self.notice, self._is_put_away = None, True
