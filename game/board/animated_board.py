"""A run in motion: the board, with the ball rolling, bumping and celebrating on it."""

import math
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import Rect

from ..maze.directions import Direction
from ..maze.grid import EDGE, FLOOR, PATH, WON
from ..maze.steps import BACK, BUMP, ENTER, ERASE, GAVE_UP, NO_PATH, NOWHERE, TRUE
from ..replay.player import Player
from ..ui import shapes, theme
from ..ui.canvas import Canvas
from ..ui.shapes import Point
from ..ui.widgets import bubble
from . import tiles
from .ball import PHASES, Mood, Skin, ball_picture, shadow
from .board import Board

PARTY_SECONDS = 1.8
CONFETTI = (theme.BALL, theme.GOAL, theme.THREAD, theme.FRONTIER, theme.RIVAL)
BUMP_REACH = 0.2
FOG_EVERYWHERE = bytes(EDGE if byte == EDGE else tiles.FOGGED for byte in range(256))


@dataclass(frozen=True)
class Pose:
    position: Point  # (row, column), between cells while it rolls.
    mood: Mood = Mood.HAPPY
    looking: Direction | None = None
    phase: int | None = None
    tied_to: int = NOWHERE  # The cell from which thread runs to a rolling ball.
    has_flag: bool = False  # On a goal it would hide the flag, so it holds that up.


def pose_of(player: Player) -> Pose:
    timeline, progress = player.recording.timeline, player.progress
    maze, ball = timeline.maze, timeline.ball
    row, col = maze.position(ball)
    kind, cell = timeline.step or (None, NOWHERE)
    resting = partial(Pose, has_flag=ball in maze.goal_cells)
    has_won = timeline.found_at is not None and timeline.found_at <= timeline.position
    if kind == BUMP and (way := maze.direction(ball, cell)):
        lunge = BUMP_REACH * math.sin(math.pi * progress)
        mood = Mood.SQUEEZED if 0.35 < progress < 0.8 else Mood.SURPRISED
        return resting((row + way[0] * lunge, col + way[1] * lunge), mood, way)
    if kind in (NO_PATH, GAVE_UP):
        return Pose((row, col), Mood.SAD)

    came_from = cell if kind in (BACK, ERASE) else timeline.balls[max(0, timeline.position - 1)]
    way = maze.direction(came_from, ball)
    if way is None:
        party = player.since_found if player.since_found is not None else PARTY_SECONDS
        hop = abs(math.sin(party * 7)) * 0.3 * max(0, 1 - party / PARTY_SECONDS)
        is_home = has_won and ball in maze.goal_cells
        return resting((row - hop, col), Mood.DELIGHTED if is_home else Mood.HAPPY)
    mood = Mood.SURPRISED if kind == BACK else Mood.HAPPY
    if progress == 1:
        return resting((row, col), mood, way)
    to_go = 1 - progress * progress * (3 - 2 * progress)
    tied_to = {ENTER: came_from, BACK: ball, ERASE: ball}.get(kind or ENTER, NOWHERE)
    position = row - way[0] * to_go, col - way[1] * to_go
    return Pose(position, mood, way, int(progress * PHASES), tied_to)


