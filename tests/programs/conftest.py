import pytest

from game.programs.recording import ProgramRecording, task_for
from tests.programs.samples import FORKS, HEADER


@pytest.fixture
def write(tmp_path):
    def write(body, header=HEADER):
        (tmp_path / "forks.txt").write_text(FORKS)
        (tmp_path / "mine.py").write_text(header + body + "\n", encoding="utf-8")
        return tmp_path / "mine.py"

    return write


@pytest.fixture
def record(write, runner):
    return lambda *program: ProgramRecording(task_for(write(*program)), runner).finish()
