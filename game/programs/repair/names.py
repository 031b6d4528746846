"""The names in a program that Python may not be able to read, and those that a child has met."""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterable

from ..outline import Outline
from ..source import COMMANDS, DIRECTIONS, EXPORTED, MOVES

NAME = r"[^\W\d]\w*"
WAYS = ("right", "down", "left", "up")
MOVE = "|".join(WAYS)
SPELLING_COSTS = (0.6, 1, 1.6)  # By how many letters are wrong.
EVERYDAY = {"print", "range", "len", "int", "str", "input", "list", "set", "append", "mazeball"}
KEYWORDS = {"if", "elif", "else", "for", "in", "while", "def", "return", "not", "and", "or"}
KEYWORDS |= {"True", "False", "None", "from", "import", "break", "continue", "pass", "global"}
# Of two spellings of a child's own name, one of these is the one that was meant.
COMMON_WORDS = """
across again answer around ball big bounce box climb col column corner count counter dance depth
direction distance done escape explore find flag forward found goal grid height hop jump length
maze message move moves name next number path queue result right roll room route row score search
seen side size slide solve speed square stack stair stairs start step steps times total tower turn
visit walk wall way width zigzag
""".split()  # noqa: SIM905 - a list would take a line for each word.
# What children call a question, when they say it in the task's words or their own.
OTHER_NAMES = {
    "at_goal": r"(is_?)?(at|on|reached|found)?_?(the_)?(flag|finish|finished|end|done)",
    "can_go": r"(is_?)?(free|clear|empty|possible)|is_?open",
}
# How many things each command takes in its brackets.
TAKES: dict[str, tuple[int, ...]] = dict.fromkeys(MOVES, (0, 1))
TAKES |= dict.fromkeys(("go", "can_go", "visited", "level"), (1,))
TAKES |= dict.fromkeys(("back", "position", "gems_left"), (0,))
TAKES |= {"at_goal": (0, 1, 2), "range": (1, 2, 3)}
BINDINGS = re.compile(
    rf"""^\s*(?:def|class)\s+{NAME}\s*\((?P<parameters>.*)
    | \bfor\s(?P<looped>[\w\s,()]+?)\sin\b
    | (?:^|;|:)(?P<assigned>(?:[\w\s,()*]+?=(?!=))+)
    | \b(?:import|as|lambda|global|nonlocal)\s(?P<named>[\w\s,]+)
    | (?P<walrus>\w+)\s*:=""",
    re.VERBOSE,
)


def variables_bound_by(code: str) -> list[str]:
    found = (match[match.lastgroup or 0] for match in BINDINGS.finditer(code[:300]))
    return [
        name
        for names in found
        if "(" not in names.strip("( ") or "def " in code
        for name in re.findall(NAME, names)
    ]


def words_in(text: str) -> set[str]:
    lines = Outline(text.split("\n")).lines
    return {word for line in lines for word in re.findall(NAME, line.code)}


class Names:
    def __init__(self, outline: Outline, met: Iterable[str] | None, attributes: list[str]) -> None:
        """`met` is what the lessons have taught so far; None if this is no lesson."""
        self.takes: dict[str, tuple[int, ...]] = dict(TAKES)
        self.own_functions: set[str] = set()
        self.variables: set[str] = set()
        self.uses = Counter[str]()
        for code in (line.code for line in outline.lines):
            self.uses.update(re.findall(NAME, code))
            self.variables.update(variables_bound_by(code))
            if found := re.match(rf"\s*(?:def|class)\s+({NAME})(?:\(([\w, ]*)\):)?", code):
                self.own_functions.add(found[1])
                self.takes.pop(found[1], None)
                if found[2] is not None and code.startswith("def"):
                    self.takes[found[1]] = (len(re.findall(NAME, found[2])),)
        self.variables -= {*keyword.kwlist}
        self.functions = COMMANDS | {"level", "watch", "print", "range"} | self.own_functions
        own = self.own_functions | self.variables
        self.known = {*keyword.kwlist, *dir(builtins), *EXPORTED, *own}
        taught = EXPORTED | EVERYDAY if met is None else {*met, "print", "mazeball"} & self.known
        if met is not None:  # The four ways are taught together.
            taught |= MOVES - {"go", "back"} | (DIRECTIONS if DIRECTIONS & taught else set())
        self.suggested = taught | KEYWORDS | own | ({*self.uses} & self.known) | {"mazeball"}
        self.attributes = {name for name in attributes if not name.startswith("_")}


def near(word: str, names: Iterable[str]) -> Iterable[tuple[str, int]]:
    """The names that a word could be a misspelling of, each with how many letters are wrong."""
    plain = word.lower().replace("_", "")
    for name in sorted(names):
        other = name.lower().replace("_", "")
        allowed = 0 if len(other) < 2 else 1 if max(len(plain), len(other)) < 5 else 2
        if name != word and abs(len(plain) - len(other)) <= allowed:
            wrong = distance(plain, other) if len({*plain} ^ {*other}) <= 2 * allowed else 99
            if wrong <= allowed:
                yield name, wrong


def distance(one: str, other: str) -> int:
    """Letters added, dropped or changed. Two that have swapped places count once."""
    table = [[max(i, j) for j in range(len(other) + 1)] for i in range(len(one) + 1)]
    for i, mine in enumerate(one, 1):
        for j, theirs in enumerate(other, 1):
            ways = [
                table[i - 1][j] + 1,
                table[i][j - 1] + 1,
                table[i - 1][j - 1] + (mine != theirs),
            ]
            if i > 1 and j > 1 and (one[i - 2], mine) == (theirs, other[j - 2]):
                ways.append(table[i - 2][j - 2] + 1)
            table[i][j] = min(ways)
    return table[-1][-1]
