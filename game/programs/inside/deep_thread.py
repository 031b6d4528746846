"""A thread with room for very deep recursion. Making one takes as long as a lesson's run."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

STACK_BYTES_PER_CALL = 8000  # 200 MB for the deepest program; Windows allows less than 256 MB.
PAGE, LEAST_PAGES = 65536, 256


class DeepThread:
    def __init__(self) -> None:
        self.is_idle = threading.Event()
        self._runs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._pages = 0

    def start(self, run: Callable[[], None], depth: int) -> None:
        """The last run's thread serves again, unless this one may go deeper."""
        if (pages := max(depth * STACK_BYTES_PER_CALL // PAGE, LEAST_PAGES)) > self._pages:
            self._runs.put(None)
            self._runs, self._pages = SimpleQueue(), pages
            threading.stack_size(pages * PAGE)
            threading.Thread(target=self._serve, args=[self._runs]).start()
        self.is_idle.clear()
        self._runs.put(run)

    def _serve(self, runs: SimpleQueue[Callable[[], None] | None]) -> None:
        while run := runs.get():
            run()
            self.is_idle.set()

    # Python keeps calls in small blocks, and asks the system each time that a search crosses from
    # one to the next. A single huge frame makes it take one block with room for them all.
    _serve.__code__ = _serve.__code__.replace(co_stacksize=2**19 + 1)
