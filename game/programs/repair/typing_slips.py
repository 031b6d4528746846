"""The slips of typing that one line may hold. The child knew what to say, but not how."""

import re
import unicodedata
from collections.abc import Iterator

from ..source import DIRECTION_NAMES, MOVES, TAKE_A_DIRECTION
from .edit import Edit, Step, applied, code_of, replaced
from .names import KEYWORDS, MOVE, NAME, OTHER_NAMES, SPELLING_COSTS, WAYS, Names, near
from .typing_rules import MOVE_RULES, QUOTE_RULES, RULES

PLAIN = dict(zip("《》。、【】–—“”‘’「」×", '<>.,[]--""\'\'""*', strict=True))
PLAIN |= {"≠": "!=", "≤": "<=", "≥": ">="}
ASKS, ASKED = re.compile(r"\b(if|elif|while|not|and|or) +$"), re.compile(r"\(|:|$| and | or ")
WAY_ASKED = re.compile(
    rf"""(?ix) \b(?:if|elif|while|not|and|or)\ +
    (?P<asked>(?:(?:I|we|you|it|(?:the\ )?ball)\ )? (?P<can>can(?P<no>\ ?not|t)?\ )?
    (?:(?:go|move|roll)\ )? (?P<way>{MOVE}|direction) (?:\(\))?)
    (?=:|$|\ and\ |\ or\ )"""
)
TOKENS = re.compile(r'"+|\w+|[=!<>]=|\S')


def typing_edits(line: str, names: Names) -> Iterator[Edit]:
    yield from lookalikes(line)
    for rule in RULES if names.own_functions else RULES + MOVE_RULES:
        yield from applied(rule, line)
    for rule in QUOTE_RULES:
        comment = re.search(r"""\s+#[^"']*$""", line)
        for edit in applied(rule, line, line[: comment.start()] if comment else line):
            is_a_variable = edit.steps[0].old.partition("(")[2][:-1] in names.variables
            if not (rule.slip == "needs-quotes" and is_a_variable):
                yield edit
    yield from spellings(line, names)
    yield from calls(line, names)
    yield from ways_as_questions(line) if "can_go" in names.suggested else ()
    yield from several_moves(line)
    yield from moves_as_directions(line)
    yield from brackets(line)
    yield from extras(line, names)


def lookalikes(line: str) -> Iterator[Edit]:
    """Chinese keyboards and word processors have signs of their own, which look like Python's."""
    text, steps = line, []
    while odd := next(
        (m for m in re.finditer(r"[^\t -~]", code_of(text)) if plain(m[0]) != m[0]), None
    ):
        char, new = odd[0], plain(odd[0])
        slip = "curly-quotes" if char in "“”‘’" else "lookalike"
        steps.append(Step(slip if char.isprintable() else "invisible", char, new))
        rest = text[odd.end() :]
        if new in ("'", '"'):  # Its partner is about to be hidden inside the string.
            rest = re.sub("[“”‘’」]", new, rest, count=1)
        text = text[: odd.start()] + new + rest
    if steps:
        yield Edit(text, 0.5, (steps[0],))


def plain(char: str) -> str:
    if not char.isprintable():
        return " " * char.isspace()
    simpler = PLAIN.get(char) or unicodedata.normalize("NFKC", char)
    return simpler if simpler.isascii() else char


