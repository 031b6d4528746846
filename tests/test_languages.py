import gettext
import json
import re
import runpy
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from game.course.lesson import all_lessons
from game.screens.places import Home
from game.support.folders import ASSETS
from game.support.language import LOCALE, languages, use_language
from game.support.settings import preferred_language
from game.ui import fonts
from tests.helpers import ROOT, mazeball

TRANSLATED = [code for code in languages() if code != "en"]


@cache
def english():
    all_texts = runpy.run_path(str(ROOT / "tools" / "update.py"))["all_texts"]
    return [text for text in all_texts() if text.id]


def translations(code):
    """Each English text with what the program really shows for it."""
    compiled = gettext.translation("mazeball", LOCALE, [code])
    for text in english():
        if text.pluralizable:
            yield text.id[1], compiled.ngettext(*text.id, 5)
        else:
            yield text.id, compiled.gettext(text.id)


def placeholders(text):
    named = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return named, sorted(re.findall(r"%(?:\(\w+\))?[sr]", text))


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_text_is_translated_and_compiled(code):
    with open(LOCALE / code / "LC_MESSAGES" / "mazeball.po", "rb") as file:
        written = read_po(file)
    assert [
        text.id for text in english() if text.id not in written or not any(written[text.id].string)
    ] == []
    for text, (_, shown) in zip(english(), translations(code), strict=True):
        string = written[text.id].string
        assert shown in string if text.pluralizable else shown == string


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders(code):
    assert [
        text for text, shown in translations(code) if placeholders(text) != placeholders(shown)
    ] == []


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("face", fonts.Face)
def test_fonts_have_every_glyph(code, face):
    glyphs = {
        file: TTFont(ASSETS / "fonts" / file).getBestCmap()
        for file in (face.value, fonts.CHINESE_FONT)
    }
    chars = set("".join(text + shown for text, shown in translations(code)) + "…·×") - {"\n"}
    font_for = {
        char: fonts.CHINESE_FONT if re.match(f"[{fonts.CHINESE}]", char) else face.value
        for char in chars
    }
    assert [char for char in chars if ord(char) not in glyphs[font_for[char]]] == []


def test_chinese_wraps_between_characters_but_not_before_punctuation():
    text = "小球走进了死胡同，只好退回去。再试试 find_way(1, 2)，好吗？"
    for width in range(140, 300, 7):
        lines = fonts.wrap(text, 16, fonts.Face.PLAIN, width)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(
            line[0] not in "，。？" and fonts.width_of(line, 16, fonts.Face.PLAIN) <= width
            for line in lines
        )


def test_language_follows_the_system_unless_told():
    assert "找到" in mazeball("solve", "classic", env={"LANGUAGE": "zh_CN"}).stdout
    assert "Found" in mazeball("solve", "classic", "--lang", "en", env={"LANGUAGE": "zh_CN"}).stdout
    assert "用法" in mazeball("--lang", "zh", "solve", "--help").stdout


def test_choice_on_the_home_screen_is_remembered(window):
    window.go(Home())
    window.click("简体中文")
    window.until_shown("经典迷宫")
    assert preferred_language() == "zh"


def test_diagnosis_is_translated_but_its_kind_is_not(tmp_path):
    mazeball("workshop", tmp_path, "--copy", "starters", "--lang", "zh")
    problem = json.loads(mazeball("run", tmp_path / "03_for.py", "--json", "--lang", "zh").stdout)[
        "problem"
    ]
    assert problem["kind"] == "hit-wall" and "墙" in problem["message"]


def test_starters_have_chinese_comments():
    use_language("zh")
    comments = [
        c for lesson in all_lessons() for c in re.findall("# (.*)", lesson.program("starter"))
    ]
    assert comments and not [comment for comment in comments if comment.isascii()]
