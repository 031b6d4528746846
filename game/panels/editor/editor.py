"""The editor: what keys and the mouse do in it, and the little boxes that come up over it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from ...editing import building
from ...editing.code import Code
from ...editing.glossary import GLOSSARY
from ...editing.pieces import Piece
from ...programs.outline import HOLE
from ...programs.source import syntax_error
from ...support.language import _
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.controls import Action, Drag
from ...ui.fonts import Face
from ...ui.shapes import Point
from ...ui.typing_area import TypingArea
from ...ui.widgets import bubble
from .carrying import Carried
from .page import Page
from .painting import Lights, paint, paint_underline

CHIP = 32
ROWS_A_SECOND = 12  # While something is dragged past the top or the bottom.
TIP_SECONDS = 0.4
PROOFREAD_SECONDS, LONGEST_PROOFREAD = 0.8, 10_000
LEFT_ALONE_SECONDS = 5  # After the user has scrolled, the replay does not.


class Editor(TypingArea):
    def __init__(self, code: Code, take_keys: Action, go_to_line: Callable[[int], object]) -> None:
        super().__init__(code)
        self.code, self.page = code, Page(code)
        self.offers_choices = True
        self._carried: Carried | None = None
        self._take_keys, self._go_to_line = take_keys, go_to_line
        self._choice: tuple[str, building.Choice] | None = None  # With the text that it is about.
        self._selecting_at: Point | None = None
        self._followed: tuple[object, object] = (None, None)
        self._left_alone, self._paused = 0.0, ("", 0.0)
        self._unreadable: int | None = None
        self._rows_due, self._resting = 0.0, ((-1, -1), 0.0)

    def press(self, key: str) -> bool:
        had_a_box = bool(self._choice or self.code.completions())
        self._choice, self._resting = None, (self._resting[0], -1e9)
        if key == "escape":
            self.code.dismiss_completions()
            return had_a_box
        if key in ("ctrl++", "ctrl+=", "ctrl+-"):
            self.page.zoom(-1 if key == "ctrl+-" else 1)
            return True
        return super().press(key)

    def put(self, piece: Piece) -> None:
        building.place(self.code, piece, building.spot_at_caret(self.code, piece))

    @property
    def carried(self) -> Carried | None:
        """An edit during a drag calls it off, as the lines picked up may be others by now."""
        return self._carried if self._carried and self._carried.text == self.code.text else None

    def carry(self, load: Piece | range, text_at_press: str, drag: Drag) -> None:
        self._carried, self._choice = (
            Carried(self.page, load, text_at_press, self._point(drag)),
            None,
        )

    def drop(self) -> None:
        carried, self._carried = self.carried, None
        if carried:
            self._take_keys()
            carried.drop()

    def update(self, seconds: float) -> bool:
        """Says whether there is anything new to draw."""
        page, (mouse, rested) = self.page, self._resting
        self._resting, self._left_alone = (
            (mouse, rested + seconds),
            max(0, self._left_alone - seconds),
        )
        at = self.carried.at if self.carried else self._selecting_at
        if at and page.area.left <= at[0] <= page.area.right:
            way = (at[1] > page.area.bottom) - (at[1] < page.area.top)
            rows, self._rows_due = divmod(self._rows_due + seconds * ROWS_A_SECOND, 1)
            page.scroll.go_to(page.scroll.first + way * int(rows))
            if way and self._selecting_at:
                self._select_to(at, is_first=False)
            return way != 0
        return self._proofread(seconds) or rested < TIP_SECONDS <= rested + seconds

    def draw(self, canvas: Canvas, area: Rect, lights: Lights, has_caret: bool) -> None:
        page, code = self.page, self.code
        page.place(area, canvas.scale)
        code.page = page.scroll.shown
        if not canvas.controls.is_dragging:
            self._carried = self._selecting_at = None
            page.shrink_to_fit()
        self._follow(lights, has_caret)
        if self.carried and isinstance(self.carried.load, range):
            lights = Lights({row + 1: theme.ACCENT for row in self.carried.load})
        with canvas.clipped(area):
            paint(canvas, page, lights, has_caret, self.composing)
            # Python may blame the next line for one that is still being typed.
            row, typed = self._unreadable, (code.row, code.outline.statement_from(code.row + 1))
            if row is not None and row in page.rows and row not in typed:
                paint_underline(canvas, page, row)
        canvas.hotspot(area, drag=self._select, release=self._let_go)
        for row in page.rows:
            number = Rect(page.strip(row).topleft, (page.text_area.left - area.left, page.step))
            canvas.hotspot(
                number,
                code.lines[row].strip()[:200],
                click=partial(self._go_to_line, row + 1),
                drag=partial(self.carry, building.rows_of_block(code.outline, row), code.text),
                release=self.drop,
            )
        page.scroll.draw(canvas, area, theme.QUIET)

    def draw_on_top(self, canvas: Canvas, has_caret: bool) -> None:
        """Comes last, as these may reach over other panels."""
        code, page = self.code, self.page
        if self._resting[0] != canvas.mouse:
            self._resting = canvas.mouse, 0
        if self.carried:
            self.carried.draw(canvas)
        elif has_caret and self._choice and self._choice[0] == code.text:
            choice = self._choice[1]
            choose = partial(building.choose, code, choice)
            self._draw_chips(canvas, page.span(choice.row, *choice.span), choice.options, choose)
        elif has_caret and not self.composing and (names := code.completions()):
            row, column = code.place_of(code.caret)
            self._draw_chips(canvas, page.span(row, column, column), names, code.complete, "Tab")
        elif self._resting[1] >= TIP_SECONDS and not canvas.controls.is_dragging:
            place = page.character_at(canvas.units(canvas.mouse))
            if place and (word := code.word_at(*place)) and word[0] in GLOSSARY:
                tip, about = page.span(place[0], *word.span()).midtop, _(GLOSSARY[word[0]].about)
                bubble(canvas, about, tip, canvas.rect.inflate(-16, 0), theme.ACCENT, 520)

    def _proofread(self, seconds: float) -> bool:
        """Once the typing has paused, look for a line that Python cannot read."""
        text, paused = self._paused if self._paused[0] == self.code.text else (self.code.text, 0)
        self._paused = text, paused + seconds
        if paused == 0:
            self._unreadable = None
        if paused < PROOFREAD_SECONDS <= paused + seconds and len(text) < LONGEST_PROOFREAD:
            error = syntax_error(text)
            self._unreadable = error.lineno - 1 if error and error.lineno else None
            return self._unreadable is not None
        return False

    def _follow(self, lights: Lights, has_caret: bool) -> None:
        """The caret when it moves, or else the lit line; but the user may scroll away."""
        code, page, scroll = self.code, self.page, self.page.scroll
        caret, lit = (code.caret, code.text, page.size, scroll.shown), next(iter(lights.lines), 0)
        if scroll.has_been_moved:
            self._left_alone, scroll.has_been_moved = LEFT_ALONE_SECONDS, False
        if caret != self._followed[0] and (has_caret or not lit):
            page.bring_into_view(*code.place_of(code.caret))
        is_new = (lit, scroll.shown) != self._followed[1]
        if lit and is_new and not (self.carried or self._left_alone):
            page.bring_into_view(lit - 1)
        self._followed = caret, (lit, scroll.shown)

    def _point(self, drag: Drag) -> Point:
        return drag.now[0] / self.page.scale, drag.now[1] / self.page.scale

    def _select(self, drag: Drag) -> None:
        self._take_keys()
        self._choice, self._selecting_at = None, self._point(drag)
        self._select_to(self._selecting_at, drag.is_first)

    def _select_to(self, at: Point, is_first: bool) -> None:
        area, step = self.page.area, self.page.step
        y = max(area.top - step / 2, min(at[1], area.bottom))
        self.point_at(self.code.index_at(*self.page.gap_at((at[0], y))), is_first)

    def _let_go(self) -> None:
        """A click selects a hole, and offers other numbers and directions."""
        code, at, self._selecting_at = self.code, self._selecting_at, None
        if at is None or code.selected:
            return
        row, column = code.place_of(code.caret)
        for hole in code.outline.lines[row].holes:
            if 0 <= column - hole <= len(HOLE):
                code.select_hole(row, hole)
                return
        if self.offers_choices and (place := self.page.character_at(at)):
            choice = building.choice_at(code, *place)
            self._choice = (code.text, choice) if choice else None

    def _draw_chips(
        self,
        canvas: Canvas,
        under: Rect,
        options: Sequence[str],
        choose: Callable[[str], object],
        key: str = "",
    ) -> None:
        def pick(option: str) -> None:
            self._choice = None
            choose(option)

        widths = [max(CHIP, canvas.measure(option[:30], 16, Face.CODE) + 14) for option in options]
        left = canvas.measure(key, 13, Face.BOLD) + 14 if key else 4
        box = Rect(
            under.left - 30, under.bottom + 2, left + sum(widths) + 3 * len(widths), CHIP + 8
        )
        box.clamp_ip(canvas.rect.inflate(-16, 0))
        canvas.box(box, theme.CARD, 12, theme.OUTLINE)
        canvas.text(key, (box.left + 8, box.centery), 13, theme.QUIET, Face.BOLD)
        for option, width in zip(options, widths, strict=True):
            chip = Rect(box.left + left, box.top + 4, width, CHIP)
            is_lit = canvas.is_hovering(chip) or (key and option == options[0])
            canvas.box(chip, theme.THREAD_PALE if is_lit else theme.PAGE, 9)
            canvas.text(option[:30], chip.center, 16, face=Face.CODE, anchor="center")
            canvas.hotspot(chip, option, click=partial(pick, option))
            left += width + 3
