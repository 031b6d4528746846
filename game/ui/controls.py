"""Input. Each frame lists the places that can be clicked; events are then matched against them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

Action = Callable[[], object]
Pixel = tuple[int, int]
Arrow = tuple[int, int]  # How far down, and how far right.

ARROWS = {"down": (1, 0), "right": (0, 1), "up": (-1, 0), "left": (0, -1)}

DRAG_THRESHOLD = 5  # A hand that moves less than this was clicking.


@dataclass(frozen=True)
class Command:
    """Something that a key does. The help lists every command, and there it can be clicked."""

    keys: str  # Such as "ctrl+z". Spaces separate alternatives; the first is the one shown.
    label: str  # Empty for one that the help leaves out.
    action: Action
    in_menu: bool = False


def arrow_commands(held: str, label: str, action: Callable[[Arrow], object]) -> list[Command]:
    """One for each arrow key, with `held` such as "shift+". The help lists only one of them."""
    return [
        Command(held + name, label if name == "right" else "", partial(action, arrow))
        for name, arrow in ARROWS.items()
    ]


@dataclass(frozen=True)
class Drag:
    previous: Pixel
    now: Pixel
    button: int
    is_first: bool


class Hotspot(NamedTuple):
    rect: pygame.Rect  # In pixels.
    name: str = ""  # Shown as a tip. Only a hotspot with a name can be reached with Tab.
    click: Action | None = None
    drag: Callable[[Drag], object] | None = None
    release: Action | None = None
    wheel: Callable[[int], object] | None = None
    has_tip: bool = False


class Controls:
    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.mouse: Pixel = (-1, -1)
        self._focus: int | None = None
        self._held: Hotspot | None = None
        self._held_at: Pixel = (0, 0)
        self._button = 0
        self._dragging = False

    @property
    def focused(self) -> Hotspot | None:
        reachable = self._reachable()
        return (
            None
            if self._focus is None or not reachable
            else reachable[self._focus % len(reachable)]
        )

    @property
    def hovered(self) -> Hotspot | None:
        return self._under_mouse(lambda spot: spot.click or spot.drag)

    @property
    def is_dragging(self) -> bool:
        return self._held is not None and self._dragging

    def drop_focus(self) -> None:
        self._focus = None

    def reset(self) -> None:
        self.hotspots = []
        self._focus = self._held = None

    def move_focus(self, by: int) -> None:
        self._focus = min(by, 0) if self._focus is None else self._focus + by

    def handle_key(self, key: str) -> bool:
        """Tab moves between the buttons and Enter presses one. Says whether it took the key."""
        if key in ("tab", "shift+tab"):
            self.move_focus(1 if key == "tab" else -1)
        elif key == "return" and self.focused and self.focused.click:
            self.focused.click()
        else:
            if key.startswith("shift+"):  # Those move a cursor, which Enter then belongs to.
                self._focus = None
            return False
        return True

    def handle_mouse(self, event: pygame.event.Event, density: float) -> None:
        if event.type == pygame.MOUSEWHEEL:
            spot = self._under_mouse(lambda spot: spot.wheel)
            if spot and spot.wheel and event.y:
                spot.wheel(event.y)
            return
        self.mouse = round(event.pos[0] * density), round(event.pos[1] * density)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._held, self._held_at, self._button = self.hovered, self.mouse, event.button
            self._focus, self._dragging = None, False
            if self._held and not self._held.click:
                self._drag(self._held)
        elif event.type == pygame.MOUSEMOTION and self._held:
            distance = pygame.Vector2(self.mouse).distance_to(self._held_at)
            if self._dragging or distance > DRAG_THRESHOLD:
                self._drag(self._held)
        elif event.type == pygame.MOUSEBUTTONUP and self._held and event.button == self._button:
            spot, self._held = self._held, None
            if self._dragging and spot.release:
                spot.release()
            elif not self._dragging and self._button == pygame.BUTTON_LEFT:
                self._click(spot)

    def _drag(self, spot: Hotspot) -> None:
        if spot.drag:
            drag = Drag(self._held_at, self.mouse, self._button, not self._dragging)
            self._held_at, self._dragging = self.mouse, True
            spot.drag(drag)

    def _click(self, pressed: Hotspot) -> None:
        """A click lasts several frames, and what its button acts on may be replaced meanwhile."""
        same = pressed.rect, pressed.name
        spot = self._under_mouse(lambda now: now.click and (now.rect, now.name) == same) or pressed
        if spot.click and spot.rect.collidepoint(self.mouse):
            spot.click()

    def _reachable(self) -> list[Hotspot]:
        return [spot for spot in self.hotspots if spot.name and spot.click]

    def _under_mouse(self, wanted: Callable[[Hotspot], object]) -> Hotspot | None:
        spots = (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.mouse))
        return next(filter(wanted, spots), None)
