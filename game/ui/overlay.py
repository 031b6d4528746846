"""What comes up in front of a screen: one dialog at a time, and a passing remark."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..support.errors import InputError
from ..support.jobs import Job
from ..support.language import _
from .canvas import Canvas
from .controls import Controls
from .dialogs import Dialog, Progress, Question
from .widgets import bubble

TOAST_SECONDS = 5
QUICK_JOB_SECONDS = 0.04


class Overlay:
    def __init__(self, controls: Controls) -> None:
        self.dialog: Dialog | None = None
        self._controls = controls
        self._toast, self._toast_seconds = "", 0.0

    def ask(self, dialog: Dialog) -> None:
        if self.dialog:
            self.dialog.close()
        self.dialog, self._toast_seconds = dialog, 0
        self._controls.reset()

    def toast(self, text: str) -> None:
        self._toast, self._toast_seconds = text, TOAST_SECONDS

    def withdraw(self, text: str) -> None:
        """A toast that is no longer true."""
        if text == self._toast:
            self._toast_seconds = 0

    def wait[Result](
        self, title: str, work: Callable[[], Result], then: Callable[[Result], object]
    ) -> None:
        """Do some work. If it is not done in a blink, show its progress and a way to cancel."""
        job = Job(lambda: on_any_drive(work))
        job.join(QUICK_JOB_SECONDS)
        if job.done:
            then(job.result())
        else:
            self.ask(Progress(title, job, lambda job: then(job.result())))

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            text = str(error) if error.file else error.message[:1].upper() + error.message[1:]
            self.ask(Question(_("That did not work"), text))

    def update(self, seconds: float) -> bool:
        """Says whether there is anything new to draw."""
        has_changed = self.dialog is not None and self.dialog.update()
        has_changed |= 0 < self._toast_seconds <= seconds
        self._toast_seconds -= seconds
        return self.forget_closed_dialog() or has_changed

    def forget_closed_dialog(self) -> bool:
        if self.dialog is None or self.dialog.is_open:
            return False
        self.dialog = None
        self._controls.reset()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.dialog:
            self._controls.hotspots, canvas.mouse = [], self._controls.mouse
            self.dialog.draw(canvas)
        if self._toast_seconds > 0:
            bubble(
                canvas, self._toast, canvas.rect.midbottom, canvas.rect.inflate(0, -16), width=760
            )


def on_any_drive[Result](work: Callable[[], Result]) -> Result:
    """A stick or a shared folder may go away in the middle of it."""
    try:
        return work()
    except OSError as error:
        raise InputError(_(error.strerror or str(error)), str(error.filename or "")) from error
