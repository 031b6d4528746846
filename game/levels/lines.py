"""Splitting a file into lines of plain characters, and taking out its settings."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from ..support.errors import InputError
from ..support.language import _
from .char_grid import UNLIKE_A_ROW, Line, check_size
from .remarks import MOST_LETTERS_IN_A_MAZE, MOST_REMARKS, no_maze
from .statements import ONE_END, POSITION

MAX_LINES = 2_000_000
HUGE = 2_000_000  # Characters. No file with fewer has too many lines or is slow to read.
GLANCE = 2000
SIGNS_OF_A_CELL = ([","], [";"], ["\t"], ["#"], ["0 ", "1 "])
SETTINGS = ("title", "start", "goal", "order", "wall")

FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
LOOKALIKES = str.maketrans("\xa0\u2002\u2003\u2007\u2009\u202f\u3000、。‘’“”", "       ,.''\"\"")
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060"))
PLAIN = {**FULL_WIDTH, **LOOKALIKES, **INVISIBLE}

SETTING = re.compile(r"""\s*"?([A-Za-z]{3,12})\s*([:=])""")
FENCE = re.compile(r"\s*(```|~~~)")
QUOTED_BLOCK = re.compile(r"""^[\w\s]*=\s*r?(?:"{3}|'{3}|`)\\?|(?:"{3}|'{3}|`);?\s*$""")


@dataclass
class Document:
    lines: list[Line] = field(default_factory=list)  # Everything but the settings.
    settings: dict[str, list[Line]] = field(default_factory=dict)  # Each Line holds just a value.
    originals: list[str] = field(default_factory=list)  # The lines exactly as typed.

    def original(self, line: Line) -> str:
        return self.originals[line.number - 1]

    def add(self, name: str, setting: Line) -> None:
        earlier = self.settings.setdefault(name, [])
        if earlier and name != "goal":
            message = _(
                "there is a second “{name}:” line here; the first is line {line}. Keep one."
            )
            raise setting.error(message.format(name=name, line=earlier[0].number))
        earlier.append(setting)


def split_document(text: str) -> Document:
    if len(text) > HUGE:
        refuse_at_a_glance(text)
    text = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    document = Document(originals=text.split("\n"))
    for number, typed in enumerate(document.originals, 1):
        line = Line(number, typed if typed.isascii() else typed.translate(PLAIN))
        is_near_an_end = min(number, len(document.originals) - number) <= MOST_REMARKS
        if is_near_an_end and UNLIKE_A_ROW.search(line.text, 0, GLANCE):  # It may be a setting.
            if take_setting(line, document):
                continue
            if FENCE.match(line.text):
                line = Line(number, "")
            elif len(line.text) < 5000:  # A drawing may begin or end on the line of its quotes.
                line = Line(number, QUOTED_BLOCK.sub("", line.text))
        document.lines.append(line)
    return document


def refuse_at_a_glance(text: str) -> None:
    """Splitting a huge file takes seconds. Its middle must be maze, so look there first."""
    middle = text[len(text) // 2 : len(text) // 2 + GLANCE]
    lines = text.count("\r" if "\r" in middle else "\n")
    if lines > MAX_LINES:
        raise InputError(_("this file has more than two million lines, which is the limit."))
    letters = list(filter(str.isalpha, middle))
    if len(set(letters)) > MOST_LETTERS_IN_A_MAZE and len(letters) > GLANCE // 3:
        raise no_maze()
    signs = max(SIGNS_OF_A_CELL, key=lambda signs: sum(map(middle.count, signs)))
    check_size(1, sum(map(text.count, signs)) - 2 * lines - HUGE // 10, Line(1, text[:GLANCE]))


def take_setting(line: Line, document: Document) -> bool:
    match = SETTING.match(line.text)
    if not match:
        return False
    name, rest = match[1].lower(), line.text[match.end() :]
    # A spreadsheet adds quotes and commas; pasted code adds quotes, semicolons and comments.
    value = re.split(r"\s(?:#|//)", rest.strip())[0].rstrip(",; \t").strip("\"'") or rest.strip()
    if name not in SETTINGS:
        if match[2] == ":" and not ONE_END.search(line.text[:200]):
            refuse_misspelt(name, value, line)
        return False
    is_code = "=" in value[1:] or (value in "[{" and rest.strip() == value)
    if name in ("start", "goal") and (is_code or re.fullmatch(r"[^\W\d]{2,} [^\d]*", value)):
        return False  # A remark such as "Goal: reach the flag", or a line of code.
    document.add(name, Line(line.number, value, len(line.text) - len(rest.lstrip())))
    return True


def refuse_misspelt(name: str, value: str, line: Line) -> None:
    """Skipping `gaol: 3,4` as if it were a title would silently change the maze."""
    fitting = ["start", "goal"] if POSITION.fullmatch(value) else []
    fitting += ["wall"] if len(value) == 1 else []
    fitting += ["order"] if re.fullmatch(r"(?i)([drul,\s]|down|right|up|left)+", value[:40]) else []
    if meant := get_close_matches(name, fitting, n=1, cutoff=0.75):
        message = _("“{name}:” is not a setting. Did you mean “{meant}:”?")
        raise line.error(message.format(name=name, meant=meant[0]))
