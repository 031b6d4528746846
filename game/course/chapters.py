"""The course in chapters. They are listed in `assets/chapters.ini`."""

import configparser
from typing import NamedTuple

from ..support.folders import ASSETS
from .lesson import Lesson


class Chapter(NamedTuple):
    title: str
    about: str
    challenge: str  # The name of the lesson that mixes its ideas.
    lessons: list[Lesson]


def in_chapters(lessons: list[Lesson]) -> list[Chapter]:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ASSETS / "chapters.ini", "utf-8")
    chapters = {key: Chapter(**parser[key], lessons=[]) for key in parser.sections()}
    for lesson in lessons:
        key = max((key for key in chapters if key <= lesson.name), default=min(chapters))
        chapters[key].lessons.append(lesson)
    return [chapter for chapter in chapters.values() if chapter.lessons]


def in_rows(lessons: list[Lesson], longest: int) -> list[Chapter]:
    """The chapters, with any long one cut into several."""
    return [
        chapter._replace(lessons=chapter.lessons[first : first + longest])
        for chapter in in_chapters(lessons)
        for first in range(0, len(chapter.lessons), longest)
    ]