def spellings(line: str, names: Names) -> Iterator[Edit]:
    code = code_of(line)
    for word in re.finditer(rf"\b{NAME}", code):
        old, is_attribute = word[0], code[: word.start()].endswith(".")
        is_known = old in (names.attributes if is_attribute else names.known)
        for name, wrong in near(old, names.attributes if is_attribute else names.suggested):
            slip = "capitals" if name.lower() == old.lower() else "spelling"
            if old.lower() in MOVES and slip == "capitals" and is_known:
                slip = "direction-as-move" if old.isupper() else "move-as-direction"
            cost = SPELLING_COSTS[wrong] + (name.isupper() != old.isupper()) * 0.2
            cost += (len(old) < 3) * 0.3 + (name[0].lower() != old[0].lower()) * 0.2
            if not (is_known and wrong) or old not in names.suggested:
                yield replaced(line, word.span(), name, slip, cost)
            elif len(old) > 1 and old in KEYWORDS:  # As `of` for `if`, but by chance a word too.
                yield replaced(line, word.span(), name, slip, cost + 1)
        if not is_known and not is_attribute:
            yield from parts_of(line, word, names)
    for pair in re.finditer(rf"\b(?=({NAME}[ .-]+{NAME}))", code):
        for name, wrong in near(re.sub("[ .-]", "", pair[1]) + "_", names.suggested):
            if not wrong:
                slip = "underscore" if "_" in name else "one-word"
                yield replaced(line, pair.span(1), name, slip, 0.8)


