"""Things that happened, each at a position, kept so that any moment can be looked up."""

from bisect import bisect_right


class History[Value]:
    __slots__ = ("positions", "values")

    def __init__(self) -> None:
        self.positions: list[int] = []
        self.values: list[Value] = []

    def add(self, position: int, value: Value) -> None:
        self.positions.append(position)
        self.values.append(value)

    def count_at(self, position: int) -> int:
        return bisect_right(self.positions, position)

    def at(self, position: int) -> Value | None:
        count = self.count_at(position)
        return self.values[count - 1] if count else None
