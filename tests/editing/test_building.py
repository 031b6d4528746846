import ast
from contextlib import suppress
from random import Random

import pytest

from game.course.lesson import all_lessons
from game.editing import building
from game.editing.code import Code
from game.editing.pieces import own_pieces, pieces_for
from game.support.errors import InputError

SOLUTIONS = [lesson.program("solution") for lesson in all_lessons()]


def clicked(text, *labels):
    code = Code(text.replace("|", ""))
    code.move_to(text.index("|"))
    for label in labels:
        pieces = pieces_for(None) + own_pieces(code.outline)
        piece = next(piece for piece in pieces if piece.label == label)
        building.place(code, piece, building.spot_at_caret(code, piece))
    return code.text


@pytest.mark.parametrize(
    ("before", "labels", "after"),
    [
        ("up()|\n", ["down()", "left()"], "up()\ndown()\nleft()\n"),
        ("def f():\n    f()  # What now?|", ["return …"], "def f():\n    return f()  # What now?"),
        ("def f():\n    return f()|", ["1 + …"], "def f():\n    return 1 + f()"),
        ("def f():\n    up()|", ["return …"], "def f():\n    up()\n    return ..."),
        (
            "|",
            ["if …:", "can_go(RIGHT)", "and …", "not …", "visited(RIGHT)", "up()"],
            "if can_go(RIGHT) and not visited(RIGHT):\n    up()\n",
        ),
        (
            "def f():\n    up()|\nf()",
            ["def …:"],
            "def f():\n    up()\ndef my_move():\n    ...\nf()",
        ),
        ("|\nmaze = level('x')\ndown()", ["up()"], "\nmaze = level('x')\nup()\ndown()"),
        ("def f():\n    ...|\nlevel('x')", ["up()"], "def f():\n    up()\nlevel('x')"),
        ("|", ["while …:"], "while ...:\n    ...\n"),
        ("|", ["while …:", "not …", "at_goal()", "up()"], "while not at_goal():\n    up()\n"),
        (
            "|",
            ["at_goal()", "up()", "else:", "left()"],
            "if at_goal():\n    up()\nelse:\n    left()\n",
        ),
        (
            "def f():\n    if f():\n        return True|",
            ["back()"],
            "def f():\n    if f():\n        return True\n    back()",
        ),
        ("while True:\n    pass|", ["up()"], "while True:\n    pass\n    up()"),
        ("|", ["def …:", "True"], "def my_move():\n    return True\n"),
        (
            "def my_move():\n    up()\n|",
            ["my_move()", "def …:"],
            "def my_move():\n    up()\nmy_move()\ndef my_move_2():\n    ...\n",
        ),
        ("if at_goal():|\n    up()", ["not …"], "if not at_goal():\n    up()"),
        (
            "for way in DIRECTIONS:\n    if can_go(way):|\n        up()",
            ["and …", "not …", "visited(RIGHT)"],
            "for way in DIRECTIONS:\n    if can_go(way) and not visited(way):\n        up()",
        ),
        (
            "def f():\n    if a:\n        up()\n    # Here.|\n",
            ["back()"],
            "def f():\n    if a:\n        up()\n    # Here.\n    back()\n",
        ),
        ("if a() and b()|:\n    up()", ["at_goal()"], "if a() and at_goal():\n    up()"),
        ("if a:\n\tup()|", ["while …:"], "if a:\n\tup()\n\twhile ...:\n\t\t..."),
        ("a = [1,|\n     2]", ["up()"], "a = [1,\n     2]\nup()"),
    ],
)
def test_piece_lands_with_the_right_indentation(before, labels, after):
    assert clicked(before, *labels) == after


@pytest.mark.parametrize(("label", "words"), [("return", "inside a def"), ("else:", "needs an if")])
def test_piece_that_cannot_go_there_says_why(label, words):
    with pytest.raises(InputError, match=words):
        clicked("up()|", label)


@pytest.mark.parametrize(
    ("row", "to", "after"),
    [
        (4, (4, 4), "if a:\n    b\nelse:\n    c\n    d"),
        (4, (0, 8), "d\nif a:\n    b\nelse:\n    c"),
        (0, (5, 0), "d\nif a:\n    b\nelse:\n    c"),
        (1, None, "if a:\n    ...\nelse:\n    c\nd"),
        (2, None, "if a:\n    b\nd"),
    ],
)
def test_block_is_moved_or_deleted_whole(row, to, after):
    code = Code("if a:\n    b\nelse:\n    c\nd")
    rows = building.rows_of_block(code.outline, row)
    building.move_block(code, rows, to and building.spot_for_block(code, rows, *to))
    assert code.text == after


def test_lesson_offers_only_what_it_has_reached():
    assert [piece.label for piece in pieces_for(SOLUTIONS[:1])] == [
        "right()",
        "down()",
        "left()",
        "up()",
    ]
    labels = {piece.label for piece in pieces_for(SOLUTIONS[:12])}
    assert {"while …:", "else:"} <= labels and not {"visited(RIGHT)", "def …:"} & labels


@pytest.mark.parametrize("seed", range(len(SOLUTIONS)))
def test_palette_edits_leave_a_valid_program_valid(seed):
    random, code, changes = Random(seed), Code(SOLUTIONS[seed]), 0
    for _ in range(80):
        before, row = code.text, random.randrange(len(code.lines))
        code.move_to(code.index_at(row, random.randrange(30)))
        piece = random.choice(pieces_for(None) + own_pieces(code.outline))
        rows, target = (
            building.rows_of_block(code.outline, row),
            random.randrange(len(code.lines) + 1),
        )
        with suppress(InputError):
            match random.randrange(6):
                case 0:
                    spot = building.spot_for_block(code, rows, target, random.randrange(16))
                    building.move_block(code, rows, spot)
                case 1:
                    building.move_block(code, rows, None)
                case 2 if choice := building.choice_at(code, *code.place_of(code.caret)):
                    building.choose(code, choice, random.choice(choice.options))
                case 3:
                    building.place(code, piece, building.spot_above(code.outline, target, 4))
                case _:
                    building.place(code, piece, building.spot_at_caret(code, piece))
        compile(ast.parse(code.text), "<unknown>", "exec")
        changes += code.text != before
    assert changes > 45  # So it is not valid merely because every edit was refused.


def test_moving_a_block_keeps_a_tab_inside_its_text():
    code = Code("a\nsay('x\ty')")
    rows = building.rows_of_block(code.outline, 1)
    building.move_block(code, rows, building.spot_for_block(code, rows, 0, 0))
    assert code.text == "say('x\ty')\na"


def test_pieces_for_counting_are_offered_only_where_they_are_needed():
    counting = next(n for n, text in enumerate(SOLUTIONS, 1) if "return 1 +" in text)
    offered = [
        {piece.label for piece in pieces_for(SOLUTIONS[:n])} for n in (counting, counting + 1)
    ]
    assert {"0", "1 + …"} <= offered[0] - offered[1]


def test_caret_stays_out_of_a_comment():
    code = Code("if ...:  # A long remark.\n    up()")
    code.move_to(3)
    piece = next(piece for piece in pieces_for(None) if piece.label == "at_goal()")
    building.place(code, piece, building.spot_at_caret(code, piece))
    assert code.before_caret == "if at_goal():"
