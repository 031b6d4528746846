"""The Windows folder, as far as any system can try it. `.ci/windows` tries the rest under Wine."""

import re
import sys

import pytest

from game.editing import other_editors
from game.support import settings
from game.support.errors import InputError
from tests.helpers import ROOT


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (tmp_path / "python").mkdir()
    (tmp_path / "python" / "portable.txt").touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "python"))
    monkeypatch.delenv("MAZEBALL_SETTINGS")
    settings.own_class.cache_clear()
    yield tmp_path
    settings.own_class.cache_clear()


def test_work_and_settings_stay_in_the_folder_and_name_no_drive(stick):
    settings.remember("language", "zh")
    settings.remember("class", str(stick / "class"))
    assert settings.default_folder() == settings.remembered_class() == stick / "class"
    assert settings.settings_file().is_relative_to(stick)
    assert settings.recall() == {"language": "zh"}


def test_where_nothing_can_be_saved_the_work_goes_to_documents(stick, own_home):
    (stick / "class").touch()
    assert settings.default_folder() == own_home / "Documents" / "Mazeball"


def test_an_editor_that_ends_in_failure_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(other_editors, "editor_command", lambda: [sys.executable, "-c", "1 / 0"])
    with pytest.raises(InputError, match="no editor"):
        other_editors.open_in_editor(tmp_path / "a.py")


def test_every_requirement_is_pinned_for_the_folder():
    def names(file):
        return set(re.findall(r"(?m)^[\w-]+", (ROOT / file).read_text("utf-8").lower()))

    assert names("requirements.txt") <= names("tools/windows/wheels.txt")
