import compileall
import gc
import io
import os
from subprocess import CompletedProcess

import pytest
from hypothesis import settings

from game.commands.cli import main
from game.programs.process.runner import Runner
from game.support.language import use_language
from tests.helpers import ROOT

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Hundreds of tests start Python, which may have been told not to keep what it compiles."""
    compileall.compile_dir(ROOT / "game", quiet=2)


def pytest_collection_finish():
    """Or every search for garbage would go through all the modules and tests."""
    gc.freeze()


def pytest_xdist_auto_num_workers():
    return os.cpu_count() + 1  # One is usually waiting for a real window.


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real settings or Documents folder."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZEBALL_SETTINGS", str(home / "settings"))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: home / "Documents")
    use_language("en")
    return home


class SharedRunner(Runner):
    """Starting Python takes longer than most programs do, so idle processes serve the next test."""

    def close(self):
        for process in list(self._lent):
            self.take_back(process, is_done=False)


@pytest.fixture(scope="session")
def runner():
    yield (runner := SharedRunner())
    Runner.close(runner)


@pytest.fixture
def window(tmp_path, runner):
    from tests.screens.driver import Driver

    driver = Driver(tmp_path)
    driver.app.desk.runner = runner
    yield driver
    driver.close()


@pytest.fixture
def command(runner, capsys, monkeypatch):
    """The command line, in this process. `helpers.mazeball` gives it one of its own."""

    def command(*words):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
        monkeypatch.setattr("game.commands.run.Runner", lambda: runner)
        capsys.readouterr()
        return CompletedProcess(words, main(list(map(str, words))), *capsys.readouterr())

    return command
