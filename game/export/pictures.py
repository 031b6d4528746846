"""A run as an animation or a picture, drawn by the same board as in the window."""

import io
from collections.abc import Iterator
from typing import cast

from PIL import Image, PngImagePlugin
from pygame import Rect

from ..board.animated_board import PARTY_SECONDS, AnimatedBoard
from ..levels import Level, to_text
from ..levels.pictures.reader import own_chunk
from ..replay.player import Player
from ..replay.recording import Recording
from ..support.jobs import checkpoint
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.fonts import Face

FRAME_MILLISECONDS = 60
LONGEST_SECONDS = 22
SLOWEST_SPEED = 4
LAST_FRAME_MILLISECONDS = 2500
GIF_SIDE = 600
PNG_SIDE = 1400
MARGINS = (104, 100)  # Round the maze: its numbers, and the caption.
PALETTE_COLOURS, EXACT_COLOURS = 127, 16


def canvas_for(recording: Recording, side: int, scale: float) -> Canvas:
    maze = recording.timeline.maze
    cell = min(side / max(maze.rows * 1.2, maze.cols), 64 * scale)
    cell = int(cell) or cell
    width = max(round(maze.cols * cell + MARGINS[0] * scale), round(560 * scale))
    height = round(max(maze.rows * cell, 16) + MARGINS[1] * scale)
    return Canvas((width, height), scale=scale)


def photograph(canvas: Canvas, animation: AnimatedBoard) -> Image.Image:
    whole = canvas.rect
    canvas.strokes.clear()
    canvas.fill(theme.CARD)
    animation.draw(canvas, Rect(6, 8, whole.width - 8, whole.height - 68))
    caption = animation.player.recording.caption()
    below = Rect(14, whole.bottom - 56, whole.width - 28, 50)
    canvas.paragraph(caption, below, 18, face=Face.BOLD, centred=True)
    pixels = canvas.painted().get_buffer().raw
    return Image.frombytes("RGB", canvas.size, pixels, "raw", "BGRX")


def as_png(recording: Recording, title: str) -> bytes:
    animation, maze = AnimatedBoard(Player(recording.finish())), recording.timeline.maze
    animation.player.seek_end()
    pixel_for_each_cell = max(round(maze.rows * 1.2) + 1, maze.cols)
    side = max(PNG_SIDE, min(pixel_for_each_cell, 5000))
    file, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    picture = photograph(canvas_for(recording, side, 1.5), animation)
    notes.add(*own_chunk(picture, to_text(Level(maze, title))))
    picture.save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def as_gif(recording: Recording) -> bytes:
    animation = AnimatedBoard(Player(recording.finish()))
    canvas = canvas_for(recording, GIF_SIDE, 1)
    player, timeline = animation.player, recording.timeline
    palette = palette_for(canvas, animation)
    player.seek(0)
    player.playing = True
    player.speed = max(SLOWEST_SPEED, len(timeline) / LONGEST_SECONDS * 0.8)
    animation.is_live = False
    most_frames = (LONGEST_SECONDS + 8) * 1000 // FRAME_MILLISECONDS

    def frame(milliseconds: int) -> Image.Image:
        picture = photograph(canvas, animation).quantize(palette=palette, dither=Image.Dither.NONE)
        picture.info["duration"] = milliseconds
        return picture

    def later_frames() -> Iterator[Image.Image]:
        for number in range(most_frames):
            checkpoint(0.95 * max(number / most_frames, player.position / max(1, len(timeline))))
            animation.update(FRAME_MILLISECONDS / 1000)
            if not player.playing and (player.since_found or PARTY_SECONDS) >= PARTY_SECONDS:
                break
            yield frame(FRAME_MILLISECONDS)
        player.seek_end()
        yield frame(LAST_FRAME_MILLISECONDS)

    file = io.BytesIO()
    frame(FRAME_MILLISECONDS).save(
        file, "GIF", save_all=True, append_images=later_frames(), loop=0, optimize=True
    )
    return file.getvalue()


def palette_for(canvas: Canvas, animation: AnimatedBoard) -> Image.Image:
    """One set of colours for every frame, taken from the middle and from the celebration."""
    player, (width, height) = animation.player, canvas.size
    samples = Image.new("RGB", (width, 2 * height))
    player.seek(len(player.recording.timeline) // 2)
    samples.paste(photograph(canvas, animation))
    player.seek_end()
    player.since_found = 0.5 if player.recording.timeline.found_at else None
    samples.paste(photograph(canvas, animation), (0, height))
    # The large flat areas keep their exact colours; the rest share what is left.
    commonest = sorted(samples.getcolors(width * height * 2) or [], reverse=True)[:EXACT_COLOURS]
    exact = [part for _count, colour in commonest for part in cast(tuple[int, ...], colour)]
    palette = samples.quantize(PALETTE_COLOURS - EXACT_COLOURS, Image.Quantize.MAXCOVERAGE)
    palette.putpalette(exact + (palette.getpalette() or []))
    return palette
