"""The ball: a sprite with a face that looks where it is going, and spots that roll round it."""

import math
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

import pygame

from ..maze.directions import Direction
from ..support.folders import ASSETS
from ..ui import theme
from ..ui.shapes import Pen, arc

Skin = pygame.Surface | theme.Colour | None  # A picture, or a colour.

COLOURS = [theme.BALL, *map(theme.rgb, (0xF28A1E, 0xD9B310, 0x1FA874, 0x22B1C9, 0x2F86E0))]
COLOURS += map(theme.rgb, (0xA565E0, 0xEC6FA8))
PHASES = 12  # Pictures in half a turn, after which the spots look the same again.
MOUTH = theme.rgb(0x6E1B10)
LARGEST_SKIN_BYTES = 8_000_000


class Mood(Enum):
    HAPPY = auto()
    SURPRISED = auto()
    SQUEEZED = auto()
    DELIGHTED = auto()
    SAD = auto()


@cache
def body(colour: theme.Colour = theme.BALL) -> pygame.Surface:
    """Any other colour keeps the sprite's light and shade."""
    sprite = pygame.image.load(ASSETS / "sprites" / "ball.png")
    if colour == theme.BALL:
        return sprite
    from PIL import Image, ImageOps

    picture = Image.frombytes("RGBA", sprite.get_size(), pygame.image.tobytes(sprite, "RGBA"))
    grey = pygame.Color(theme.BALL).grayscale().r
    tinted = ImageOps.colorize(picture.convert("L"), "black", "white", colour, midpoint=grey)
    tinted.putalpha(picture.getchannel("A"))
    return pygame.image.frombytes(tinted.tobytes(), tinted.size, "RGBA")


def load_skin(file: Path) -> pygame.Surface | None:
    """A child's own picture for the ball, if there is one that can be read."""
    try:
        if not file.is_file() or file.stat().st_size > LARGEST_SKIN_BYTES:
            return None
        picture = pygame.image.load(file)
    except OSError, pygame.error:
        return None
    square = pygame.Surface((256, 256), pygame.SRCALPHA)
    place = picture.get_rect().fit(square.get_rect())
    square.blit(pygame.transform.smoothscale(picture.convert(square), place.size), place)
    return square


@lru_cache(maxsize=8)
def resized(picture: pygame.Surface, size: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (size, size))


@lru_cache(maxsize=256)
def ball_picture(
    size: int,
    mood: Mood = Mood.HAPPY,
    looking: Direction | None = None,
    phase: int | None = None,
    skin: Skin = None,
) -> pygame.Surface:
    """`phase` is how far round it has rolled, or None while it is still."""
    colour = skin if isinstance(skin, tuple) else theme.BALL
    pen, picture = (
        Pen(max(size, 2), colour),
        skin if isinstance(skin, pygame.Surface) else body(colour),
    )
    pen.surface.blit(resized(picture, pen.large), (0, 0))
    d_row, d_col = looking or (0, 0)
    if picture is skin:
        return pygame.transform.rotozoom(
            pen.finish(), -360 * (phase or 0) / PHASES * (d_row + d_col), 1
        )
    if phase is not None:
        draw_spots(pen, theme.mix(colour, theme.WHITE, 0.68), (d_row, d_col), phase)
    draw_face(pen, mood, d_col, d_row)
    return pen.finish()


@cache
def rival_skin() -> pygame.Surface:
    pen = Pen(128, theme.RIVAL)
    pen.oval(theme.RIVAL, (0.5, 0.5), 0.49)
    draw_face(pen, Mood.HAPPY, 0, 0)
    return pen.finish()


def draw_spots(pen: Pen, colour: theme.Colour, way: tuple[int, int], phase: int) -> None:
    d_row, d_col = way
    for side, lead in ((-0.3, 0), (0.3, 0), (0, 0.5)):
        angle = ((phase / PHASES + lead) % 1 - 0.5) * math.pi
        along, squash = math.sin(angle) * (0.33 if side else 0.44), max(0.15, math.cos(angle))
        if d_col:
            pen.oval(colour, (0.5 + along * d_col, 0.5 + side), 0.08 * squash, 0.07)
        else:
            pen.oval(colour, (0.5 + side, 0.5 + along * d_row), 0.07, 0.08 * squash)


def draw_face(pen: Pen, mood: Mood, dx: int, dy: int) -> None:
    x, y = 0.5 + dx * 0.09, 0.43 + dy * 0.08
    for side in (-1, 1):
        eye = x + side * 0.165
        if mood is Mood.SQUEEZED:
            outer, inner = eye + side * 0.07, eye - side * 0.07
            pen.stroke(theme.TEXT, [(outer, y - 0.08), (inner, y), (outer, y + 0.08)], 0.055)
        elif mood is Mood.DELIGHTED:
            pen.stroke(theme.TEXT, arc((eye, y + 0.03), 0.085, 190, 350), 0.055)
        else:
            pen.oval(theme.WHITE, (eye, y), 0.135, 0.16)
            pen.oval(theme.TEXT, (eye + dx * 0.055, y + dy * 0.065), 0.068, 0.078)
    if mood is Mood.HAPPY:
        pen.stroke(MOUTH, arc((x, y + 0.17), 0.14, 35, 145), 0.05)
    elif mood is Mood.DELIGHTED:
        pen.polygon(MOUTH, arc((x, y + 0.17), 0.18, 0, 180))
    elif mood is Mood.SAD:
        pen.stroke(MOUTH, arc((x, y + 0.41), 0.14, 220, 320), 0.05)
    else:
        pen.oval(MOUTH, (x, y + 0.29), 0.06, 0.07)


@lru_cache(maxsize=16)
def shadow(size: int) -> pygame.Surface:
    pen = Pen(size, theme.TEXT)
    pen.oval((*theme.TEXT, 55), (0.5, 0.85), 0.33, 0.11)
    return pen.finish()
