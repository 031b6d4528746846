"""A part of the screen that changes too fast to read, held still for a moment at a time."""

from collections.abc import Callable

from .canvas import Canvas
from .controls import Hotspot
from .painter import Stroke

SECONDS = 0.125


class Glimpse[Result]:
    def __init__(self) -> None:
        self._held: tuple[object, list[Stroke], list[Hotspot], Result] | None = None
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(
        self, canvas: Canvas, draw: Callable[[], Result], setting: object, may_hold: bool
    ) -> Result:
        """It is drawn afresh at once if its `setting`, such as its place, is not as it was."""
        strokes, hotspots, held = canvas.strokes, canvas.controls.hotspots, self._held
        if may_hold and held and held[0] == setting and self._age < SECONDS:
            strokes += held[1]
            hotspots += held[2]
            return held[3]
        first_stroke, first_hotspot = len(strokes), len(hotspots)
        result = draw()
        self._held, self._age = (
            (setting, strokes[first_stroke:], hotspots[first_hotspot:], result),
            0,
        )
        return result
