"""The slips of thinking that one line may hold. Python can read it, but it says the wrong thing."""

import re
from collections.abc import Iterator
from itertools import permutations

from ..source import DIRECTIONS
from .edit import Edit, Rule, Step, applied, code_of, replaced
from .names import MOVE, NAME, WAYS, Names

ASKING = r"(?:(?<=\bif )|(?<=\belif )|(?<=\bwhile )|(?<=\band )|(?<=\bor )|(?<=\breturn ))"
FARTHEST = 12

RULES = [
    Rule("extra-not", 0.9, r"\bnot ", ""),
    Rule(
        "missing-not",
        1.1,
        rf"{ASKING}(?!not )(?=[\w.]+(?:\([^=<>]*?\))?(?::|$| and | or ))",
        "not ",
    ),
    Rule("missing-not", 1.2, r"(?<!not) in (?!range)(?=\w+(?::| and| or))", " not in "),
    Rule("and-or", 1, r"\band\b", "or"),
    Rule("and-or", 1, r"\bor\b", "and"),
    Rule("wrong-answer", 1, r"\bTrue\b", "False"),
    Rule("wrong-answer", 1, r"\bFalse\b", "True"),
    Rule("wrong-answer", 1.3, r"\breturn$", "return True"),
    Rule("wrong-answer", 1.6, r"\breturn$", "return False"),
    Rule("wrong-test", 1, "==", "!="),
    Rule("wrong-test", 1, "!=", "=="),
    Rule("wrong-test", 1.3, r"(?<=\] )== 1\b", "!= 0"),
    Rule("wrong-test", 1.3, r"(?<=\] )!= 1\b", "== 0"),
    *(
        Rule(
            "wrong-test",
            1.2 if old[0] == new[0] or old[1:] == new[1:] else 1.6,
            f"(?<= ){old}(?= )",
            new,
        )
        for old, new in permutations(("<", "<=", ">", ">="), 2)
    ),
    Rule("wrong-sign", 1.3, r"\+(?=[ =\d])", "-"),
    Rule("wrong-sign", 1.3, r"(?<=[\w)\]] )-|(?<=[\w)\]])-", "+"),
    Rule("wrong-sign", 1.5, r"(?<=[(,])( ?)-(?=\d)", r"\1"),
    Rule("wrong-sign", 1.6, r"(?<=[(,])( ?)(?=1[,)])", r"\1-"),
    Rule("wrong-sign", 1, r"=([+-]) ", r"\1= "),
    Rule("once-or-again", 1.3, r"\bif\b(?=.*:$)", "while"),
    Rule("once-or-again", 1.4, r"\bwhile\b", "if"),
    Rule("swapped", 1.4, r"\[([^\[\]]+)\]\[([^\[\]]+)\]", r"[\2][\1]"),
    Rule("swapped", 1.7, r"\(([^(),]+), ([^(),]+)\)", r"(\2, \1)"),
    Rule("swapped", 1.7, r"(?<!\w)\[(\w+), (\w+)\]", r"[\2, \1]"),
    Rule("one-out", 0.9, r"(?<=range\()1, ", ""),
    Rule("one-out", 1.3, r"(?<=\w) [-+] 1(?=\):)", ""),
    Rule("one-out", 1.6, r"(?<=[a-z])(?=\):$)(?<!\()", " + 1"),
    Rule("no-step", 1.7, r"(?<=[a-z])(?=[,)])", " + 1"),
    Rule("no-step", 1.7, r"(?<=[a-z])(?=[,)])", " - 1"),
    Rule("no-return", 1.2, r"(?<=\s)(?<![\w:=] )(?!pass|break|continue|return)(?=\w+$)", "return "),
    Rule(
        "no-return",
        1.2,
        r"(?<=\s)(?<![\w:] )(?=\w+\(.*\)$)(?!print|say|if|elif|while|return)",
        "return ",
    ),
    Rule("early-return", 1.5, r"\breturn (?=\w+\()", ""),
    Rule("early-return", 1.6, r"\b(?:break|return(?: False)?)$", "continue"),
]


