import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.course.lesson import all_lessons
from game.editing.code import Code


def edited(text, *steps):
    """`|` is the caret. A step in angle brackets is a key, and any other is typed."""
    code = Code(text.replace("|", ""))
    code.move_to(text.index("|"))
    for step in steps:
        if step.startswith("<"):
            assert code.press(step[1:-1])
        else:
            for char in step:
                code.press("return") if char == "\n" else code.type(char)
    start, stop = code.selection
    return code.text[:start] + (f"«{code.selected}»" if start < stop else "|") + code.text[stop:]


@pytest.mark.parametrize(
    ("before", "steps", "after"),
    [
        ("if a:|", ["\nb"], "if a:\n    b|"),
        ("if a:  # why|", ["\nb\nelse:\nc"], "if a:  # why\n    b\nelse:\n    c|"),
        ("for n in range(3)：|", ["\nb"], "for n in range(3)：\n    b|"),
        ("while a|", ["\nb"], "while a\n    b|"),
        ("if a() return|", ["\nb"], "if a() return\nb|"),
        ("if a() and b()|", ["\nc"], "if a() and b()\n    c|"),
        ("if a: b|", ["\nc"], "if a: b\nc|"),
        ("def f():|", ["\nreturn\nf()"], "def f():\n    return\nf()|"),
        (
            "def f():|",
            ["\nif a:\nreturn\n", "<tab>", "b\nc"],
            "def f():\n    if a:\n        return\n        b\n        c|",
        ),
        ("if a|:  # why", [" and b\nc"], "if a and b:  # why\n    c|"),
        ("def f():|", ["\nif a:\nreturn\n    b"], "def f():\n    if a:\n        return\n    b|"),
        ("say('a:|')", ["\n"], "say('a:\n|')"),
        ("        |b", ["<backspace>"], "    |b"),
        ("      |b", ["<backspace>", "<backspace>"], "|b"),
        ("a\n|b", ["<backspace>", "<delete>"], "a|"),
        ("|a\nb\nc", ["<shift+down>", "<shift+down>", "<tab>"], "«    a\n    b»\nc"),
        ("    a\n  b|", ["<ctrl+a>", "<shift+tab>"], "«a\nb»"),
        ("|  a\n    b", ["<ctrl+a>", "<ctrl+/>"], "«  # a\n  #   b»"),
        ("  # a|", ["<ctrl+/>"], "  a|"),
        ("    can_go(UP)|", ["<home>", "<ctrl+shift+right>"], "    «can_go»(UP)"),
        ("    a|", ["<home>", "<home>", "<shift+end>", "x"], "x|"),
        ("one two|", ["<ctrl+backspace>", "<ctrl+left>"], "|one "),
        ("long line|\na\nlong line", ["<down>", "<down>"], "long line\na\nlong line|"),
        ("|", ["one two three", "<ctrl+z>", "<ctrl+z>", "<ctrl+y>"], "one two |"),
        ("|", ["at", "<tab>", "("], "at_goal(|"),
        ("|", ["at\n"], "at\n|"),
        ("def explore(): pass\n|", ["ex", "<tab>"], "def explore(): pass\nexplore|"),
        ("|", ["# at", "<tab>"], "    # at|"),
    ],
)
def test_keys_do_what_fingers_expect(before, steps, after):
    assert edited(before, *steps) == after


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_typing_a_program_as_it_is_printed_gives_that_program(lesson):
    printed = lesson.program("solution").rstrip()
    assert edited("|", printed) == printed + "|"


KEYS = [
    *Code().edits(),
    "left",
    "shift+up",
    "ctrl+shift+left",
    "shift+end",
    "pagedown",
    "ctrl+home",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(KEYS) | st.text('ae l:#"(\t\n迷', min_size=1, max_size=2)))
def test_any_run_of_edits_undoes_back_to_the_first_text(steps):
    first = "def f():\n    if at_goal():\n\treturn 'a'\n"
    code = Code(first)
    for step in steps:
        code.press(step) or (code.type if len(step) == 1 else code.paste)(step)
    last, undone = code.text, 0
    for _ in range(2 * len(steps)):
        text = code.text
        code.undo()
        undone += code.text != text
    assert code.text == first
    for _ in range(undone):
        code.redo()
    assert code.text == last


def test_brackets_in_strings_and_comments_have_no_partner():
    outline = Code("f(')', [1,  # (\n  2])").outline
    assert (outline.partner(0, 1), outline.partner(1, 3), outline.partner(0, 3)) == (
        (1, 4),
        (0, 7),
        None,
    )


def test_work_on_a_question_begins_before_its_colon():
    code = Code("\nif can_go(UP):  # Is it new?\n    up()\n")
    code.move_to_where_work_begins()
    assert code.before_caret == "if can_go(UP)"