def parts_of(line: str, word: re.Match[str], names: Names) -> Iterator[Edit]:
    """Two words that ran together, another word for a name, or a part too many or too few."""
    old = word[0]
    for first in sorted(KEYWORDS | {"mazeball"}):
        rest = old.removeprefix(first)
        may_follow = rest in names.known or rest.isdigit() or first in ("def", "for", "from")
        if rest != old and may_follow:
            yield replaced(line, word.span(), f"{first} {rest}", "no-space", 1)
    is_asked = ASKS.search(line[: word.start()]) and ASKED.match(line, word.end())
    for name in sorted(names.suggested & OTHER_NAMES.keys()):
        if is_asked and re.fullmatch(OTHER_NAMES[name], old, re.IGNORECASE):
            yield replaced(line, word.span(), name, "python-says", 1)
    parts = set(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", old))
    parts = {part.lower() for part in parts} | {re.sub("^(go|move|roll|is)", "", old.lower())}
    for name in sorted(names.suggested - KEYWORDS):
        shared = parts & (set(name.split("_")) - {"at", "can", "go"})
        is_begun = len(old) > 2 and name.lower().startswith(old.lower())
        is_begun |= len(name) > 2 and name in names.variables and old.startswith(name)
        if shared or is_begun or ("can" in parts and name == "can_go"):
            yield replaced(line, word.span(), name, "spelling", 1.5 + 0.2 * name.isupper())


def calls(line: str, names: Names) -> Iterator[Edit]:
    """A function's name with no brackets after it."""
    code = code_of(line)
    for word in re.finditer(rf"\b({'|'.join(TAKE_A_DIRECTION)})(?:\(\)|\b(?! *[\w(]))", code):
        for name in sorted(names.variables & set(DIRECTION_NAMES)):
            yield replaced(line, word.span(), f"{word[1]}({name})", "no-direction", 1)
    for word in re.finditer(rf"\b{NAME}\b(?! *\()", code):
        if word[0] in names.functions | {"len", "int", "str", "input"}:
            yield replaced(line, word.span(), f"{word[0]}()", "no-brackets", 0.9)
            gap = re.match(r"[ :=,.]*", code[word.end() :])
            start = word.end() + (gap.end() if gap else 0)
            for end in re.finditer(r"(?<=[\w\")\]])(?=:?$| and | or |\))", code[start:]):
                stop = start + end.start()
                new = f"{word[0]}({line[start:stop]})"
                cost = 1 + 0.2 * bool(re.search(" (and|or) ", code[start:stop]))
                yield replaced(line, (word.start(), stop), new, "brackets-round", cost)


def ways_as_questions(line: str) -> Iterator[Edit]:
    """As in `if DOWN:`, `while right():` and `if the ball can go down:`."""
    for found in WAY_ASKED.finditer(code_of(line)):
        way = found["way"].upper() if found["way"].lower() in WAYS else found["way"]
        new = "not " * bool(found["no"]) + f"can_go({way})"
        if found["asked"] != new and (found["can"] or way.isupper()):
            yield replaced(line, found.span("asked"), new, "asks-the-way", 1.1)


def several_moves(line: str) -> Iterator[Edit]:
    """As in `down down right`."""
    if found := re.fullmatch(rf"(\s*)((?:(?:{MOVE})\b(?:\(\d*\))?[ ,]*){{2,}})", code_of(line)):
        moves = re.findall(rf"({MOVE})\(?(\d*)", found[2])
        new = f"\n{found[1]}".join(f"{way}({count})" for way, count in moves)
        yield replaced(line, found.span(2), new, "several-moves", 1.2)


def moves_as_directions(line: str) -> Iterator[Edit]:
    """As in `go(right())` and `[up, left]`. All of them are put right together."""
    text = line
    moves = list(re.finditer(rf"(?<=[(\[,]) ?({MOVE})(\(\))?(?=[,)\]])", code_of(line)))
    for move in reversed(moves):
        text = text[: move.start(1)] + move[1].upper() + text[move.end() :]
    if moves:
        yield Edit(text, 0.9, (Step("move-as-direction", moves[0][1], moves[0][1].upper()),))


def brackets(line: str) -> Iterator[Edit]:
    code = code_of(line)
    end = len(code.removesuffix(":"))
    for opening, closing in ("()", "[]", "{}"):
        missing = code.count(opening) - code.count(closing)
        for token in TOKENS.finditer(code) if missing else ():
            after = (token.end(), token.end())
            if missing > 0:
                # It is likeliest to be missing where a question, or the whole line, ends.
                is_an_end = token.end() == end or re.match(" (and|or) ", code[token.end() :])
                yield replaced(line, after, closing, "never-closed", 0.9 if is_an_end else 1.2)
            else:
                gap = token.end(), token.end() + code.startswith(" ", token.end())
                yield replaced(line, gap, opening, "never-opened", 1.1)
            if token[0] == (opening if missing > 0 else closing):
                is_doubled = token[0] in code[token.start() - 1] + code[token.end() :][:1]
                cost = 0.8 if is_doubled else 1.3
                yield replaced(line, token.span(), "", "extra-bracket", cost)
        # The opening bracket is missing from the middle of a word: `rightdirection)`.
        for word in re.finditer(rf"\b({MOVE}|go|can_go|visited|range|maze)(?=\w)", code):
            if missing < 0:
                yield replaced(line, (word.end(),) * 2, opening, "never-opened", 1)


def weight(word: str, names: Names) -> float:
    """How much is lost with a word."""
    if word in names.variables | names.own_functions | {"not", "return"}:
        return 2
    return 0.3 if word not in names.suggested or word in ("is", "go") else 1


def extras(line: str, names: Names) -> Iterator[Edit]:
    """Words and signs that Python has no use for."""
    code = code_of(line)
    for found in re.finditer(rf"\b(?=({NAME}(?: +|\.))({NAME} +)?({NAME} +)?)", code):
        for count in range(1, (found.lastindex or 0) + 1):
            span = found.start(), found.end(count)
            words = re.findall(NAME, code[slice(*span)])
            cost = sum(weight(word, names) for word in words)
            if not code.startswith(("+", "-"), span[1]):  # Then it is a part of a sum.
                yield replaced(line, span, "", "extra-words", 0.9 + cost)
    for found in re.finditer(rf"(?<=[\w):]) *({NAME})(?=\)*:?$)", code):
        is_apart = found[0][0] == " " or not code[found.start() - 1].isalpha()
        is_said = re.search(r"\b(say|print)(\(\))?$", code[: found.start()])
        if is_apart and not is_said and found[1] not in names.known:
            yield replaced(line, found.span(), "", "extra-words", 1.3)
    for sign in re.finditer(r"(?![-+*/]=)[^\w\s\"()\[\]]|\(\)(?=\(|:)|(?<=\))\d", code):
        start, stop = sign.span()
        stop += code[start - 1 : start] in " " and code.startswith(" ", stop)
        is_at_an_end = sign.end() == len(code) or not code[:start].strip()
        cost = 1.1 if is_at_an_end else 2.2 if sign[0] in "+-*/<>" else 1.5
        yield replaced(line, (start, stop), "", "extra-sign", cost)
