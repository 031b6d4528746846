"""The slips of typing that a pattern can undo: what to find, and what to put in its place."""

from ..outline import OPENERS
from .edit import Rule
from .names import MOVE, NAME, WAYS

OPENS = rf"(?:{'|'.join(OPENERS)})\b"
A_CALL = r"\b(\w+\(\w*\))"
QUESTIONS_AFTER = {
    r"((?:if|while) .*?)": r"\2",
    rf"until {A_CALL}": r"while not \2",
    rf"until not {A_CALL}": r"while \2",
}
CHINESE_WORDS = {
    f"[向往朝]?{word}(?:走|滚|移动?)?": way for word, way in zip("右下左上", WAYS, strict=True)
}
CHINESE_WORDS |= {"如果": "if", "否则": "else", "返回": "return", "说": "say", "后退": "back"}
OTHER_WAYS = {"UP": "top|north", "DOWN": "bottom|south", "LEFT": "west", "RIGHT": "east"}
NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"

RULES = [
    Rule("no-colon", 0.8, rf"^(\s*{OPENS}.*(?<![:;{{])|\s*else)$", r"\1:"),
    Rule("no-colon", 1.2, rf"^(\s*{OPENS}.*?\)|\s*else) +(?=\w+\(.*\)$|return\b)", r"\1: "),
    Rule("not-a-colon", 0.9, rf"^(\s*{OPENS}.*?)\s*[;,.{{?\"]$", r"\1:"),
    Rule("not-a-colon", 0.9, rf"^(\s*{OPENS}.*?)\s+(?:then|do):?$", r"\1:"),
    Rule("extra-colon", 0.9, r"(?<!:):$(?<!else:)|(?<=:):|(?<=\b(?:if)):|(?<=while):", ""),
    Rule("early-colon", 0.8, rf"^(\s*{OPENS}.*\S): *((?:and|or)\b.*?):?$", r"\1 \2:"),
    Rule("single-equals", 0.9, r"(?<![=!<>+\-*/:])=(?!=)", "=="),
    Rule("double-equals", 1, r"(?<![=!<>])==(?!=)", "="),
    Rule("no-equals", 1.5, r"^(\s*[\w\[\]]+) +(?=[\w\[\"])", r"\1 = "),
    Rule("no-equals", 1.3, r"^(\s*[\w\[\]]+) *(?::=?|<-| is |-(?= ))\s*", r"\1 = "),
    Rule("python-says", 0.8, r"(?<= )&&?(?= )", "and"),
    Rule("python-says", 0.8, r"(?<= )\|\|?(?= )", "or"),
    Rule("python-says", 0.8, r"(?<! )&&(?! )", " and "),
    Rule("python-says", 0.8, r"(?<! )\|\|(?! )", " or "),
    Rule("python-says", 0.8, r"(?<![=])!(?![=])\s*", "not "),
    Rule("python-says", 0.8, r"=!|<>|!==|=/=|~=|\bnot ?==?", "!="),
    Rule("python-says", 0.8, r"===|= =|\bequals\b", "=="),
    Rule("python-says", 0.8, r"=>|> =", ">="),
    Rule("python-says", 0.8, r"=<|< =", "<="),
    Rule("python-says", 0.8, r"! =", "!="),
    Rule("python-says", 0.8, r"(?i)\belse ?if\b", "elif"),
    Rule("python-says", 1, r"(?i)\botherwise\b", "else"),
    Rule("python-says", 1, r"(?i)\b(?:null|nil)\b", "None"),
    Rule("python-says", 1.2, r"(?i)\byes\b", "True"),
    Rule("python-says", 1.2, r"(?i)\bno\b", "False"),
    Rule("python-says", 0.9, r"(?i)\b(?:function|func|fun|fn|define|void|sub)(?= +\w)", "def"),
    Rule("python-says", 1, r"(?i)\b(?:repeat +)?until\b(?!.* (?:and|or) )", "while not"),
    Rule("python-says", 1, r"(?i)\b(?:repeat +)?until (.* (?:and|or) [^:]*)", r"while not (\1)"),
    Rule("python-says", 1, r"(?i)\b(?:repeat +while|as long as)\b", "while"),
    Rule("python-says", 1, r"(?i)\b(?:repeat +)?forever\b", "while True"),
    Rule("python-says", 1, r"(?i)\bfor ?each\b", "for"),
    Rule("python-says", 1, r"(?i)\bwhen\b", "if"),
    Rule("python-says", 1, r"(\w+)\+\+;?$", r"\1 += 1"),
    Rule("python-says", 1, r"(\w+)--;?$", r"\1 -= 1"),
    Rule("python-says", 1, r"(?<![\w)\]])(?<![\w)\]] )//|(?<=\) )//(?= *[A-Za-z]+ [a-z])", "#"),
    Rule("python-says", 1, r"\b(\w+)\.length\b(?:\(\))?", r"len(\1)"),
    Rule("python-says", 0.9, r"(?<=[-+*/]) =", "="),
    Rule("python-says", 1, r"\bplus\b", "+"),
    Rule("python-says", 1, r"\bminus\b", "-"),
    Rule("python-says", 1, r"(?<=[\w)] )times(?= [\w(])", "*"),
    Rule("python-says", 1, r"\bis (?:less|smaller) than\b|\bless than\b", "<"),
    Rule("python-says", 1, r"\bis (?:more|greater|bigger) than\b|\bgreater than\b", ">"),
    Rule("python-says", 1, r"(?i)\bset (\w+) to\b", r"\1 ="),
    Rule("python-says", 1, r"(?i)\bchange (\w+) by (?!-)", r"\1 += "),
    Rule("python-says", 1, r"(?i)\bchange (\w+) by -", r"\1 -= "),
    Rule("python-says", 1, r"(?i)\badd (\w+) to (\w+)$", r"\2 += \1"),
    Rule("python-says", 1, r"(?i)\b(?:console\.log|system\.out\.print(?:ln)?|echo)\b", "print"),
    Rule("python-says", 1, r"(?<=\.)(?:push|add)\b", "append"),
    Rule("python-says", 1, r"(?i)\bleng[th]{2}(?=\()", "len"),
    Rule("python-says", 1, r"(?i)\bstring(?=\()", "str"),
    *(
        Rule("python-says", 1, rf"(?i)\b(?:{words})\b(?!\()", way)
        for way, words in OTHER_WAYS.items()
    ),
    Rule("python-says", 1, r"\bdirection\(\)", "go(direction)"),
    Rule("python-says", 1.4, r"(?i)\b(?:(?:stop|finish)(?:\(\))?|end\(\))$", "return"),
    Rule("python-says", 1, rf"\b(?:go|move|roll) +({MOVE}) *(\d*)$", r"\1(\2)"),
    Rule("one-or-all", 1, r"(?<= in )direction(?=:)", "DIRECTIONS"),
    Rule("one-or-all", 1, r"(?:(?<=go\()|(?<=visited\())DIRECTIONS(?=\))", "direction"),
    Rule("spelling", 1, r"(?i)\bw?rite\b", "right"),
    Rule(
        "extra-words", 0.9, r"\b(?:var|let|const|int|bool|boolean|string|String|call) +(?=\w)", ""
    ),
    Rule("value-lost", 1.2, r"(?<![^\s])(?<![\w=,(] )(\w+) ([-+]) (\w+)$", r"\1 = \1 \2 \3"),
    Rule(
        "name-first", 1.2, r"(?<![^\s])(?<![\w=] )(\d+|\w+ [-+] \d+) = ([A-Za-z]\w*)$", r"\2 = \1"
    ),
    Rule("text-and-number", 1, r'(?<=" \+ )\w+(?=\)| \+)|(?<=[( ])\w+(?= \+ ")', r"str(\0)"),
    Rule("no-plus", 0.85, r'(?<=") +(?=\w)|(?<=\w) +(?=")(?=.*\))', " + "),
    Rule("no-range", 1.1, r"\brange\(([A-Za-z]\w*)\)", r"\1"),
    Rule("one-item", 1.1, r"(?<=\.append\()[^()]+,[^()]+(?=\)$)", r"(\0)"),
    Rule("not-called", 1.3, r"(?<=\.)(\w+)\(\)", r"\1"),
    Rule("python-says", 1.3, r"(?<=[\w)] )x(?= [\w(])", "*"),
    Rule(
        "counting-loop",
        1,
        r"for *\(? *(?:int |var |let )?(\w+) *= *0 *; *\w+ *< *(\w+) *;[^:{]*[:{]?$",
        r"for \1 in range(\2):",
    ),
    Rule(
        "counting-loop",
        1.2,
        r"(?i)(?:repeat|loop|do|for)[ (]+(?:range\()?(\d+)\)?(?: times)?:?$",
        r"for n in range(\1):",
    ),
    Rule("counting-loop", 1.2, r"for (\w+) (?:=|in|from) 1 to (\w+):?$", r"for \1 in range(\2):"),
    Rule("needs-range", 1, r"(?<= in )\(?(\w+|len\(\w+\))\)?(?=:?$)", r"range(\1)"),
    Rule(
        "needs-in", 1, r"^(\s*for \w+(?:, *\w+)*) +(?:(?:of|on|from|at|=|:) +)?(?!in\b)", r"\1 in "
    ),
    Rule("needs-in", 1, r"^(\s*for) *\((.*)\)(?=:$)", r"\1 \2"),
    Rule("needs-loop-name", 1.2, r"\bfor (?:in )?(?=range)", "for n in "),
    Rule("needs-def", 1.3, r"^(\s*)(?=\w+\(.*\):$)", r"\1def "),
    Rule("needs-if", 1.8, r"^(\s*)(?=\w.*:$)", r"\1if "),
    Rule("elif-asks", 1, r"\b(?:elif|else if) *(?=:?$)", "else"),
    Rule("else-never-asks", 1.1, r"\belse(?= +\w.*:$)", "elif"),
    Rule("else-never-asks", 1.4, r"\belse *[\w(].*:$", "else:"),
    Rule("import-line", 1, r"(?i)^(?:from|import)\b.*\bmazeball\b.*", "from mazeball import *"),
    Rule("round-brackets", 0.9, r"(?<=\w) ?[\[{<]([^\[\]{}]*)[\]}>)]", r"(\1)"),
    Rule("round-brackets", 0.9, r"(?<=\w)\(([^()\[\]]*)[\]}]", r"(\1)"),
    Rule("shift-missed", 1.2, r"(?<=[a-z])9(?=.*\))", "("),
    Rule("shift-missed", 0.85, r"(?<=[a-z])90\b|\(0(?=:?$)", "()"),
    Rule("shift-missed", 1.4, r"(?<=\w)0(?=:?$)", ")"),
    Rule("square-brackets", 1, r"(?<=[\w)\]])[({]([^()\[\],]+)[)}\]]", r"[\1]"),
    Rule("square-brackets", 1, r"(?<=[\w\]])\[([^()\[\],]+)[)}]", r"[\1]"),
    Rule("square-brackets", 1.2, r"(?<== )\{(.*)\}$", r"[\1]"),
    Rule("two-indices", 1, r"(?<=\w)[\[(]([^()\[\],]+), *([^()\[\],]+)[\])]", r"[\1][\2]"),
    Rule("back-to-front", 1, r"(?<=\w)\)([^()]*)\(", r"(\1)"),
    Rule("extra-words", 1, rf"\bmaze\.(?=(?:{MOVE}|go|back|can_go|at_goal)\b)", ""),
    Rule("one-pair", 1.2, r"\)\((?!\))", ", "),
    Rule("no-brackets", 1, rf"(?<=def )({NAME}) *(?=:?$)", r"\1()"),
    Rule("brackets-round", 1, rf"(?<=def )({NAME}) +([\w, ]+?)(?=:?$)", r"\1(\2)"),
    Rule(
        "number-inside",
        1,
        rf"\b({MOVE})(?:\(\))? *(?:=|:|\*|x|,|-|by)? *(\d+)(?: \w+)?$",
        r"\1(\2)",
    ),
    Rule("number-inside", 0.9, rf"\b({MOVE})\(1\)(\d+)$", r"\1(\2)"),
    Rule("number-inside", 1, rf"\b({MOVE})(?:(\d+)\(\)|\(\)\((\d+)\))", r"\1(\2\3)"),
    Rule("number-inside", 1.1, rf"\b(\d+) *[x*]? *({MOVE})(?:\(\))?$", r"\2(\1)"),
    Rule("not-called", 1.1, r"\b([A-Z]{2,}|maze)\(\)", r"\1"),
    Rule("no-comma", 1, r"(?<=[\w\")\]]) +(?=[\w\"\[(])(?=.*[)\]])", ", "),
    Rule("no-comma", 1.3, r"(?<=[)\]])$|(?<=\])(?=\[)", ","),
    Rule("not-a-comma", 1, r"(?<=[\w\")\]])[.;:] ?(?=[\w\"\[(])(?=.*[)\]])", ", "),
    Rule("not-a-dot", 1.2, r"(?<=\w)(?:, ?| )(?=\w+[(\"]|[a-z]+$)", "."),
    Rule("two-commands", 0.85, r"(?<=\)) *(?=\w+\([^:]*$)", "\n"),
    Rule("after-brackets", 1, r"(?<=\w)\( *\+ *(\d+)\)", r"() + \1"),
    Rule("inside-brackets", 1.05, r"(?<=\w)\(\)(\d+)$", r"(\1)"),
    Rule("underscore", 0.8, r"(?<=def )(\w+) (\w+)(?=\()", r"\1_\2"),
    Rule("underscore", 0.9, rf"\b(?!{OPENS})(\w+) (\w+) (\w+)(?=\()", r"\1_\2_\3"),
    Rule("digit-first", 1.15, r"\b(\d+)([a-z]\w*)(?=\()", r"\2\1"),
    Rule("two-commands", 0.85, r"(?<=\)) *(?=(?:if|while|for) .*:$)", "\n"),
    *(
        Rule("question-first", 1, rf"{A_CALL} *{asked}:?$", f"{header}:\n    " + r"\1")
        for asked, header in QUESTIONS_AFTER.items()
    ),
    Rule("return-first", 0.9, r"(\w+\(.*\)) +return$", r"return \1"),
    # Dear enough to be offered only if the program then works.
    *(
        Rule("no-joiner", 1.4, r"(?<=\)),? +(?=(?:not )?\w+\(.*:$)", f" {w} ")
        for w in ("and", "or")
    ),
    Rule("python-says", 1, r"\bif not(?= *:?$)", "else"),
    Rule("back-alone", 0.9, r"\bgo\((?:back|BACK)(?:\(\))?\)", "back()"),
    Rule("digit", 1, r"\b[Oo]\b", "0"),
    Rule("digit", 1, r"\b[lI]\b", "1"),
    Rule("digit", 1, r"\b0+([1-9]\d*)", r"\1"),
    *(
        Rule("number-word", 1, rf"(?i)\b{word}\b", str(n))
        for n, word in enumerate(NUMBER_WORDS.split())
    ),
    *(Rule("in-english", 0.7, rf"\b{word}(?=\b|\d)", new) for word, new in CHINESE_WORDS.items()),
]
# Once a child makes commands of their own, these may be among them.
MOVE_RULES = [
    Rule("python-says", 1, rf"(?i)\b(?:go|move|roll)_?({MOVE})(?=\()", r"\1"),
    *(
        Rule("python-says", 1, rf"(?i)\b(?:{words})(?=\()", way.lower())
        for way, words in OTHER_WAYS.items()
    ),
]
# These have to see the quote marks as they were typed.
QUOTE_RULES = [
    Rule("open-quote", 0.9, r"""(["'])([^"']*?)["']?(\)*:?\s*)$""", r"\1\2\1\3"),
    Rule("open-quote", 1, r"""(["'])([^"',]*)(?=,)""", r"\1\2\1"),
    Rule("open-quote", 0.9, r"""(?<=[(])([^"'()]+)(["'])""", r"\2\1\2"),
    Rule("apostrophe", 1, r"""'([^"']*\w'\w[^"']*)'""", r'"\1"'),
    Rule("doubled-quotes", 1, r"""(?:''|""|`|´)([^"'`´]+)(?:''|""|`|´)""", r'"\1"'),
    Rule("needs-quotes", 1.3, r"""\b(level)\(([^"'()]+)\)""", r'\1("\2")'),
    Rule("needs-quotes", 1.3, r"""\b(say|print|input)\(((?:(?!\.\w)[^"'()[])+)\)""", r'\1("\2")'),
    Rule("needs-quotes", 1.8, r"(?<== )[A-Z][a-z]+$", r'"\0"'),
    Rule("not-text", 1.1, r"""(["'])(-?\d+|True|False)\1""", r"\2"),
    Rule("not-text", 1.4, r"""(["'])([A-Za-z_]+)\1""", r"\2"),
]
