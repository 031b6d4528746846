"""Text as pictures, with the font chosen for each stretch of it."""

import re
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame

from ..support.folders import ASSETS
from ..support.text import printable
from .theme import Colour

Pieces = tuple[tuple[str, Colour], ...]

LONGEST = 400  # No line on any screen has room for more characters.
LARGE = 22  # In pixels.
CHINESE_FONT = "NotoSansSC-Medium.ttf"
CHINESE = "\u2190-\u2193\u2500-\u25ff\u2e80-\u9fff\uff00-\uffef"
EMOJI = re.compile("[\U0001f000-\U0001faff]\ufe0f?")  # The fonts have none.
# Numbers stand apart, as they are all that changes in most captions. The rest is then at hand.
STRETCHES = re.compile(f"([{CHINESE}]+)|[0-9]+|[^{CHINESE}0-9]+")
# Chinese may break after any character, but closing punctuation never starts a line.
UNBREAKABLE = re.compile(rf"[（“]*(?:(?:\(\d+, |[^\s{CHINESE}])+|\S)[，。！？：；、）”…]*\s*|\s+")


class Face(StrEnum):
    PLAIN = "Nunito-SemiBold.ttf"
    BOLD = "Nunito-ExtraBold.ttf"
    CODE = "JetBrainsMono-Medium.ttf"


class Font(NamedTuple):
    loaded: pygame.font.Font
    zoom: int  # How many times too large it is.
    smears: int  # The Chinese font has one weight. For bold it is drawn again, a little aside.

    @property
    def ascent(self) -> int:
        return -(-self.loaded.get_ascent() // self.zoom)


@lru_cache(maxsize=96)
def font(file: str, size: int, is_thickened: bool = False) -> Font:
    """Small letters of different widths run together, unless they are drawn large and shrunk."""
    pygame.font.init()
    zoom = 2 if is_thickened or (file in (Face.PLAIN, Face.BOLD) and size < LARGE) else 1
    loaded = pygame.font.Font(ASSETS / "fonts" / file, zoom * max(size, 4))
    return Font(loaded, zoom, max(1, size // 10) if is_thickened else 0)


@lru_cache(maxsize=64)  # New text is measured, and then drawn.
def stretches(text: str, size: int, face: Face) -> list[tuple[str, Font]]:
    text = re.sub(r"\s", " ", printable(text[:LONGEST]))
    text = EMOJI.sub("•", text)
    return [
        (found[0], font(CHINESE_FONT, size, face is Face.BOLD) if found[1] else font(face, size))
        for found in STRETCHES.finditer(text)
    ]


@lru_cache(maxsize=4096)
def width_in(chosen: Font, stretch: str) -> int:
    return -(-chosen.loaded.size(stretch)[0] // chosen.zoom)


@lru_cache(maxsize=1024)
def glyphs_in(chosen: Font, stretch: str, colour: Colour) -> pygame.Surface:
    glyphs, zoom = chosen.loaded.render(stretch, True, colour), chosen.zoom
    if zoom == 1:
        return glyphs
    width, height = width_in(chosen, stretch), glyphs.get_height() // zoom + 1
    large = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
    large.fill((*colour, 0))
    top = chosen.ascent * zoom - chosen.loaded.get_ascent()  # The baseline stays sharp.
    for left in range(1 + chosen.smears):
        large.blit(glyphs, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, face: Face) -> int:
    return sum(width_in(chosen, part) for part, chosen in stretches(text, size, face))


@lru_cache(maxsize=768)
def render(text: str, size: int, face: Face, colour: Colour) -> pygame.Surface:
    """The middle of the picture is the middle of a capital letter, whatever the font."""
    picture = pygame.Surface((width_of(text, size, face) + 2, size * 3 // 2), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    baseline, x = round(picture.get_height() / 2 + size * 0.35), 0
    for part, chosen in stretches(text, size, face):
        with suppress(pygame.error):  # Some characters have no width.
            glyphs, top = glyphs_in(chosen, part, colour), baseline - chosen.ascent
            picture.blit(glyphs, (x, top), special_flags=pygame.BLEND_RGBA_MAX)
            x += glyphs.get_width()
    return picture


@lru_cache(maxsize=512)
def shorten(text: str, size: int, face: Face, width: int) -> str:
    if width_of(text, size, face) <= width:
        return text
    fits, too_long = 0, min(len(text), LONGEST)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if width_of(text[:middle] + "…", size, face) <= width:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…"


@lru_cache(maxsize=256)
def wrap(text: str, size: int, face: Face, width: int) -> tuple[str, ...]:
    if "\n" not in text and len(text) < LONGEST and width_of(text, size, face) <= width:
        return (text,)
    lines = []
    for paragraph in text[: 10 * LONGEST].split("\n"):
        line = ""
        for word in UNBREAKABLE.findall(paragraph):
            too_wide = width_of(word.rstrip(), size, face) > width
            for piece in word if too_wide else [word]:
                if line and width_of((line + piece).rstrip(), size, face) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return tuple(lines)


@lru_cache(maxsize=128)
def render_code(pieces: Pieces, size: int) -> pygame.Surface:
    """One line, in several colours."""
    parts = [render(text, size, Face.CODE, colour) for text, colour in pieces]
    lefts = list(accumulate((width_of(text, size, Face.CODE) for text, _c in pieces), initial=0))
    picture = pygame.Surface((lefts[-1] + 2, size * 3 // 2), pygame.SRCALPHA)
    picture.fblits([(part, (left, 0)) for part, left in zip(parts, lefts, strict=False)])
    return picture
