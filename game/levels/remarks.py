"""Telling the words above and below a maze from its rows.

Dropping a row would silently change the maze, so a line in doubt counts as a row. If it was
not one, the reader then refuses it, which does no harm.
"""

import re
from itertools import takewhile

from ..support.errors import InputError
from ..support.language import _
from .char_grid import Line
from .legend import GOALS, STARTS

MOST_REMARKS = 1000
MOST_LETTERS_IN_A_MAZE = 5
LETTERS = re.compile(r"[^\W\d_]+")
SYLLABLE = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]")  # Chinese, Japanese or Korean.
BANNER = re.compile(r"\s*([#*+]{2,}) +[^\W\d]{2}[\w !?']+ \1\s*")
# Four walls or four cells together, a thin wall, or a row of digits at the start.
STRETCH_OF_MAZE = re.compile(
    r"([#%█+]) ?(?:\1 ?){3}|[01](?:[ ,;\t]+[01]\b){3}|[+o]--|[│┃║]|\|.*\||^\s*[01]{4}|[01]{5}"
)
WALL_AT_BOTH_ENDS = re.compile(r"\s*([#%█+*1|]).*\1[\s,;]*")
ONE_CHARACTER = re.compile(r"\s*(\S)\1*\s*")
DECORATIONS = "=*~_-'─━═"


def is_words(text: str, wall: str | None) -> bool:
    text = text[:300].replace(wall, "#") if wall and not wall.isalpha() else text[:300]
    if is_only_marks(re.sub(f"[Xx{re.escape(wall or '')}]", "", text)):
        return False
    # A row has few different letters, even when O is typed for 0 or l for 1.
    words = LETTERS.findall(re.sub(f"(?i)xx+|{re.escape(wall or 'x')}{{2,}}", "#", text))
    spellings = [set(word.lower()) for word in words]
    has_word = any(len(letters) > 2 for letters in spellings) or bool(SYLLABLE.search(text))
    if not has_word or BANNER.fullmatch(text):
        return has_word
    is_mostly_letters = 2 * sum(map(str.isalpha, text)) >= len(re.sub(r"[\s,;]", "", text))
    is_row = STRETCH_OF_MAZE.search(text) or (
        WALL_AT_BOTH_ENDS.fullmatch(text) and not is_mostly_letters
    )
    return not is_row


def is_only_marks(text: str) -> bool:
    """Whether the letters are at most one start and one kind of goal, as in the row `S.G`."""
    letters = "".join(LETTERS.findall(text))
    goals = [letter.upper() for letter in letters if letter in GOALS]
    starts = [letter for letter in letters if letter in STARTS]
    return len(starts) + len(goals) == len(letters) and len(starts) < 2 and len(set(goals)) < 2


def is_apart(rows: list[Line]) -> bool:
    """Whether the first of these lines is an underline, or a heading with a gap below it."""
    first, rest = rows[0].text.strip(), [row.text.strip() for row in rows[1:] if row.text.strip()]
    if len(rest) < 2 or len(first) > 300:
        return False
    has_stranger = any(all(char not in row for row in rest) for char in first.replace(" ", ""))
    if ONE_CHARACTER.fullmatch(first) and not first[0].isdigit():
        is_beside_wall = ONE_CHARACTER.fullmatch(rest[0]) and len(rest[0]) > 2
        is_odd_length = len(first) * 2 <= len(rest[0]) or (
            first[0] != rest[0][0] and len(first) != len(rest[0])
        )
        return bool(
            (has_stranger and first[0] in DECORATIONS) or (is_beside_wall and is_odd_length)
        )
    has_gap = not rows[1].text.strip() and len(rows) > 3 and bool(rows[3].text.strip())
    is_size = re.fullmatch(r"[\d\s,;x×]+", first) and not re.fullmatch(r"\d{4}", first)
    return has_gap and has_stranger and len(first) != len(rest[0]) and not is_size


def peel(lines: list[Line], wall: str | None) -> tuple[list[Line], list[Line]]:
    """Separate the maze from the remarks above and below it."""

    def count_remarks(from_outside: list[Line]) -> int:
        for count, line in enumerate(from_outside):
            if not line.is_blank and not is_words(line.text, wall):
                inside = from_outside[count : count + 50]
                # Words on the far side of the maze are no evidence about this line.
                if not is_apart([row for row in inside if not is_words(row.text, wall)]):
                    return count
            if count > MOST_REMARKS and not line.is_blank:
                break
        raise no_maze()

    if is_block_of_letters(lines, wall):
        return lines, []
    first = count_remarks(lines)
    stop = len(lines) - count_remarks(lines[first:][::-1])
    for outside, edge in ((first - 1, first), (stop, stop - 1)):
        if 0 <= outside < len(lines):
            refuse_title_or_row(lines[outside], lines[edge])
    # Blank lines beside the maze go with it, as they may be floor, unless they set off words.
    above, below = lines[:first][::-1], lines[stop:]
    first -= count_blanks(above, reaches_end=lines[0].number == 1)
    stop += count_blanks(below[:-1] if below and not below[-1].text else below, reaches_end=True)
    words = [line for line in lines[:first] + lines[stop:] if not line.is_blank]
    return lines[first:stop], words


def is_block_of_letters(lines: list[Line], wall: str | None) -> bool:
    """A maze such as 墙路墙 is words in every line, but no prose has so few letters so evenly."""
    if not all(line.is_blank or is_words(line.text, wall) for line in lines[:MOST_REMARKS]):
        return False
    rows = [line.text.strip() for line in lines[:MOST_REMARKS] if not line.is_blank]
    is_even = len(rows) > 2 and len(set(map(len, rows))) == 1
    return is_even and len(set().union(*rows)) <= MOST_LETTERS_IN_A_MAZE


def refuse_title_or_row(line: Line, edge: Line) -> None:
    text, row = line.text.strip(), edge.text.strip()
    cells, edge_cells = (re.split("[,;\t]", part[:300]) for part in (text, row))
    if len(edge_cells) > 1:
        is_alike = len(cells) == len(edge_cells) and 2 * sum(map(str.isdigit, cells)) >= len(cells)
    else:
        is_word = text.isascii() and not re.search(r"[\s:]", text)
        is_alike = is_word and len(text) == len(row) and len(set(row)) > 1
    if is_alike and abs(line.number - edge.number) == 1:
        message = _(
            "this line could be a row of the maze or a remark. "
            "Correct it if it is a row, or else leave an empty line between it and the maze."
        )
        raise line.error(message)


def count_blanks(from_inside: list[Line], reaches_end: bool) -> int:
    blanks = list(takewhile(lambda line: line.is_blank, from_inside))
    if reaches_end and len(blanks) == len(from_inside):
        return len(blanks)
    return len(list(takewhile(lambda line: line.text, blanks)))


def no_maze() -> InputError:
    return InputError(_("there is no maze here. Draw one with # for walls, S and G."))
