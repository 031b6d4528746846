import time
from datetime import datetime, timedelta

import pytest

from game.editing import versions
from game.editing.program_file import News, ProgramFile


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.py").write_bytes(b"up()\r\ndown()\r\n")
    return tmp_path / "mine.py"


def until(file, condition):
    news, deadline = [], time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        news.append(file.update())
        time.sleep(0.005)
    return news


def texts_kept(path):
    return [version.text() for version in versions.versions_of(path)]


def test_change_is_saved_by_itself_with_the_files_own_line_endings(path):
    file = ProgramFile(path)
    file.code.paste("say('迷')\n")
    until(file, lambda: file.is_saved)
    assert path.read_bytes() == "up()\r\ndown()\r\nsay('迷')\r\n".encode()


def test_file_that_was_only_looked_at_is_not_touched(path):
    before = path.stat().st_mtime_ns, path.stat().st_ino
    file = ProgramFile(path)
    file.code.press("ctrl+a")
    file.close()
    assert (path.stat().st_mtime_ns, path.stat().st_ino) == before
    assert list(path.parent.iterdir()) == [path]


def test_save_in_another_editor_appears_and_can_be_undone(path):
    file = ProgramFile(path)
    path.write_text("left()")
    assert News.CHANGED_ELSEWHERE in until(file, lambda: file.code.text == "left()")
    file.code.undo()
    assert file.code.text == "up()\ndown()\n"


@pytest.mark.parametrize("takes_theirs", [True, False])
@pytest.mark.parametrize(
    "notice", [lambda file: until(file, lambda: file.rival), ProgramFile.save_now]
)
def test_changes_on_both_sides_are_both_kept(path, takes_theirs, notice):
    file = ProgramFile(path)
    file.code.replace_all("mine")
    path.write_text("theirs")
    notice(file)
    assert path.read_text() == "theirs" and not file.is_saved
    file.settle(takes_theirs)
    file.close()
    assert path.read_text() == ("theirs" if takes_theirs else "mine")
    assert {"mine", "theirs"} <= set(texts_kept(path))


def test_text_that_was_typed_over_is_kept(path):
    file = ProgramFile(path)
    file.code.press("ctrl+a")
    file.code.type("x")
    file.close()
    assert (path.read_text(), texts_kept(path)) == ("x", ["up()\ndown()\n"])


def test_versions_are_limited_but_yesterdays_last_stays(path, monkeypatch):
    monkeypatch.setattr(versions, "MOST_RECENT", 3)
    versions.keep_version(path, "yesterday")
    file = versions.versions_of(path)[0].file
    file.rename(file.with_name(f"{datetime.now() - timedelta(1):{versions.NAME}}.py"))
    for text in "abbcde":
        versions.keep_version(path, text)
    assert texts_kept(path) == ["e", "d", "c", "yesterday"]


def test_file_that_outgrows_its_declared_encoding_still_runs_in_plain_python(tmp_path):
    (path := tmp_path / "old.py").write_bytes("# coding: latin-1\nname = 'é".encode("latin-1"))
    file, names = ProgramFile(path), {}
    file.code.type("迷'")
    for _time in range(2):
        file.save_now()
        exec(path.read_bytes(), names)
        assert names["name"] == "é迷" and file.is_saved
        file.code.undo()
