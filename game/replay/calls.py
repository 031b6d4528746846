"""The call tree: every call of a search, who made it, and when it began and ended."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress

from .history import History

ROOT = 0  # Stands for whatever made the first call, such as the program's file.
NEVER = 2**32 - 1


class CallTree:
    """Calls are numbered as they begin, so a call's descendants come straight after it."""

    def __init__(self) -> None:
        self.callers = array("I", [ROOT])  # By call, like the next two.
        self.began = array("I", [0])
        self.ended = array("I", [NEVER])
        self.open = [ROOT]  # The stack, after all that has been recorded.
        self._moments = array("I", [0])  # Each position at which another call takes over,
        self._running = array("I", [ROOT])  # which call that is,
        self._depths = array("I", [0])  # and how deep it is.
        self._resumers: dict[int, History[int]] = {}

    def __len__(self) -> int:
        return len(self.callers)

    def begin(self, position: int) -> None:
        stack, call = self.open, len(self.callers)
        self.callers.append(stack[-1])
        self.began.append(position)
        self.ended.append(NEVER)
        self._moments.append(position)
        self._running.append(call)
        self._depths.append(len(stack))
        stack.append(call)

    def end(self, position: int) -> int:
        """Returns the call that has ended."""
        stack = self.open
        self.ended[call := stack.pop()] = position
        self._moments.append(position)
        self._running.append(stack[-1])
        self._depths.append(len(stack) - 1)
        return call

    def pause(self, position: int) -> int:
        """A generator hands over a value, and leaves the stack without ending."""
        self.ended[call := self.end(position)] = NEVER
        return call

    def resume(self, call: int, position: int) -> None:
        self._resumers.setdefault(call, History()).add(position, self.open[-1])
        self._moments.append(position)
        self._running.append(call)
        self._depths.append(len(self.open))
        self.open.append(call)

    def running_at(self, position: int) -> int:
        return self._running[self._moment(position)]

    def depth_at(self, position: int) -> int:
        return self._depths[self._moment(position)]

    def stack_height_at(self, position: int) -> int:
        """How many calls `stack_at` gives."""
        return self.depth_at(position) + self.is_leaving(position)

    def is_leaving(self, position: int) -> bool:
        """Whether the step that led here took a call off the stack."""
        moment = self._moment(position)
        is_now = moment > 0 and self._moments[moment] == position
        return is_now and self._depths[moment] < self._depths[moment - 1]

    def stack_at(self, position: int) -> Iterator[int]:
        """The calls under way, newest first. One that is just returning still counts."""
        call = self._running[self._moment(position) - self.is_leaving(position)]
        while call != ROOT:
            yield call
            resumers = self._resumers.get(call)
            resumer = resumers.at(position) if resumers else None
            call = self.callers[call] if resumer is None else resumer

    def way_out(self, position: int) -> int:
        """The position at which the running call leaves the stack, or else NEVER."""
        moment = self._moment(position)
        if self._running[moment] not in self._resumers:
            return self.ended[self._running[moment]]
        with suppress(ValueError):
            return self._moments[self._depths.index(self._depths[moment] - 1, moment)]
        return NEVER

    def _moment(self, position: int) -> int:
        return bisect_right(self._moments, position) - 1

    def children_of(self, call: int, position: int) -> Iterator[int]:
        """The calls that it had made, and that had left the stack, by then. Newest first."""
        moment = self._moment(min(position, self.ended[call] - 1))
        while moment > 0 and self._running[moment] == call:
            if self._depths[moment] > self._depths[moment - 1]:
                return  # This is where it began.
            child = self._running[moment - 1]
            yield child
            resumed = self._resumers.get(child, History()).positions
            earlier = bisect_right(resumed, self._moments[moment])
            moment = self._moment((resumed[earlier - 1] if earlier else self.began[child]) - 1)

    def count_below(self, call: int) -> int:
        """How many calls were made while one that has ended was under way."""
        return bisect_right(self.began, self.ended[call]) - call - 1
