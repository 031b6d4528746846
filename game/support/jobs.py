"""Long work that runs beside the window, reports its progress and can be cancelled."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_may_work = threading.Event()
_may_work.set()


class Cancelled(BaseException):
    """Unwinds a job whose result nobody wants any more."""


class Job[Result](threading.Thread):
    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__(daemon=True)
        self.progress = 0.0
        self.cancelled = False
        self._work = work
        self._error: BaseException | None = None
        self.start()

    def run(self) -> None:
        try:
            checkpoint()  # The frame that started it comes first.
            self._result = self._work()
        except BaseException as error:
            self._error = error

    def join(self, timeout: float | None = None) -> None:
        with jobs_may_work(True):
            super().join(timeout)

    @property
    def done(self) -> bool:
        return not self.is_alive()

    def result(self) -> Result:
        """Wait for the work, then return what it returned or raise what it raised."""
        self.join()
        if self._error:
            raise self._error
        return self._result

    def cancel(self) -> None:
        self.cancelled = True


class Poll[Result]:
    """The same job again and again, with a rest after each time."""

    def __init__(self, work: Callable[[], Result], rest: float, first_rest: float = 0) -> None:
        self._work, self._rest, self._due = work, rest, time.monotonic() + first_rest
        self._job: Job[Result] | None = None

    def finished(self) -> Job[Result] | None:
        """Call this every frame. Each job is returned once, when it is done."""
        if self._job is None and time.monotonic() >= self._due:
            self._job = Job(self._work)
        if not (self._job and self._job.done):
            return None
        job, self._job, self._due = self._job, None, time.monotonic() + self._rest
        return job


def checkpoint(progress: float | None = None) -> None:
    """Long loops call this now and then. Outside a job it does nothing."""
    job = threading.current_thread()
    if isinstance(job, Job):
        _may_work.wait(0.05)
        if job.cancelled:
            raise Cancelled
        if progress is not None:
            job.progress = progress


@contextmanager
def jobs_may_work(may: bool) -> Iterator[None]:
    """Python runs one thread at a time, and a frame would queue behind a job at every blit."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = _may_work.is_set()
    (_may_work.set if may else _may_work.clear)()
    try:
        yield
    finally:
        (_may_work.set if before else _may_work.clear)()
