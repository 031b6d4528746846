"""Sorting a file's lines into settings, words (such as a title) and the maze itself."""

import re
from dataclasses import dataclass, field

from ..errors import InputError
from ..language import _
from .sheet import Line

MAX_LINES = 2_000_000
SETTINGS = ("title", "start", "goal", "order", "wall")

FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
LOOKALIKES = str.maketrans("\xa0\u2002\u2003\u2007\u2009\u202f\u3000、。‘’“”", "       ,.''\"\"")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060"))
PLAIN = {**FULL_WIDTH, **LOOKALIKES, **INVISIBLE}

SETTING = re.compile(r"""\s*"?([A-Za-z]{3,12})\s*([:=])""")
POSITION = re.compile(r"[(\[{]?\s*(-?\d{1,9})(?:\s*[,;]\s*|\s+)(-?\d{1,9})\s*[)\]}]?")
FENCE = re.compile(r"\s*(```|~~~)")
RULE = re.compile(r"""\s*(={3,}|-{3,}|"{3}|'{3})\s*""")
WORD = re.compile(r"[^\W\d_]{2,}|[\u4e00-\u9fff]")
BANNER = re.compile(r"\s*([#*+]{2,}) +[^\W\d]{2}[\w !?']+ \1\s*")
# Four cells in a row, a thin wall, or the same wall at both ends.
MAZE_STRETCH = re.compile(r"(?:[#%█+*01|xX][ ,;\t.]{0,3}){4}|[+o]--|^\s*([#%█+*1|]).*\1[\s,;]*$")
LEGEND_LETTERS = set("sapgebfcx")


@dataclass
class Document:
    lines: list[Line] = field(default_factory=list)  # Everything but the settings.
    settings: dict[str, list[Line]] = field(default_factory=dict)  # Each Line holds just a value.
    originals: list[str] = field(default_factory=list)  # The lines exactly as typed.

    def original(self, line: Line) -> str:
        return self.originals[line.number - 1]


def split_document(text: str) -> Document:
    text = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        raise InputError(_("this file has more than two million lines, which is the limit."))
    document = Document(originals=text.split("\n"))
    for number, typed in enumerate(document.originals, 1):
        line = Line(number, typed if typed.isascii() else typed.translate(PLAIN))
        if not (FENCE.match(line.text) or take_setting(line, document)):
            document.lines.append(line)
    return document


def take_setting(line: Line, document: Document) -> bool:
    match = SETTING.match(line.text)
    if not match:
        return False
    name = "goal" if match[1].lower() == "end" else match[1].lower()
    rest = line.text[match.end() :]
    # A spreadsheet adds quotes and commas; pasted code adds quotes, semicolons and comments.
    value = re.split(r"\s(?:#|//)", rest.strip())[0].rstrip(",; \t").strip("\"'") or rest.strip()
    if name not in SETTINGS:
        if match[2] == ":":
            refuse_misspelt(name, line)
        return False
    earlier = document.settings.setdefault(name, [])
    if earlier and name != "goal":
        message = _("there is a second “{name}:” line here; the first is line {line}. Keep one.")
        raise line.error(message.format(name=name, line=earlier[0].number))
    earlier.append(Line(line.number, value, len(line.text) - len(rest.lstrip())))
    return True


def refuse_misspelt(name: str, line: Line) -> None:
    """Skipping `gaol: 3,4` as if it were a title would silently change the maze."""
    from difflib import get_close_matches

    for meant in get_close_matches(name, SETTINGS, n=1, cutoff=0.75):
        message = _("“{name}:” is not a setting. Did you mean “{meant}:”?")
        raise line.error(message.format(name=name, meant=meant))


def is_words(text: str, wall: str | None) -> bool:
    """Whether a line is a title or a remark, rather than a row, even one with a typo in it."""
    text = text[:300].replace(wall, "#") if wall else text[:300]
    if RULE.fullmatch(text):
        return True
    words = [set(word.lower()) for word in WORD.findall(text)]
    if not any(word - LEGEND_LETTERS or len(word - {"x"}) > 2 for word in words):
        return False
    if BANNER.fullmatch(text):
        return True
    letters = sum(char.isalpha() and char not in "xX" for char in text)
    return letters * 2 >= len(re.sub(r"[\s,;]", "", text)) or not MAZE_STRETCH.search(text)


def peel(lines: list[Line], wall: str | None) -> tuple[list[Line], list[Line]]:
    """Separate the maze from the words above and below it."""

    def is_row(line: Line) -> bool:
        return bool(line.text.strip(' \t\f,;"')) and not is_words(line.text, wall)

    first = next((index for index, line in enumerate(lines) if is_row(line)), None)
    if first is None:
        raise InputError(_("there is no maze here. Draw one with # for walls, S and G."))
    last = next(index for index in reversed(range(len(lines))) if is_row(lines[index]))
    words = [line for line in lines[:first] + lines[last + 1 :] if line.text.strip(' \t\f,;"')]
    return lines[first : last + 1], words
