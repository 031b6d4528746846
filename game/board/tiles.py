"""The picture of one cell, which depends only on its own byte and its four neighbours'."""

from functools import lru_cache

import pygame

from ..maze.ball import LINK_SHIFT, LINKS
from ..maze.directions import DOWN, LEFT, RIGHT, UP, Direction
from ..maze.grid import DEAD_END, DIGITS, EDGE, MARK_BITS, PATH, QUEUED, SEARCHED, WALL, WON
from ..ui import fonts, theme
from ..ui.shapes import Pen

# Bytes that no timeline uses, for things that only the window shows.
SHORTEST, SHUT_IN, FOGGED = (link << LINK_SHIFT for link in (5, 6, 7))

ROUND = 0.26
SIDE = 0.13  # The height of a wall's front.
OPPOSITE = {DOWN: UP, UP: DOWN, LEFT: RIGHT, RIGHT: LEFT}
TINTS = {
    PATH: theme.mix(theme.THREAD, theme.WHITE, 0.35),
    WON: theme.mix(theme.GOAL, theme.WHITE, 0.6),
    DEAD_END: theme.DEAD_END,
    QUEUED: theme.SEARCHED,
    SEARCHED: theme.SEARCHED,
}


def thread_width(size: float) -> float:
    """As a share of a cell. In small cells it is thicker, or it would fade away."""
    return max(0.17, min(0.45, 4.5 / size))


def look_of(byte: int) -> int:
    return byte if byte in (SHORTEST, SHUT_IN, FOGGED) else byte & MARK_BITS


def leads_back(byte: int, direction: Direction) -> bool:
    return look_of(byte) in (PATH, WON) and LINKS[byte >> LINK_SHIFT] is direction


@lru_cache(maxsize=16384)
def tile_for(
    size: int, numbers: bool, odd: int, byte: int, down: int, right: int, up: int, left: int
) -> pygame.Surface:
    look, near = look_of(byte), {DOWN: down, RIGHT: right, UP: up, LEFT: left}
    joins = outside = frozenset[Direction]()
    if look == WALL:
        joins = frozenset(way for way in near if near[way] in (WALL, FOGGED))
        outside, odd = frozenset(way for way in near if near[way] == EDGE), 0
    elif look in (PATH, WON):
        joins = frozenset(
            way
            for way in near
            if leads_back(near[way], OPPOSITE[way])
            or (leads_back(byte, way) and look_of(near[way]) in (PATH, WON))
        )
    return draw_tile(size, numbers, odd, look, joins, outside)


@lru_cache(maxsize=512)
def draw_tile(
    size: int,
    numbers: bool,
    odd: int,
    look: int,
    joins: frozenset[Direction],
    outside: frozenset[Direction],
) -> pygame.Surface:
    pen = Pen(size, theme.FOG if look == FOGGED else theme.FLOORS[odd], opaque=True)
    if look == WALL:
        draw_wall(pen, joins, outside)
    elif look in TINTS and (numbers or look not in (PATH, WON)):
        pen.box(TINTS[look], pen.rect(0.07, 0.07, 0.93, 0.93), [0.18] * 4)
    if not numbers:
        draw_mark(pen, look, joins)
    tile = pen.finish()
    if numbers and look != FOGGED:
        colour = theme.WHITE if look == WALL else theme.TEXT if look else theme.QUIET
        digit = fonts.render(chr(DIGITS[look]), size * 11 // 20, fonts.Face.BOLD, colour)
        tile.blit(digit, digit.get_rect(center=(size // 2 + 1, size // 2)))
    return tile


def draw_wall(pen: Pen, joins: frozenset[Direction], outside: frozenset[Direction]) -> None:
    corners = [(UP, LEFT), (UP, RIGHT), (DOWN, LEFT), (DOWN, RIGHT)]
    radii = [ROUND if joins.isdisjoint(corner) else 0 for corner in corners]
    for vertical, across in corners:
        if not outside.isdisjoint((vertical, across)):
            x, y = (across is RIGHT) / 2, (vertical is DOWN) / 2
            pen.box(theme.CARD, pen.rect(x, y, x + 0.5, y + 0.5))
    pen.box(theme.WALL_SIDE, pen.rect(0, 0, 1, 1), radii)
    pen.box(theme.WALL, pen.rect(0, 0, 1, 1 if DOWN in joins else 1 - SIDE), radii)


def draw_mark(pen: Pen, look: int, joins: frozenset[Direction]) -> None:
    middle, half = (0.5, 0.5), thread_width(pen.size) / 2
    if look in (PATH, WON):
        colour = theme.THREAD if look == PATH else theme.GOAL
        for d_row, d_col in joins:
            x, y = sorted((0.5, 0.5 + d_col)), sorted((0.5, 0.5 + d_row))
            pen.box(colour, pen.rect(x[0] - half, y[0] - half, x[1] + half, y[1] + half))
        pen.oval(colour, middle, 0.17 if look == PATH else 0.23)
        if look == WON:
            pen.stroke(theme.WHITE, [(0.4, 0.51), (0.47, 0.59), (0.6, 0.42)], 0.06)
    elif look == DEAD_END:
        pen.stroke(theme.CROSS, [(0.37, 0.37), (0.63, 0.63)], 0.075)
        pen.stroke(theme.CROSS, [(0.63, 0.37), (0.37, 0.63)], 0.075)
    elif look == QUEUED:
        pen.polygon(theme.FRONTIER, [(0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5)])
    elif look == SEARCHED:
        pen.oval(theme.mix(theme.FRONTIER, theme.SEARCHED, 0.5), middle, 0.08)
    elif look == SHORTEST:
        pen.oval(theme.THREAD, middle, 0.14)
    elif look == SHUT_IN:
        for left in (-0.5, 0, 0.5):
            pen.stroke(theme.mix(theme.CROSS, theme.WHITE, 0.45), [(left, 1), (left + 1, 0)], 0.07)


@lru_cache(maxsize=16)
def flag(size: int) -> pygame.Surface:
    pen = Pen(size, theme.GOAL)
    pen.oval((*theme.GOAL, 70), (0.5, 0.76), 0.34, 0.15)
    pen.polygon(theme.GOAL, [(0.4, 0.12), (0.86, 0.31), (0.4, 0.5)])
    pen.stroke(theme.TEXT, [(0.4, 0.13), (0.4, 0.76)], 0.07)
    return pen.finish()


@lru_cache(maxsize=16)
def gem(size: int) -> pygame.Surface:
    pen, outline = (
        Pen(size, theme.GEM),
        [(0.34, 0.26), (0.66, 0.26), (0.8, 0.44), (0.5, 0.8), (0.2, 0.44)],
    )
    pen.polygon(theme.GEM, outline)
    pen.polygon(theme.SEARCHED, [(0.42, 0.27), (0.58, 0.27), (0.63, 0.44), (0.37, 0.44)])
    pen.stroke(theme.WALL_SIDE, [*outline, outline[0]], 0.045)
    return pen.finish()


@lru_cache(maxsize=16)
def start_ring(size: int) -> pygame.Surface:
    pen = Pen(size, theme.THREAD)
    pen.oval(theme.THREAD, (0.5, 0.5), 0.29)
    pen.oval(theme.WHITE, (0.5, 0.5), 0.19)
    return pen.finish()