def thinking_edits(line: str, others: list[str], names: Names) -> Iterator[Edit]:
    """`others` are the lines above it, and the one below."""
    if comment := re.match(r"\s*(# ?)\S", line):
        yield replaced(line, comment.span(1), "", "commented-out", 0.6)
    for rule in RULES:
        for edit in applied(rule, line) if suits(rule, line, names) else ():
            yield edit._replace(cost=edit.cost - 0.4 * ends_a_copy(line, edit.text, others))
    if re.fullmatch(rf"\s*(?:{MOVE})\(\d*\)", code_of(line)):
        # A loop that has taken over the moving often leaves the starter's own move above it.
        cost = 0.9 if others[-1].lstrip().startswith("while") else 1.9
        yield Edit("", cost, (Step("spare-line"),))
    yield from numbers(line, names)
    yield from other_names(line, others, names)


def suits(rule: Rule, line: str, names: Names) -> bool:
    words = {*re.findall(NAME, code_of(line))}
    if rule.slip == "no-step":
        return bool(words & names.own_functions)
    if rule.slip == "no-return":
        is_a_variable = len(words) == 1 and words <= names.variables
        answering = names.own_functions | {"can_go", "at_goal", "visited"}
        return is_a_variable or bool(words & answering)
    return rule.slip != "one-out" or "range" in words


def ends_a_copy(old: str, new: str, others: list[str]) -> bool:
    """A search that makes the same call twice has a line that was copied and never changed."""
    before, after = (re.findall(r"\w*\([^()]*,[^()]*\)", line) for line in (old, new))
    earlier = "\n".join(others[:-1])
    return any(
        was != now and (was in earlier or was in before[:number]) and now not in earlier
        for number, (was, now) in enumerate(zip(before, after, strict=False))
    )


def numbers(line: str, names: Names) -> Iterator[Edit]:
    code = code_of(line)
    if code.count(",") > 8:  # A row of a maze is no place to guess.
        return
    for found in re.finditer(r"(?<![\w.])\d+(?![\w.])|(?<=[tnp]\()(?=\))", code):
        is_a_count = re.search(rf"\b(?:{MOVE}|range)\($", code[: found.start()])
        if found[0] or is_a_count:
            is_a_step = re.search(r"[-+]=? ?$", code[: found.start()])
            for name in sorted(names.variables - {"maze"})[:6] if is_a_count else ():
                yield replaced(line, found.span(), name, "use-the-name", 1.6)
            is_a_roll = is_a_count and "range" not in is_a_count[0]
            old = int(found[0][:9] or 1)
            reach = range(1, max(old + 2, FARTHEST) + 1) if is_a_count else range(4)
            left_out = {old, -1, 0} if is_a_step or is_a_count else {old, -1}
            for new in sorted({old - 1, old + 1, *reach[: 2 * FARTHEST]} - left_out):
                text = "" if new == 1 and is_a_roll else str(new)
                cost = (1 if is_a_count else 1.4) + 0.03 * abs(new - old) + 0.3 * (not found[0])
                slip = "one-cell" if not text else "wrong-distance" if is_a_roll else "wrong-number"
                edit = replaced(line, found.span(), text, slip, cost)
                yield edit._replace(steps=(edit.steps[0]._replace(old=str(old), new=str(new)),))


def other_names(line: str, others: list[str], names: Names) -> Iterator[Edit]:
    code, neighbours = code_of(line), " ".join(others[-2:]).lower()
    for word in re.finditer(rf"(?<![\w.]){NAME}", code):
        old = word[0]
        if old.lower() in WAYS:
            for way in WAYS:
                new = way.upper() if old.isupper() else way
                # A question about one way, and then a move, are most often about the same way.
                is_paired = ("can_go" in code + neighbours) and way in neighbours + code.lower()
                is_likely = is_paired and old.lower() not in neighbours and "not " not in code
                cost = 1.25 - 0.3 * is_likely
                if new != old:
                    yield replaced(line, word.span(), new, "wrong-direction", cost)
        if not re.match(r"\s*(def|for|import|from)\b", code):
            for new in sorted(names.variables - {old, "maze"})[:8]:
                if (old in names.variables and old != "maze") or (old.isupper() and "dir" in new):
                    slip = "one-direction" if old in DIRECTIONS else "wrong-name"
                    yield replaced(line, word.span(), new, slip, 1.6)
        for pair in permutations(("can_go", "visited")):
            if old == pair[0] and pair[1] in names.suggested:
                yield replaced(line, word.span(), pair[1], "wrong-name", 1.7)
