from random import Random

import pygame

from game.ui import shapes
from game.ui.painter import Box, paint

SIZE = (60, 40)
WHOLE = (0, 0, *SIZE)


def random_stroke(random):
    place = random.randint(-9, 50), random.randint(-9, 30), *random.choices(range(1, 50), k=2)
    clip = random.choice([WHOLE, (5, 5, 30, 20)])
    colour, border = (tuple(random.choices((0, 120, 255), k=3)) for _ in range(2))
    disc = shapes.icon("disc", 9, colour)
    boxes = Box(colour, random.randint(0, 12)), Box(colour, random.randint(0, 12), border, 2)
    return random.choice([((*place[:2], 9, 9), clip, disc), *((place, clip, b) for b in boxes)])


def test_painting_the_changes_gives_the_same_as_painting_afresh():
    random, surface, before = Random(1), pygame.Surface(SIZE, 0, 32), []
    strokes = [(WHOLE, WHOLE, Box((9, 9, 9)))]
    for _frame in range(2000):
        strokes.insert(random.randint(1, len(strokes)), random_stroke(random))
        while len(strokes) > 6:
            del strokes[random.randint(1, 6)]
        if random.random() < 0.3:  # One is drawn twice, or changes places.
            strokes.append(strokes.pop(1) if random.random() < 0.7 else strokes[1])
        paint(surface, strokes, before)
        paint(afresh := pygame.Surface(SIZE, 0, 32), strokes)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(afresh, "RGB")
        before = strokes[:]
