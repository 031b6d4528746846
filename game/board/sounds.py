"""Little beeps, worked out when they are first needed. They are off until switched on."""

import math
import time
from array import array

import pygame

from ..maze.steps import BACK, BUMP, ENTER, FOUND, GAVE_UP, MOVE, NO_PATH, TRUE
from ..replay.player import Player

RATE = 22_050
SHORTEST_GAP = 0.07
# Each tune is the length of its notes in seconds, then their pitches in hertz.
TUNES = {
    ENTER: (0.06, 523),
    MOVE: (0.06, 523),
    BACK: (0.05, 392, 330),
    BUMP: (0.07, 131),
    TRUE: (0.04, 880),
    FOUND: (0.12, 523, 659, 784, 1047),
    NO_PATH: (0.2, 392, 330, 262),
    GAVE_UP: (0.2, 392, 330, 262),
}


def synthesise(length: float, *pitches: float) -> pygame.mixer.Sound:
    count = int(RATE * length)
    samples = (
        int(7000 * math.sin(math.tau * pitch * n / RATE) * min(n / 60, 1 - n / count))
        for pitch in pitches
        for n in range(count)
    )
    return pygame.mixer.Sound(buffer=array("h", samples))


class Sounds:
    def __init__(self) -> None:
        self.is_on = False
        self._sounds: dict[int, pygame.mixer.Sound] = {}
        self._last_played = 0.0

    def toggle(self) -> bool:
        """Switch on or off. False if this computer has nothing to play sound on."""
        if not self._sounds:
            try:
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            except pygame.error, NotImplementedError:
                return False
            self._sounds = {kind: synthesise(*tune) for kind, tune in TUNES.items()}
        self.is_on = not self.is_on
        return True

    def play(self, kind: int) -> None:
        now = time.monotonic()
        is_due = now - self._last_played > SHORTEST_GAP or kind in (FOUND, NO_PATH, GAVE_UP)
        if self.is_on and kind in self._sounds and is_due:
            self._last_played = now
            self._sounds[kind].play()

    def follow(self, player: Player, before: int) -> None:
        """Play whatever suits the steps taken since the position `before`."""
        timeline = player.recording.timeline
        if timeline.step and timeline.position > before:
            has_arrived = before < (timeline.found_at or 0) <= timeline.position
            self.play(FOUND if has_arrived else timeline.step[0])
