"""The colours."""

from functools import lru_cache

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


@lru_cache(maxsize=256)
def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


PAGE = rgb(0xF6F1E7)
CARD = WHITE = rgb(0xFFFFFF)
OUTLINE = rgb(0xE2DAC8)
TEXT = rgb(0x22263F)
QUIET = rgb(0x62677F)
FAINT = rgb(0xCFCABB)

WALL = ACCENT = rgb(0x5560C8)
WALL_SIDE = rgb(0x353C8E)
FLOORS = (rgb(0xFFF9EC), rgb(0xFBF1DA))
THREAD = rgb(0xFFAE1F)
THREAD_PALE = rgb(0xFFE7B8)
DEAD_END = rgb(0xDAD5E6)
CROSS = rgb(0x8D86A8)
SEARCHED = rgb(0xCFE6F7)
FRONTIER = rgb(0x1F86CF)
FOG = rgb(0x3A3F5E)
BALL = rgb(0xF2543D)
RIVAL = rgb(0x8A4FD0)
GEM = rgb(0x22B1DC)
GOAL = rgb(0x14966B)
GO = rgb(0x0E845C)

GOOD, GOOD_PALE = rgb(0x0B7350), rgb(0xDAF2E7)
BAD, BAD_PALE = rgb(0xB02A18), rgb(0xFDE4DE)
PROBLEM_CARD = rgb(0xFFF1EC)
BROWN = rgb(0x985A00)

CODE_PANEL = rgb(0x1E2138)
CODE_TEXT = rgb(0xF4F4FB)
CODE_QUIET = rgb(0xA3A7CE)
CODE_KEYWORD = rgb(0xD0A9FF)
CODE_FUNCTION = rgb(0x86D1FF)
CODE_VALUE = rgb(0xFFCB6B)
CODE_STRING = rgb(0x94E6B4)