class AnimatedBoard:
    def __init__(self, player: Player, skin: Skin = None) -> None:
        self.player = player
        self.skin = skin
        self.board = Board(player.recording.timeline.maze)
        self.is_live = True  # False for an export, whose every frame must be complete.
        self.seen: set[int] | None = None  # In fog, the cells that can be seen.
        self._fogged = bytearray()

    def update(self, seconds: float, boost: float = 1) -> bool:
        """Move on in time, and say whether there is anything new to draw."""
        player, camera = self.player, self.board.camera
        is_party = player.since_found is not None and player.since_found < PARTY_SECONDS
        is_moving = player.progress < 1 or is_party or (player.playing and not self._is_waiting())
        before = player.playing, player.position
        player.update(seconds, boost)
        is_gliding = camera.following and camera.chase(self._centre_of_attention(), seconds)
        has_moved = (is_moving and seconds > 0) or before != (player.playing, player.position)
        return has_moved or is_gliding or self.board.is_behind

    def draw(self, canvas: Canvas, area: Rect, with_axes: bool = True) -> None:
        board, timeline, pose = self.board, self.player.recording.timeline, pose_of(self.player)
        board.place(canvas, area, with_axes)
        is_passing = self.player.playing or self.player.progress < 1 or not timeline.position
        board.may_lag = self.is_live and is_passing and self.seen is None  # Late fog would tell.
        self._draw_cells(canvas, pose)
        if with_axes:
            board.draw_axes(canvas, timeline.maze.position(timeline.ball))
        size = board.marker_size(canvas)
        if pose.tied_to != NOWHERE and not board.numbers and size == board.camera.size:
            self._draw_loose_thread(canvas, pose)
        if not board.numbers and timeline.mark(timeline.maze.start_cell) in (FLOOR, PATH, WON):
            board.stamp(canvas, tiles.start_ring(size), timeline.maze.start)
        gems = timeline.gems_left()
        if self.seen is not None:
            gems = [gem for gem in gems if timeline.maze.cell(gem) in self.seen]
        board.draw_gems(canvas, gems)
        board.draw_flags(canvas, in_fog=self.seen is not None)
        if (looked_at := self.player.recording.focus()) not in (NOWHERE, timeline.ball):
            board.frame(canvas, timeline.maze.position(looked_at), theme.BALL)
        self.draw_ball(canvas, pose, self.skin)
        self._draw_confetti(canvas, area)
        self._draw_bubbles(canvas, area, pose)

    def draw_ball(self, canvas: Canvas, pose: Pose, skin: Skin) -> None:
        size, (row, col) = self.board.marker_size(canvas), pose.position
        if pose.has_flag:
            reach = 0.3 * size / self.board.camera.size
            self.board.stamp(canvas, tiles.flag(size), (row - reach, col + reach))
        self.board.stamp(canvas, shadow(size), pose.position)
        picture = ball_picture(size * 5 // 6, pose.mood, pose.looking, pose.phase, skin)
        self.board.stamp(canvas, picture, pose.position)

    def _is_waiting(self) -> bool:
        """For more steps to be recorded, or for an answer."""
        player = self.player
        is_asking = player.should_wait is not None and player.should_wait()
        return is_asking or (
            player.position == len(player.recording.timeline) and player.progress == 1
        )

    def _draw_cells(self, canvas: Canvas, pose: Pose) -> None:
        timeline = self.player.recording.timeline
        marks = timeline.marks
        if self.seen is not None:
            marks = self._fogged = self._fogged or marks.translate(FOG_EVERYWHERE)
            for cell in self.seen:
                marks[cell] = timeline.marks[cell]
        # The cell that the ball is rolling into has no thread until the ball gets there.
        ahead = timeline.ball if pose.tied_to not in (NOWHERE, timeline.ball) else NOWHERE
        self.board.draw_cells(canvas, marks, bare=ahead)

    def _draw_loose_thread(self, canvas: Canvas, pose: Pose) -> None:
        camera = self.board.camera
        x, y = camera.centre_of(self.board.maze.position(pose.tied_to))
        ball_x, ball_y = camera.centre_of(pose.position)
        thread = Rect(min(x, ball_x), min(y, ball_y), abs(x - ball_x), abs(y - ball_y))
        width = round(camera.size * tiles.thread_width(camera.size))
        canvas.fill(theme.THREAD, thread.inflate(width, width).clip(camera.view))

    def _centre_of_attention(self) -> Point:
        step = self.player.recording.timeline.step
        cell = step[1] if step and step[0] == TRUE else self.player.recording.focus()
        return self.board.maze.position(cell) if cell else pose_of(self.player).position

    def _draw_bubbles(self, canvas: Canvas, area: Rect, pose: Pose) -> None:
        camera, timeline = self.board.camera, self.player.recording.timeline

        def say(text: str, position: Point, colour: theme.Colour) -> None:
            x, y = camera.centre_of(position)
            if camera.view.collidepoint(x, y):
                bubble(canvas, text, canvas.units((x, y - camera.size * 0.35)), area, colour)

        if timeline.step and timeline.step[0] == TRUE:
            cell, share = timeline.step[1], self.player.progress
            row, col = timeline.maze.position(cell)
            to_row, to_col = timeline.maze.position(timeline.before(cell) or cell)
            say("True", (row + (to_row - row) * share, col + (to_col - col) * share), theme.GOOD)
        elif speech := self.player.recording.speech():
            say(speech, pose.position, theme.TEXT)

    def _draw_confetti(self, canvas: Canvas, area: Rect) -> None:
        time, timeline = self.player.since_found, self.player.recording.timeline
        if time is None or time >= PARTY_SECONDS:
            return
        goal = timeline.maze.position(timeline.balls[timeline.found_at or 0])
        x, y = canvas.units(self.board.camera.centre_of(goal))
        chance = Random(0)
        with canvas.clipped(area):
            for piece in range(36):
                angle, speed = chance.uniform(0.15, 0.85) * math.pi, chance.uniform(120, 330)
                at = (
                    x + math.cos(angle) * speed * time,
                    y - math.sin(angle) * speed * time + 170 * time**2,
                )
                size = round(15 * min(1, 2 * (PARTY_SECONDS - time)))
                picture = shapes.icon("star", canvas.px(size), CONFETTI[piece % len(CONFETTI)])
                canvas.picture(picture, at)
