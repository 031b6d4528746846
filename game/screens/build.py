"""Build: draw a maze, and see at once whether it works."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from ..board.maze_editor import TOOLS, MazeEditor
from ..levels import Level, to_text
from ..levels.draft import Draft, empty_room, resized
from ..maze.generate import STYLES, generate, parse_size
from ..maze.grid import Maze
from ..support.errors import InputError
from ..support.files import file_stem, make_folder, save, stamp, unused_name
from ..support.language import N_, _
from ..ui import theme
from ..ui.canvas import Canvas
from ..ui.controls import Action, Command
from ..ui.dialogs import Prompt, Question
from ..ui.fonts import Face
from ..ui.widgets import body_of, grid_of, icon_button, pill
from .base import Desk, Screen
from .classes import share_commands
from .places import Play, Watch
from .saving import ask_before_replacing, ask_to_save, ask_where, copy_command, program_command

PANEL_WIDTH = 310
STYLE_NAMES = {"backtracker": N_("Winding"), "prim": N_("Many forks"), "kruskal": N_("Mixed")}


class BuildScreen(Screen):
    def __init__(self, desk: Desk, level: Level) -> None:
        super().__init__(desk)
        self.draft = Draft(level)
        self.editor = MazeEditor(self.draft, desk.skin)
        self.path, self._is_plain = None if level.is_picture else level.path, level.plain
        self._stamp = level.stamp or (stamp(level.path) if level.path else None)

    def update(self, seconds: float) -> bool:
        return self.editor.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draft, bar = self.draft, self.top_bar(canvas)
        bar.pill(_("Save"), self._save, draft.is_unsaved, at_right=True)
        bar.pill(_("Redo"), draft.redo if draft.can_redo else None, at_right=True)
        bar.pill(_("Undo"), draft.undo if draft.can_undo else None, at_right=True)
        bar.title(draft.level.title, spare=220)
        bar.pill(_("Rename"), self._ask_title)
        if draft.is_unsaved:
            bar.label(_("not saved"))

        body = body_of(canvas)
        panel = Rect(body.right - PANEL_WIDTH, body.top, PANEL_WIDTH, body.height)
        card = Rect(body.topleft, (body.width - PANEL_WIDTH - 14, body.height))
        canvas.card(card)
        self.editor.draw(canvas, card.inflate(-20, -52).move(0, 14))
        hint = _(
            "Drag to draw. The right mouse button rubs out. Drag the ball or the flag to move it."
        )
        line = Rect(card.left + 10, card.top + 10, card.width - 20, 22)
        canvas.paragraph(hint, line, 15, theme.QUIET, centred=True)
        canvas.card(panel)
        self._draw_panel(canvas, panel.inflate(-36, -12))
        watch, play = grid_of(
            Rect(panel.left + 18, panel.bottom - 52, panel.width - 36, 38), 2, 1, 8
        )
        pill(canvas, watch, _("Watch it"), self._watch, chosen=True)
        pill(canvas, play, _("Play"), self._play, chosen=True)

    def commands(self) -> list[Command]:
        draft = self.draft
        return [
            *self.editor.commands(),
            Command("ctrl+z", _("Undo"), draft.undo),
            Command("ctrl+y ctrl+shift+z", _("Redo"), draft.redo),
            Command("ctrl+s", _("Save"), self._save),
            Command("ctrl+shift+s", _("Save as"), self._save_as, in_menu=True),
            Command("ctrl+r f2", _("Rename"), self._ask_title),
            Command("r", _("Type the size"), self._ask_size, in_menu=True),
            Command("g", _("Fill with a new maze"), partial(self._fill, "backtracker")),
            *share_commands(self.desk, lambda: draft.level, self._ask_title),
            copy_command(self.desk, lambda: draft.level),
            program_command(self.desk, self._trial),
            Command("w f5", _("Watch it"), self._watch),
            Command("y", _("Steer the ball yourself"), self._play),
        ]

    def unsaved_level(self) -> Level | None:
        return self.draft.level if self.draft.is_unsaved else None

    def confirm_leaving(self, leave: Action) -> None:
        ask_to_save(self.desk, self.unsaved_level(), self._save, leave)

    def close(self) -> None:
        self.editor.close()

    def _draw_panel(self, canvas: Canvas, area: Rect) -> None:
        top, maze, editor = area.top, self.draft.maze, self.editor

        def section(title: str, rows: int, columns: int) -> list[Rect]:
            nonlocal top
            canvas.text(title, (area.left, top + 20), 15, theme.QUIET, Face.BOLD)
            places = grid_of(Rect(area.left, top + 38, area.width, rows * 46 - 8), columns, rows, 8)
            top = places[-1].bottom + 6
            return places

        for rect, (tool, label) in zip(section(_("Draw"), 3, 2), TOOLS.items(), strict=False):
            pill(canvas, rect, _(label), partial(editor.choose, tool), tool == editor.tool)
        sizes = [(_("Rows"), maze.rows, (1, 0)), (_("Columns"), maze.cols, (0, 1))]
        for rect, (label, number, (rows, cols)) in zip(
            section(_("Size"), 2, 1), sizes, strict=True
        ):
            canvas.text(label, (rect.left, rect.centery))
            pill(canvas, Rect(rect.right - 124, rect.top, 80, 38), str(number), self._ask_size)
            for icon, tip, left, by in (
                ("minus", _("One fewer"), 168, -1),
                ("plus", _("One more"), 38, 1),
            ):
                change = partial(self._resize, maze.rows + rows * by, maze.cols + cols * by)
                icon_button(canvas, Rect(rect.right - left, rect.top, 38, 38), icon, tip, change)
        fills = [(_(STYLE_NAMES[style]), partial(self._fill, style)) for style in STYLES]
        fills.append((_("Empty"), partial(self._fill, None)))
        for rect, (label, action) in zip(
            section(_("Fill with a new maze"), 2, 2), fills, strict=True
        ):
            pill(canvas, rect, label, action)
        editor.draw_findings(canvas, Rect(area.left, top + 18, area.width, area.bottom - top - 30))

    def _change(self, work: Callable[[], Maze]) -> None:
        self.overlay.wait(_("Building"), work, self.draft.replace_maze)

    def _resize(self, rows: int, cols: int) -> None:
        self._change(partial(resized, self.draft.maze, rows, cols))

    def _fill(self, style: str | None) -> None:
        rows, cols = max(5, self.draft.maze.rows), max(5, self.draft.maze.cols)
        self._change(
            partial(generate, rows, cols, None, style) if style else partial(empty_room, rows, cols)
        )

    def _ask_size(self) -> None:
        now = f"{self.draft.maze.rows}x{self.draft.maze.cols}"
        note = _("Rows, then columns, like 21x31.")
        self.overlay.ask(Prompt(_("Size"), note, now, lambda text: self._resize(*parse_size(text))))

    def _ask_title(self, then: Action | None = None) -> None:
        def rename(title: str) -> None:
            self.draft.rename(title or self.draft.level.title)
            if then:
                then()

        self.overlay.ask(Prompt(_("Name your maze"), "", self.draft.level.title, rename))

    def _save_by_title(self, then: Action | None) -> None:
        with suppress(InputError):  # Then saving fails too, and offers another place.
            make_folder(self.desk.folder)
        path = self.desk.folder / f"{file_stem(self.draft.level.title)}.txt"
        self._write(then, unused_name(path), False)

    def _trial(self) -> Level:
        return replace(self.draft.level, path=None, notes=(), bundled_name="", is_pasted=False)

    def _play(self) -> None:
        self.desk.go(Play(self._trial()))

    def _watch(self) -> None:
        self.desk.go(Watch(self._trial()))

    def _save(self, then: Action | None = None) -> None:
        path = self.path
        if path is None:
            self._ask_title(partial(self._save_by_title, then))
            return
        now = stamp(path)
        if now is None or (now == self._stamp and self._is_plain):
            self._write(then, path, now is not None)
            return
        why = _("{file} is in another program's format. Saving turns it into a plain drawing.")
        if now != self._stamp:
            why = _("{file} has been changed by another program since you opened it.")
        rename, overwrite = partial(self._save_as, then), partial(self._write, then, path, True)
        ask_before_replacing(self.desk, why.format(file=path.name), rename, overwrite)

    def _save_as(self, then: Action | None = None) -> None:
        folder = self.path.parent if self.path else None
        ask_where(self.desk, self.draft.level.title, ".txt", partial(self._write, then), folder)

    def _write(self, then: Action | None, path: Path, may_replace: bool) -> None:
        try:
            save(path, to_text(self.draft.level).encode(), replace=may_replace)
        except InputError as error:
            elsewhere = partial(
                ask_where, self.desk, self.draft.level.title, ".txt", partial(self._write, then)
            )
            text = f"{error}\n" + _("Your maze is still here.")
            self.overlay.ask(
                Question(
                    _("Not saved"), text, (_("Save somewhere else"), elsewhere), (_("Cancel"), None)
                )
            )
            return
        self.path, self._stamp, self._is_plain = path, stamp(path), True
        self.draft.mark_saved()
        self.overlay.toast(_("Saved {file}").format(file=path))
        if then:
            then()
