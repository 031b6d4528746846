"""The bar that moves through time: buttons, the scrubber with its depth graph, and the speed."""

import math

import pygame
from pygame import Rect

from ..replay.player import SLOWEST, Player
from ..replay.recording import Recording
from ..support.language import _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command
from ..ui.fonts import Face
from ..ui.widgets import MARGIN, dragging_along, slider

HEIGHT = 68
SPEED_STEP = 1.5
SAMPLES = 300
SMOOTHING = 4  # The graph is drawn this many times too tall, and then shrunk.
ZEROS = str.maketrans("123456789", "0" * 9)  # So that the counter keeps its width.
PLAYED, UNPLAYED = theme.mix(theme.THREAD, theme.WHITE, 0.45), theme.rgb(0xE4E0F0)


def place(canvas: Canvas) -> Rect:
    whole = canvas.rect
    return Rect(MARGIN, whole.bottom - HEIGHT - 18, whole.width - 2 * MARGIN, HEIGHT)


class TimeBar:
    def __init__(self) -> None:
        self._graph_of: tuple[object, ...] = ()
        self._size = (1, 1)
        self._graphs: list[pygame.Surface] = []

    def catch_up(self, recording: Recording) -> None:
        """While a run is being recorded, its graph is redrawn each time it grows by a tenth."""
        timeline = recording.timeline
        growth = len(timeline) if timeline.finished else round(math.log(len(timeline) + 1, 1.1))
        if self._graph_of != (timeline, growth, self._size):
            self._graph_of = timeline, growth, self._size
            self._graphs = depth_graphs(recording, self._size)

    def draw(self, canvas: Canvas, area: Rect, player: Player) -> None:
        canvas.card(area)
        timeline, middle = player.recording.timeline, area.centery
        buttons: list[tuple[str, str, Action]] = [
            ("first", _("Back to the start"), lambda: player.seek(0)),
            ("backward", _("One step back"), player.step_back),
            ("pause" if player.playing else "play", _("Play or pause"), player.toggle),
            ("forward", _("One step on"), player.step_forward),
            ("last", _("On to the end"), player.seek_end),
        ]
        if player.recording.calls is not None:
            buttons.append(("over", _("Step over the next call"), player.step_over))
            buttons.append(("out", _("Step out of this call"), player.step_out))
        left = area.left + 12
        for icon, tip, action in buttons:
            is_main = icon in ("play", "pause")
            rect = Rect(left, middle - 24, 52 if is_main else 38, 48)
            if is_main:
                shade = 0.15 if canvas.is_hovering(rect) else 0
                canvas.icon("disc", rect.center, 46, theme.mix(theme.BALL, theme.TEXT, shade))
            elif canvas.is_hovering(rect):
                canvas.icon("disc", rect.center, 38, theme.THREAD_PALE)
            canvas.icon(icon, rect.center, 22, theme.WHITE if is_main else theme.TEXT)
            canvas.hotspot(rect, tip, click=action, has_tip=True)
            left = rect.right

        right = draw_speed(canvas, area, player)
        counter = _("Step {step:,} / {steps:,}") + ("" if timeline.finished else "…")
        widest = counter.format(step=len(timeline), steps=len(timeline)).translate(ZEROS)
        right -= canvas.measure(widest, 16, Face.BOLD) + 22
        canvas.text(
            counter.format(step=player.position, steps=len(timeline)),
            (right, middle),
            face=Face.BOLD,
        )
        self._draw_scrubber(canvas, Rect(left + 16, area.top + 14, right - left - 36, 42), player)

    def _draw_scrubber(self, canvas: Canvas, rect: Rect, player: Player) -> None:
        timeline, place = player.recording.timeline, canvas.pixels(rect)
        if timeline.finished or self._graph_of[::2] != (timeline, place.size):
            self._size = place.size
            self.catch_up(player.recording)
        share = player.position / max(1, len(timeline))
        canvas.blit(self._graphs[1], place.topleft)
        played = Rect(place.topleft, (round(place.w * share), place.h))
        canvas.blit(self._graphs[0], place.topleft, played)
        x = rect.left + round(rect.width * share)
        canvas.box(Rect(x - 1, rect.top, 3, rect.height + 1), theme.BALL, 1)
        canvas.icon("disc", (x + 0.5, rect.top), 13, theme.BALL)
        drag = dragging_along(canvas, rect, lambda to: player.seek(round(to * len(timeline))))
        canvas.hotspot(rect.inflate(20, 24), drag=drag)


def draw_speed(canvas: Canvas, area: Rect, player: Player) -> int:
    """Draw the slider at the right of the bar, and return where it begins."""
    track = Rect(area.right - 128, area.centery - 3, 104, 6)
    span = player.fastest / SLOWEST
    share = min(1, math.log(player.speed / SLOWEST, span))
    slider(canvas, track, share, lambda to: player.set_speed(SLOWEST * span**to))
    return canvas.text(
        _("Speed"), (track.left - 14, area.centery), 15, theme.QUIET, anchor="midright"
    ).left


def depth_graphs(recording: Recording, size: tuple[int, int]) -> list[pygame.Surface]:
    """The depth over time, in the colours for before and after the present."""
    steps = len(recording.timeline)
    samples = min(SAMPLES, max(1, steps))
    depths = [recording.depth_at(number * steps // samples) for number in range(samples + 1)]
    width, height = max(size[0], 1), max(size[1], 1) * SMOOTHING
    rise = height * 0.86 / max(*depths, 4)
    outline = [(n * width / samples, height * 0.9 - depth * rise) for n, depth in enumerate(depths)]
    graphs = []
    for colour in (PLAYED, UNPLAYED):
        graph = pygame.Surface((width, height), 0, 32)
        graph.fill(theme.CARD)
        pygame.draw.polygon(graph, colour, [(0, height), *outline, (width, height)])
        graphs.append(pygame.transform.smoothscale(graph, (width, height // SMOOTHING)))
    return graphs


def speed_commands(player: Player) -> list[Command]:
    return [
        Command("+ =", _("Faster"), lambda: player.set_speed(player.speed * SPEED_STEP)),
        Command("-", _("Slower"), lambda: player.set_speed(player.speed / SPEED_STEP)),
    ]


def time_commands(player: Player) -> list[Command]:
    def leap(share: float) -> None:
        player.seek(player.position + round(share * max(20, len(player.recording.timeline))))

    commands = [
        Command("space", _("Play or pause"), player.toggle),
        Command("right", _("One step on"), player.step_forward),
        Command("left", _("One step back"), player.step_back),
        Command("home", _("Back to the start"), lambda: player.seek(0)),
        Command("end", _("On to the end"), player.seek_end),
        Command("pagedown", _("A big step on"), lambda: leap(0.05)),
        Command("pageup", _("A big step back"), lambda: leap(-0.05)),
        *speed_commands(player),
    ]
    if player.recording.calls is not None:
        commands.append(Command("o", _("Step over the next call"), player.step_over))
        commands.append(Command("u", _("Step out of this call"), player.step_out))
    return commands
